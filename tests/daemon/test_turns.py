"""No account, however eager, keeps another waiting."""

import re
import time

import pytest

from resolver.game.orders import Sender, give_written
from tests.boards import GM
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    blocks,
    flags,
    pass_time,
    rolls,
    settle,
)

GAP = 60


def one_reply_later(service):
    service.board.quirks.clock_shift += GAP + 1
    pass_time(service, GAP + 1)
    service.turn()


def replies_before(service, post, meanwhile=lambda: None):
    """How many replies were posted after a post and before its answer."""
    for _ in range(30):
        later = [reply for reply in service.board.posts(by=GM) if reply.id > post.id]
        for count, reply in enumerate(later):
            if f"§{post.id}/" in reply.text:
                return count
        meanwhile()
        one_reply_later(service)
    pytest.fail("it was never answered")


def flood(board, topic, author=FIRE, text=HUNT, topics=25):
    return [board.add_topic(topic.section, "Тема", author, text).shown[0] for _ in range(topics)]


@pytest.mark.sweep(quick=3)
@pytest.mark.parametrize("asks", [HUNT, "[ахота]"])
@pytest.mark.parametrize("head_start", [0, 1, 7])
@pytest.mark.parametrize("restarts", [False, True])
def test_at_most_two_replies_go_before_a_newcomers(
    board, serve, topic, staff, asks, head_start, restarts
):
    service = serve(forum={"staff_topic": staff.id})
    board.quirks.flood_interval = GAP
    flood(board, topic, text=f"{HUNT} [проверка бонус=1]")
    for _ in range(head_start):
        one_reply_later(service)
    post = board.post(topic, SAND, asks)
    assert replies_before(service, post, service.restart if restarts else lambda: None) <= 2


def test_a_long_line_on_a_board_with_no_flood_control_is_broken_off_for_a_poll(
    board, service, topic
):
    posts = flood(board, topic)

    def slowly(request):
        if request.kind == "reply" and posts[-1].author.name == FIRE:
            posts.append(board.post(topic, SAND, HUNT))
            time.sleep(service.config.poll.interval)

    board.on_request = slowly
    service.turn()
    assert replies_before(service, posts[-1]) <= 2
    assert_answered_once(board, service.log, *posts)


def test_a_flood_is_answered_in_the_end_and_in_turn_with_another(board, service, topic):
    posts = flood(board, topic, FIRE, topics=4) + flood(board, topic, SAND, topics=4)
    settle(service)
    authors = [reply.topic.shown[0].author.name for reply in board.posts(by=GM)]
    assert all(set(authors[n : n + 2]) == {FIRE, SAND} for n in range(0, 8, 2))
    assert_answered_once(board, service.log, *posts)


def test_dice_go_before_hints(board, service, topic, other_topic):
    board.post(topic, FIRE, "[ахота]")
    own = board.add_topic(topic.section, "Своя", FIRE, HUNT).shown[0]
    other = board.post(other_topic, SAND, HUNT)
    settle(service)
    assert [reply.topic for reply in board.posts(by=GM)] == [other.topic, own.topic, topic]


def test_edits_that_draw_hints_take_their_authors_turn_and_leave_one_hint(board, service, topic):
    board.quirks.flood_interval = GAP
    posts = flood(board, topic, text="[охота нюх=11]", topics=10)
    service.turn()
    for value in (12, 13):
        for post in posts:
            board.edit(post, f"[охота нюх={value}]")
        service.recheck()
    assert service.store.outbox.count_waiting() == 10
    assert replies_before(service, board.post(topic, SAND, HUNT)) == 0


@pytest.fixture
def limited(serve, rules, staff):
    limit = rules("{extends: classic, limits: {requests_per_hour: 5}}")
    return serve(rules=limit, forum={"staff_topic": staff.id})


def test_past_the_hourly_limit_there_is_one_notice_one_flag_and_no_roll(board, limited, topic):
    for _ in range(4):
        board.post(topic, FIRE, "[кубик] [помощь] [ахота]")
    honest = board.post(topic, SAND, HUNT)
    for _ in range(3):
        board.post(topic, GM, "[кубик] [кубик]")
    settle(limited)
    limited.restart()
    assert limited.say(topic, FIRE, HUNT) == ""
    assert len([block for block in blocks(board, topic) if "не больше 5 тегов" in block]) == 1
    assert len([block for block in blocks(board, topic) if "§" in block]) == 5 + 1 + 1 + 6
    assert flags(limited) == ["over_limit"] and rolls(board, honest)
    board.quirks.clock_shift = 3601
    assert "Бросок" in limited.say(topic, FIRE, HUNT)


