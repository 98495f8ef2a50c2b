import pytest
import yaml
from click.testing import CliRunner

from resolver.cli import main
from resolver.forums.page import Page
from resolver.forums.snapshots import Snapshots
from tests import boards
from tests.html.mock_board import COOKIE, EMPTY_SECTION, PASSWORD, SECTION, TOKEN

phpbb = pytest.mark.parametrize("site", ["phpbb"], indirect=True)


@pytest.fixture
def doctor(tmp_path):
    def run(forum, *options, password=PASSWORD):
        path = tmp_path / "config.yaml"
        path.write_text(yaml.safe_dump({"forum": forum.model_dump(mode="json")}))
        return CliRunner().invoke(
            main,
            ["doctor", "--config", str(path), *map(str, options)],
            env={"RESOLVER_FORUM_PASSWORD": password},
            catch_exceptions=False,
        )

    return run


def test_a_healthy_board_is_shown_as_the_daemon_reads_it_and_nothing_is_posted(site, doctor):
    site.write(1, site.skin.quote.format("[травы]") + "[охота нюх=2]\x1b[2J")
    result = doctor(site.config(sections=[SECTION, EMPTY_SECTION]))
    assert (result.exit_code, len(site.threads[1].posts)) == (0, 1)
    for line in ("ok    login: Мастер Игры, user 7", "| [охота нюх=2]", "ok    reply form"):
        assert line in result.output
    assert "note  section 5: «Луг: #2» has no topics yet" in result.output
    assert "[травы]" not in result.output and "\x1b" not in result.output


@pytest.mark.parametrize("fault", ["queue", "late"])
def test_a_premoderated_account_is_a_fault_once_posting_is_tried(board, doctor, fault):
    board.fail("reply", fault, None)
    config = boards.forum_config(board.url)
    plain = doctor(config, password=boards.PASSWORD)
    assert plain.exit_code == 0
    assert "posting was not tried" in plain.output and "--post-to TOPIC" in plain.output
    tried = doctor(config, "--post-to", 1, password=boards.PASSWORD)
    assert (tried.exit_code, len(board.held)) == (1, 1)
    assert "awaits moderation" in tried.output and "not tried" not in tried.output


@phpbb
def test_a_reply_that_only_its_author_is_shown_awaits_moderation(site, doctor):
    site.write(1)
    note = '<p class="post-notice unapproved">Ждёт</p>'
    site.theme = lambda page: page.replace('id="p102">', f'id="p102">{note}')
    result = doctor(site.config(profile={"reply": {"confirm": True}}), "--post-to", 1)
    assert "fault test reply: it awaits moderation" in result.output


def test_it_says_whether_a_second_page_of_topics_was_reached(site, doctor):
    for topic in range(1, 5):
        site.write(topic)
    assert "first page: 3, and a second page" in doctor(site.config()).output
    restyled = site.config(profile={"section": {"next": ".restyled"}})
    assert "first page: 3, and no more" in doctor(restyled).output


def test_one_test_reply_is_posted_when_asked_for(site, doctor):
    site.write(1)
    result = doctor(site.config(), "--post-to", 1)
    assert "ok    test reply: posted and read back" in result.output
    assert len(site.threads[1].posts) == 2


@phpbb
def test_each_fault_is_told_and_the_other_steps_go_on(site, doctor):
    site.write(1)
    site.queued = True
    config = site.config(sections=[99, SECTION], staff_topic=8, profile={"topic": {"body": ".x"}})
    result = doctor(config, "--post-to", 1)
    faults = [line for line in result.output.splitlines() if line.startswith("fault")]
    expected = ("section 99", "forum.profile.topic.body", "forum.staff_topic", "awaits moderation")
    assert all(words in line for words, line in zip(expected, faults, strict=True))
    assert result.exit_code == 1


@phpbb
def test_a_section_that_is_sorted_another_way_is_noted(site, doctor):
    first, second = site.write(1), site.write(2)
    site.theme = lambda page: page.replace(f'#p{second}"', f'#p{first - 1}"')
    assert "order of section 4: not strictly by last post" in doctor(site.config()).output


@phpbb
def test_a_wrong_password_ends_the_examination(site, doctor):
    result = doctor(site.config(), password="не тот")
    assert (result.exit_code, len(site.requests)) == (1, 2)
    assert result.output.startswith("fault login:") and "не тот" not in result.output


@phpbb
def test_mistakes_in_usage_exit_2_before_any_request(site, doctor, tmp_path):
    assert doctor(site.config(profile={"topic": {"post": "["}})).exit_code == 2
    assert doctor(site.config(), password="").exit_code == 2
    assert doctor(site.config(), "--save", tmp_path).exit_code == 2
    assert site.requests == []


def test_saved_pages_keep_the_markup_and_lose_the_secrets(site, doctor, tmp_path):
    site.write(1, "[охота]")
    site.theme = lambda page: f"{page}<!-- {COOKIE * site.logged_in} {PASSWORD} -->"
    assert doctor(site.config(), "--post-to", 1, "--save", tmp_path / "pages").exit_code == 0
    saved = list((tmp_path / "pages").iterdir())
    text = "".join(path.read_text() for path in saved)
    assert len(saved) == len(site.requests) + 1
    assert "[охота]" in text and 'name="form_token"' in text
    assert not [secret for secret in (COOKIE, TOKEN, PASSWORD, "5e55") if secret in text]


def test_secrets_in_scripts_and_links_are_cleared_in_the_pages_own_encoding(tmp_path):
    source = (
        "<script>var ForumAPITicket = 'aa-11'; core = {sign: \"bb-22\"};</script>"
        f"<a href='out.php?id=2&amp;csrf_token=cc-33'>Выход</a> {'d4' * 20}"
    )
    Snapshots(tmp_path, PASSWORD)(Page("http://forum.test/", 200, {}, source.encode("cp1251")))
    saved = (tmp_path / "001-home.html").read_text("cp1251")
    assert saved.count("CLEARED") == 4
    assert "id=2" in saved and "Выход" in saved


def test_on_mybbru_it_reports_the_variants_that_the_board_uses(board, doctor):
    board.quirks.success = "302"
    result = doctor(boards.forum_config(board.url), "--post-to", 1, password=boards.PASSWORD)
    assert result.exit_code == 0
    assert "note  variant: reply: HTTP redirect" in result.output
    assert "note  variant: ids: strings" in result.output


def test_on_mybbru_a_section_that_does_not_exist_is_not_taken_for_an_empty_one(board, doctor):
    result = doctor(boards.forum_config(board.url, sections=[9]), password=boards.PASSWORD)
    assert result.exit_code == 1
    assert "not among the board's sections: 1 «Территория племени»" in result.output


def test_an_anti_bot_page_is_named_and_no_selector_is_blamed(board, doctor):
    board.fail("any", "ddos_guard", None)
    result = doctor(boards.forum_config(board.url, engine="punbb"))
    assert result.exit_code == 1
    assert "DDoS-Guard shows" in result.output and "theme" not in result.output
