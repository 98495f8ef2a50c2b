"""Whatever a GM does to a rulebook, it is refused with a line, or it plays."""

import os
import random
import re
from contextlib import suppress
from copy import deepcopy
from importlib.resources import files
from pathlib import Path

import pytest

from resolver.button import snippet
from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_document, load_rulebook
from resolver.files import Document, load_yaml
from resolver.game.odds import odds_of
from resolver.locales import locales
from resolver.model.messages import Refusal
from resolver.replies.help import help_block
from resolver.rulebook.basics import Part
from resolver.rulebook.bundled import bundled, bundled_data, bundled_document
from resolver.rulebook.layers import laid_over
from resolver.rulebook.translation import names_of
from tests.playing import Table

ROUNDS = int(os.environ.get("MUTATIONS", "16"))
ODD = [None, None, 0, 1, -1, 7, 10**6, 10**20, True, "", "need", "else", "{x}", "1d2", [], {}]
EVERYTHING = Path(__file__).with_name("everything.yaml")
FORMULAS = [
    "total", "natural", "attack", "10 / сила", "total / need", "цель.мощь", "мощь * мощь", "Замах",
    "-жизнь", "цель.урон", "сезон", "состояние", "причина", "(жизнь)d6", "(опыт)d6kh2",
    "1d6 / Замах", {"by": "мощь", "..5": 1, "6..": "сила"}, {"by": "Замах", "success": 1},
    {"by": "цель.ранг", "else": 2},
]  # fmt: skip


