"""What MyBB asks of the driver. tests/daemon/test_merging.py plays a game on it."""

import pytest

from resolver.forums import survey
from resolver.forums.doctor import Doctor
from resolver.forums.protocol import Missing, Sent, Topic, TopicUnavailable
from tests.html.mock_board import EMPTY_SECTION, SECTION
from tests.html.mybb_board import DELETED, SEAM

pytestmark = pytest.mark.parametrize("site", ["mybb"], indirect=True)


def listed(forum, recall=Topic):
    return {topic.id: topic for topic in forum.topics([SECTION], lambda topic: True, recall)}


def test_it_is_recognised(site):
    config = survey.recognise(site.config(engine="mybbru"))
    assert (config.engine, list(survey.sections(config, None))) == ("mybb", [4, 5])


def test_doctor_reads_back_a_merged_reply_and_says_what_it_takes_for_granted(site):
    site.write(1)
    for _ in range(2):
        findings = list(Doctor(site.forum(), site.config(), "ru").examine(post_to=1))
        assert [f.verdict for f in findings if f.step != "variant"] == ["ok"] * 5
    assert [f.words.partition(":")[0] for f in findings[-2:]] == ["merging", "post times"]


def test_a_last_post_is_looked_up_only_when_its_row_changes(site):
    last, other = site.fill(1, 5)[-1], site.write(2)
    forum = site.forum()
    topics = listed(forum)
    assert [(t.last_post_id, t.replies) for t in topics.values()] == [(other, 0), (last, 4)]
    restarted = site.forum()
    restarted.login()
    site.requests.clear()
    assert listed(forum) == listed(restarted, topics.get) == topics  # though their ages grow
    assert len(site.requests) == 2
    site.delete(2, other)
    site.threads[2].posts += site.threads.pop(1).posts[-1:]
    site.threads[2].posts[-1].name = "Искра"
    assert listed(forum)[2].last_post_id == last
    assert list(forum.topics([EMPTY_SECTION], bool)) == []


def test_the_stub_of_a_deleted_post_is_no_post_even_alone_on_its_page(site):
    *kept, gone = site.fill(1, 4)
    site.threads[1].posts[-1].note = DELETED
    forum = site.forum()
    assert listed(forum)[1].last_post_id == kept[-1]
    assert [post.id for post in forum.posts(Topic(1), 0)] == kept
    assert list(forum.reread({Topic(1): [gone]})) == [Missing(gone)]


def test_a_message_in_place_of_a_topic_is_known_by_its_shape(site):
    with pytest.raises(TopicUnavailable, match="Нет такой темы"):
        list(site.forum().posts(Topic(9), 0))


def test_merged_replies_are_parts_but_a_quoted_seam_is_not(site):
    site.write(1, site.skin.quote.format(f"а{SEAM}б") + "раз\x01&#1;")
    site.write(1, "[охота]")
    (post,) = site.forum().posts(Topic(1), 0)
    assert (post.parts, post.text) == (("раз", "[охота]"), "раз\n[охота]")
    (post,) = site.forum(profile={"merging": None}).posts(Topic(1), 0)
    assert len(post.parts) == 1


def test_a_post_of_nothing_but_seams_keeps_its_words_in_a_bounded_number_of_parts(site):
    site.write(1, f"а{SEAM}" * 3000 + "[охота]")
    (post,) = site.forum().posts(Topic(1), 0)
    assert (len(post.parts), post.text.count("а"), post.text[-7:]) == (50, 3001, "[охота]")


def test_a_smiley_drawn_inside_a_tag_is_read_as_it_was_typed(site):
    site.write(1, '[hunt skill<img src="confused.png" alt="Confused" class="smilie">cent]')
    assert [post.text for post in site.forum().posts(Topic(1), 0)] == ["[hunt skill:scent]"]


def test_a_merged_reply_has_the_id_of_the_post_that_it_joined(site):
    site.write(1)
    forum = site.forum()
    first, second = (forum.reply(Topic(1), text, list) for text in ("раз", "два"))
    assert first == second != Sent(None)
