"""The board's switches: lasting quirks, and faults for the next few requests."""

import threading
from dataclasses import dataclass
from typing import Literal, get_args

# The first two cover several kinds. The rest are what `Board.requests` records.
Kind = Literal[
    "any",
    "api",
    "topic.get",
    "post.get",
    "storage.stats",
    "login_form",
    "login",
    "reply_form",
    "reply",
    "page",
]
Fault = Literal[
    # The request is not acted on.
    "down",
    "429",
    "drop",
    "hang",
    "drip",
    "drip_headers",
    "huge",
    "gzip_bomb",
    "html",
    "cloudflare",
    "ddos_guard",
    # It is acted on, and the answer is lost.
    "store_503",
    "store_drop",
    "store_hang",
    # Every session ends just before it.
    "expire",
    # The API answers with an error of its own.
    "api_error",
    # For forms.
    "captcha",
    "changed_script",
    # For a reply.
    "late",
    "queue",
    "empty_form",
    "flood",
]
_ONLY_FOR: dict[Fault, tuple[Kind, ...]] = {
    "api_error": ("api", "topic.get", "post.get", "storage.stats"),
    "captcha": ("login_form", "login", "reply_form", "reply"),
    "changed_script": ("reply_form",),
    "late": ("reply",),
    "queue": ("reply",),
    "empty_form": ("reply",),
    "flood": ("reply",),
}


@dataclass(slots=True)
class Quirks:
    """Where the real hosting's behaviour is unknown, or is a board's own setting."""

    success: Literal["page", "302"] = "page"
    refusal: Literal["list", "message", "silent"] = "list"
    forbidden: Literal["empty", "error"] = "empty"
    excess: Literal["clamp", "refuse"] = "refuse"  # of limit, skip or a list of ids
    max_ids: int = 100
    max_topic_ids: int = 100  # in topic.get. At 1, the middle of a huge section is out of reach
    unedited: Literal["null", "zero", "absent"] = "null"
    edit_notice_in_api: bool = False
    numbers: bool = False  # JSON numbers in place of strings
    escaped_json: bool = True  # Cyrillic as \u escapes, as PHP writes it unless told not to
    storage_stats: bool = True
    max_post_bytes: int = 65535  # in windows-1251, where a line's end is one byte
    flood_interval: int = 0
    flood_wording: str = ""  # in place of the board's own
    late_polls: int = 2  # how many topic lists lack a "late" reply
    retry_after: int | None = 1  # sent with a 429
    clock_shift: float = 0  # how far the board's clock is ahead, in seconds


@dataclass(slots=True)
class _Planned:
    kind: Kind
    fault: Fault
    times: int | None
    after: int


class Faults:
    """Faults wait in line. A request meets the first one of its kind."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._planned: list[_Planned] = []

    def __len__(self) -> int:
        return len(self._planned)

    def add(self, kind: Kind, fault: Fault, times: int | None, after: int) -> None:
        if fault not in get_args(Fault) or kind not in _ONLY_FOR.get(fault, get_args(Kind)):
            raise ValueError(f"the board has no fault {fault!r} for {kind!r}")
        with self._lock:
            if times is None or times > 0:
                self._planned.append(_Planned(kind, fault, times, after))

    def clear(self) -> None:
        with self._lock:
            self._planned.clear()

    def take(self, kind: str) -> Fault | None:
        names = ("any", kind, "api" if "." in kind else kind)
        with self._lock:
            for index, planned in enumerate(self._planned):
                if planned.kind not in names:
                    continue
                if planned.after:
                    planned.after -= 1
                    continue
                if planned.times == 1:
                    del self._planned[index]
                elif planned.times:
                    planned.times -= 1
                return planned.fault
        return None
