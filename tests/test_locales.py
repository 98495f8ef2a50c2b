"""Every locale says all that the default one does, and a new one needs only its folder."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from resolver.check.faults import wording
from resolver.language.phrasing import blanks
from resolver.locales import DEFAULT, locale, locales
from resolver.rulebook.bundled import common_data
from resolver.rulebook.sections import Language, Verb

ROOT = Path(__file__).parents[1]
PHRASES = {"texts": lambda name: common_data(name)["texts"], "faults": wording}
OTHERS = [name for name in locales() if name != DEFAULT]


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("phrases", PHRASES.values(), ids=PHRASES)
def test_it_has_the_same_phrases_with_the_same_blanks(name, phrases):
    def blanks_in(language):
        return {kind: blanks(text, language) for kind, text in phrases(language).items()}

    assert blanks_in(name) == blanks_in(DEFAULT)


@pytest.mark.parametrize("name", locales())
@pytest.mark.parametrize("phrases", PHRASES.values(), ids=PHRASES)
def test_each_noun_has_as_many_forms_as_the_language(name, phrases):
    assert [kind for kind, text in phrases(name).items() if "{" in blanks(text, name)] == []
    assert wording(name)["noun_forms"].count("|") + 1 == len(locale(name).plurals)


@pytest.mark.parametrize("name", OTHERS)
def test_it_has_the_same_orders_service_keys_actions_and_style(name):
    def outline(language):
        common = common_data(language)
        keys = [
            (k["role"], k["type"], k.get("many"), k.get("min"), k.get("max"))
            for k in common["keys"].values()
        ]
        return {
            "orders": {n: Verb(**order).help != "" for n, order in common["orders"].items()},
            "keys": sorted(keys, key=lambda key: key[0]),
            "actions": {n: (a["kind"], a.get("shows")) for n, a in common["actions"].items()},
            "style": sorted(locale(language).style),
        }

    assert outline(name) == outline(DEFAULT)
    Language.model_validate(common_data(name)["language"])


def test_every_fault_that_the_code_names_is_worded_and_no_other():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("resolver/check/*.py"))
    named = set(re.findall(r'\b(?:[Ff]ault|warning)\((?:[^"()]|\([^()]*\))*"(\w+)"[,)]', source))
    assert len(named) > 80 and named - wording(DEFAULT).keys() == set()
    assert [k for k in wording(DEFAULT) if f'"{k}"' not in source and k[:5] != "dice_"] == []


def test_a_third_language_needs_only_its_folder(tmp_path):
    """Polish counts in three forms, as English doesn't. The words here stay English."""
    for source, package in (("resolver", "resolver"), ("grammar", "resolver/grammar")):
        shutil.copytree(ROOT / source, tmp_path / package, dirs_exist_ok=True)
    folder = shutil.copytree(tmp_path / "resolver/locales/en", tmp_path / "resolver/locales/pl")
    for path in folder.rglob("*.yaml"):
        text = re.sub(r"(\|[ -z]+)\}", r"\1\1}", path.read_text("utf-8"))
        text = text.replace("locale: en", "locale: pl").replace("line {line}", "wiersz {line}")
        path.write_text(text.replace("portion|portions|portions", "porcja|porcje|porcji"), "utf-8")

    def run(rules, *command):
        (tmp_path / "rules.yaml").write_text(f"extends: extended\nlocale: pl\n{rules}", "utf-8")
        line = [sys.executable, "-m", "resolver", *command, "--rules", "rules.yaml"]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr

    assert "2 porcje" in run("", "roll", "--dice", "4,5", "[herbs moss summer]")
    assert "Wiersz 3" in run("titel: x", "check", "--locale", "pl")
