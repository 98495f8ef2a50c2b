"""The admin's configuration file."""

import os
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, field_validator

from resolver.config.addresses import board_address, desk_address, web_address
from resolver.config.beacon import BeaconConfig
from resolver.config.section import Id, Ids, Seconds, Section
from resolver.files import load_yaml
from resolver.locales import is_name

PROFILES = Path(__file__).parents[1] / "forums" / "html" / "profiles"
MYBBRU = "mybbru"  # the one engine that is read by its API, and has no profile
# `init` tries them in this order. MyBB.ru goes first, since its pages descend from PunBB's.
ENGINES = (MYBBRU, *sorted(path.stem for path in PROFILES.glob("*.yaml")))
CHECKER_PATH = "/checker"  # on the desk


class ForumConfig(Section):
    engine: str
    url: Annotated[str, AfterValidator(board_address)]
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
    heartbeat_url: Annotated[str, AfterValidator(web_address)] | None = None


class KeysConfig(Section):
    rotate: Seconds = 7 * 24 * 3600
    checker_url: Annotated[str, AfterValidator(web_address)] | None = None


class BackupConfig(Section):
    keep: Annotated[int, Field(ge=1)] = 7
    dir: Path | None = None


class DeskConfig(Section):
    listen: str
    url: Annotated[str, AfterValidator(desk_address)] | None = None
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
