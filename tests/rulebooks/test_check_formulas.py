"""What `resolver check` says of formulas, effects and whatever would be ignored."""

from pathlib import Path

import pytest

from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_rulebook

# A small game, so that each case is checked quickly. A case is its sixth line.
GAME = """title: Игра
keys: {сила: {type: skill}, опыт: {type: number, record: sheet}, броня: {type: number, record: sheet, max: 20},
  ранг: {type: choice, record: sheet, options: [ученик, воин]}, ветер: {type: number, record: scene, max: 3},
  раны: {type: choice, many: true, record: sheet, options: [ушиб, вывих]}, %s}
actions: {jump: {title: Прыжок, words: прыжок, %s}}
%s
"""  # noqa: E501
ROLL = "stages: {Раз: {}}"
TABLE = "bands: [{to: need-1}, {from: need, success: true}]"
SHEET = "type: number, record: sheet"
MARKS = "type: choice, many: true, record: sheet"


def stage(settings, top=""):
    return 5, ("", f"stages: {{Раз: {{{settings}}}}}", top)


def action(settings, top=""):
    return 5, ("", settings, top)


def key(settings):
    return 4, (f"дух: {{{settings}}}", ROLL, "")


def top(line, settings=ROLL):
    return 6, ("", settings, line)


def chain(length):
    names = ["ф" + "а" * n for n in range(1, length + 2)]
    return "formulas: {" + ", ".join(map("{}: {}".format, names, [*names[1:], "1"])) + "}"


