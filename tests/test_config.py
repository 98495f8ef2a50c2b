from pathlib import Path

import pytest

from resolver.config import load_config
from resolver.config.passwords import password
from resolver.files import FileFaults

CLEAN = """\
forum:
  engine: mybbru
  url: https://example.rusff.me
  username: Мастер Игры
  sections: [4, 10]
"""


def load(tmp_path, content):
    path = tmp_path / "config.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(path)


def test_four_keys_are_enough_and_paths_start_at_the_file(tmp_path):
    config = load(tmp_path, CLEAN + "rules: house.yaml\n")
    assert (config.poll.interval, config.desk) == (15, None)
    assert (config.data_dir, config.rules) == (tmp_path / "data", str(tmp_path / "house.yaml"))


def test_the_example_is_valid_and_states_the_defaults(tmp_path):
    example = load(tmp_path, (Path(__file__).parents[1] / "config.example.yaml").read_bytes())
    bare = load(tmp_path, CLEAN)
    assert example.model_copy(update={"forum": bare.forum}) == bare


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1251"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(".me", ".me/"),
        CLEAN.replace(".me", ".me/index.php"),
        CLEAN.replace("[4, 10]", "4, 010").replace("mybbru", "MyBBru"),
        CLEAN.replace("  ", "\xa0\xa0").replace("\n", " \t\n"),
        CLEAN + "  staff_topic:\npoll:\ndesk:\n",
    ],
    ids=range(8),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


def test_all_faults_come_at_once_each_with_its_key(tmp_path):
    content = (
        "forum:\n  engine: vk\n  url: rusff.me\n  sections: [a]\n  timezone: Лес\n"
        "  password: hunter2\npoll:\n  interval: 0\ndesk:\n  listen: 80\n"
    )
    with pytest.raises(FileFaults) as error:
        load(tmp_path, content)
    assert [fault.split(": ")[1] for fault in error.value.faults] == [
        "forum.engine", "forum.url", "forum.username", "forum.sections.0", "forum.timezone",
        "forum.password", "poll.interval", "desk.listen",
    ]  # fmt: skip
    assert "config.yaml:3: forum.url" in str(error.value)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("forum:\n\tengine: mybbru", "spaces, not tabs"),
        (CLEAN + "  sections: [5]\n", "given twice"),
        (CLEAN + "  staff_topic: yes\n", "forum.staff_topic"),
        (CLEAN + "poll: {interval: .nan}\n", "poll.interval"),
        ("a: 1\nb:2\nc: 3", "config.yaml:2: .* with a space"),
        ("a:\n  b: [1]\n   c: 3", "indent"),
        (CLEAN + "data_dir: config.yaml\n", "data_dir: should be a folder"),
        ("- a\n- b", "key: value"),
        ("", "forum: this key is required"),
        ("a: &a [*a]", "not a YAML"),
        ("a: !!python/object/apply:os.getcwd []", "config.yaml"),
        ("a: !!float x", "config.yaml"),
        (b"\0\1\2", "not a YAML"),
    ],
)
def test_a_broken_file_names_the_cause(tmp_path, content, says):
    with pytest.raises(FileFaults, match=says):
        load(tmp_path, content)


def test_a_password_comes_from_the_environment_a_file_or_a_credential(tmp_path, monkeypatch):
    monkeypatch.delenv("RESOLVER_FORUM_PASSWORD", raising=False)
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    with pytest.raises(FileFaults, match="RESOLVER_FORUM_PASSWORD"):
        password("forum", None)
    (tmp_path / "forum_password").write_text("credential\n")
    assert password("forum", None) == "credential"
    (tmp_path / "file").write_bytes("из файла\r\n".encode("utf-8-sig"))
    assert password("forum", tmp_path / "file") == "из файла"
    monkeypatch.setenv("RESOLVER_FORUM_PASSWORD", "variable")
    assert password("forum", tmp_path / "file") == "variable"


@pytest.mark.parametrize(
    "url",
    [
        "https://Лес.рф:8443/игра/index.php",
        "https://xn--e1alt.xn--p1ai:8443/%d0%b8%d0%b3%d1%80%d0%b0/",
    ],
)
def test_an_address_beyond_ascii_has_one_spelling(tmp_path, url):
    config = load(tmp_path, CLEAN.replace("https://example.rusff.me", url))
    assert config.forum.url == "https://xn--e1alt.xn--p1ai:8443/%D0%B8%D0%B3%D1%80%D0%B0"


def test_a_host_name_that_cannot_be_spelt_is_a_fault(tmp_path):
    with pytest.raises(FileFaults, match=r"forum\.url: .*valid host name"):
        load(tmp_path, CLEAN.replace("example.rusff.me", "лес..рф"))
