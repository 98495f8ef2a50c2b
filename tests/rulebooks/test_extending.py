"""Files that extend files, what they inherit, and their own examples."""

import pytest
from click.testing import CliRunner

from resolver import resolve
from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_rulebook
from resolver.cli import main
from tests.playing import Service

BASE = """title: Основа
keys: {сила: {type: skill}, удача: {type: skill}}
actions:
  jump:
    title: Прыжок
    words: прыжок
    stages:
      Толчок:
        modifiers: сила, удача
        need: 7
        bands: [{to: need-1, text: Мимо.}, {from: need, success: true, text: Есть.}]
examples:
  - {tag: "[прыжок сила=1]", dice: [3, 3], success: true, totals: [7], says: Есть.}
"""


@pytest.fixture
def beside(tmp_path):
    return lambda name, text: (tmp_path / name).write_text(text, encoding="utf-8")


def refusal(path):
    with pytest.raises(RulebookFaults) as caught:
        check_rulebook(path)
    return caught.value


def test_each_file_is_laid_over_the_next_and_inherits_no_examples(rules, beside):
    beside("основа.yaml", BASE)
    beside("mid.yml", "extends: основа.yaml\nactions: {jump: {stages: {Толчок: {need: 9}}}}")
    path = rules("extends: mid.yml\nkeys: {удача: null}")
    (roll,) = resolve("[прыжок сила=2]", [3, 3], rules=path)[0].rolls
    assert (roll.total, roll.need) == (8, 9)


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [("need: 7", "need: сла", 10), ("need: 7", "nede: 7", 10), ("    words", "\twords", 6)],
)
def test_a_fault_in_the_base_is_told_with_its_file(rules, beside, tmp_path, right, wrong, line):
    beside("base.yaml", BASE.replace(right, wrong))
    error = refusal(rules("extends: base.yaml"))
    assert [f.partition(": ")[0] for f in error.faults] == [f"{tmp_path / 'base.yaml'}:{line}"]
    assert error.for_gm.startswith(f"Файл base.yaml, строка {line}")


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("gone.yaml", "no file “gone.yaml”"),
        ("../base.yaml", "in the same folder"),
        ("rules.yaml", "in a circle: rules.yaml → rules.yaml"),
        ("0.yaml", "no more than 5 files"),
    ],
)
def test_a_chain_that_leads_nowhere_is_refused(rules, beside, name, says):
    for n in range(5):
        beside(f"{n}.yaml", f"extends: {n + 1}.yaml")
    (fault,) = refusal(rules(f"extends: {name}")).faults
    assert ":1: extends: " in fault and says in fault


def test_the_daemon_follows_every_file_of_the_chain(board, tmp_path, rules, beside):
    base = BASE.partition("examples")[0]
    beside("base.yaml", base)
    with Service(board, tmp_path, rules=rules("extends: base.yaml")) as service:

        def answer():
            return service.say(board.topics[1], "Огнегрив", "[прыжок]")

        beside("base.yaml", base.replace("need: 7", "need: 10"))
        assert "нужно 10" in answer()
        rules("extends: other.yaml")
        assert "нужно 10" in answer()
        beside("other.yaml", base)
        assert "нужно 7" in answer()


def test_check_counts_the_examples(rules):
    assert (
        "Examples: 1 of 1 passed"
        in CliRunner().invoke(main, ["check", "--rules", rules(BASE)]).output
    )


@pytest.mark.parametrize(
    ("right", "wrong", "english", "russian"),
    [
        ("totals: [7]", "totals: [8]", "expects [8], and [7] came", "ожидается [8], а вышло [7]"),
        ("true, totals", "false, totals", "expects false, and true came", "а вышло true"),
        ("says: Есть.", "says: Ура", "expects “Ура”", "ожидаются слова «Ура»"),
        ("says: Есть.", "refused: true", "expects a refusal", "ожидается отказ"),
        ("сила=1", "сила=99", "it was refused", "он не принят"),
        ("[3, 3]", "[3, 3, 5]", "unused: 5", "не понадобились: 5"),
        ("[3, 3]", "[3]", "too few dice", "их не хватает"),
        ("[прыжок сила=1]", "прыжок", "no tag", "нет ни одного тега"),
    ],
)
def test_an_example_that_misses_is_a_fault(rules, right, wrong, english, russian):
    error = refusal(rules(BASE.replace(right, wrong)))
    (fault,) = error.faults
    assert ":13: examples.0." in fault and english in fault
    assert error.for_gm.startswith("Строка 13") and russian in error.for_gm


def test_examples_are_capped(rules):
    assert "the limit is 100" in str(refusal(rules(BASE + "  - {tag: x}\n" * 100)))


def own(word):
    return f"actions: {{own: {{title: Своё, words: {word}, stages: {{Бросок: {{}}}}}}}}"


@pytest.mark.parametrize(
    ("line", "gone"),
    [
        (own("лечение"), "use_herbs"),
        (own("анкета"), "show_sheet"),
        (own("запасы"), "show_stores"),
        ("actions: {herbs: null}", "use_herbs"),
        ("keys: {урон: null, вред: {type: number, role: damage}}", "use_herbs"),
        ("keys: {цель: null}", "use_herbs"),
    ],
)
def test_an_optional_action_gives_way_to_a_file_with_no_room_for_it(rules, line, gone):
    checked = check_rulebook(rules(f"extends: extended\n{line}"))
    assert {"use_herbs", "show_sheet", "show_stores"} - set(checked.book.actions) == {gone}
    (warning,) = checked.warnings
    assert f":2: actions.{gone}: " in warning and "left out" in warning


def test_an_optional_action_that_the_file_changes_is_the_gms_own(rules):
    path = rules("extends: extended\nactions: {herbs: null, use_herbs: {per_day: 1}}")
    assert "“травы” is neither a key of the sheet nor a store" in str(refusal(path))