def nodes(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for step, child in children:
        yield (*path, step), child
        if isinstance(child, dict | list):
            yield from nodes(child, (*path, step))


def settings(model=Part):
    for kind in model.__subclasses__():
        yield from (field.alias or name for name, field in kind.model_fields.items())
        yield from settings(kind)


class Mutator:
    def __init__(self, name):
        self.name, self.odd = name, ODD
        if name not in bundled():
            own = load_yaml(EVERYTHING).data
            self.whole, self.odd = laid_over(bundled_data(own["extends"]), own), ODD + FORMULAS
            self.nodes = [(p, v) for p, v in nodes(own) if p[0] != "extends"]
            self.names = sorted({*settings(), *own["keys"], *own["formulas"]})
            return
        self.whole = deepcopy(bundled_data(name))
        # The long lists of phrases and herbs would take most of the mutations.
        every = [(p, v) for p, v in nodes(self.whole) if p[:3] != ("keys", "травы", "options")]
        self.nodes = [(p, v) for p, v in every if p[0] not in ("texts", "orders") or len(p) == 1]
        self.nodes += [(p, v) for p, v in every if p[0] in ("texts", "orders")][::15]
        self.names = sorted({*settings(), *self.whole["keys"], "След", "Прыжок"})

    def mutant(self, rng):
        """A file that changes a value, or adds one, mostly to something seen elsewhere."""
        path, old = rng.choice(self.nodes)
        if isinstance(old, dict) and rng.random() < 0.6:
            kin = [p[-1] for p, _ in self.nodes if len(p) == len(path) + 1 and p[0] == path[0]]
            path = (*path, str(rng.choice(kin if kin and rng.random() < 0.7 else self.names)))
        alike = [value for p, value in self.nodes if p[-1] == path[-1]]
        pool = rng.choice([alike or self.odd, alike or self.odd, self.odd, self.names])
        value = deepcopy(rng.choice(pool))
        own = value
        for depth in range(len(path) - 1, -1, -1):
            holder = self.whole
            for step in path[:depth]:
                holder = holder[step]
            changed = deepcopy(holder) if isinstance(holder, list) else {}
            if isinstance(holder, dict) and any(isinstance(step, int) for step in path[:depth]):
                changed = deepcopy(holder)
            changed[path[depth]] = own
            own = changed
        own = {"extends": self.name} | own
        file = str(EVERYTHING.with_name("mutant.yaml"))
        return Document(file, own, {p: f"{file}:2" for p, _ in nodes(own)})


class Renamer:
    """Spoils a file that renames what it inherits, or puts it into another language."""

    def __init__(self, folder):
        self.folder, self.files = folder, []
        for name in ("dice", "moves", "pool", "armour"):
            original = files("resolver.rulebook") / "books" / f"{name}.yaml"
            (folder / f"{name}.yaml").write_bytes(original.read_bytes())
            own = bundled_document(f"{name}-en").data | {"examples": []}
            self.files += [own | {"extends": f"{name}.yaml"}, {"extends": f"{name}-en"}]
        (folder / EVERYTHING.name).write_bytes(EVERYTHING.read_bytes())
        self.files.append({"extends": EVERYTHING.name})

    def mutant(self, rng):
        own = deepcopy(rng.choice(self.files))
        base = own["extends"]
        names = names_of(load_rulebook(base if base in bundled() else str(self.folder / base)))
        old, awkward = rng.choice(names), ["two words", "a, b", "a-b", "d", "total", "dice"]
        new = rng.choice(rng.choice([["novel"], ["novel"], ["новое"], awkward, names, ODD]))
        own["translate"] = own.get("translate", {}) | {old: new}
        if rng.random() < 0.2:
            section = rng.choice(["locale", "locale", "translate", "extends", "keys", "actions"])
            own[section] = rng.choice(rng.choice([ODD, ["en", "ru", "fr"], bundled()]))
        file = str(self.folder / "mutant.yaml")
        return Document(file, own, {p: f"{file}:2" for p, _ in nodes(own)})


def stated(book, rng, names):
    def value(key):
        if key.numeric:
            return rng.choice([key.min, min(book.highest(key), key.min + 2), book.highest(key)])
        return rng.choice(list(key.options) or ["Кремень", "лиса"])

    return " ".join(f"{n}={value(book.keys[n])}" for n in names if rng.random() < 0.5)


def play_through(book, rng):
    table = Table()
    table.game.book = book
    order = book.actions[book.action_of("order")].words[0]
    actor = book.key_for("actor")
    sheet = stated(book, rng, [name for name, key in book.keys.items() if key.on_sheet])
    scene = stated(book, rng, [name for name, key in book.keys.items() if key.record == "scene"])
    table.post(
        "Сова", f"[{order} sheet Кремень {book.key_for('owner')}=3 {sheet}] [{order} {scene}]"
    )
    table.post("Кремень", "")
    if book.promotions:  # a sheet and a store to spend from, or most tags would be refused
        table.post("Сова", f"[{order} sheet Ольха игрок=3 племя=Речное возраст=20 шкура=3 сила=2]")
        table.post("Сова", f"[{order} sheet Кремень игрок=4] [{order} stock Речное паутина=3]")
    for name, action in book.actions.items():
        keys = [key for key in book.keys_of[name] if key != actor]
        tags = [f"[{action.words[0]} {stated(book, rng, keys)}]", *action.examples]
        table.post("Кремень" if action.kind == "defence" else "Ольха", " ".join(tags))
        assert help_block(book, action.words[0]).lines
        if action.stages and rng.random() < 0.3:
            with suppress(Refusal):
                odds_of(book, tags[0])
    for verb in rng.sample(list(book.orders.values()), 4):
        table.post("Сова", verb.example.replace("214", str(rng.randint(1, 9))))
    assert snippet(book).isascii()
    return {line["status"] for line in table.log}


# The other books have nothing that everything.yaml lacks, or differ only in what a Renamer spoils.
BOOKS = ["classic", "extended", "d20", "dice", "classic-en", EVERYTHING.name, "translate"]


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("name", BOOKS)
def test_a_mutant_is_refused_or_plays(name, tmp_path):
    mutator, refused, played = Renamer(tmp_path) if name == "translate" else Mutator(name), 0, 0
    files_read = "|".join(["mutant", "everything", *(path.stem for path in tmp_path.iterdir())])
    for seed in range(ROUNDS):
        rng = random.Random(f"{name} {seed}")
        mutant = mutator.mutant(rng)
        try:
            played += "resolved" in play_through(check_document(mutant).book, rng)
        except RulebookFaults as error:
            refused += 1
            assert error.faults and all(error.said_in(n).for_gm for n in locales()), mutant.data
            assert all(re.match(rf".*({files_read})\.yaml:\d+: \S", f) for f in error.faults)
        except Exception as error:
            error.add_note(f"seed {seed}: {mutant.data}")
            raise
    assert min(refused, played) > ROUNDS / 5
