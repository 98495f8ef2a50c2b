"""The tests run from the source tree, where a file that the wheel leaves out isn't missed."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT) for path in (ROOT / "resolver").rglob("*.py")}
    assert {".".join(folder.parts) for folder in folders} - set(listed) == set()


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 matches `(…)*+` wrongly. The atomic `(?>(…)*)` means the same."""
    sources = [*ROOT.glob("resolver/**/*.py"), *ROOT.glob("resolver/forums/**/*.yaml")]
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,{}]+\})\+")
    found = [
        f"{path.name}: {line.strip()}"
        for path in [*sources, *ROOT.glob("grammar/*.lark")]
        for line in path.read_text(encoding="utf-8").splitlines()
        if possessive.search(line)
    ]
    assert found == []
