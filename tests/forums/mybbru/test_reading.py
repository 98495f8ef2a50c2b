import pytest

from resolver.forums import http
from resolver.forums.protocol import GUEST, ForumError, Missing, Topic, TopicUnavailable

CAT = "Огнегрив"


def fill(board, count, topic=1):
    return [board.post(board.topics[topic], CAT, "", html="мяу").id for _ in range(count)]


def ids_above(after, posts):
    return sorted(post.id for post in posts if post.id > after)


def test_a_quiet_poll_is_one_request_whatever_the_boards_size(board, forum):
    for _ in range(250):
        board.add_topic(board.sections[1], "Тема", CAT)
    assert len(list(forum.topics([1], lambda topic: True))) == 100
    assert len(board.requests) == 1
    assert ids_above(0, forum.topics([1], lambda topic: False)) == list(range(1, 253))


@pytest.mark.parametrize("numbers", [False, True])
@pytest.mark.parametrize("unedited", ["null", "zero", "absent"])
def test_topics_and_posts_are_read_in_every_spelling(board, forum, numbers, unedited):
    board.quirks.numbers, board.quirks.unedited = numbers, unedited
    board.quirks.escaped_json = not numbers
    board.close_topic(board.add_topic(board.sections[1], "Лу\u00adна & ☾", CAT, "раз", at=2e9))
    topic, other, _ = forum.topics([1], lambda topic: False)
    assert topic == Topic(3, 1, "Луна & ☾", 3, 0, True, f"{board.url}/viewtopic.php?id=3")
    assert not other.closed
    [post] = forum.posts(topic, 0)
    assert (post.topic_id, post.user_id, post.username, post.posted) == (3, 3, CAT, 2e9)


def test_a_guests_post_has_user_zero_and_the_typed_name(board, forum):
    board.post(board.topics[1], board.guest(CAT), "[охота]")
    assert [(p.user_id, p.username) for p in forum.posts(Topic(1), 0)] == [(GUEST, CAT), (3, CAT)]


def test_sections_are_listed_by_id(forum):
    assert forum.sections() == {1: "Территория племени"}


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("[охота [b]нюх[/b]=2  погода=дождь] :)", "[охота нюх=2 погода=дождь] :)"),
        ('[quote="Кот"][охота][/quote][quote][травы][/quote][code][1d6][/code]да', "да"),
        ("[spoiler=Тсс][охота][/spoiler][hide=9][травы][/hide]", "Тсс\n[охота]\n[травы]"),
        ("[quote][spoiler][охота][/spoiler][/quote]да", "да"),
        ("[block=hvmask][nick]Ёж[/nick][/block]да [SIGN]\n[охота][/sign]", "да"),
        ("[mask][охота][/mask]да [signature][травы][/signature]", "да"),
        ("[url=/a]&#91;охота][/url] да [url]https://a.test/&#91;травы&#93;[/url]", "да"),
        ("[s][охота][/s] [травы]", "[травы]"),
        ('[quote="Скрытый текст:"][охота][/quote]да', "да"),
        ("&#91;охота] 🎲 <b>", "[охота] 🎲 <b>"),
    ],
)
def test_a_posts_text_is_its_authors_own_words(board, forum, source, text):
    board.quirks.edit_notice_in_api = True
    board.edit(board.all_posts[1], source)
    assert [post.text for post in forum.posts(Topic(1), 0)] == [text]


