from textwrap import dedent

import pytest


@pytest.fixture
def rules(tmp_path):
    """Writes a GM's file, and returns its path."""

    def write(text):
        path = tmp_path / "rules.yaml"
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write
