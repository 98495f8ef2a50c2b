"""`locale` and `translate`: the bundled translations, and a GM's own."""

import random
import re
from itertools import cycle
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from pydantic_core import to_jsonable_python

from resolver import resolve
from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_rulebook, load_rulebook
from resolver.cli import main
from resolver.game.sandbox import play
from resolver.locales import DEFAULT
from resolver.rulebook.bundled import bundled, bundled_document, bundled_in
from resolver.rulebook.translation import names_of
from tests.playing import Service

EDITIONS = [name for name in bundled() if name not in bundled_in(DEFAULT)]
EVERYTHING = Path(__file__).with_name("everything.yaml")
BASE = """title: Основа
keys: {сила: {type: skill, hint: Мощь лап.}, удача: {type: skill}}
formulas: {сила_прыжка: сила * 2}
actions:
  jump:
    title: Прыжок
    words: прыжок
    help: Через ручей.
    stages:
      Толчок:
        modifiers: сила_прыжка, удача
        need: 7
        bands: [{to: need-1, text: Мимо.}, {from: need, success: true, text: Есть.}]
texts: {help_intro: Пишите теги.}
"""
IN_ENGLISH = """extends: base.yaml
locale: en
translate:
  сила: might
  удача: luck
  сила_прыжка: spring
  Толчок: Leap
  Основа: Basics
  Прыжок: Jump
  Мимо.: Short.
  Есть.: Across.
keys: {might: {hint: Strong legs.}}
actions: {jump: {words: jump, help: Over the stream.}}
texts: {help_intro: Write tags.}
"""


@pytest.fixture(autouse=True)
def base(tmp_path):
    path = tmp_path / "base.yaml"
    path.write_text(BASE, encoding="utf-8")
    return path


def refusal(path):
    with pytest.raises(RulebookFaults) as caught:
        check_rulebook(path)
    return caught.value


def evening(book, first, seed):
    """The numbers of each action in turn. `first` is the book whose keys and options are drawn."""
    rng = random.Random(seed)

    def stated(names):
        for name in names:
            key = first.keys[name]
            values = list(key.options) or range(key.min, min(first.highest(key), key.min + 3) + 1)
            if (key.numeric or key.options) and key.role not in ("sparring", "topic", "flag"):
                pair = name, str(rng.choice(values))
                yield "=".join(book.translate.get(word, word) for word in pair)

    who, target, animals = book.key_for("actor"), book.key_for("target"), first.fights.animals
    sheet = stated(name for name, key in first.keys.items() if key.on_sheet)
    tags = [book.order("sheet", "Tom", f"{book.key_for('clan')}=North", *sheet)]
    for name, action in first.actions.items():
        said = list(stated(k for k in first.keys_of[name] if not first.keys[k].on_sheet))
        if action.kind == "attack" or first.aims(name):
            foe = "Tom" if action.each else rng.choice(list(animals))
            said.append(f"{target}={book.translate.get(foe, foe)}")
        if action.is_rolled:
            dice = "2d6+1" if action.kind == "dice" else ""
            tags.append(f"[{book.actions[name].words[0]} {dice} {' '.join(said)} {who}=Tom]")
    faces = cycle([rng.choice([1, 2, 2] if first.title.startswith("d20") else [2, 4, 6])])
    played = [result for result, _ in play(book, " ".join(tags), faces, at=1_752_573_600) if result]
    return [
        (r.status, r.success, r.damage, [(x.total, x.need) for x in r.rolls], len(r.gains))
        for r in played
    ]


@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_rolls_as_its_original_does(name):
    book, original = load_rulebook(name), load_rulebook(bundled_document(name).data["extends"])
    for seed in range(4):
        numbers = evening(book, original, seed)
        assert numbers == evening(original, original, seed)
        assert any(status == "resolved" for status, *_ in numbers)


@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_differs_from_its_original_only_in_words(name):
    def numbers(value):
        if isinstance(value, dict):
            return [n for inner in value.values() for n in numbers(inner)]
        if isinstance(value, list):
            return [n for inner in value for n in numbers(inner)]
        return re.findall(r"\d+|[-+*/]", value) if isinstance(value, str) else [value]

    def rules_of(book):
        parts = [*book.formulas.values(), book.limits, *book.promotions.values()]
        parts += [stage for action in book.actions.values() for stage in action.stages.values()]
        return numbers(to_jsonable_python(parts))

    original = bundled_document(name).data["extends"]
    assert rules_of(load_rulebook(name)) == rules_of(load_rulebook(original))


@pytest.mark.parametrize("name", bundled_in("en"))
def test_no_cyrillic_is_left_in_an_english_book(name):
    book = load_rulebook(name)
    whole = book.model_dump_json(exclude={"translate"}) + repr(book.examples)
    assert re.findall(r"[Ѐ-ӿ]+", whole) == []


