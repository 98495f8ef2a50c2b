"""The tests run from the source tree, where a file that the wheel leaves out isn't missed."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT) for path in (ROOT / "resolver").rglob("*.py")}
    assert {".".join(folder.parts) for folder in folders} - set(listed) == set()
