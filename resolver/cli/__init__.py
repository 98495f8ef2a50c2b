"""The `resolver` command."""

import sqlite3
from importlib import import_module
from typing import Any

import click

from resolver import heap
from resolver.files import FileFaults
from resolver.forums.protocol import ForumError
from resolver.store.database import StoreError

heap.do_without_charset_detection()  # before any command imports requests

# Each command lives in the module of its name and is imported when called,
# so that the daemon doesn't carry the others in memory.
COMMANDS = (
    "demo",
    "init",
    "check",
    "doctor",
    "run",
    "status",
    "roll",
    "odds",
    "log",
    "gm",
    "sheets",
    "keys",
    "verify",
    "button",
    "schema",
    "backup",
    "restore",
    "units",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"resolver.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FileFaults as faults:
            click.echo(str(faults), err=True)
            ctx.exit(2)
        except BrokenPipeError:
            raise  # click ends quietly
        except (ForumError, StoreError, sqlite3.Error, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="forum-resolver")
def main() -> None:
    """Referee dice on a play-by-post forum."""
