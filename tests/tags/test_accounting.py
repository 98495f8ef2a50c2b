"""No word of a tag is dropped in silence, and no hint offers a tag that would be refused."""

import random
import re
from functools import cache, partial
from typing import NamedTuple

import pytest

import resolver
from resolver.check.loader import load_rulebook
from resolver.game.sandbox import RealGame, play
from resolver.language.words import bare, fits, fold
from resolver.model.messages import Refusal
from resolver.replies.markup import render
from resolver.tags.reader import read
from resolver.tags.scan import scan
from tests.playing import Table

BOOK = load_rulebook("classic")
CATS = ["Кремень", "Серая Звезда", "лиса"]
SHEETS = "[мастер анкета Кремень сила=1][мастер анкета Серая Звезда сила=1]\n"
OPENINGS = "охота,охочусь,травы,атака,атакую,драка,защита от лисы,проверка,кубик,бросок,ахота"
SMALL = [*BOOK.language.fillers, *BOOK.language.conjunctions, "плиз", "спасибо"]
NUMBERS = ["3", "+4", "-1", "два", "плюс три", "минус 2", "1d20", "2к8+1", "дважды", "x2"]
OTHERS = [
    *("нюх=2", "сила 1", "ловкость: 3", "раны два", "нюз=1", "бонус=-1", "погода=ливень", "дожь"),
    *("дождь", "зимой", "ночью", "слежка", "котёнок", "крупнее", "тренировка", "без снега"),
    *("мох", "паутину", "календлу", "зверобой", "на мышь", "на лису", "на Кремня", "Серую Звезду"),
    *("быстро", "копаю", "ручей", "через", "меня", "причина=спор", "и атака", "с преимуществом"),
]


class Tongue(NamedTuple):
    rules: str
    cats: list[str]
    sheets: str
    openings: str
    small: list[str]
    numbers: list[str]
    others: list[str]
    reason: str
    unused: str
    idle: str


RUSSIAN = Tongue(
    "classic",
    CATS,
    SHEETS,
    OPENINGS,
    SMALL,
    NUMBERS,
    OTHERS,
    "причина",
    "не влияет:.*причина",
    "(.*) — только описание",
)
ENGLISH = Tongue(
    rules="classic-en",
    cats=["Flint", "Grey Star", "fox"],
    sheets="[gm sheet Flint strength=1][gm sheet Grey Star strength=1]\n",
    openings="hunt,I'm hunting,herbs,attack,I attack,fight,dodge the fox,check,roll,rolls,hnut",
    small=["a", "the", "in", "at", "with", "for", "to", "and", "pls", "thanks"],
    numbers=["3", "+4", "-1", "two", "plus three", "minus 2", "1d20", "2d8+1", "twice", "x2"],
    others=[
        *("scent=2", "strength 1", "agility: 3", "wounds two", "scnet=1", "bonus=-1", "rian"),
        *("weather=downpour", "rain", "leaf-bare", "at night", "stalking", "kit", "bigger"),
        *("sparring", "without snow", "moss", "cobwebs", "marigld", "foxglove", "for a mouse"),
        *("the fox", "Flint", "Grey Star's paw", "quickly", "digging", "stream", "through", "him"),
        *("reason=bet", "and attack", "with advantage"),
    ],
    reason="reason",
    unused="No effect on this roll:.*reason",
    idle="Taken as description(.*)",
)
TONGUES = {"ru": RUSSIAN, "en": ENGLISH}


@cache
def with_sheets(locale):
    """Plays a text in a game that has the cats' sheets, and leaves that as it was."""
    table = Table(TONGUES[locale].rules)
    table.post("Сова", TONGUES[locale].sheets)
    assert len(table.store.sheets.all()) == 2
    return partial(play, table.game.book, real=RealGame(table.store))


