"""`resolver sheets`"""

import shlex
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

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
from resolver.game.game import Game
from resolver.game.sheet_table import Import
from resolver.game.sheets import describe_fields
from resolver.game.table import source
from resolver.game.table.questions import Question
from resolver.language.words import fold
from resolver.model.messages import Refusal

F = TypeVar("F", bound=Callable[..., Any])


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


def _answer_option(kind: str, metavar: str, help: str) -> Callable[[F], F]:
    def parse(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
        pairs = [each.rpartition("=") for each in given]
        if not all(about.strip() and answer.strip() for about, _, answer in pairs):
            raise click.BadParameter(f"write it as {metavar}")
        return {f"{kind}.{about.strip()}": answer.strip() for about, _, answer in pairs}

    return click.option(f"--{kind}", multiple=True, metavar=metavar, callback=parse, help=help)


@sheets.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--apply", is_flag=True, help="Make the changes. Without it they are only shown.")
@click.option("--seen", metavar="CODE", help="Apply only what the preview with this code showed.")
@_answer_option("column", "HEADING=KEY", "What a column holds. The key - leaves it out.")
@_answer_option("row", "TEXT=WHAT", "What a row is: sheet, skip, group, section, revive or new.")
@_answer_option("tab", "NAME=HOW", "What to do with a workbook's tab: read, group or skip.")
@click.option("--hidden", type=click.Choice(["read", "skip"]), help="For sheets in hidden rows.")
@config_option
def import_sheets(
    file: Path,
    apply: bool,
    seen: str | None,
    hidden: str | None,
    config_path: Path | None,
    **said: dict[str, str],
) -> None:
    """Show what a table would change, and with --apply change all of it or nothing.

    FILE is .xlsx, .ods or CSV. The options --column, --row and --tab may each be given many times.
    """
    answers = said["tab"] | said["column"] | said["row"]
    with opened_game(config_path, reading=not apply) as game:
        raw = read_bytes(file)
        try:
            raw = source.unpacked(raw)  # before the daemon is kept from writing
        except Refusal as refusal:
            raise _refused(file, [game.book.word(refusal.message)]) from None
        with game.store.transaction() if apply else nullcontext():
            report = sheet_table.plan_import(
                game, raw, with_progress, answers | {"hidden.": hidden or ""}
            )
            if faults := list(_faults(game, report, answers)):
                raise _refused(file, faults)
            lines = list(_preview(game, report))
            stale = seen not in (None, report.fingerprint)
            if apply and not stale:
                sheet_table.apply_import(game, report, COMMAND_LINE)
    for line in lines + report.said:
        echo(line)
    if apply and not stale:
        echo(f"Applied: {_counts(report)}.")
        return
    if report.changes:
        echo(f"To apply exactly this, add: --apply --seen {report.fingerprint}")
    if stale:
        raise _refused(
            file, ["It would no longer do what that preview showed. A new one is above."]
        )
    echo(f"{_counts(report)}. Nothing is saved without --apply.")


def _refused(file: Path, faults: list[str]) -> click.ClickException:
    return click.ClickException("\n".join([f"{file}: nothing was changed", *faults]))


def _counts(report: Import) -> str:
    changed = len(report.changes) - report.new
    return f"{report.new} new, {changed} changed, {report.unchanged} unchanged"


def _option(question: Question, answer: str) -> str:
    value = f"{question.about}={answer}" if question.about else answer
    return f"--{question.kind} {shlex.quote(value)}"


def _faults(game: Game, report: Import, answers: dict[str, str]) -> Iterator[str]:
    """The table's own, each doubt with the options that settle it, and answers that fit nothing."""
    word = game.book.word
    for question in report.questions:
        if question.chosen is None:
            yield word(question.doubt)
            for answer in question.likely or question.options:
                yield f"  {_option(question, answer)}  {word(question.options[answer])}"
    yield from report.mistakes
    asked = {fold(question.name): question for question in report.questions}
    for name, answer in answers.items():
        kind, _, about = name.partition(".")
        if (found := asked.get(fold(name))) and answer not in found.options:
            yield f"{_option(found, answer)}: choose from {', '.join(found.options)}"
        elif not (found or report.faults or (kind, answer) == ("row", "sheet")):
            yield f"--{kind}: what is read of the table has no such {kind}: {about}"


def _preview(game: Game, report: Import) -> Iterator[str]:
    yield f"Sheets: {_counts(report)}. Skipped: {len(report.skipped)}."
    for place, why in report.skipped:
        yield f"- {place}: {why}"
    if report.ignored:
        yield f"Columns that a sheet doesn't have, left out: {', '.join(report.ignored)}"
    for question in report.questions:
        if question.kind == "row" and question.chosen == "sheet" and not question.answer:
            yield f"Taken for a sheet, though it has only a name: {question.about}"
    for change in report.changes:
        fields = [
            f"{key} {after}"
            if change.new and not before
            else f"{key} {before or '—'} → {after or '—'}"
            for key, (before, after) in sheet_table.in_words(game, change).items()
        ]
        revived = ["back from the archive"] * change.revived
        yield f"{'+' if change.new else '~'} {change.cat}: {', '.join(revived + fields)}"
    for warning in report.warnings:
        yield f"! {warning}"
