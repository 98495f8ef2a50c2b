"""A file's own names for service keys and orders, and the released ones that it keeps."""

import pytest

from resolver.check.loader import load_rulebook
from resolver.tags.orders import read_order


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("extends: dice", "группа"),
        ("extends: classic", "племя"),
        ("extends: dice\nkeys: {группа: {hint: с кем вы}}", "группа"),
        ("extends: dice\nactions: {dice: {keys: [причина, группа]}}", "группа"),
        ("extends: dice\nkeys: {племя: {words: [род]}}", "племя"),
        ("extends: dice\nkeys: {группа: {type: skill}}", "племя"),
        ("extends: dice\nkeys: {отряд: {type: skill, words: [группа]}}", "племя"),
        ("extends: dice\nkeys: {стая: {type: name, role: clan, words: [род]}}", "стая"),
        ("extends: dice\nkeys: {край: {type: choice, options: [Речное племя]}}", "группа"),
        ("extends: classic\nkeys: {стая: {type: name, role: clan}}", "стая"),
    ],
)
def test_the_clan_key_has_the_files_name_and_takes_the_released_one(rules, text, name):
    book = load_rulebook(rules(text))
    assert book.key_for("clan") == name
    for word in (name, "племя"):
        assert read_order(book, f"анкета Мира {word}=Север").values == {name: "Север"}


@pytest.mark.parametrize("base", ["classic", "dice"])
def test_the_replaced_key_may_be_struck_out_as_well(rules, base):
    text = f"extends: {base}\nkeys: {{племя: null, стая: {{type: name, role: clan}}}}"
    assert load_rulebook(rules(text)).key_for("clan") == "стая"


def test_a_renamed_key_keeps_its_place_in_inherited_actions(rules):
    book = load_rulebook(rules("extends: classic\nkeys: {враг: {type: name, role: target}}"))
    attack = book.actions["attack"]
    assert (attack.keys[0], attack.prepositions["на"]) == ("враг", "враг")


def test_a_word_given_to_one_order_is_taken_from_another(rules):
    text = "extends: classic\norders: {summary: {words: [сводка, бои, приход, пополнить]}}"
    book = load_rulebook(rules(text))
    assert read_order(book, "бои").verb == read_order(book, "приход").verb == "summary"
    assert all(read_order(book, verb.example).verb == name for name, verb in book.orders.items())


def test_every_orders_example_is_readable_under_the_barest_rules(rules):
    book = load_rulebook(rules("title: Пусто\nactions: {roll: {kind: dice, title: К, words: [к]}}"))
    assert all(read_order(book, verb.example).verb == name for name, verb in book.orders.items())
