import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_rulebook, load_rulebook
from resolver.cli import main
from resolver.rulebook.bundled import bundled


def refusal(path):
    with pytest.raises(RulebookFaults) as caught:
        load_rulebook(path)
    return caught.value


def with_stage(stage, more=""):
    """A file whose sixth line is a new action's first stage."""
    action = "extends: classic\nactions:\n  swim:\n    title: Плавание\n    stages:\n"
    return f"{action}      Гребок: {stage}\n{more}    words: [плыть]\n"


@pytest.mark.sweep(quick=4)
@pytest.mark.parametrize("name", bundled())
def test_the_bundled_rulebooks_have_no_fault_and_no_warning(name):
    checked = check_rulebook(name)
    assert (checked.warnings, checked.book.version) == ([], load_rulebook(name).version)


def test_all_faults_come_at_once_each_with_its_line(rules):
    path = rules("""
        extends: classic
        actions:
          swim:
            title: Плавание
            words: [плыть, удар]
            per_dya: 2
            stages:
              Гребок:
                bands:
                  - {to: 4}
                  - {from: 6, to: 9, success: true}
                  - {from: 9, success: true}
              Нырок:
                when: {Гребок: success}
                unless: {Гребок: success}
          herbs: {per_post: много}
    """)
    result = CliRunner().invoke(main, ["check", "--rules", path])
    assert result.exit_code == 1
    assert result.output.replace(path, "").splitlines() == [
        ":5: actions.swim.words: “удар” has two meanings: it is also in actions.attack.",
        ":6: actions.swim.per_dya: unknown key. Did you mean “per_day”?",
        ":11: actions.swim.stages.Гребок.bands.1: a gap: no band holds 5.",
        ":12: actions.swim.stages.Гребок.bands.2: an overlap: two bands hold 9.",
        ":13: actions.swim.stages.Нырок: this stage is unreachable: "
        "no tag and no earlier roll meets its conditions.",
        ":16: actions.herbs.per_post: “много” is no number, "
        "and no name that a formula can use here.",
    ]
    assert "Строка 11, actions → swim → stages → Гребок → bands: пропуск" in refusal(path).for_gm
    assert "И ещё 1 ошибка" in refusal(path).for_gm


