"""`resolver units`"""

import re
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path

import click

from resolver.cli.common import config_option, require_linux
from resolver.cli.output import echo

UNITS = ("resolver@.service", "resolver-backup@.service", "resolver-backup@.timer")
USUAL_COMMAND = "/opt/resolver/bin/resolver"
HIDDEN_FROM_SERVICES = ("/home", "/root", "/tmp", "/var/tmp")


@click.command()
@click.argument("name", type=click.Choice(UNITS), required=False, metavar="[UNIT]")
@click.option(
    "--write",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIRECTORY",
    help="Write them there instead, usually to /etc/systemd/system.",
)
@config_option
def units(name: str | None, folder: Path | None, config_path: Path | None) -> None:
    """Print the systemd units, or one of them, with this installation's paths."""
    require_linux()
    for unit in [name] if name else UNITS:
        text = files("resolver.systemd").joinpath(unit).read_text(encoding="utf-8")
        text = text.replace(USUAL_COMMAND, _command())
        if folder:
            (folder / unit).write_text(text, encoding="utf-8")
            echo(f"Wrote {folder / unit}")
        else:
            echo(text if name else f"# ── {unit} ──\n{text}\n", nl=False)
    for path in (Path(sys.prefix), Path(sys.executable), Path(__file__)):
        if any(map(path.resolve().is_relative_to, HIDDEN_FROM_SERVICES)):
            echo(
                f"Warning: a service can't see {path.resolve()}. "
                "Install into /opt/resolver with the system's Python.",
                err=True,
            )
            break


def _command() -> str:
    script = Path(sysconfig.get_path("scripts"), "resolver")
    return _quoted(str(script)) if script.exists() else f"{_quoted(sys.executable)} -P -m resolver"


def _quoted(path: str) -> str:
    path = path.replace("%", "%%")
    return f'"{path}"' if re.search(r"\s", path) else path
