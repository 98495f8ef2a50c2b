import re

import pytest
from click.testing import CliRunner

from resolver.cli import main
from resolver.config import PROFILES, load_config
from tests import boards

punbb = pytest.mark.parametrize("site", ["punbb"], indirect=True)
ANSWERS = ("--username", "Кот: «№1» #2", "--sections", "4,5")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.yaml"


@pytest.fixture
def init(path):
    def run(url, *options, typed="", password=None):
        return CliRunner().invoke(
            main,
            ["init", url, "--config", str(path), *options],
            input=typed,
            env={"RESOLVER_FORUM_PASSWORD": password},
            catch_exceptions=False,
        )

    return run


def test_the_engine_is_recognised_from_an_address_copied_out_of_a_browser(site, init, path):
    site.url, site.https_only = "http://forum.test/game", True
    assert init("http://forum.test/game/viewtopic.php?id=3#p9", *ANSWERS).exit_code == 0
    forum = load_config(path).forum
    assert (forum.engine, forum.url) == (site.engine, "https://forum.test/game")
    assert (forum.username, forum.sections) == ("Кот: «№1» #2", (4, 5))
    assert "#   5: Луг: #2" in path.read_text()


def test_an_address_beyond_ascii_is_taken(site, init, path):
    site.url = site.config(url="https://лес.рф/игра").url
    assert init("лес.рф/игра/", *ANSWERS).exit_code == 0
    assert load_config(path).forum.url == site.url


@punbb
def test_it_lists_the_sections_and_then_asks(site, init, path):
    result = init("forum.test", typed="Мастер\n5 4\n")
    assert result.output.index("4  Лес") < result.output.index("Ids to watch")
    assert load_config(path).forum.sections == (5, 4)
    assert result.output.endswith("--post-to TOPIC\n")


@punbb
def test_the_commented_settings_are_valid_once_uncommented(site, init, path):
    init(site.url, *ANSWERS)
    path.write_text(re.sub(r"(?m)^( *)# ( *[a-z_]+:)", r"\1\2", path.read_text()))
    config = load_config(path)
    assert (config.forum.keys_topic, config.desk.listen) == (32, "127.0.0.1:8080")


def test_mybbru_is_recognised_and_a_password_shows_the_members_sections(board, init, path):
    options = ("--username", boards.GM, "--sections", "1")
    assert "Not in that list: 1" in init(board.url, *options).output
    path.unlink()
    assert "1  Территория племени" in init(board.url, *options, password=boards.PASSWORD).output
    assert load_config(path).forum.engine == "mybbru"
    assert boards.PASSWORD not in path.read_text()


RUSSIAN = "Добро пожаловать в лес, путник. "
ENGLISH = "Welcome to the forest, traveller. "


@punbb
@pytest.mark.parametrize(
    ("declared", "text", "title", "rules", "said"),
    [
        ('<html lang="ru">', RUSSIAN, "Лес", "classic", "declares “ru”"),
        ('<html lang="en-gb">', ENGLISH, "Wood", "classic-en", "declares “en”"),
        ('<html xml:lang="EN">', ENGLISH, "Wood", "classic-en", "declares “en”"),
        ('<html lang="en">', ENGLISH * 2 + RUSSIAN, "Wood", "classic", "though its theme"),
        ('<html lang="en">', ENGLISH * 9, "Лес", "classic", "though its theme"),
        ('<html lang="ru">', ENGLISH, "Wood", "classic-en", "though its theme"),
        ('<html lang="en">', ENGLISH * 9 + "Ольха", "Wood", "classic-en", "declares “en”"),
        ("", f"{RUSSIAN}<script>{ENGLISH * 99}</script>", "Wood", "classic", "Russian alphabet"),
        ('<html lang="{LANG}">', ENGLISH, "Wood", "classic-en", "English alphabet"),
        ('<meta http-equiv="Content-Language" content="de">', "Wald", "Wald", "classic-en", "only"),
        ('<html lang="en">', "Вітаємо в лісі, мандрівнику", "Ліс", "classic-en", "speaks only"),
        ("", "", "1", "classic", "the default"),
    ],
    ids=range(12),
)
def test_the_rules_are_in_the_boards_language(site, init, path, declared, text, title, rules, said):
    def theme(page):
        return declared + re.sub("Лес|Луг", title, page.replace("Заполните поля", "")) + text

    site.theme = theme
    output = init(site.url, *ANSWERS).output
    assert re.search(f"Rules: {rules}, .*{said}", output), output
    assert load_config(path).rules == rules


@punbb
def test_the_language_can_be_overruled(site, init, path):
    assert "classic-en, as --locale asks" in init(site.url, *ANSWERS, "--locale", "en").output
    assert load_config(path).rules == "classic-en"
    assert "[gm ...]" in path.read_text()


@punbb
def test_an_unknown_engine_needs_naming(site, init, path):
    site.theme = lambda page: page.replace("brd-wrap", "wrapper")
    result = init(site.url, *ANSWERS)
    assert (result.exit_code, "--engine" in result.output, path.exists()) == (1, True, False)
    profile = str(PROFILES / "punbb.yaml")
    assert init(site.url, *ANSWERS, "--engine", profile).exit_code == 0
    assert load_config(path).forum.engine == profile


@punbb
def test_a_file_is_never_overwritten(site, init, path):
    path.write_text("mine")
    assert (init(site.url, *ANSWERS).exit_code, path.read_text()) == (2, "mine")


@punbb
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["ftp://forum.test", *ANSWERS], "url"),
        (["forum.test", "--username", "я", "--sections", "лес"], "sections"),
        (["forum.test", "--engine", "vbulletin"], "engine"),
        (["forum.test"], "--username"),
        (["forum.test", "--locale", "de"], "--locale"),
    ],
)
def test_wrong_usage_exits_2_and_writes_nothing(site, init, path, arguments, named):
    result = init(*arguments)
    assert (result.exit_code, named in result.output, path.exists()) == (2, True, False)


@pytest.mark.parametrize("options", [(), ("--engine", "mybbru"), ("--engine", "phpbb")])
def test_an_anti_bot_page_is_named(board, init, path, options):
    board.fail("any", "cloudflare", None)
    result = init(board.url, *ANSWERS, *options)
    assert (result.exit_code, "Cloudflare shows" in result.output, path.exists()) == (
        1,
        True,
        False,
    )