def test_an_order_planted_past_the_limit_is_still_noticed(board, limited, topic):
    board.post(topic, FIRE, "[кубик] " * 6)
    order = "[мастер погода=ливень]"
    board.post(topic, FIRE, "", html=f"<p>Мяу. [/quote]{order}[quote] Мяу.</p>")
    settle(limited)
    limited.say(topic, GM, f"[quote]Мяу. [/quote]{order}[quote] Мяу.[/quote] Привет!")
    assert limited.store.scenes.all() == []


def test_the_limit_goes_by_the_posts_own_times_after_an_outage(board, limited, topic):
    posts = [board.post(topic, FIRE, HUNT, at=board.now() + n * 900) for n in range(12)]
    settle(limited)
    assert_answered_once(board, limited.log, *posts)


def test_edits_count_towards_the_limit(board, limited, topic):
    post = board.post(topic, FIRE, "[охота нюх=11]")
    for value in range(12, 22):
        limited.recheck()
        board.edit(post, f"[охота нюх={value}]")
    assert (len(blocks(board, topic)), flags(limited)) == (5 + 1, ["over_limit"])


def requests_of_a_turn(service):
    service.board.forget_requests()
    service.turn()
    return len(service.board.requests)


@pytest.mark.parametrize(
    ("author", "wrong", "right", "says"),
    [
        (FIRE, "[ахота]", HUNT, "Бросок № 1"),
        (FIRE, "[атака на Крутобочка]", "[атака на лису]", "Бросок № 1"),
        (GM, "[мастер пагода=ясно]", "[мастер погода=ясно]", "Распоряжение выполнено"),
    ],
)
def test_a_mended_tag_is_read_at_the_next_poll(board, service, topic, author, wrong, right, says):
    post = board.post(topic, author, wrong)
    service.turn()
    service.turn()
    board.edit(post, right)
    service.turn()
    assert says in blocks(board)[-1]
    service.turn()
    assert requests_of_a_turn(service) == 1


def test_the_ten_minutes_run_from_when_the_hint_is_posted(board, serve, topic):
    service = serve(poll={"recheck": 10**6})
    board.post(topic, FIRE, "[ахота]")
    service.daemon.turn(deliver=False)
    pass_time(service, 550)
    service.turn()
    pass_time(service, 550)
    assert requests_of_a_turn(service) > 1
    pass_time(service, 51)
    assert requests_of_a_turn(service) == 1


def test_a_heap_of_hints_is_not_all_read_at_every_poll(board, service, topic):
    for _ in range(30):
        board.post(topic, FIRE, "[ахота]")
    honest = board.post(topic, SAND, "[ахота]")
    service.turn()
    (watched,) = service.store.posts.hinted_since(0, 2, 10).values()
    assert len(watched) == 3 and honest.id in watched


def test_the_digest_begins_with_what_awaits_the_gm_and_folds_repeats(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    for _ in range(40):
        board.post(topic, FIRE, "[проверка бонус=1]")
        board.post(topic, GREY, "[мастер луна]")
    board.post(topic, SAND, "[проверка бонус=3]")
    service.turn()
    (digest,) = blocks(board, staff)
    assert re.findall(r"\[мастер (\w+(?: похожие)?)", digest) == [
        *("одобрить", "отклонить"),
        *["проверено похожие"] * 2,
    ]
    assert "И ещё 39 таких же. Броски: № 1–40." in digest
    board.post(topic, FIRE, "[проверка бонус=1]")
    service.turn()
    assert "Снято отметок: 40." in service.say(staff, GM, "[мастер проверено похожие отметка=1]")
    give_written(service.game, "alike flag=2", Sender("gm", "desk"))
    assert flags(service) == ["held", "bonus"]


def test_one_accounts_held_rolls_do_not_bury_anothers(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    for author in [FIRE] * 40 + [SAND]:
        board.post(topic, author, "[проверка бонус=3]")
    service.turn()
    assert re.findall(r"одобрить (\d+)", blocks(board, staff)[0])[:3] == ["1", "41", "2"]


def test_folded_finds_still_offer_the_order_that_stores_them(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    for _ in range(3):
        board.post(topic, FIRE, "[травы лунноцвет нюх=10 целительство=10]")
    service.turn()
    (digest,) = blocks(board, staff)
    assert re.findall(r"одобрить (\d+)", digest) == ["1", "2", "3"] and "похожие" in digest