@pytest.mark.parametrize("first", ["d20", "extended-en", "armour", str(EVERYTHING)])
def test_every_name_can_be_changed_at_once(rules, base, first):
    was = load_rulebook(first)
    if first not in bundled():
        base.write_bytes(EVERYTHING.read_bytes())
    names = {name: f"{name[0]}zq{name[1:]}" for name in names_of(was)}
    own = {"extends": first if first in bundled() else base.name, "translate": names}
    book = load_rulebook(rules(yaml.safe_dump(own)))
    assert names_of(book) == list(names.values()) and len(book.stand_ins) == len(was.stand_ins)


def test_a_renamed_skill_keeps_its_rolls_and_its_examples(rules):
    path = rules(
        "extends: classic-en\ntranslate: {hunting: tracking, herbs: plants, wind: draught}"
    )
    checked = check_rulebook(path)
    book = checked.book
    assert checked.warnings == [] and "strong wind" in book.keys["weather"].options
    assert "tracking=2" in book.actions["hunt"].examples[1]
    assert book.actions["herbs"].words == ("herbs",) and len(book.stand_ins) == 2
    (hunt,) = resolve("[hunt tracking=2 summer]", [6, 6, 3, 3], rules=path)
    assert hunt.rolls[1].total == 8


def test_two_names_may_change_places(rules):
    book = load_rulebook(rules("extends: classic\ntranslate: {нюх: сила, сила: нюх}"))
    assert book.actions["hunt"].stages["След"].modifiers[0] == "сила"


def test_a_chain_leads_from_the_first_names_to_the_present_ones(rules, base):
    base.write_text("extends: classic-en\ntranslate: {scent: sniff, who: actor}", encoding="utf-8")
    book = load_rulebook(rules("extends: base.yaml\ntranslate: {sniff: smelling, сила: brawn}"))
    wanted = {"нюх": "smelling", "сила": "brawn", "кто": "actor", "зима": "winter"}
    assert wanted.items() <= book.translate.items()
    assert not {"scent", "sniff", "who", "strength"} & book.translate.keys()
    base.write_text("extends: classic\ntranslate: {нюх: чутьё}", encoding="utf-8")
    assert load_rulebook(rules("extends: base.yaml")).translate == {"нюх": "чутьё"}


def test_a_locale_picks_the_edition_of_what_is_extended(rules):
    book = load_rulebook(rules("extends: classic\nlocale: en\ntranslate: {scent: sniff}"))
    assert (book.actions["hunt"].words[0], book.translate["нюх"]) == ("hunt", "sniff")


def test_a_file_beside_is_put_into_english(rules):
    path = rules(IN_ENGLISH)
    checked = check_rulebook(path)
    assert checked.warnings == []
    assert not re.search("[а-я]", checked.book.model_dump_json(exclude={"translate"}))
    assert resolve("[jump might=1]", [2, 3], rules=path)[0].success


def test_a_service_key_may_be_named_while_the_language_changes(rules):
    book = load_rulebook(rules(IN_ENGLISH.replace("  сила:", "  вместе: helped\n  сила:")))
    assert book.key_for("allies") == "helped" and book.keys["helped"].many


@pytest.mark.parametrize(
    ("gone", "line", "says"),
    [
        ("  удача: luck\n", 3, "in the old language: “удача”."),
        ("  Мимо.: Short.\n", 3, "in the old language: “Мимо.”."),
        ("  Прыжок: Jump\n", 3, "in the old language: “Прыжок”."),
        (", help: Over the stream.", 2, "aren't inherited: actions.jump.help."),
        ("keys: {might: {hint: Strong legs.}}\n", 2, "aren't inherited: keys.might.hint."),
        ("texts: {help_intro: Write tags.}\n", 2, "aren't inherited: texts.help_intro."),
    ],
)
def test_what_is_left_untranslated_is_told(rules, gone, line, says):
    (warning,) = check_rulebook(rules(IN_ENGLISH.replace(gone, ""))).warnings
    assert f"rules.yaml:{line}: " in warning and says in warning