HIDDEN = '<div class="quote-box"><cite>Скрытый текст:</cite><blockquote>{}</blockquote></div>'
QUOTE = '<div class="quote-box"><blockquote>{}</blockquote></div>'
MEDIA = (
    '<div class="quote-box spoiler-box media-box"><div onclick="x()">Тсс</div>'
    '<script type="text/html"><p>{}</p></script><blockquote></blockquote></div>'
)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (HIDDEN.format("[охота]"), "[охота]"),
        (MEDIA.format("[охота]" + QUOTE.format("[травы]")), "Тсс\n[охота]"),
        (QUOTE.format(HIDDEN.format("[охота]") + MEDIA.format("[охота]")) + "да", "да"),
        (MEDIA.format("да") + "<script>x[охота]</script>", "Тсс\nда"),
        ('[атака на <a class="post-mention" href="/">Ольху</a>]', "[атака на Ольху]"),
    ],
)
def test_the_hostings_other_boxes_are_read(board, forum, html, text):
    board.post(board.topics[1], CAT, "", html=html)
    assert next(forum.posts(Topic(1), 1)).text == text


@pytest.mark.parametrize(
    ("source", "stray"),
    [
        ('[quote="Кот"]мяу[/quote] [мастер погода=дождь] [/quote]', True),
        ("[quote]мяу[/quote] [мастер погода=дождь] [s][/QUOTE][/s]", True),
        ('[quote="Кот"][мастер погода=дождь]', True),
        ("[quote][quote]мяу[/quote][/quote] [мастер погода=дождь]", False),
        ("[code][/quote][/code] quote [quoted]", False),
    ],
)
def test_quotes_that_do_not_balance_are_told(board, forum, source, stray):
    board.post(board.topics[1], CAT, source)
    post = next(forum.posts(Topic(1), 1))
    assert post.has_stray_quotes(post.message) is stray


def test_one_new_post_costs_one_small_request(board, forum):
    *_, seen, new = fill(board, 200)
    posts = list(forum.posts(Topic(1), seen, expected=1))
    assert ids_above(seen, posts) == [new]
    assert len(posts) < 10
    assert len(board.requests) == 1


