"""A table with a clock and dice of its own, where each post is one transaction as in the daemon."""

import time
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from resolver.check.loader import load_rulebook
from resolver.dice.faces import ScriptedDice
from resolver.game import stores
from resolver.game.cats import Cats
from resolver.game.holdings import Holdings
from resolver.game.verify import check
from tests.playing import MOSCOW, Table

RULES = Path(__file__).with_name("arena.yaml")
WEDNESDAY = datetime(2025, 7, 9, 12, tzinfo=MOSCOW).timestamp()
PLAYERS = {"Ольха": 3, "Кремень": 4, "Ива": 5}


def _merged(base, more):
    if not (isinstance(base, dict) and isinstance(more, dict)):
        return more
    return base | {name: _merged(base.get(name), value) for name, value in more.items()}


@cache
def book_with(more):
    """The arena's rules with more laid over them, or other rules if `more` says what it extends."""
    own = yaml.safe_load(more) or {}
    rules = own if "extends" in own else _merged(yaml.safe_load(RULES.read_bytes()), own)
    with TemporaryDirectory() as folder:
        path = Path(folder, "rules.yaml")
        path.write_text(yaml.safe_dump(rules, allow_unicode=True, sort_keys=False), "utf-8")
        return load_rulebook(str(path))


class Arena(Table):
    """A minute passes with each post."""

    def __init__(self, monkeypatch, more="", sheets=PLAYERS):
        self.now = WEDNESDAY
        monkeypatch.setattr(time, "time", lambda: self.now)
        super().__init__()
        self.game.book = book_with(more)
        self.store.state.set("master_secret", "5eed" * 16)
        self.accounts |= PLAYERS
        hide = " шкура=1" * ("шкура" in self.game.book.keys)
        for name in sheets:
            self.order(f"анкета {name} игрок={PLAYERS[name]} племя=Грозовое сила=3{hide}")

    def post(self, author, text, topic=1, faces=None):
        self.now += 60
        if faces is not None:
            dice = ScriptedDice(faces)
            self.game.dice_for = lambda identity: (dice, None)
        with self.store.transaction():
            reply = super().post(author, text, topic)
        vars(self.game).pop("dice_for", None)
        return reply

    def order(self, text, **where):
        """One that must be carried out."""
        reply = self.gm(text, **where)
        assert "Распоряжение выполнено" in reply, reply
        return reply

    def roll(self, author, text, **how):
        """One that must be rolled. Returns its number."""
        reply = self.post(author, text, **how)
        assert self.entry.status == "resolved", reply
        return self.entry.id

    def refusal(self, author, text, **how):
        """One that must be refused with no dice, and change nothing. Returns the reply."""
        before, reply = self.rows(), self.post(author, text, faces=[], **how)
        assert (self.entry.status, self.rows()) == ("refused", before), reply
        return reply

    def void(self, number):
        return self.order(f"отмена {number} причина=ошибка")

    def recompute(self, number, values):
        return self.order(f"пересчёт {number} {values} причина=ошибка")

    @property
    def entry(self):
        """The newest."""
        return self.store.log.get(self.store.db.value("SELECT max(id) FROM entries"))

    def rows(self):
        return [dict(row) for row in self.store.db.run("SELECT * FROM effects ORDER BY moment, id")]

    def cat(self, name, topic=1):
        return Cats(self.game, topic_id=topic).find(name)

    def has(self, name, key, topic=1):
        return Holdings(self.game, self.cat(name, topic), self.now).kept[key]

    def pile(self, tally="дичь", of="Ольха"):
        return stores.pile_of(self.game, self.cat(of).clan_id, tally)

    def mismatches(self):
        return [fault for e in self.store.log.stream() for fault in check(self.store, e.id)[1]]
