"""The admin's configuration file, and where passwords come from."""

import math
import os
import re
import time
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote, urlsplit, urlunsplit
from zoneinfo import ZoneInfo

import idna
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from resolver.files import FileFaults, load_yaml, read_text
from resolver.locales import is_name
from resolver.model.signatures import read_key

PROFILES = Path(__file__).parent / "forums" / "html" / "profiles"
MYBBRU = "mybbru"  # the one engine that is read by its API, and has no profile
# `init` tries them in this order. MyBB.ru goes first, since its pages descend from PunBB's.
ENGINES = (MYBBRU, *sorted(path.stem for path in PROFILES.glob("*.yaml")))
CHECKER_PATH = "/checker"  # on the desk


def _listed(value: object) -> object:
    """`sections: 4` and `sections: 4, 7` mean what they seem to."""
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return [value] if isinstance(value, int) else value


def ascii_address(url: str) -> str:
    """The one spelling that headers and cookies can carry. Raises ValueError for a bad host."""
    if not url.isascii():
        netloc = urlsplit(url).netloc
        user, at, place = netloc.rpartition("@")
        host, colon, port = place.partition(":")
        if not host.isascii():
            try:
                host = idna.encode(host, uts46=True).decode()
            except UnicodeError:
                raise ValueError("should have a valid host name") from None
            url = url.replace(netloc, user + at + host + colon + port, 1)
        url = re.sub(r"[^\x00-\x7f]+", lambda found: quote(found[0]), url)
    return re.sub(r"%[0-9a-fA-F]{2}", lambda found: found[0].upper(), url)


def _web_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a web address that starts with https:// or http://")
    if parts.username:
        raise ValueError("should hold no name or password")
    return parts.geturl()


def _board_address(url: str) -> str:
    """An address copied from the browser often ends in a slash or a page's name."""
    parts = urlsplit(_web_address(url))
    path = re.sub(r"/\w+\.php$", "", parts.path).rstrip("/")
    return ascii_address(urlunsplit((parts.scheme, parts.netloc, path, "", "")))


def _desk_address(url: str) -> str:
    parts = urlsplit(_web_address(url))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("should end with the host's name: the desk can't live under a path")
    return f"{parts.scheme}://{parts.netloc}"


