"""English prose, orders and word forms. The examples are model-written."""

import re

import pytest

from resolver.check.loader import load_rulebook
from resolver.language.words import fits
from resolver.locales import locales
from resolver.locales.grammar import Grammar, grammar
from resolver.model.names import filed_under
from resolver.tags.orders import read_order
from resolver.tags.scan import scan
from tests.playing import Table

BOOK = load_rulebook("classic-en")
ASIDES = """
[hr] [hide] [list] [table] [ooc: brb] [edit] [sic] [roll=1d20] [poll] [block]a[/block] [x] [ ]
[attach type="full"]1[/attach] [help](https://a.example) [check](/rules) [gm]Dawn.[/gm]
[laughs] [rolls eyes] [I roll my eyes] [check this out] [help me] [I help her up] [hurt] [sweet]
[GM note: be nice] [GM: the fox runs off into the trees] [attack on titan] [attack failed]
[hunt is over] [we will hunt tomorrow] [check your inbox] [Hunting Grounds] [Gathering] [aunt]
[hunting with Flint was fun] [fishing for compliments] [activity check] [role: warrior]
[gm the fox runs off]
[check my profile] [check bio] [check my signature for her ref] [Check the rules first]
[roll pending] [hunting for typos] [bites her lip] [bites the dust] [track changes] [Track 1]
[rolls a mossball] [flips a table] [r] [R.I.P.]
"""
ASIDES_BY_BOOK = {
    "extended-en": "[uses her tail] [use the door]",
    "armour-en": "[save] [save the princess] [I try to save Bob] [rest of the party waits]",
    "dice-en": "[r] [r u ok] [flip a table] [roll tbd]",
    "pool-en": "[time jump] [jump to the next day] [search the forum] [rest in peace]",
    "moves-en": "[risk of spoilers] [rolls up her sleeves] [investigate the typos]",
}


@pytest.fixture(scope="module")
def say():
    table = Table("classic-en")
    table.post("Flint", "[hunt]")

    def post(text):
        return table.post("Сова" if text.startswith("[gm") else "Flint", text)

    post("[gm sheet for Flint player=Flint clan=ThunderClan]")
    return post


def test_prose_and_bbcode_are_no_tags():
    assert [tag.text for tag in scan(BOOK, ASIDES, limit=100)] == []


@pytest.mark.parametrize(("rules", "text"), ASIDES_BY_BOOK.items(), ids=ASIDES_BY_BOOK)
def test_prose_in_another_books_words_is_no_tag(rules, text):
    assert [tag.text for tag in scan(load_rulebook(rules), text)] == []


def test_the_moves_keep_all_the_usual_small_words():
    assert set(BOOK.language.fillers) <= set(load_rulebook("moves-en").language.fillers)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[help hunting]", "Help · Hunt"),
        ("[help how do I attack]", "Help · Attack"),
        ("[sheet]", "Sheet · Flint"),
        ("[gm sheet Raven’s Wing player=none clan Thunder Clan age 9]", "clan ThunderClan, age 9"),
        ("[gm sheet The Stranger player=none clan=thunder]", "The Stranger, sheet"),
        ("[gm sheet Flint's scent=3]", "Flint, sheet #1"),
        ("[gm stock the Thunder Clan cobwebs 2]", "ThunderClan, herbs: 2 gained"),
        ("[gm heal Flint's wounds]", "Order carried out"),
        ("[gm here clear the weather]", "Order carried out"),
        ("[gm heal everyone]", "Order carried out"),
        ("[gm set the weather to rain]", "weather rain"),
        ("[gm weather=fog]", "Set for the whole forum: "),
        ("[gm summary for the last 10 days]", "From "),
        ("[gm summary from 2026-12-01 to 2026-12-15]", "From 1 Dec 2026 to 15 Dec 2026"),
        ("[gm summary since 1.12]", "like 2026-12-01"),
        ("[gm summary since 1/12]", "like 2026-12-01"),
    ],
)
def test_a_question_or_an_order_is_understood(say, text, says):
    reply = say(text)
    assert says in reply and not re.search("[а-я]", reply)


def test_a_record_has_no_dash(say):
    assert re.search(r"Flint: hunt [01] of 1", say("[gm summary Flint]"))


def test_every_order_goes_by_its_name():
    for name in BOOK.orders:
        assert scan(BOOK, f"[gm {name}]") and read_order(BOOK, name).verb == name


def test_a_russian_order_takes_an_iso_date():
    assert "01.12" in Table().gm("сводка с 2026-12-01 по 2026-12-15")


@pytest.mark.parametrize(
    "pair", ["fox foxes", "cat cats", "daisy daisies", "wolf wolves", "mouse mice"]
)
def test_plurals_go_both_ways(pair):
    one, many = pair.split()
    assert fits(one, many) and fits(many, one)


def test_latin_names_are_filed_as_they_were():
    assert [filed_under(name) for name in ("Flint", "Raven's Wing")] == ["flinт", "rvn s wing"]


@pytest.mark.parametrize("name", locales())
def test_a_locale_has_all_the_word_forms(name):
    asked = {*Grammar.__annotations__, *(each for each in vars(Grammar) if each[0] != "_")}
    assert asked <= set(dir(grammar(name)))
