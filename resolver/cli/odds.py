"""`resolver odds`"""

import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import click

from resolver.cli.common import config_option, data_as_it_is, offline_rules, rules_option
from resolver.cli.output import echo, echo_json
from resolver.engine.odds import Chances, Odds, mean
from resolver.files import decode
from resolver.game.odds import odds_of
from resolver.game.sandbox import RealGame
from resolver.language.phrasing import shorten
from resolver.model.messages import Refusal
from resolver.replies.notices import in_one_line

BAR = 24
MOST_ROWS = 40
RARE = 0.0005
LONGEST_LABEL = 44


@click.command()
@click.argument("tag", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="One JSON object.")
@click.option(
    "--topic",
    type=click.IntRange(1, 10**15),
    metavar="ID",
    help="Use this topic's scene and animals, not only the forum's scene.",
)
@rules_option
@config_option
def odds(
    tag: tuple[str, ...],
    as_json: bool,
    topic: int | None,
    rules: str | None,
    config_path: Path | None,
) -> None:
    """Show the exact chance of each outcome of TAG, and of a fight's damage.

    Several attacks and a defence make one fight; with no defence, a plain one is assumed.
    With a configuration, the game's sheets, stores and scene count, and stay as they are.
    "-" reads standard input. Exits with 1 if the tag is refused.
    """
    book, zone = offline_rules(config_path, rules)
    text = decode(sys.stdin.buffer.read()) if tag == ("-",) else " ".join(tag)
    try:
        with data_as_it_is(config_path) as store:
            if topic and not (store and store.topics.get(topic)):
                raise click.BadParameter(f"the data has no topic {topic}", param_hint="--topic")
            result = odds_of(book, text, zone, RealGame(store, topic) if store else None)
    except Refusal as refusal:
        echo(in_one_line(book, refusal), err=True)
        sys.exit(1)
    if as_json:
        echo_json(result.as_dict())
    else:
        title = " · ".join(filter(None, [book.title_of(result.action), result.setting]))
        echo("\n".join([title, *_report(result)]))


def _report(result: Odds) -> Iterator[str]:
    if result.success is not None:
        exact = result.exact(result.success) or ""
        yield f"Success: {_percent(result.success)}" + (
            f" ({exact})" if 0 < len(exact) < 30 else ""
        )
    if result.outcomes:
        yield ""
        yield from _chart([(f"{o.label}: {o.text}", o.chance) for o in result.outcomes], 1)
    amounts = result.amounts if max(result.amounts, default=0) > 1 else {}
    spreads = {"Amount": amounts, "Damage": result.damage, "Total": result.totals}
    spreads |= {f"Added to {name}": spread for name, spread in result.changes.items()}
    for name, spread in spreads.items():
        if spread:
            rows = _with_tail(spread) if result.places else _rows(spread)
            yield f"\n{name}, {float(mean(spread)):.2f} on average:"
            yield from _chart(rows, max(chance for _, chance in rows))
    if result.changes:
        yield "\nWhat is added is what the rules ask for, before a value stops at its limits."
    if result.repeat > 1:
        yield f"\nTotals are for one of {result.repeat} rolls. Success is that of at least one."
    if result.places:
        yield f"\nEach chance is right to {result.places} decimal places, as a share of 1."
    if result.notes:
        yield ""
        yield from result.notes


def _with_tail(spread: Chances) -> list[tuple[str, Fraction]]:
    """Exploding dice have a long tail of rare totals, which gets one row."""
    last = max((value for value, chance in spread.items() if chance > RARE), default=max(spread))
    tail = sum((chance for value, chance in spread.items() if value > last), Fraction())
    rows = _rows({value: chance for value, chance in spread.items() if value <= last})
    return [*rows, (f"{last + 1:>3} or more", tail)] if tail else rows


def _rows(spread: Chances) -> list[tuple[str, Fraction]]:
    """A row for each value, or for each run of them where they wouldn't fit a screen."""
    values, width = list(spread), -(-len(spread) // MOST_ROWS)
    runs = (values[start : start + width] for start in range(0, len(values), width))
    return [
        (
            f"{run[0]:>3}" + (f" to {run[-1]}" if len(run) > 1 else ""),
            sum((spread[value] for value in run), Fraction()),
        )
        for run in runs
    ]


def _chart(rows: list[tuple[str, Fraction]], full: Fraction | int) -> Iterator[str]:
    width = min(LONGEST_LABEL, max(len(label) for label, _ in rows))
    for label, chance in rows:
        bar = "█" * round(BAR * chance / full)
        yield f"  {shorten(label, width):<{width}}  {_percent(chance):>6}  {bar}".rstrip()


def _percent(chance: Fraction) -> str:
    """Only what is certain or impossible reads as such."""
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < chance < 1 else text
