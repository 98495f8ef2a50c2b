import pytest

from resolver.forums.protocol import ForumError, ListCutShort

CAT = "Огнегрив"


def add_topics(board, count, sections=(1,)):
    while len(board.sections) < max(sections):
        board.add_section("Ещё", members_only=True)
    return [
        board.add_topic(board.sections[sections[n % len(sections)]], "Тема", CAT, "").id
        for n in range(count)
    ]


def listed(forum, sections=(1,), known=lambda topic: False):
    return sorted(topic.id for topic in forum.topics(sections, known))


@pytest.mark.parametrize("nulls", [("last_post_id",), ("forum_id",), ("last_post_id", "forum_id")])
def test_a_row_with_a_null_is_mended_and_a_quiet_poll_stays_one_request(board, forum, nulls):
    whole = list(forum.topics([7, 1], bool))
    board.topics[1].nulls = nulls
    assert list(forum.topics([7, 1], bool)) == whole
    board.forget_requests()
    assert (list(forum.topics([7, 1], bool)), len(board.requests)) == (whole, 1)
    post = board.post(board.topics[1], CAT, "мяу")
    assert next(forum.topics([7, 1], bool)).last_post_id == post.id


def test_a_row_that_cannot_be_mended_is_tried_again_and_hides_no_other(board, forum):
    board.topics[1].nulls = ("last_post_id",)
    board.fail("post.get", "api_error")
    assert [topic.last_post_id for topic in forum.topics([1], bool)] == [2, 0]
    assert [topic.last_post_id for topic in forum.topics([1], bool)] == [2, 1]


def test_a_row_with_no_id_is_told_and_does_not_end_the_list(board, forum, caplog):
    *others, odd = add_topics(board, 120)
    board.topics[odd].nulls = ("id",)
    assert listed(forum) == [1, 2, *others]
    assert "a topic with no id" in caplog.text


def test_sections_that_overflow_one_list_are_listed_apart_as_far_as_the_known(board, forum):
    old, changed = add_topics(board, 600, (1, 2)), add_topics(board, 1300, (1, 2))
    found = listed(forum, (1, 2), lambda topic: topic.id < changed[0])
    assert found[-len(changed) :] == changed
    assert old[0] not in found


@pytest.mark.parametrize(
    ("count", "most", "excess"),
    [(1200, 1, "refuse"), (2500, 100, "refuse"), (2300, 25, "clamp"), (2300, 25, "refuse")],
)
def test_a_section_beyond_the_skip_ceiling_is_listed_whole(board, forum, count, most, excess):
    board.quirks.max_topic_ids, board.quirks.excess = most, excess
    wanted = add_topics(board, 1150)
    add_topics(board, 150, (2,))
    wanted += add_topics(board, count - 1150)
    assert listed(forum) == [1, 2, *wanted]
    board.forget_requests()
    assert (len(listed(forum, known=bool)), len(board.requests)) == (100, 1)


def test_what_cannot_be_reached_is_told_after_all_that_can(board, forum):
    board.quirks.max_topic_ids = 1
    small = add_topics(board, 5, (2,))
    add_topics(board, 2300)
    found = []
    with pytest.raises(ListCutShort, match="section 1: more topics"):
        found.extend(topic.id for topic in forum.topics([1, 2], lambda topic: False))
    assert len(found) == len(set(found)) == 2200 + len(small)


def test_a_session_lost_among_the_ids_is_a_passing_fault(board, forum):
    add_topics(board, 2300)
    board.fail("topic.get", "expire", after=36)
    with pytest.raises(ForumError, match="login was lost"):
        listed(forum)
