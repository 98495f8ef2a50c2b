"""A GM's Windows, simulated: no Unix modules or calls, and a Russian code page."""

import json
import os
import subprocess
import sys

import pytest

from tests.operations.running import command
from tests.playing import write_config

# The standard library and waitress choose by the system's name, so they are loaded beforehand.
WITHOUT_UNIX = """
import os, select, signal, socket, subprocess, sys, time, waitress
for module in "fcntl pwd grp termios tty pty resource syslog".split():
    sys.modules[module] = None
for module, names in {
    os: "geteuid getuid getegid getgid chown fork uname O_DIRECTORY O_NOFOLLOW",
    signal: "SIGHUP SIGKILL SIGALRM SIGUSR1 SIGPIPE alarm setitimer",
    socket: "AF_UNIX",
    time: "tzset",
}.items():
    for name in names.split():
        delattr(module, name)

from resolver.cli import main
for line in sys.argv[1:]:
    try:
        main(line.split(), "resolver")
    except SystemExit as end:
        print(f"\\0{end.code}\\0", end="", flush=True)
"""
ROLL = "roll --dice 3,4,2,2 [охота нюх=2 погода=дождь сезон=осень]"


def on_windows(folder, encoding, *lines):
    """Each command's output and exit status."""
    printed = subprocess.run(
        [sys.executable, "-c", WITHOUT_UNIX, *lines],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    ).stdout.decode(encoding)
    *parts, rest = printed.split("\0")
    assert not rest, rest
    return list(zip(parts[::2], map(int, parts[1::2]), strict=True))


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
def test_a_gms_commands_work(board, tmp_path, encoding):
    write_config(tmp_path, board)
    says = {
        "--help": "roll",
        "gm --help": "ORDER",
        ROLL: "нюх +2, дождь -1 = 8",
        "roll [проверка кто=Ольха 猫]": "Ольха",
        "odds [охота]": "Прыжок: Дичь поймана.",
        "check": "Configuration: fine",
        "check --ru --rules extended": "Rules: fine",
        "gm": "void",
        "button": r"\u043e\u0445\u043e\u0442\u0430",
    }
    for (text, status), wanted in zip(
        on_windows(tmp_path, encoding, *says), says.values(), strict=True
    ):
        assert (status, wanted in text) == (0, True), text


def test_json_loses_nothing_to_a_code_page(tmp_path):
    lines = [f"{ROLL} --json", "odds --json [охота]", "schema"]
    for (text, _), line in zip(on_windows(tmp_path, "cp866", *lines), lines, strict=True):
        assert json.loads(text) == json.loads(command(*line.split()).stdout)


def test_the_servers_commands_say_that_they_need_linux(tmp_path):
    names = ["run", "demo", "restore", "moved", "units"]
    for (text, status), name in zip(on_windows(tmp_path, "cp866", *names), names, strict=True):
        assert (status, f"`resolver {name}` needs Linux" in text) == (1, True)
