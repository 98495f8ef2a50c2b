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
"""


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
        ("[gm summary for the last 10 days]", "From "),
        ("[gm summary from 2026-12-01 to 2026-12-15]", "From 1 Dec 2026 to 15 Dec 2026"),
        ("[gm summary since 1.12]", "like 2026-12-01"),
        ("[gm summary since 1/12]", "like 2026-12-01"),
    ],
)
def test_a_question_or_an_order_is_understood(say, text, says):
    reply = say(text)
    assert says in reply and not re.search("[а-я]", reply)


def test_every_order_goes_by_its_name():
    for name in BOOK.orders:
        assert scan(BOOK, f"[gm {name}]") and read_order(BOOK, name).verb == name


def test_a_russian_order_takes_an_iso_date():
    assert "01.12" in Table().gm("сводка с 2026-12-01 по 2026-12-15")


def test_a_latin_name_takes_its_forms_on_a_russian_forum():
    table = Table()
    table.gm("анкета Flint сила=1")
    assert "Flint." in table.post("Ольха", "[атака на Flint's]")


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