def careless_tags(seed, count, tongue=RUSSIAN):
    chance = random.Random(seed)
    for _ in range(count):
        pool = [*tongue.others, *tongue.numbers, *chance.sample(tongue.small, 4)]
        parts = chance.sample(pool, chance.randint(1, 4))
        yield chance.choice(tongue.openings.split(",")), parts, chance.choice([" ", " ", ", "])


def written(opening, parts, gap):
    return f"[{opening} {gap.join(parts)}]"


def meaning(text, book, cats):
    """What would be rolled, or None."""
    try:
        (tag,) = scan(book, text)
        request = read(
            book, tag, lambda typed: any(fits(bare(typed, book.grammar), cat) for cat in cats)
        )
    except (Refusal, ValueError):
        return None
    prose = {name for name, key in book.keys.items() if key.type == "text"}
    stated = {name: fact for name, fact in request.stated.items() if name not in prose}
    return stated, request.named, request.dice, request.bonus, request.repeat


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(("locale", "seed"), [("ru", 0), ("ru", 1), ("en", 0)])
def test_each_part_changes_the_roll_or_is_in_the_reply(locale, seed):
    """Judged from outside the reader: by leaving a part out, and by reading the reply."""
    taken, tongue = 0, TONGUES[locale]
    book = load_rulebook(tongue.rules)
    for opening, parts, gap in careless_tags(seed, 900, tongue):
        text = written(opening, parts, gap)
        if (whole := meaning(text, book, tongue.cats)) is None:
            continue
        taken += 1
        answers = with_sheets(locale)(text)
        reply = fold(render(block for _, block in answers))
        if answers[-1][0].status != "resolved" or re.search(fold(tongue.unused), reply):
            continue
        idle = " ".join(re.findall(fold(tongue.idle), reply))
        for part in set(parts) - set(tongue.small):
            without = written(opening, [p for p in parts if p != part], gap)
            counts = meaning(without, book, tongue.cats) != whole
            shown = idle if part in tongue.numbers and tongue.reason not in text else reply
            assert counts or fold(re.split("[ =]", part)[-1]) in shown, (text, part, reply)
    assert taken > 100


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(("locale", "seed"), [("ru", 0), ("en", 0)])
def test_every_suggested_tag_is_accepted(locale, seed):
    suggested, tongue = 0, TONGUES[locale]
    for tag in careless_tags(seed, 400, tongue):
        for refused, _ in with_sheets(locale)(written(*tag)):
            for fix in refused.fix.splitlines():
                suggested += 1
                assert with_sheets(locale)(fix)[-1][0].status != "refused", fix
    assert suggested > 60


def test_a_hint_lists_at_most_four_keys():
    for tag in careless_tags(0, 300):
        for refused in resolver.resolve(written(*tag)):
            if refused.status == "refused":
                assert refused.message.rpartition(": ")[2].count(",") < 4, refused.message


def test_a_player_is_not_told_to_roll_for_a_cat_of_another():
    table = Table()
    table.post("Сова", "[мастер анкета Кремень игрок=99]")
    reply = table.post("Ольха", "[охота за Кремня]")
    assert "кто=" in reply and "[охота" not in reply


def test_other_peoples_bbcode_is_no_slip_for_an_english_action(rules):
    book = load_rulebook(
        rules("{extends: classic, actions: {hunt: {words: [hunt]}, dice: {words: [roll]}}}")
    )
    assert scan(book, "[poll]Who?[/poll] [hint]Look up[/hint] [roll=7]") == []
    assert [tag.fault for tag in scan(book, "[hnut] [roll 1d6]")] == ["misspelt", None]


def test_a_bundled_synonym_gives_way_to_a_gms_own_word(rules):
    own = "{type: choice, options: [понарошку]}"
    path = rules(f"{{extends: classic, keys: {{игра: {own}}}}}")
    (fight,) = resolver.resolve("[атака на лису понарошку]", rules=path)
    assert not fight.sparring and "не влияет: понарошку" in " ".join(fight.notes)
