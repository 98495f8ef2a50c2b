"""Previewing and applying a table of sheets, in tests."""

from functools import cache
from pathlib import Path

from resolver.game.orders import Sender
from resolver.game.sheet_table import apply_import, plan_import
from tests.playing import Table

TABLES = Path(__file__).with_name("tables")
empty_game = cache(Table)  # a preview changes nothing


def plan(content, answers=None, table=None):
    raw = content if isinstance(content, bytes) else content.encode()
    return plan_import((table or empty_game()).game, raw, answers=answers)


def cats(report):
    """Each new sheet as its values in the desk's order, short of the usual zero damage."""
    assert report.faults == []
    return [
        " ".join(f"{new}" if n == 0 else f"{key}={new}" for n, (key, (_, new)) in enumerate(fields))
        .removesuffix(" урон=0")
        .removesuffix(" damage=0")
        for fields in (change.fields.items() for change in report.changes)
    ]


def load(table, content, answers=None):
    report = plan(content, answers, table)
    assert report.faults == []
    apply_import(table.game, report, Sender("admin", "cli"))
    return report
