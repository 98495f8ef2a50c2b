import re
from pathlib import Path

import pytest

from resolver.config import ENGINES, PROFILES, ForumConfig
from resolver.files import FileFaults
from resolver.forums import check_profile
from resolver.forums.engines import engine_of
from resolver.forums.protocol import Topic


def faults(engine, **profile):
    config = ForumConfig(
        engine=str(engine), url="http://forum.test", username="я", sections=[1], profile=profile
    )
    with pytest.raises(FileFaults) as raised:
        check_profile(config)
    return raised.value.faults


def test_the_manuals_table_lists_the_registry():
    manual = (Path(__file__).parents[2] / "docs" / "forums.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+?) \| `(\w+)` \|", manual.partition("\n## ")[0], re.M)
    board = {"url": "http://forum.test", "username": "я", "sections": [1]}
    titles = {name: engine_of(ForumConfig(engine=name, **board)).title for name in ENGINES}
    assert {name: title for title, name in rows} == titles


@pytest.mark.parametrize("path", sorted(PROFILES.iterdir()), ids=lambda path: path.stem)
def test_no_profile_needs_an_old_soupsieve(path):
    """Its version 4, which a plain `pip install` takes, allows only one step inside `:has()`."""
    text = re.sub(r"\[[^][\n]*\]", "", path.read_text("utf-8"))
    assert not re.findall(r":has\([>+~ ]*[^\s>+~,()]+[\s>+~]", text)


def test_every_fault_in_the_overrides_is_given_with_its_key():
    found = faults(
        "punbb",
        urls={"section": "list.php", "topic": "t/{id}", "login": "http://elsewhere.test/"},
        ids={"post": r"p\d+", "user": "("},
        topic={"body": "div[", "bodi": "p", "drop": ["p", "div > p"]},
    )
    assert {tuple(fault.split(": ")[:2]) for fault in found} == {
        ("forum.profile", key)
        for key in (
            *("urls.section", "urls.topic", "urls.login", "ids.post", "ids.user"),
            *("topic.body", "topic.bodi", "topic.drop.1"),
        )
    }


def test_a_fault_in_a_profile_has_its_file_and_line(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("# mine\nmarkup: wiki\n")
    found = faults(path)
    assert found[0].startswith(f"{path}:2: markup: ")
    assert f"{path}: urls: this key is required" in found


def test_a_profile_is_read_from_a_path_as_notepad_saved_it(site, tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text((PROFILES / f"{site.engine}.yaml").read_text(), "utf-16", newline="\r\n")
    site.write(1, "[охота]")
    assert [post.text for post in site.forum(engine=str(path)).posts(Topic(1), 0)] == ["[охота]"]
