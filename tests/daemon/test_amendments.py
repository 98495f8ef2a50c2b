"""The GMs' amendments to the rules, as the daemon and the command line meet them."""

import json
import os
from pathlib import Path

import pytest

from resolver.check.loader import load_rulebook
from resolver.desk.visit import Amended, Desk
from resolver.game.amendments import amend
from resolver.game.orders import Sender
from tests.boards import PLAYERS
from tests.operations.running import command

HARDER = "# По просьбе совета\nactions: {hunt: {stages: {След: {need: {зима: 11}}}}}"
HUNT = "[охота зима]"


def save(service, text):
    book = load_rulebook(service.config.rules, text)
    amend(service.game, text, book, Sender("Сова", "desk"))
    return book


def run(service, *words):
    return command(*words, "--config", service.config_path)


def rewrite(path, text):
    stamp = Path(path).stat().st_mtime + 1
    Path(path).write_text(text, encoding="utf-8")
    os.utime(path, (stamp, stamp))


def test_the_next_roll_goes_by_them_and_earlier_ones_stay(service, topic):
    assert "нужно 9" in service.say(topic, PLAYERS[0], HUNT)
    [before] = service.log
    save(service, HARDER)
    assert "нужно 11" in service.say(topic, PLAYERS[1], HUNT)
    assert service.log[0] == before
    assert run(service, "verify").exit_code == 0


def test_a_backup_holds_them(service, topic):
    save(service, HARDER)
    copy = run(service, "backup").stdout.strip()
    save(service, "")
    service.stop()
    assert run(service, "restore", copy).exit_code == 0
    service.start()
    service.turn()
    assert "нужно 11" in service.say(topic, PLAYERS[0], HUNT)


def test_the_command_line_prints_them_and_plays_by_them(service):
    assert run(service, "amendments").stdout == ""
    save(service, HARDER)
    assert run(service, "amendments").stdout == f"{HARDER}\n"
    assert "Сова\n    actions.hunt.stages.След.need.зима: 9 -> 11" in (
        run(service, "amendments", "--history").stdout
    )
    assert "нужно 11" in run(service, "roll", HUNT).stdout
    assert "нужно 9" in run(service, "roll", "--rules", "classic", HUNT).stdout
    assert "amendments are laid over it" in run(service, "check").stdout


def test_the_admin_clears_them_and_nothing_is_lost(service):
    desk = Desk(service.config, lambda: service.game.book)
    desk.amended = Amended(1, save(service, HARDER))
    service.turn()
    assert run(service, "amendments", "--clear").exit_code == 0
    service.turn()
    assert desk.book(service.store) is service.game.book is load_rulebook("classic")
    assert run(service, "amendments", "--revision", 1).stdout == f"{HARDER}\n"
    assert "no revision 3" in run(service, "amendments", "--revision", 3).stderr


@pytest.fixture
def unfit(serve, rules):
    """The admin has taken out of the file a skill that the GMs' action adds."""
    path = rules("extends: classic\nkeys: {плавание: {type: skill}}")
    service = serve(rules=path)
    save(service, "actions: {hunt: {stages: {След: {modifiers: [плавание], need: {зима: 11}}}}}")
    service.turn()
    rewrite(path, "extends: classic")
    service.turn()
    return service


def test_when_they_stop_fitting_the_last_rules_stay_even_after_a_restart(unfit, topic):
    unfit.restart()
    assert "нужно 11" in unfit.say(topic, PLAYERS[0], HUNT)
    assert unfit.store.flags.open()[0].kind == "rules"
    checked = run(unfit, "check")
    assert checked.exit_code == 1 and "amendments:1" in checked.stderr
    assert json.loads(run(unfit, "log", "--json").stdout) == unfit.log[0]


def test_mending_them_ends_the_trouble(unfit):
    assert [flag.kind for flag in unfit.store.flags.open()] == ["rules"]
    save(unfit, HARDER)
    unfit.turn()
    assert not unfit.store.flags.open()


def test_they_are_printed_while_the_rulebook_has_faults_of_its_own(unfit):
    rewrite(unfit.config.rules, "extends: [")
    assert "плавание" in run(unfit, "amendments").stdout
