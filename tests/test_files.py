"""Files that are small and would take long, or all the memory. Each is read or refused at once."""

from itertools import islice, product

import pytest

from resolver.check.faults import RulebookFaults
from resolver.check.loader import MOST_FAULTS, check_rulebook
from resolver.files import FileFaults, parse_yaml

WORDS = ["".join(word) for word in islice(product("бвгджзклмнпрст", repeat=4), 2000)]
SWIM = "actions: {swim: {title: Плыть, words: плыть, stages: {%s}}}"


def doubling(line):
    """Thirty lines, each twice the one before."""
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {line}\n".replace("@", f"*a{n}") for n in range(30)
    )


def each(entry, count):
    return ", ".join(entry.replace("@", word) for word in WORDS[:count])


REFUSED = {
    "an alias as a key": ("a: &a [x, y]\n*a : 1", ":1: .*a key should be a text"),
    "a bomb as a key": (f"? {{{doubling('[@, @]').replace(chr(10), ', ')}}}\n: 1", "a key should"),
    "a list as a key": ("a: 1\n[весна, осень]: 7", ":2: .*put it in quotes"),
    "a bomb of lists": (doubling("[@, @]"), "too large"),
    "a bomb of merges": (doubling("{<<: @, <<: @}"), "too large"),
    "a long text repeated": (f"a: &a {'x' * 20_000}\nb: [{'*a,' * 600}]", "characters"),
    "a long key repeated": (f"? {'x' * 20_000}\n: {{{'a: 1,' * 600}}}", "characters"),
    "a merge of itself": ("a: &a {<<: *a}", "nested more than 40"),
    "brackets": ("a: " + "[" * 100_000, "nested more than 40"),
    "dashes": ("- " * 100_000, "nested more than 40"),
    "a character past Unicode": (r'a: "\UFFFFFFFF"', "not a YAML"),
    "an empty float": ('a: !!float ""', ":1: .*can't be read"),
    "a text tagged as a list": ("a: !!seq x", ":1: .*can't be read"),
}
READ = {
    "spaces": "a" + " " * 200_000 + "b",
    "digits": "9" * 100_000,
    "base 60": "1" + ":1" * 50_000 + ".0",
    "a time": "12:30.5",
}


@pytest.mark.parametrize(("text", "says"), REFUSED.values(), ids=REFUSED)
def test_it_is_refused_with_its_cause(text, says):
    with pytest.raises(FileFaults, match=says):
        parse_yaml(text, "file")


@pytest.mark.parametrize("value", READ.values(), ids=READ)
def test_it_is_read_as_written(value):
    assert parse_yaml(f"a: {value} \t\n", "file").data == {"a": value}


def test_accents_are_joined_to_their_letters_however_many():
    data = parse_yaml("a: е\u0308ж\nb: x" + "\u0301\u0316" * 100_000, "file").data
    assert (data["a"], len(data["b"])) == ("ёж", 200_001)


def test_ordinary_aliases_work():
    data = parse_yaml("a: &a {x: &n имя, y: 1}\nb: {<<: *a, y: 2, *n : 3}", "file").data
    assert data["b"] == {"x": "имя", "y": 2, "имя": 3}


TOO_LARGE = {
    "words": (f"actions: {{hunt: {{words: '{each('@', 2000)}'}}}}", "hunt.words: has too many"),
    "stages": (SWIM % each("@: {}", 51), "swim.stages: has too many entries; the limit is 50"),
    "aliases": (
        f"a: &a '{each('@', 900)}'\nkeys: {{{each('@: *a', 30)}}}",
        "too many entries in all",
    ),
    "bomb": (doubling("[@, @]"), "too large"),
}


@pytest.mark.parametrize(("text", "says"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_rulebook_too_large_to_check_says_so_in_both_languages(rules, text, says):
    with pytest.raises(RulebookFaults, match=says) as refused:
        check_rulebook(rules(f"extends: classic\n{text}"))
    assert "слишком" in refused.value.for_gm


def test_the_rulebook_that_is_extended_may_be_named_with_a_capital(rules):
    assert "hunt" in check_rulebook(rules("extends: Classic")).book.actions


def test_the_search_for_faults_ends_once_there_are_plenty(rules):
    with pytest.raises(RulebookFaults) as refused:
        check_rulebook(rules(f"extends: classic\nmodifiers: {{{each('@: {key: @}', 900)}}}"))
    assert len(refused.value.faults) == MOST_FAULTS


def test_a_condition_with_very_many_options_is_taken_on_trust(rules):
    names = each("@", 900)
    keys = f"keys: {{течение: {{type: choice, many: true, options: [{names}]}}}}"
    stage = SWIM % f"Гребок: {{when: {{течение: [{names}]}}}}"
    assert "swim" in check_rulebook(rules(f"extends: classic\n{keys}\n{stage}")).book.actions
