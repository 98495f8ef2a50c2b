"""`resolver sheets`"""

from contextlib import nullcontext
from pathlib import Path

import click

from resolver.cli.common import COMMAND_LINE, config_option, opened_game, with_progress
from resolver.files import read_bytes
from resolver.game import sheet_table
from resolver.game.sheets import describe_fields


@click.group()
def sheets() -> None:
    """List, export or import the character sheets."""


@sheets.command("list")
@config_option
def list_sheets(config_path: Path | None) -> None:
    """Print each sheet on a line."""
    with opened_game(config_path, reading=True) as game:
        for sheet in game.store.sheets.all():
            click.echo(game.book.word(describe_fields(game, sheet)))


@sheets.command()
@config_option
def export(config_path: Path | None) -> None:
    """Print the sheets as CSV for Excel."""
    with opened_game(config_path, reading=True) as game:
        click.echo("".join(sheet_table.export(game)).encode(), nl=False)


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
        click.echo(f"{'+' if change.new else '~'} {change.cat}: {', '.join(fields)}")
    for line in report.said:
        click.echo(line)
    if report.ignored:
        click.echo(f"Columns that a sheet doesn't have, left out: {', '.join(report.ignored)}")
    new = sum(change.new for change in report.changes)
    counts = f"{new} new, {len(report.changes) - new} changed, {report.unchanged} unchanged."
    click.echo(f"Applied: {counts}" if apply else f"{counts} Nothing is saved without --apply.")
