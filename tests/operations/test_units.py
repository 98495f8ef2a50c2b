"""The units, and commands that reach a service's files by its name. `make units` analyses them."""

import os
import re
import shlex
import subprocess

import pytest

from resolver.cli import instances
from tests.boards import GM, PASSWORD
from tests.operations.running import command


def test_the_units_run_this_installation(tmp_path):
    assert command("units", "--write", tmp_path).exit_code == 0
    written = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert len(written) == 3
    assert all(text in command("units").stdout for text in written.values())
    start = re.search("^ExecStart=(.*)", written["resolver-backup@.service"], re.MULTILINE)[1]
    shown = subprocess.run([*shlex.split(start), "--help"], capture_output=True, check=True)
    assert b"resolver backup" in shown.stdout


@pytest.mark.parametrize("unit", ["resolver@.service", "resolver-backup@.service"])
def test_the_units_and_the_commands_agree_on_the_places(unit):
    lines = command("units", unit).stdout.splitlines()
    assert f"Environment=RESOLVER_CONFIG={instances.CONFIGURATIONS}/%i/config.yaml" in lines
    assert f"StateDirectory={instances.STATES.relative_to('/var/lib')}/%i" in lines
    assert "User=resolver-%i" in lines


def test_a_service_is_set_up_and_reached_by_its_name(board, tmp_path, monkeypatch):
    monkeypatch.setattr(instances, "CONFIGURATIONS", tmp_path / "etc")
    monkeypatch.setattr(instances, "STATES", tmp_path / "lib")
    monkeypatch.setattr(os, "environ", os.environ.copy())
    folder = tmp_path / "etc" / "forest"
    folder.mkdir(parents=True)
    (folder / "forum_password").write_text(f"{PASSWORD}\n", encoding="utf-8")

    made = command("init", board.url, "--username", GM, "--sections", 1, "--config", "forest")
    assert "Территория племени" in made.stdout  # which only a member sees
    assert command("gm", "сезон=зима", "--config", "forest").exit_code == 0
    assert [path.name for path in (tmp_path / "lib").iterdir()] == ["forest"]
    assert {path.name for path in folder.iterdir()} == {"config.yaml", "forum_password"}
    assert command("status", "--config", "forrest").exit_code == 2