FAULTS = [
    (stage("dice: 2d6 + сла"), "Did you mean “сила”?"),
    (stage(f"need: цель.бронь, {TABLE}"), "Did you mean “цель.броня”?"),
    (stage(f"need: total, {TABLE}"), "only once a stage is rolled"),
    (stage(f"need: need + 1, {TABLE}"), "“need” has no value here"),
    (stage("dice: 2d6 + attack"), "only in `fights.damage`"),
    (stage("dice: 2d6 + цель.ветер"), "a target has no “ветер”"),
    (stage("dice: 2d6 + причина"), "holds words"),
    (stage("dice: 2d6 + ранг"), "always counts as 0"),
    (stage("modifiers: [итог]", "formulas: {итог: total}"), "through the formula “итог”"),
    (stage("dice: 2d6 + цель.щит", "formulas: {щит: цель.броня}"), "no target of its own"),
    (stage("dice: {by: ветер, 0: 1d6, else: {by: рагн, else: 1d4}}"), "Did you mean “ранг”?"),
    (stage("dice: {by: ветер, 0: 1d6, else: {by: ранг, воин: 1d4}}"), "nothing is given for уч"),
    (stage("dice: {by: сила, ..5: 1d6, 5..: 1d4}"), "two cases hold 5"),
    (stage("dice: {by: сила, ..3: 1d6, 6..: 1d4}"), "“сила” of 4–5"),
    (stage("dice: {by: сила, 5..2: 1d6, else: 1d4}"), "runs from 5 down to 2"),
    (stage("dice: {by: сила, 20..30: 1d6, else: 1d4}"), "always from 0 to 10"),
    (stage("dice: {by: сила, 1-5: 1d6, else: 1d4}"), "6..11"),
    (stage("dice: " + "{by: ветер, else: " * 4 + "1d4" + "}" * 4), "three deep"),
    (stage("dice: (опыт)d6"), "Give the key a `max`"),
    (stage("dice: 2d6 + 10 / сила"), "max(1, сила)"),
    (stage("dice: 1d6 - 1, add: {опыт: 10 / total}"), "max(1, total)"),
    (stage("add: {опыты: 1}"), "Did you mean “опыт”?"),
    (stage("add: {ветер: 1}"), "can't be changed"),
    (stage("add: {раны: 1}"), "“раны.ушиб”"),
    (stage("add: {раны.вывех: 1}"), "Did you mean “вывих”?"),
    (stage("add: {раны.ранг: 1}"), "never names anything"),
    (stage("need: цель.броня, bands: [{to: need-2}, {from: need}]"), "a gap: no band holds 2 (ц"),
    (stage("need: броня, bands: [{to: need}, {from: need+1, to: 9}, {from: 10}]"), "(броня: 10)"),
    (stage("dice: 2d6 + сила, bands: [{to: 6}, {from: 7, to: 12}]"), "can reach 22"),
    (
        stage(
            "bands: [{to: 6}, {from: порог}]",
            "formulas: {порог: {by: ранг, ученик: 7, воин: {by: сила, ..8: 7, else: 8}}}",
        ),
        "no band holds 7 (ранг: воин, сила: 9)",
    ),
    (stage("when: {мощь: {from: 21}}", "formulas: {мощь: сила * 2}"), "unreachable"),
    (action("stages: {Раз: {dice: 1d6 + Два}, Два: {}}"), "hasn't been rolled"),
    (action("stages: {Раз: {}, Два: {when: {Раз: {from: 7}}}}"), "that stage's outcome"),
    (action(f"cost: {{опыт: Раз}}, {ROLL}"), "hasn't been rolled"),
    (action("cost: {урон: 1}"), "can't be paid with"),
    (action(f"forbid: [{{text: Нет.}}], {ROLL}"), "would forbid every tag"),
    (action(f"forbid: [{{when: {{сила: 11}}, text: Нет.}}], {ROLL}"), "never matches"),
    (action(f"cooldown: 3, {ROLL}"), "`posts: 3`"),
    (action(f"cooldown: {{}}, {ROLL}"), "exactly one of"),
    (action(f"cooldown: {{posts: 1, days: 1}}, {ROLL}"), "exactly one of"),
    (action(f"per_day: 1, counting: items, {ROLL}"), "needs `each`"),
    (action(f"per_season: 1, {ROLL}"), "no seasons"),
    (action(f"shows: sheet, {ROLL}"), "`kind: check`"),
    (action("kind: help, cost: {опыт: 1}"), "`kind: help`"),
    (key(f"{SHEET}, start: 9, max: 5"), "outside the limits"),
    (key(f"{SHEET}, start: цель.броня"), "no target here"),
    (key(f"{SHEET}, start: ветер"), "no `record: sheet`"),
    (key(f"{SHEET}, max: дух + 1"), "дух → дух"),
    (key(f"{SHEET}, max: 10 / опыт"), "may be zero"),
    (key(f"{SHEET}, role: health, start: 5"), "nothing can lower"),
    (key(f"{SHEET}, role: health"), "needs `start`"),
    (key("type: choice, record: scene, role: season, options: [сушь]"), "needs `per_season`"),
    (key("type: number, max: сила"), "plain number"),
    (key("type: text, start: 1"), "`type: text`"),
    (key("type: number, record: scene, heals: true"), "only what is on the sheet"),
    (key("type: choice, options: {пыл: {lasts: {rolls: 1}}}"), "only a condition runs out"),
    (key(f"{MARKS}, options: {{пыл: {{then: сон}}, сон: {{}}}}"), "needs `lasts`"),
    (key(f"{MARKS}, options: {{пыл: {{lasts: {{rolls: 1}}, then: пыл}}}}"), "for ever"),
    (top("formulas: {а: б + 1, б: а}"), "depends on itself"),
    (top(chain(10)), "more than 10 formulas"),
    (top("formulas: {сила: 1}"), "also in keys.сила"),
    (top("formulas: {Раз: 1}"), "two meanings"),
    (top("formulas: {total: 1}"), "already means something"),
    (top("formulas: {сила удара: 1}", "stages: {Раз: {modifiers: [сила удара]}}"), "with _"),
    (top("formulas: {мощь: сила}"), "nothing uses this formula"),
    (top("formulas: {мощь: 1d6}", "stages: {Раз: {dice: 2d6 + мощь}}"), "with no dice"),
    (top("stores: [камни]"), "uses the store “камни”"),
    (top("promotions: {шаг: {cost: {опыт: 1}}}"), "changes nothing"),
    (top("promotions: {шаг: {set: {ранг: вождь}}}"), "is never “вождь”"),
    (top("promotions: {шаг: {set: {опыт: 1}}}"), "changed by `add`"),
    (top("promotions: {шаг: {add: {цель.опыт: 1}}}"), "no target here"),
    (top("fights: {damage: attack}"), "no action has `kind: attack`"),
    (top("fights: {animals: {волк: {health: 5}}}"), "nothing can lower"),
    (top("fights: {animals: {волк: {sheet: {ранг: вожак}}}}"), "is never “вожак”"),
    (top("fights: {animals: {волк: {sheet: {броня: толстая}}}}"), "whole number"),
    (top("fights: {animals: {волк: {sheet: {броня: 1.5}}}}"), "sheet.броня: should be a whole"),
]


@pytest.mark.parametrize(("case", "says"), FAULTS, ids=range(len(FAULTS)))
def test_a_slip_is_one_fault_on_its_line(rules, case, says):
    line, parts = case
    path = rules(GAME % parts)
    with pytest.raises(RulebookFaults) as refused:
        check_rulebook(path)
    (fault,) = refused.value.faults
    assert fault.startswith(f"{path}:{line}: ") and says in fault
    assert refused.value.for_gm.startswith(f"Строка {line}, ")


SOUND = [
    stage("dice: {by: мощь, ..9: 1d6, 10..20: 1d8}", "formulas: {мощь: сила * 2}"),
    stage('dice: "(min(опыт, 10))d6 + 10 / max(1, сила)"'),
    stage("dice: 1d100, bands: [{to: 39 - сила}, {from: 40 - сила, to: 60}, {from: 61}]"),
    stage("dice: (сила)d6, bands: [{from: 0, to: сила}, {from: сила + 1, to: сила * 6}]"),
    stage("bands: [{to: 3}, {from: 4, to: 3 + сила}, {from: 4 + сила}]"),
    stage("need: опыт * опыт, bands: [{to: need}, {from: need + 1}]"),
    stage("need: броня, bands: [{to: need, success: true}, {from: need + 1}]"),
    action(
        "forbid: [{when: {броня: {from: 10}}, text: Нет.}], stages: {Раз: {need: броня, "
        "bands: [{to: need}, {from: need + 1, to: 9}, {from: 10}]}}"
    ),
    action(
        f"stages: {{Раз: {{need: 7, {TABLE}}}, Два: {{when: {{Раз: success}}, "
        "bands: [{to: 6}, {from: 7, to: Раз}, {from: Раз + 1}], add: {опыт: 12 / Раз}}}"
    ),
]