@pytest.mark.parametrize(
    ("stage", "says"),
    [
        ("{modifiers: [нюх], bands: [{from: 2, to: 6}, {from: 7, to: 12}]}", "can reach 22"),
        ("{modifiers: [раны], bands: [{from: 2, to: 6}, {from: 7}]}", "can reach -3"),
        ("{need: {by: сезон, зима: 9, else: 7}, bands: [{to: 6}, {from: need}]}", "(сезон: зима)"),
        ("{bands: [{to: 6}, {from: 9, to: 7}, {from: 7}]}", "runs from 9 down to 7"),
        ("{bands: [{to: need-1}, {from: need}]}", "needs `need`"),
        ("{need: 7}", "bands: this key is required"),
        ("{dice:1d20}", "a space after the colon"),
        ("{draw: {щука:2}}", "a space after the colon"),
        ("{need: {лето: 5}}", "by: season"),
        ("{dice: {by: сезон, лето: 1d6, зима: 1d4}}", "nothing is given for весна, осень"),
        ("{dice: {by: сезон, лтео: 1d6, else: 1d4}}", "Did you mean “лето”?"),
        ("{dice: {by: сезон, лето: шесть, else: 1d4}}", "“шесть” is no number"),
        ("{dice: {by: ранг, else: 1d4}}", "“ранг” is neither"),
        ("{dice: {by: нюх, 1: 1d4}}", "Add a line for `else`"),
        ("{dice: 2d6+}", "should be dice"),
        ("{dice: 1d6r<7}", "rolled to an end"),
        ("{dice: x3 2d6}", "takes no repeats"),
        ("{dice: 2d6>=7}", ">=7 compares the sum"),
        ("{dice: 6/(1d6-1)}", "divides by (1d6-1)"),
        ("{dice: (1d6-3)d6}", "may be negative"),
        ("{dice: 2+2}", "has no dice"),
        ("{dice: 60d6+60d6}", "is over `limits`"),
        ("{dice: 4dF, naturals: [{roll: 5}]}", "never add up to 5"),
        ("{dice: 1d20+5, naturals: [{roll: 25}]}", "never add up to 25"),
        ("{dice: 1000000d6}", "is over `limits`"),
        ("{modifiers: [нух]}", "Did you mean “нюх”?"),
        ("{modifiers: [причина]}", "has to be a key of type"),
        ("{modifiers: [навык]}", "named_only: true"),
        ("{naturals: [{roll: 20}]}", "never add up to 20"),
        ("{draw: {}}", "should not be empty"),
        ("{draw: {щука: 0}}", "too small"),
        ("{draw: {щука: 1}, modifiers: [нюх]}", "no effect together with `draw`"),
        ("{when: {Гребок: success}}", "unreachable"),
        ("{when: {нюх: {from: 11}}}", "unreachable"),
        ("{when: {нюх: высокий}}", "is a number"),
        ("{when: {сезон: {from: 1}}}", "has to be a key of type"),
        ("{bands: [{text: Ура, доплыл}]}", "put that text in quotes"),
        ('{bands: [{text: "{cat}"}]}', "nothing can be put in for “cat”"),
        ('{bands: [{text: "{{ open(1).read() }}"}]}', "nothing can be put in"),
        ('{bands: [{text: "{item.__class__}"}]}', "nothing can be put in"),
    ],
)
def test_a_faulty_stage_is_one_fault_on_its_line(rules, stage, says):
    path = rules(with_stage(stage))
    (fault,) = refusal(path).faults
    assert fault.startswith(f"{path}:6: actions.swim.stages.Гребок")
    assert says in fault


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("keys: {чутьё: {type: skill, words: [нюх]}}", "two meanings"),
        ("keys: {нюх: {words: [сила]}}", "two meanings"),
        ("keys: {место: {type: choice, options: [луг, туман]}}", "bare: false"),
        ("keys: {погода: {options: {пурга: {words: [Метель]}}}}", "two meanings"),
        ("keys: {острый глаз: {type: skill}}", "one word"),
        ("keys: {ранг: {type: choice, options: [2 ступень]}}", "can't be typed"),
        ("keys: {ранг: {type: choice, default: воин, options: [ученик]}}", "is never “воин”"),
        ("keys: {сезон: {options: {оттепель: {}}}}", "nothing is given for оттепель"),
        ("keys: {сезон: {options: {зима: {months: [11, 12]}}}}", "already belongs"),
        ("keys: {сезон: null}", "“сезон” is neither"),
        ("keys: {кто: null}", "the referee needs this"),
        ("keys: {хромота: {type: number, record: sheet, role: wounds}}", "already has this role"),
        ("keys: {раны: {type: skill}}", "type: number"),
        ("keys: {нюхх: null}", "check the spelling"),
        ("modifiers: {удача: {key: везение}}", "no “везение” under `keys`"),
        ("modifiers: {мокро: {key: погода, table: {дожть: 1}}}", "Did you mean “дождь”?"),
        ("modifiers: {возраст: {ranges: [{to: 5, value: 1}, {from: 5, value: 2}]}}", "overlap"),
        ("actions: {defence: null}", "kind: defence"),
        ("actions: {gm: null}", "the referee needs this"),
        ("actions: {attack: {stages: {Ещё: {}}}}", "exactly one stage"),
        ("actions: {hunt: {stages: {След: null}}}", "“След” is neither"),
        ("actions: {hunt: {each: погода}}", "type: list"),
        ("actions: {dice: {words: [кубик, quote]}}", "no BBCode"),
        ('actions: {hunt: {examples: ["[охота нюх=20]"]}}', "от 0 до 10"),
        ('actions: {hunt: {examples: ["[травы мох]"]}}', "no tag of this action"),
        ("orders: {void: null}", "the referee needs this"),
        ("orders: {feast: {help: Пир, example: пир}}", "unknown key"),
        ('texts: {damage: "Урон: {harm}"}', "in braces: damage"),
        ("texts: {damge: Ой}", "Did you mean “damage”?"),
        ("fights: {hit_points: {max: 5, wounds: [{from: 3, value: 0}]}}", "a gap"),
        ("actions: {hunt: {stages: {след: {dice: 1d20}}}}", "two meanings"),
        ('title: "\\ud800"', "should be a text"),
        ("fights:", "write null to remove"),
        ("title: !!python/name:os.system x", "not valid YAML"),
    ],
)
def test_a_fault_points_into_the_gms_file_and_is_told_in_russian(rules, line, says):
    path = rules(f"extends: classic\n\n{line}\n")
    error = refusal(path)
    assert all(fault.startswith(f"{path}:3: ") for fault in error.faults)
    assert says in str(error)
    assert re.match("Строка 3[,:].*[а-я]{4}", error.for_gm)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("extends: classic\nkeys:\n\tнюх: null", "Строка 3: отступ сделан табуляцией"),
        ("title: а\ntitle: б", "Строка 2: такое имя в этом разделе уже есть"),
        ("title: а: б", "Строка 1: запись не читается"),
        ("extends: clasic", "classic, classic-en, d20, dice"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_in_russian(rules, text, says):
    assert says in refusal(rules(text)).for_gm


@pytest.mark.parametrize("line", ["keys: [1]", "modifiers: {скрытность: {pick: all}}", "title:"])
def test_a_malformed_part_is_not_blamed_on_those_that_use_it(rules, line):
    assert len(refusal(rules(f"extends: classic\n{line}")).faults) == 1


def test_a_missing_file_is_explained_in_russian(tmp_path):
    assert refusal(str(tmp_path / "gone.yaml")).for_gm.startswith("Файл не найден")


def test_a_stage_behind_an_impossible_total_is_unreachable(rules):
    first = "{modifiers: [%s], bands: [{to: 12}, {from: 13, name: чудо}]}"
    second = "      Чудо: {when: {Гребок: чудо}}\n"
    assert "Чудо" in load_rulebook(rules(with_stage(first % "нюх", second))).actions["swim"].stages
    (fault,) = refusal(rules(with_stage(first % "раны", second))).faults
    assert ":7: actions.swim.stages.Чудо: this stage is unreachable" in fault


@pytest.mark.parametrize(("need", "says"), [(2, "can't fail"), (30, "can't succeed")])
def test_a_roll_with_one_result_is_a_warning(rules, need, says):
    path = rules(
        f"extends: classic\nactions:\n  hunt: {{stages: {{След: {{need: {{лето: {need}}}}}}}}}"
    )
    result = CliRunner().invoke(main, ["check", "--rules", path])
    assert result.exit_code == 0
    (warning,) = (line for line in result.output.splitlines() if line.startswith("Warning"))
    assert f"{Path(path)}:3: " in warning
    assert says in warning and "(сезон: лето)" in warning


def test_else_replaces_the_inherited_cases(rules):
    path = rules("extends: classic\nactions: {hunt: {stages: {След: {need: {лето: 4, else: 8}}}}}")
    need = load_rulebook(path).actions["hunt"].stages["След"].need
    assert [need.pick({"сезон": season}) for season in ("лето", "зима")] == [4, 8]


def test_a_case_given_twice_is_a_fault(rules):
    cases = '{"весна, осень": 8, весна: 3}'
    path = rules(f"extends: classic\nactions: {{hunt: {{stages: {{След: {{need: {cases}}}}}}}}}")
    assert "“весна” is given twice" in str(refusal(path))
    assert "указано дважды" in CliRunner().invoke(main, ["check", "--ru", "--rules", path]).output


def test_a_forgotten_success_gets_a_warning(rules):
    bands = "[{to: need-1}, {from: need, to: 10}, {from: 11, success: true}]"
    (warning,) = check_rulebook(rules(with_stage(f"{{need: 7, bands: {bands}}}"))).warnings
    assert "success: true" in warning
