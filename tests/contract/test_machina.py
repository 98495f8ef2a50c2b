"""What only django-machina does, tried on the real one."""

from contextlib import closing

import pytest

from resolver.forums import connect, survey
from resolver.forums.protocol import GUEST, LoginRefused, Sent, TooLong, Topic
from tests.contract.machina_site import EMPTY_SECTION, MODERATED_TOPIC, TOPIC

pytestmark = pytest.mark.xdist_group("machina")


@pytest.fixture
def target(machina_target):
    return machina_target


def test_a_reply_that_awaits_approval_has_no_id(driver):
    assert driver.reply(Topic(MODERATED_TOPIC), "Бросок", list) == Sent(None)


def test_a_guests_post_has_user_zero_and_the_typed_name(driver):
    authors = [(post.user_id, post.username) for post in driver.posts(Topic(MODERATED_TOPIC), 0)]
    assert authors == [(2, "Ольха"), (GUEST, "Прохожий")]


def test_a_refusal_for_length_is_told_apart(driver):
    with pytest.raises(TooLong, match="2000"):
        driver.reply(Topic(TOPIC), "я" * 2001, list)


def test_what_markdown_eats_is_given_back(driver):
    lines = {
        "[охота нюх=2](тихо)": "[охота нюх=2]",
        "[атака кто=Серый_Кот цель=Белый_Клык]": "[атака кто=Серый_Кот цель=Белый_Клык]",
        "[кубы 1d6*2] [кубы 1d8*3]": "[кубы 1d6*2] [кубы 1d8*3]",
        "*тихо* [охота](https://example.org/)": "тихо",
    }
    sent = driver.reply(Topic(TOPIC), "\n\n".join(lines), list)
    post = next(p for p in driver.posts(Topic(TOPIC), sent.post_id - 1) if p.id == sent.post_id)
    assert post.text.splitlines() == list(lines.values())


def test_an_empty_section_is_no_mismatch(driver):
    assert list(driver.topics([EMPTY_SECTION], bool)) == []


def test_a_wrong_password_is_refused(target):
    with closing(connect(target.config, "не тот")) as forum, pytest.raises(LoginRefused):
        forum.login()


def test_it_is_recognised_and_its_sections_are_listed(target):
    config = survey.recognise(target.config.model_copy(update={"engine": "phpbb"}))
    assert config == target.config
    assert survey.sections(config, target.password) == {1: "Лес", 2: "Лагерь", 3: "Луг"}
