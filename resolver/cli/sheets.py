"""`resolver sheets`"""

from contextlib import nullcontext
from pathlib import Path

import click

from resolver.cli.common import (
    COMMAND_LINE,
    GROUP_CONFIG,
    config_option,
    opened_game,
    with_progress,
)
from resolver.cli.output import echo, echo_csv
from resolver.files import read_bytes
from resolver.game import sheet_table
from resolver.game.sheets import describe_fields


@click.group()
@click.option(
    "--config", type=click.Path(path_type=Path), metavar="FILE", help="As after the command."
)
def sheets(config: Path | None) -> None:
    """List, export or import the character sheets."""
    click.get_current_context().meta[GROUP_CONFIG] = config


@sheets.command("list")
@config_option
def list_sheets(config_path: Path | None) -> None:
    """Print each sheet on a line."""
    with opened_game(config_path, reading=True) as game:
        for sheet in game.store.sheets.all():
            echo(game.book.word(describe_fields(game, sheet)))


@sheets.command()
@config_option
def export(config_path: Path | None) -> None:
    """Print the sheets as CSV for Excel."""
    with opened_game(config_path, reading=True) as game:
        echo_csv(sheet_table.export(game))


@sheets.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--apply", is_flag=True, help="Make the changes. Without it they are only shown.")
@config_option
def import_sheets(file: Path, apply: bool, config_path: Path | None) -> None:
    """Show what a CSV file would change, and with --apply change all of it or nothing."""
    with opened_game(config_path, reading=not apply) as game:
        raw = read_bytes(file)
        with game.store.transaction() if apply else nullcontext():
            report = sheet_table.plan_import(game, raw, with_progress)
            if apply and not report.faults:
                sheet_table.apply_import(game, report, COMMAND_LINE)
    if report.faults:
        raise click.ClickException("\n".join([f"{file}: nothing was changed", *report.faults]))
    for change in report.changes:
        fields = (
            f"{key} {after}" if change.new else f"{key} {before or '—'} → {after or '—'}"
            for key, (before, after) in change.fields.items()
        )
        echo(f"{'+' if change.new else '~'} {change.cat}: {', '.join(fields)}")
    for line in report.said:
        echo(line)
    if report.ignored:
        echo(f"Columns that a sheet doesn't have, left out: {', '.join(report.ignored)}")
    new = sum(change.new for change in report.changes)
    counts = f"{new} new, {len(report.changes) - new} changed, {report.unchanged} unchanged."
    echo(f"Applied: {counts}" if apply else f"{counts} Nothing is saved without --apply.")