EN = "extends: classic-en\n"


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("extends: classic\nlocale: English\nkeys: {scent: null}", 2, "Did you mean “en”?"),
        (EN + "locale: null", 2, "should be one of: en, ru."),
        (EN + "locale: ru", 2, "For `locale: ru`, extend one of: armour, classic,"),
        ("extends: d20\nlocale: en", 2, "“d20” is written for `locale: ru`"),
        ("extends: base.yaml\nlocale: en", 2, "“base.yaml” is written for `locale: ru`"),
        ("title: Ours\ntranslate: {кто: я}", 2, "this needs `extends` too"),
        (EN + "translate: [scent]", 2, "should hold indented"),
        (EN + "translate:\n  scent: 5", 3, "should be a text"),
        (EN + "translate:\n  scent:", 3, "has no value"),
        (EN + "translate:\n  scent: ''", 3, "should not be empty"),
        (EN + "translate:\n  fox: wolf\n  sent: sniff", 4, "Did you mean “scent”?"),
        (EN + "translate:\n  hunt: chase", 3, "An action's words are changed under `actions`"),
        (EN + "translate:\n  scent: a\n  нюх: b", 4, "“scent” is given twice"),
        (EN + "translate:\n  scent: wit\n  stealth: wit", 4, "would both be called “wit”"),
        (EN + "translate:\n  scent: agility", 3, "“scent” and “agility” would both"),
        (EN + "translate:\n  prey: herbs", 3, "would both be called “herbs”"),
        (EN + "translate:\n  winter: else", 3, "“else” can't be a name"),
        (EN + "translate:\n  winter: cold, dark", 3, "can't be a name"),
        (EN + "translate:\n  fox: wolf\n  scent: keen nose", 4, "can't be typed in a tag"),
        (EN + "translate:\n  fox: wolf\n  scent: dex", 4, "two meanings"),
        (EN + "translate:\n  fox: wolf\n  Found.: 'Got {it}'", 4, "nothing can be put in for “it”"),
        (EN + "texts:\n  moon: '{count:a|b|c}'", 3, "takes 2, as in {amount:feather|feathers}."),
        ("extends: classic\ntexts:\n  moon: '{count:a|b}'", 3, "takes 3, as in {amount:перо|"),
        (EN + "modifiers:\n  x: {when: {age: old}}", 3, "a range such as {from: 3}"),
        (IN_ENGLISH.replace("spring", "big spring"), 6, "can't be written in a formula"),
        (IN_ENGLISH.replace("Short.", "Short {x}"), 10, "nothing can be put in for “x”"),
        (IN_ENGLISH.replace("spring", "total"), 6, "already means something in formulas"),
        (IN_ENGLISH.replace("luck", "target"), 5, "“цель” and “удача” would both be called"),
        (IN_ENGLISH.replace("words: jump, ", ""), 2, "Give `words` to these under `actions`: jump"),
    ],
)
def test_a_slip_is_a_fault_on_its_line(rules, text, line, says):
    error = refusal(rules(text))
    assert any(says in each for each in error.faults), error.faults
    assert all(f"rules.yaml:{line}: " in each for each in error.faults), error.faults
    assert error.for_gm.startswith(f"Строка {line}, ")


def test_a_fault_of_the_base_is_told_there_and_not_translated(rules, base):
    base.write_text(BASE.replace("    words: прыжок\n", ""), encoding="utf-8")
    (fault,) = refusal(rules(IN_ENGLISH)).faults
    assert "base.yaml:5: actions.jump.words: this key is required" in fault


def test_a_fault_in_what_was_renamed_is_told_where_it_was_written(rules, base):
    base.write_text(BASE.replace("need: 7", "need: сла"), encoding="utf-8")
    (fault,) = refusal(rules(IN_ENGLISH)).faults
    assert "base.yaml:12: actions.jump.stages.Leap.need: “сла” is no number" in fault


def test_a_game_from_scratch_in_english_has_texts_with_two_forms(rules):
    path = rules("""
        title: Ours
        locale: en
        actions:
          dig:
            title: Dig
            words: dig
            stages: {Spade: {bands: [{success: true, amount: total, text: "{amount:bone|bones}"}]}}
        texts: {moon: "{count:mole|moles} grew."}
    """)
    book = load_rulebook(path)
    assert [book.say("moon", count=n) for n in (1, 21)] == ["1 mole grew.", "21 moles grew."]
    assert (
        "5 bones"
        in CliRunner().invoke(main, ["roll", "--rules", path, "--dice=2,3", "[dig]"]).output
    )


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ([], "rules.yaml:2: titel: unknown key. Did you mean “title”?"),
        (["--locale", "en"], "Line 2, titel: unknown key."),
        (["--locale", "ru"], "Строка 2, titel: такой настройки здесь нет."),
        (["--ru"], "Строка 2, titel: такой настройки здесь нет."),
    ],
)
def test_check_words_its_faults_as_asked(rules, flags, says):
    result = CliRunner().invoke(main, ["check", "--rules", rules(EN + "titel: Ours"), *flags])
    assert result.exit_code == 1 and says in result.output


def test_the_gm_is_told_in_the_language_of_the_rules_in_force(board, tmp_path, rules):
    with Service(board, tmp_path, rules=rules(EN)) as service:
        rules("extends: classic\n\ttitle: Ours")
        service.turn()
        (flag,) = service.store.flags.open()
        assert "Line 2: this line is indented with a tab." in service.game.book.word(flag.text)
