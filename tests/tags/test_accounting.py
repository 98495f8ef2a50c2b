"""No word of a tag is dropped in silence, and no hint offers a tag that would be refused."""

import random
import re

import pytest

import resolver
from resolver.check.loader import load_rulebook
from resolver.game.sandbox import play
from resolver.language.words import fits, fold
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


def careless_tags(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        pool = [*OTHERS, *NUMBERS, *chance.sample(SMALL, 4)]
        parts = chance.sample(pool, chance.randint(1, 4))
        yield chance.choice(OPENINGS.split(",")), parts, chance.choice([" ", " ", ", "])


def written(opening, parts, gap):
    return f"[{opening} {gap.join(parts)}]"


def meaning(text):
    """What would be rolled, or None."""
    try:
        (tag,) = scan(BOOK, text)
        request = read(BOOK, tag, lambda typed: any(fits(typed, cat) for cat in CATS))
    except (Refusal, ValueError):
        return None
    prose = {name for name, key in BOOK.keys.items() if key.type == "text"}
    stated = {name: fact for name, fact in request.stated.items() if name not in prose}
    return stated, request.named, request.dice, request.bonus, request.repeat


@pytest.mark.parametrize("seed", range(4))
def test_each_part_changes_the_roll_or_is_in_the_reply(seed):
    """Judged from outside the reader: by leaving a part out, and by reading the reply."""
    taken = 0
    for opening, parts, gap in careless_tags(seed, 900):
        text = written(opening, parts, gap)
        if (whole := meaning(text)) is None:
            continue
        taken += 1
        answers = play(BOOK, SHEETS + text)
        reply = fold(render(block for _, block in answers[2:]))
        if answers[-1][0].status != "resolved" or re.search("не влияет:.*причина", reply):
            continue
        idle = " ".join(re.findall("(.*) — только описание", reply))
        for part in set(parts) - set(SMALL):
            counts = meaning(written(opening, [p for p in parts if p != part], gap)) != whole
            shown = idle if part in NUMBERS and "причина" not in text else reply
            assert counts or fold(re.split("[ =]", part)[-1]) in shown, (text, part, reply)
    assert taken > 100


@pytest.mark.parametrize("seed", range(2))
def test_every_suggested_tag_is_accepted(seed):
    suggested = 0
    for tag in careless_tags(seed, 400):
        for refused in resolver.resolve(SHEETS + written(*tag)):
            for fix in refused.fix.splitlines():
                suggested += 1
                assert resolver.resolve(SHEETS + fix)[-1].status != "refused", fix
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
