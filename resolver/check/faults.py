"""What can be wrong with a rulebook, said in English to the admin and in Russian to the GM."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path

from resolver.files import Document, FileFaults, KeyPath, parse_yaml
from resolver.language.phrasing import fill, shorten

MOST_FOR_GM = 5
MOST_NAMES = 12


@dataclass(frozen=True)
class Fault:
    path: KeyPath
    kind: str  # its entry in faults.yaml
    said: Mapping[str, object] = field(default_factory=dict)
    cause: KeyPath = ()  # the other place that it is about, such as a key that was removed
    harmless: bool = False  # nothing breaks, so it is a fault only if the GM wrote it
    warning: bool = False  # the rulebook loads all the same

    def words(self, language: str) -> str:
        said = {
            name: value.words(language) if isinstance(value, Fault) else shorten(str(value), 300)
            for name, value in self.said.items()
        }
        # Whatever YAML made of `{лето:4}`, the slip is the missing space.
        glued = self.path and re.search(r"\w:\S", str(self.path[-1]))
        text = say("glued" if glued else self.kind, language, **said)
        more = (say(kind, language, **said) for kind in ("through", "meant") if said.get(kind))
        return " ".join([text, *more])


Faults = Iterator[Fault]


def fault(
    path: KeyPath, kind: str, /, cause: KeyPath = (), harmless: bool = False, **said: object
) -> Fault:
    return Fault(path, kind, said, cause, harmless)


def warning(path: KeyPath, kind: str, /, **said: object) -> Fault:
    """Of something that a GM wrote, and not of what is inherited."""
    return Fault(path, kind, said, harmless=True, warning=True)


def some(names: Iterable[str]) -> str:
    listed = list(dict.fromkeys(names))
    return ", ".join(listed[:MOST_NAMES]) + ("…" if len(listed) > MOST_NAMES else "") or "—"


@cache
def _wording() -> dict[str, dict[str, str]]:
    text = files("resolver.check").joinpath("faults.yaml").read_text(encoding="utf-8")
    return parse_yaml(text, "faults.yaml").data


def say(kind: str, language: str, /, **said: object) -> str:
    return fill(_wording()[kind][language], said, language)


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


class RulebookFaults(FileFaults):
    """The faults as the command line prints them, and `for_gm`, the first few in Russian."""

    def __init__(self, faults: Iterable[str], russian: Sequence[str] = ()) -> None:
        super().__init__(faults)
        self.russian = told = list(russian) or [_retold(fault) for fault in self.faults]
        more = len(told) - MOST_FOR_GM
        self.for_gm = " ".join(
            told[:MOST_FOR_GM] + ([say("more", "ru", count=more)] if more > 0 else [])
        )


def unreadable(faults: Sequence[str], file: str) -> RulebookFaults:
    return RulebookFaults(faults, [_retold(fault, file) for fault in faults])


def _retold(fault: str, file: str = "") -> str:
    """A fault that the YAML reader found, and worded in English."""
    kinds = (kind for kind, entry in _wording().items() if entry.get("heard", "\0") in fault)
    line = re.search(r":(\d+): ", fault)
    return _located(file, int(line[1]) if line else 0, (), say(next(kinds, "not_yaml"), "ru"))


def _located(file: str, line: int, path: KeyPath, words: str) -> str:
    where = [say("file", "ru", name=file)] if file else []
    where += [say("line", "ru", line=line)] if line else []
    where += [" → ".join(step for step in path if isinstance(step, str))] if path else []
    told = f"{', '.join(where)}: {words}" if where else words
    return told[0].upper() + told[1:]


def _place_of(fault: Fault, chain: Sequence[Document]) -> tuple[str, int]:
    """The file and the line to look at: the fault's, its cause's, or the nearest."""
    paths = [fault.path, fault.cause]
    around = [path[:n] for path in paths for n in range(len(path) - 1, 0, -1)]
    nearest = (*paths, *sorted(around, key=len, reverse=True))
    written = ((each, path) for path in nearest for each in chain if path in each.places)
    file, path = next(written, (chain[0], ()))
    return file.name, int(file.places.get(path, ":1").rpartition(":")[2])


def worded(faults: Iterable[Fault], chain: Sequence[Document], own: Document) -> RulebookFaults:
    """The faults in the order of their lines, each once. `own` is the file that was asked for."""
    placed = sorted(((_place_of(each, chain), each) for each in faults), key=lambda pair: pair[0])
    lines = {
        f"{file}:{line}: {dotted(fault.path)}: {fault.words('en')}": _located(
            "" if file == own.name else Path(file).name, line, fault.path, fault.words("ru")
        )
        for (file, line), fault in placed
    }
    return RulebookFaults(lines, list(lines.values()))