@pytest.mark.parametrize(
    ("old", "new", "max_ids", "excess"),
    [
        (0, 1500, 100, "refuse"),
        (0, 5000, 100, "clamp"),
        (1200, 1300, 25, "clamp"),
        (1200, 1300, 25, "refuse"),
    ],
)
def test_a_backlog_beyond_the_skip_ceiling_is_read_whole(board, forum, old, new, max_ids, excess):
    board.quirks.max_ids, board.quirks.excess = max_ids, excess
    after, wanted = max(fill(board, old), default=1), []
    for _ in range(new // 100):
        wanted += fill(board, 100)
        fill(board, 7, topic=2)
    assert ids_above(after, forum.posts(Topic(1), after, new)) == wanted


@pytest.mark.parametrize("deleted", [1, 30])
def test_posts_deleted_or_added_between_pages_lose_us_nothing(board, forum, deleted):
    wanted = fill(board, 300)
    stream = forum.posts(Topic(1), 1, 300)
    first = next(stream)
    for post_id in wanted[-deleted:]:
        board.delete(board.all_posts[post_id])
    fill(board, 2)
    assert ids_above(1, [first, *stream]) == wanted


@pytest.mark.parametrize("after_requests", [0, 3, 14, 25])
def test_a_session_lost_in_a_backlog_loses_us_nothing(board, forum, after_requests):
    wanted = fill(board, 2500)
    board.fail("post.get", "expire", after=after_requests)
    assert ids_above(1, forum.posts(Topic(1), 1, 2500)) == wanted
    assert forum.logins == 2


def test_pages_shrink_when_the_posts_are_too_long_together(board, forum, monkeypatch):
    monkeypatch.setattr(http, "MAX_BYTES", 3000)
    wanted = fill(board, 60)
    assert ids_above(1, forum.posts(Topic(1), 1, 60)) == wanted
    assert ids_above(1, forum.reread({Topic(1): wanted})) == wanted


@pytest.mark.parametrize("forbidden", ["empty", "error"])
def test_a_guests_empty_board_is_not_a_quiet_one(board, forum, forbidden):
    board.quirks.forbidden = forbidden
    before = list(forum.topics([1], lambda topic: True))
    board.expire_sessions()
    assert list(forum.topics([1], lambda topic: True)) == before


def test_html_in_place_of_json_is_a_fault(board, forum):
    board.fail("api", "html")
    with pytest.raises(ForumError, match="no JSON"):
        list(forum.topics([1], lambda topic: True))


def test_a_reread_asks_for_many_topics_at_once(board, forum):
    wanted = {Topic(1): fill(board, 80), Topic(2): fill(board, 80, topic=2)}
    assert len(list(forum.reread(wanted))) == 160
    assert len(board.requests) == 2


@pytest.mark.parametrize("forbidden", ["empty", "error"])
def test_a_deleted_post_is_missing_and_a_hidden_topics_is_not(board, forum, forbidden):
    board.quirks.forbidden = forbidden
    wanted = {Topic(1): fill(board, 1), Topic(2): fill(board, 1, topic=2)}
    board.delete(board.all_posts[3])
    board.hide_topic(board.topics[2])
    assert list(forum.reread(wanted)) == [Missing(3)]
    assert forum.variants["unreadable topic"].startswith(forbidden)
    with pytest.raises(TopicUnavailable):
        list(forum.posts(Topic(2), 0))


@pytest.mark.parametrize("again_after", range(4))
def test_a_lost_session_is_no_deletion(board, forum, again_after):
    wanted = {Topic(1): fill(board, 2)}
    board.expire_sessions()
    board.fail("post.get", "expire", after=again_after)
    assert not [each for each in forum.reread(wanted) if isinstance(each, Missing)]


@pytest.mark.parametrize("excess", ["clamp", "refuse"])
def test_a_list_of_ids_cut_short_is_no_deletion(board, forum, excess):
    board.quirks.max_ids, board.quirks.excess = 25, excess
    wanted = {Topic(1): fill(board, 30)}
    assert [post.text for post in forum.reread(wanted)] == ["мяу"] * 30
    board.forget_requests()
    assert len(list(forum.reread(wanted))) == 30
    assert len(board.requests) == 2


def test_half_a_surrogate_pair_does_not_reach_the_daemon(board, forum):
    board.post(board.topics[1], CAT, "", html="🎲\ud83c")
    assert next(forum.posts(Topic(1), 1)).text == "🎲?"


@pytest.mark.parametrize("forbidden", ["empty", "error"])
@pytest.mark.parametrize("kind", ["post.get", "api"])
def test_an_error_of_the_api_is_no_deleted_topic(board, forum, kind, forbidden):
    board.quirks.forbidden = forbidden
    board.fail(kind, "api_error", None)
    for read in (forum.posts(Topic(1), 0), forum.reread({Topic(1): [1]})):
        with pytest.raises(ForumError, match="internal error") as caught:
            list(read)
        assert not isinstance(caught.value, TopicUnavailable)


def test_an_error_for_posts_by_id_is_no_deleted_post(board, forum):
    wanted = {Topic(1): fill(board, 1)}
    board.fail("post.get", "api_error")
    board.fail("post.get", "api_error", after=1)
    with pytest.raises(ForumError, match="internal error"):
        next(forum.reread(wanted))


@pytest.mark.parametrize(
    ("field", "attribute", "value"),
    [
        ("user_id", "user_id", GUEST),
        ("posted", "posted", None),
        ("topic_id", "topic_id", 1),
        ("message", "text", ""),
    ],
)
def test_a_post_with_a_null_is_read_and_told_once(board, forum, caplog, field, attribute, value):
    odd, _ = fill(board, 2)
    board.all_posts[odd].nulls = (field,)
    for read in (forum.posts(Topic(1), 0), forum.reread({Topic(1): [1, 3, 4]})):
        posts = {post.id: post for post in read}
        assert (sorted(posts), getattr(posts[odd], attribute)) == ([1, 3, 4], value)
    assert caplog.messages == [f"The API gives post 3 with no {field}. The rest is read"]