Id = Annotated[int, Field(gt=0, lt=2**53)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(_listed)]
Seconds = Annotated[float, Field(ge=0.1, le=10**8)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_unset(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return data


class ForumConfig(Section):
    engine: str
    url: Annotated[str, AfterValidator(_board_address)]
    username: Annotated[str, AfterValidator(str.strip), Field(min_length=1)]
    sections: Ids
    game_masters: Ids = ()
    staff_topic: Id | None = None
    keys_topic: Id | None = None
    timezone: str = "Europe/Moscow"
    request_gap: Annotated[float, Field(ge=0, le=3600)] = 0.5
    timeout: Seconds = 30
    password_file: Path | None = None
    profile: dict[str, Any] = {}  # laid over the engine's profile

    @field_validator("engine")
    @classmethod
    def _engine(cls, engine: str) -> str:
        if engine.lower() in ENGINES:
            return engine.lower()
        if not engine.endswith((".yaml", ".yml")):
            raise ValueError(f"should be {', '.join(ENGINES)}, or the path of a .yaml profile")
        return engine

    @field_validator("sections")
    @classmethod
    def _sections(cls, sections: tuple[int, ...]) -> tuple[int, ...]:
        if not sections:
            raise ValueError("should list the id of at least one section")
        return tuple(dict.fromkeys(sections))

    @field_validator("timezone")
    @classmethod
    def _timezone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError("should be a time zone, such as Europe/Moscow") from None
        return name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


class PollConfig(Section):
    interval: Seconds = 15
    recheck: Seconds = 120
    settle: Seconds = 60
    digest: Seconds = 3600
    heartbeat_url: Annotated[str, AfterValidator(_web_address)] | None = None


class KeysConfig(Section):
    rotate: Seconds = 7 * 24 * 3600
    checker_url: Annotated[str, AfterValidator(_web_address)] | None = None


QUICKNET_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
QUICKNET: dict[str, Any] = {
    "urls": [
        f"https://{host}/{QUICKNET_HASH}"
        for host in ("api.drand.sh", "api2.drand.sh", "api3.drand.sh", "drand.cloudflare.com")
    ],
    "public_key": (
        "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
        "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
        "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
    ),
    "genesis": 1692803367,
    "period": 3,
}
# Seconds from a post to its round, at least. A board drops fractions, and its clock may be behind.
MARGIN = 2

Mirror = Annotated[str, AfterValidator(lambda url: ascii_address(_web_address(url)).rstrip("/"))]


class BeaconConfig(Section):
    urls: Annotated[tuple[Mirror, ...], BeforeValidator(_listed)]
    public_key: str
    genesis: Annotated[float, Field(ge=0)]
    period: Annotated[float, Field(ge=0.1, le=3600)]
    wait: Seconds = 60

    @model_validator(mode="before")
    @classmethod
    def _quicknet_unless_told(cls, data: Any) -> Any:
        """Only a key of its own makes it another chain, and then nothing is assumed."""
        if isinstance(data, str) and data.strip().lower() == "quicknet":
            return QUICKNET
        if not isinstance(data, dict):
            raise ValueError("should be quicknet, or have urls, public_key, genesis and period")
        given = {key: value for key, value in data.items() if value is not None}
        own_key = given.get("public_key", QUICKNET["public_key"]) != QUICKNET["public_key"]
        return given if own_key else QUICKNET | given

    @field_validator("urls")
    @classmethod
    def _urls(cls, urls: tuple[str, ...]) -> tuple[str, ...]:
        if not urls:
            raise ValueError("should list at least one mirror")
        return tuple(dict.fromkeys(urls))

    @field_validator("public_key")
    @classmethod
    def _public_key(cls, key: str) -> str:
        key = "".join(key.split()).lower()
        try:
            if key != QUICKNET["public_key"]:
                read_key(key)
        except ValueError:
            raise ValueError(
                "should be the 192 hex digits of a bls-unchained-g1-rfc9380 chain's key"
            ) from None
        return key

    @field_validator("genesis")
    @classmethod
    def _genesis(cls, genesis: float) -> float:
        if not genesis <= time.time():
            raise ValueError("should be a Unix time in seconds, and in the past")
        return genesis

    def due(self, number: int) -> float:
        return self.genesis + (number - 1) * self.period

    def round_after(self, asked: float) -> int:
        """The round of a roll that was asked for at this time."""
        return max(0, math.ceil((asked + MARGIN - self.genesis) / self.period)) + 1


class BackupConfig(Section):
    keep: Annotated[int, Field(ge=1)] = 7
    dir: Path | None = None


class DeskConfig(Section):
    listen: str
    url: Annotated[str, AfterValidator(_desk_address)] | None = None
    password_file: Path | None = None

    @field_validator("listen")
    @classmethod
    def _listen(cls, listen: str) -> str:
        host, _, port = listen.rpartition(":")
        if not host or not port.isdecimal() or int(port) > 65535:
            raise ValueError("should be a host and a port, such as 127.0.0.1:8080")
        return listen


class Config(Section):
    forum: ForumConfig
    poll: PollConfig = PollConfig()
    keys: KeysConfig = KeysConfig()
    beacon: BeaconConfig | None = None
    backup: BackupConfig = BackupConfig()
    rules: str = "classic"
    data_dir: Path = Path("data")
    desk: DeskConfig | None = None

    @field_validator("beacon", mode="before")
    @classmethod
    def _beacon_off(cls, beacon: object) -> object:
        return None if str(beacon).lower() in ("false", "off", "no", "none") else beacon

    @field_validator("data_dir")
    @classmethod
    def _data_dir(cls, folder: Path) -> Path:
        if any(os.path.isfile(path) for path in (folder, *folder.parents)):  # noqa: PTH113 (never raises)
            raise ValueError("should be a folder, and a file is in its way")
        return folder

    @property
    def backup_dir(self) -> Path:
        return self.backup.dir or self.data_dir / "backups"

    @property
    def checker_url(self) -> str:
        """Where players find the page that checks their dice, if anywhere."""
        on_desk = self.desk.url + CHECKER_PATH if self.desk and self.desk.url else ""
        return self.keys.checker_url or on_desk


def load_config(path: Path) -> Config:
    """Read a configuration, or raise FileFaults with all that is wrong with it."""
    document = load_yaml(path)
    data, home = document.data, path.absolute().parent
    # Under systemd the service's own state directory is the default.
    data["data_dir"] = data.get("data_dir") or os.environ.get("STATE_DIRECTORY") or "data"
    for section, key, may_be_a_name in (
        (data, "data_dir", False),
        (data, "rules", True),
        (data.get("forum"), "engine", True),
        (data.get("forum"), "password_file", False),
        (data.get("desk"), "password_file", False),
        (data.get("backup"), "dir", False),
    ):
        value = section.get(key) if isinstance(section, dict) else None
        if section and isinstance(value, str) and not (may_be_a_name and is_name(value)):
            section[key] = str(home / os.path.expanduser(value))  # noqa: PTH111 (never raises)
    return document.validate(Config)


def password(which: Literal["forum", "desk"], file: Path | None) -> str:
    """Find a password in the environment, the configured file or systemd's credentials."""
    variable = f"RESOLVER_{which.upper()}_PASSWORD"
    if found := os.environ.get(variable):
        return found
    if file is None and (credentials := os.environ.get("CREDENTIALS_DIRECTORY")):
        credential = Path(credentials, f"{which}_password")
        file = credential if credential.exists() else None
    if file and (found := read_text(file).strip("\n")):
        return found
    raise FileFaults(
        [
            f"{which}.password_file: no {which} password is set. Put it in {variable}, in a file "
            f"named by this key, or in the systemd credential {which}_password"
        ]
    )
