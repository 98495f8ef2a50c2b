"""Follows both rulebook guides as a GM would, reading every step from the pages themselves."""

import json
import re
import shlex
import unicodedata
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from resolver import resolve
from resolver.button import form
from resolver.check.loader import check_rulebook, load_rulebook
from resolver.cli import main
from resolver.game.examples import misses
from resolver.rulebook.bundled import bundled, bundled_document
from tests.playing import Service, Table

GUIDE = Path(__file__).parents[2].joinpath("docs", "rulebook.ru.md").read_text(encoding="utf-8")
SEASONS, ACTION, KEYS, WOLVES, REMOVALS = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
FISHING = SEASONS + ACTION + KEYS
ENGLISH = Path(__file__).parents[2].joinpath("docs", "rulebook.md").read_text(encoding="utf-8")
*STEPS, WOLVES_EN, REMOVALS_EN, RENAMED = re.findall(r"```yaml\n(.*?)```", ENGLISH, re.DOTALL)
FISHING_EN = "".join(STEPS)
BOTH = ["ru", "en"]


def tags_under(heading):
    section = (GUIDE + ENGLISH).partition(f"\n## {heading}")[2].partition("\n## ")[0]
    return re.findall(r"`(\[[^{`]*\])`", section)


@pytest.fixture(scope="module")
def schema():
    printed = json.loads(CliRunner().invoke(main, ["schema"]).output)
    Draft202012Validator.check_schema(printed)
    return Draft202012Validator(printed)


def test_the_season_cells_are_replaced(rules):
    path = rules(SEASONS)
    assert load_rulebook(path).stand_ins == ()
    hunt, herbs = resolve("[охота зима] [травы мох зима]", [1] * 4, rules=path)
    assert (hunt.rolls[0].need, herbs.rolls[0].need) == (8, 10)


@pytest.mark.parametrize(("guide", "text"), [(GUIDE, FISHING), (ENGLISH, FISHING_EN)], ids=BOTH)
def test_the_commands_print_what_the_guide_shows(rules, monkeypatch, tmp_path, guide, text):
    rules(text)
    monkeypatch.chdir(tmp_path)
    (session,) = re.findall(r"```console\n(.*?)```", guide, re.DOTALL)
    steps = re.findall(r"\$ resolver (.*)\n([^$]+)", session)
    assert len(steps) == 3
    for command, shown in steps:
        result = CliRunner().invoke(main, shlex.split(command))
        assert result.exit_code == 0 and "Warning" not in result.output
        assert shown.strip() in result.output


def test_fishing_rolls_on_the_forum_shows_in_help_and_is_in_the_button(board, tmp_path, rules):
    with Service(board, tmp_path, rules=rules(SEASONS)) as service:
        rules(FISHING)
        roll, about = tags_under("Новое действие")
        topic = board.topics[1]
        assert "плавание +2" in service.say(topic, "Огнегрив", roll)
        assert "водоём: река, озеро" in service.say(topic, "Огнегрив", about)
        assert "[рыбалка плавание=2 водоём=река]" in service.say(topic, "Огнегрив", "[помощь]")
        service.recheck()
        assert [(line["action"], line["flags"]) for line in service.log] == [("рыбалка", [])]
        offered = {action["title"]: action for action in form(service.game.book)["actions"]}
        assert {"плавание", "водоём"} <= set(offered["Рыбалка"]["keys"])


def test_the_file_reads_alike_however_it_was_copied_and_saved(rules):
    path = Path(rules(FISHING))
    version = load_rulebook(str(path)).version
    pasted = f"```yaml\n{FISHING}```\n".replace("  ", "\xa0 ").replace("\n", "\r\n")
    for raw in (pasted.encode("cp1251"), unicodedata.normalize("NFD", FISHING).encode("utf-16")):
        path.write_bytes(raw)
        assert load_rulebook(str(path)).version == version


@pytest.mark.parametrize("text", [WOLVES, WOLVES_EN], ids=BOTH)
def test_the_game_from_scratch_passes_its_own_examples(rules, text):
    checked = check_rulebook(rules(text))
    book = checked.book
    assert checked.warnings == [] and len(book.examples) == 3
    assert [miss for example in book.examples for miss in misses(book, example)] == []


def test_the_game_from_scratch_is_played_with_the_tags_that_the_guide_gives(rules):
    table = Table(rules(WOLVES))
    table.accounts["Клык"] = 7
    bite, new_sheet, own_sheet = tags_under("Игра с нуля")
    assert "стая Северная" in table.post("Сова", new_sheet)
    assert "силы 4 из 4" in table.post("Клык", own_sheet)
    assert "хватка +2" in table.post("Сова", bite)


def test_the_example_of_removing_and_adding(rules):
    text = "[атака] [охота температура=5] [травы калина пурга осень]"
    refused, found = resolve(text, [5, 5], rules=rules(REMOVALS))
    assert (refused.status, found.rolls[0].total, found.concerns) == ("refused", 8, [])


def test_the_tags_of_the_english_guide_do_what_it_says(rules):
    table = Table(rules(FISHING_EN))
    roll, about = tags_under("A new action")
    assert "swimming +2" in table.post("Alder", roll)
    assert "water: river, lake" in table.post("Alder", about)
    table = Table(rules(WOLVES_EN))
    table.accounts["Fang"] = 7
    bite, new_sheet, own_sheet = tags_under("A game from scratch")
    assert "pack North" in table.post("Сова", new_sheet)
    assert "stamina 4 of 4" in table.post("Fang", own_sheet)
    assert "grip +2" in table.post("Сова", bite)


def test_the_english_examples_of_removing_and_renaming(rules):
    text = "[hunt temperature=5] [herbs rosehip sleet autumn]"
    *_, found = resolve(text, [5, 5], rules=rules(REMOVALS_EN))
    assert (found.rolls[0].total, found.concerns) == (8, [])
    table = Table(rules(RENAMED))
    assert "tracking +2" in table.post("Alder", "[hunt scent=2]")
    assert "coyote" in table.post("Alder", "[attack the coyote]")


@pytest.mark.parametrize("guide", [GUIDE, ENGLISH], ids=BOTH)
def test_the_reference_names_every_setting(schema, guide):
    parts = [schema.schema, *schema.schema["$defs"].values()]
    settings = {name for part in parts for name in part["properties"]}
    assert {name for name in settings if not re.search(rf"[`{{]{name}[`:]", guide)} == set()


def test_the_schema_accepts_the_bundled_rulebooks_and_the_guides(schema):
    for name in bundled():
        schema.validate(bundled_document(name).data)
    for text in (SEASONS, FISHING, WOLVES, REMOVALS, FISHING_EN, WOLVES_EN, REMOVALS_EN, RENAMED):
        schema.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("title: Правила", "titel: Правила"),
        ("per_day", "per_year"),
        ("amount: 1", "amont: 1"),
        ("type: skill", "type: talent"),
        ("зима: 10, else", "зима: [10], else"),
        ("extends: classic", "extends: classic\ntexts: {damge: Ой}"),
    ],
)
def test_the_schema_rejects_a_slip(schema, right, wrong):
    assert not schema.is_valid(yaml.safe_load(FISHING.replace(right, wrong)))
