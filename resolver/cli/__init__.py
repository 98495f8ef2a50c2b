"""The `resolver` command."""

from typing import Any

import click

from resolver.cli import (
    amendments,
    backup,
    button,
    check,
    checker,
    demo,
    doctor,
    gm,
    init,
    keys,
    log,
    moved,
    odds,
    restore,
    roll,
    run,
    schema,
    sheets,
    status,
    units,
    verify,
)
from resolver.cli.output import allow_any_encoding, echo
from resolver.files import FileFaults, visible
from resolver.forums.protocol import ForumError
from resolver.store.database import DatabaseError, StoreError

# In the order of `--help`.
COMMANDS = (
    demo.demo, init.init, check.check, doctor.doctor, run.run, status.status, roll.roll, odds.odds,
    log.log, gm.gm, sheets.sheets, amendments.amendments, keys.keys, verify.verify, button.button,
    checker.checker, schema.schema, backup.backup, restore.restore, moved.moved, units.units,
)  # fmt: skip


class Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        allow_any_encoding()
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FileFaults as faults:
            echo(str(faults), err=True)
            ctx.exit(2)
        except click.ClickException as error:
            vars(error)["message"] = visible(error.message)  # it keeps its usage and status
            raise
        except BrokenPipeError:
            raise  # click ends quietly
        except (ForumError, StoreError, DatabaseError, OSError) as error:
            raise click.ClickException(visible(str(error))) from None


@click.group(
    cls=Commands, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="forum-resolver")
def main() -> None:
    """Referee dice on a play-by-post forum."""
