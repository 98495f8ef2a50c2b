import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import resolver
from resolver.check.loader import load_rulebook
from resolver.language.words import clean, fits
from resolver.tags.scan import scan
from resolver.tags.terms import Body
from tests.playing import Table

BOOK = load_rulebook("classic")
ACTIONS = [word for action in BOOK.actions.values() for word in action.words] + ["ахота"]
WORDS = [
    *BOOK.keys,
    *(option for key in BOOK.keys.values() for option in list(key.options)[:4]),
    *(word for verb in BOOK.orders.values() for word in verb.words),
    *["Ольха", "Кремня", "лису", "на", "и", "с", "нет", "здесь", "мята", "корень", "зверь", "№"],
]
SIGNS = [*"=:,;.-−+«»\"'[]()%°/#§\n\u200b", "2d6", "d1", "0", "1", "2", "-3", "2.5", "9" * 30, '""']
pieces = st.sampled_from(WORDS) | st.sampled_from(SIGNS) | st.text(max_size=3)
bodies = st.lists(st.tuples(pieces, st.sampled_from(["", " ", " ", "="])), max_size=8)
tags = st.builds(
    lambda action, body: f"[{action} {''.join(piece + gap for piece, gap in body)}]",
    st.sampled_from(ACTIONS),
    bodies,
)


@settings(max_examples=300)
@given(st.lists(tags | st.text(max_size=20), max_size=4).map(" ".join))
def test_any_text_gives_resolutions_or_refusals(text):
    for resolution in resolver.resolve(text):
        line = json.loads(json.dumps(resolution.as_dict()))
        assert line["status"] in ("resolved", "refused", "waiting", "held")
        if line["status"] == "refused":
            assert line["message"]
            assert line["rolls"] == []


ENGLISH = [
    *load_rulebook("classic-en").keys,
    *["the", "a", "with", "for", "to", "Flint's", "foxes’", "I'll", "is", "Clan", "big", "moss"],
    *["summary", "heal", "sheet", "stock", "from", "2026-13-01", "1/12", "rain", "/gm"],
]


@settings(max_examples=150)
@given(
    st.sampled_from(["hunt", "herbs", "attack", "dodge", "check", "roll", "gm", "help", "hnut"]),
    st.lists(st.sampled_from(ENGLISH) | st.sampled_from(SIGNS), max_size=6).map(" ".join),
)
def test_any_english_tag_is_answered_in_english(action, body):
    for resolution in resolver.resolve(f"[{action} {body}]", rules="classic-en"):
        assert not re.search("[а-я]", json.dumps(resolution.as_dict(), ensure_ascii=False))


@given(st.text().map(lambda text: " ".join(text.split())))
def test_the_grammar_gives_every_character_a_place(body):
    covered = "".join(body[term.start : term.end] for term in Body(body).terms)
    assert covered.replace(" ", "") == body.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"[охота нюх={'9' * 5000}]", "длиннее 500"),
        (f"[кубик {'9' * 5000}d6]", "длиннее 500"),
        (f"[охота нюх={'9' * 400}]", "от 0 до 10"),
        (f"[кубик {'9' * 90}d{'9' * 90}]", "до 100 кубиков"),
        ("[охота " + "[" * 2000, "закрывающей"),
        ("[охота " + "а" * 1_000_000, "закрывающей"),
        (f"[травы {'а' * 400}]", "не длиннее 60"),
    ],
    ids=range(7),
)
def test_an_outsized_tag_gets_one_short_hint(text, says):
    (resolution,) = resolver.resolve(text, dice=[])
    assert says in resolution.message
    assert len(resolution.as_dict()["message"]) < 200


def test_a_tag_of_500_characters_is_read_and_one_of_501_is_not():
    def tag(length):
        return f"[проверка {'а' * (length - 11)}]"

    statuses = [resolver.resolve(tag(length))[0].status for length in (500, 501)]
    assert statuses == ["resolved", "refused"]


@pytest.mark.parametrize(
    "text", ["[" * 2000, "[" * 2000 + "]" * 2000, "[а" * 100_000, "[quote]" * 50_000], ids=range(4)
)
def test_heaps_of_brackets_are_no_tags(text):
    assert [tag.text for tag in scan(BOOK, f"{text} [охота]")] == ["[охота]"]


def test_200_tags_get_ten_rolls_and_one_refusal():
    table = Table()
    table.post("Ольха", "[кубик] " * 200)
    assert [line["status"] for line in table.log] == ["resolved"] * 10 + ["refused"]


def test_too_few_or_impossible_faces_are_an_error():
    with pytest.raises(ValueError, match="too few"):
        resolver.resolve("[охота]", dice=[6])
    with pytest.raises(ValueError, match="no face 7"):
        resolver.resolve("[охота]", dice=[7, 1])


@pytest.mark.parametrize(
    ("name", "declined"),
    [
        ("Ольха", "Ольху Ольхи Ольхе Ольхой"),
        ("Кремень", "Кремня Кремню Кремнём Кремне"),
        ("Уголёк", "Уголька Угольком"),
        ("Лев", "Льва Львом"),
        ("Метель", "Метели Метелью"),
        ("Буря", "Бурю Бурей"),
        ("Чернушка", "Чернушку"),
        ("Рыжий", "Рыжего Рыжим"),
        ("Крыло", "Крыла Крылом"),
        ("Скворец", "Скворца"),
        ("Прибой", "Прибоя"),
        ("Пламя", "Пламени Пламенем"),
        ("Заяц", "Зайца"),
        ("Лёд", "Льда"),
        ("Лисий", "Лисьего"),
    ],
)
def test_a_name_is_known_in_every_case(name, declined):
    assert [form for form in declined.split() if not fits(form, name)] == []


def test_a_heap_of_accents_is_kept_and_a_decomposed_letter_is_joined_anywhere():
    assert len(clean("б" + "\u0300\u0323" * 500)) == 1001
    assert {clean("а" * n + "и\u0306")[-1] for n in range(190, 410)} == {"й"}


def test_a_longer_name_is_another_name():
    assert not any(fits(typed, "Ольха") for typed in ("Ольховник", "Ольхогрив", "Ольха Серая"))