@pytest.mark.parametrize("case", SOUND, ids=range(len(SOUND)))
def test_a_sound_table_gets_no_word(rules, case):
    assert check_rulebook(rules(GAME % case[1])).warnings == []


def test_a_rulebook_with_every_setting_gets_no_word():
    assert check_rulebook(str(Path(__file__).with_name("everything.yaml"))).warnings == []


WARNINGS = [
    (stage("bands: [{amount: 2}]"), "goes nowhere"),
    (stage('bands: [{text: "Это {item}"}]'), "always empty"),
    (stage("need: 7, bands: [{to: 6}, {from: 7}]"), "no band is measured"),
    (stage("cap: {to: 3}"), "needs `modifiers`"),
    (stage("modifiers: [ранг]"), "always counts as 0"),
    (stage("when: {ранг: воин}"), "no stage applies (ранг: ученик)"),
    (action("stages: {Раз: {}, Два: {when: {группа: Речная группа}}}"), "Write just “Речная”"),
    (stage(f"dice: 2d6 + сила, need: 23 + броня, {TABLE}"), "can't succeed"),
    (stage(f"dice: 2d6 + сила, need: 2 - ветер, {TABLE}"), "can't fail"),
    (action(f"tally: дичь, {ROLL}"), "nothing ever goes"),
    (key("type: number"), "no action uses"),
    (top("modifiers: {удача: {value: 1}}"), "no stage adds this"),
    (
        top("modifiers: {м: {value: 1, when: {сила: 11}}}", "stages: {Раз: {modifiers: м}}"),
        "never matches",
    ),
    (
        top("modifiers: {м: {key: сила, compare: true}}", "stages: {Раз: {modifiers: м}}"),
        "has an opponent",
    ),
    (top("fights: {animal_bonus: 3}"), "does nothing"),
]


@pytest.mark.parametrize(("case", "says"), WARNINGS, ids=range(len(WARNINGS)))
def test_what_an_older_file_may_hold_is_a_warning(rules, case, says):
    line, parts = case
    path = rules(GAME % parts)
    checked = check_rulebook(path)
    (warning,) = checked.warnings
    assert warning.startswith(f"{path}:{line}: ") and says in warning
    assert checked.noted.told[0].startswith(f"Строка {line}, ")


def test_a_fight_says_what_it_would_ignore(rules):
    bands = "{stages: {Защита: {bands: [{to: 6}, {from: 7, success: true, text: Урона нет.}]}}}"
    (warning,) = check_rulebook(rules(f"extends: classic\nactions: {{defence: {bands}}}")).warnings
    assert "`by: Защита`" in warning
    with pytest.raises(RulebookFaults, match="secret: has no effect together with `kind: attack`"):
        check_rulebook(rules("extends: classic\nactions: {attack: {secret: true}}"))


def test_health_on_a_sheet_asks_for_the_inherited_hit_points_to_go(rules):
    text = f"extends: extended\nkeys: {{жизнь: {{{SHEET}, role: health, start: 9}}}}\n"
    with pytest.raises(RulebookFaults, match=r":2: .*`hit_points: null`"):
        check_rulebook(rules(text))
    assert (
        "use_herbs" not in check_rulebook(rules(text + "fights: {hit_points: null}")).book.actions
    )


HOARD = (
    "tally: клад, stages: {Раз: {bands: [{success: null, amount: 1}]}, Два: {draw: {золото: 1}}}"
)


@pytest.mark.parametrize(
    ("settings", "top", "said"),
    [
        ("add: {опыт: -max(сила - 1, 1)}", "", "Put the whole of it in quotes"),
        ("stages: {Раз: {naturals: [{roll: 2-5}]}}", "", "a list of them"),
        ("stages: {Раз: {naturals: [{roll: {from: 11}}]}}", "", "a list of them"),
        ("add: {опыт: 0}", "", "changes nothing"),
        (f"cost: {{клад.злата: 1}}, {HOARD}", "", "only the GM can"),
        (ROLL, "examples: [{tag: '[прыжок]', dice: [1, 1], damage: 1}]", "Use `says` here"),
    ],
)
def test_a_beginners_slip_is_told_once_with_its_remedy(rules, settings, top, said):
    try:
        told = check_rulebook(rules(GAME % ("", settings, top))).warnings
    except RulebookFaults as error:
        told = error.faults
    assert len(told) == 1 and said in told[0]
