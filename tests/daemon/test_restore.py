"""The data comes from yesterday's backup, and the forum remembers today."""

import pytest

from resolver.game.orders import Sender, give_written
from tests.boards import GM
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    assert_nothing_doubled,
    back_up,
    blocks,
    flags,
    pass_time,
    put_back,
    settle,
)

ATTACK = f"[атака цель={GREY} сила=10]"
HELD = "[проверка бонус=3]"


@pytest.fixture
def service(serve, keys_topic):
    service = serve(forum={"keys_topic": keys_topic.id})
    back_up(service)
    return service


def restore(service):
    """Returns the log as it was, having checked that the daemon posts no answer again."""
    log, before = service.log, blocks(service.board)
    put_back(service)
    settle(service)
    service.recheck()
    said = blocks(service.board)[len(before) :]
    assert [block for block in said if "§keys/" not in block and "§digest/" not in block] == []
    assert_nothing_doubled(service.board)
    return log


def at_the_desk(service, order):
    give_written(service.game, f"[мастер {order}]", Sender("Сова", "desk"))
    service.turn()


def summary(log, *more):
    return [[entry[name] for name in ("id", "post_id", "status", *more)] for entry in log]


def whole(log):
    return summary(log, "rolls", "success", "key", "reply_url")


def test_answered_requests_are_logged_with_a_link_and_a_flag(board, service, topic, other_topic):
    for where, text in ((other_topic, HUNT), (topic, "[ахота] [помощь]"), (topic, "[травы мох]")):
        service.say(where, FIRE, text)
    before = restore(service)
    assert whole(service.log) == whole(before)
    for entry in service.log:
        assert [(f["kind"], f["url"]) for f in entry["flags"]] == [("restored", entry["reply_url"])]


def test_numbers_go_on_above_the_highest_shown(board, service, topic):
    service.say(topic, FIRE, HUNT)
    gone = board.post(topic, SAND, HUNT)
    service.turn()
    board.delete(gone)
    restore(service)
    assert flags(service) == ["restored", "restored"]
    assert "№ 3 " in service.say(topic, GREY, HUNT)


def test_a_request_that_came_during_the_restore_takes_no_shown_number(board, service, topic):
    late = board.post(topic, FIRE, HUNT, held=True)
    answered = board.post(topic, SAND, HUNT)
    service.turn()
    board.approve(late)
    put_back(service)
    service.turn()
    assert_answered_once(board, service.log, late, answered)


@pytest.mark.parametrize("moved", [False, True])
def test_a_reply_that_waited_in_the_backup_is_not_sent_again(board, service, topic, office, moved):
    post = board.post(topic, FIRE, HUNT)
    service.daemon.turn(deliver=False)
    back_up(service)
    service.turn()
    if moved:
        board.move_topic(topic, office)
    restore(service)
    assert_answered_once(board, service.log, post)


def test_a_published_key_is_never_used_again(board, service, topic, keys_topic):
    for _ in range(3):
        service.say(topic, FIRE, HUNT)
        pass_time(service, 7 * 24 * 3600)
        service.turn()
    announcements = blocks(board, keys_topic)
    before = restore(service)
    assert whole(service.log) == whole(before)
    assert [entry["key"][0] for entry in before] == ["1", "2", "3"]
    assert "ключ 4-" in service.say(topic, FIRE, HUNT)
    assert blocks(board, keys_topic) == announcements


def test_an_outage_at_the_restore_does_not_bring_back_a_published_key(board, service, topic):
    at_the_desk(service, "ключ")
    put_back(service)
    board.fail("post.get", "down", after=1)
    service.say(topic, FIRE, HUNT)
    service.turn()
    assert service.log[0]["key"].startswith("2-")


@pytest.mark.parametrize("backed_up", ["before", "in the middle"])
def test_a_fight_comes_back_with_its_damage(board, service, topic, backed_up):
    service.say(topic, FIRE, ATTACK)
    if backed_up == "in the middle":
        back_up(service)
    service.say(topic, SAND, ATTACK)
    service.say(topic, GREY, f"[защита] [атака цель={FIRE}]")
    before = restore(service)
    assert whole(service.log) == whole(before)
    assert (
        service.store.ledger.damage([f"account:{board.accounts[GREY].id}"]) == before[0]["damage"]
    )
    assert "Урон" in service.say(topic, FIRE, "[защита]")


@pytest.mark.parametrize("change", ["attack deleted", "defence deleted", "attack edited"])
def test_a_fought_attack_is_not_rolled_again(board, service, topic, change):
    attack, ally = board.post(topic, FIRE, ATTACK), board.post(topic, SAND, ATTACK)
    service.turn()
    defence = board.post(topic, GREY, "[защита]")
    service.turn()
    if change == "attack edited":
        board.edit(attack, f"[атака цель={FIRE}ка]")
    else:
        for post in (attack, ally) if change == "attack deleted" else (defence,):
            board.delete(post)
    restore(service)
    (fight,) = service.log
    assert (fight["status"], fight["rolls"]) == ("resolved", [])
    assert fight["reply_url"]
    assert "нет атаки" in service.say(topic, GREY, "[защита]")


def test_orders_and_corrections_on_the_forum_are_replayed_in_silence(board, service, topic):
    for author, text in (
        (GM, "[мастер погода=ливень] [мастер отмена 99]"),
        (FIRE, HUNT),
        (SAND, HELD),
        (GREY, HELD),
        (FIRE, ATTACK),
        (SAND, "[мастер луна]"),
        (GM, "[мастер пересчёт 1 нюх=5 причина=анкета] [мастер одобрить 2 бонус=2]"),
        (GM, "[мастер отклонить 3] [мастер защита 4] [мастер ключ]"),
        (GM, "[мастер отмена 5 причина=не та тема]"),
    ):
        service.say(topic, author, text)
    before = restore(service)
    assert [entry["status"] for entry in before] == ["void", "resolved", "void", "resolved", "void"]
    assert whole(service.log) == whole(before)
    assert "ливень" in service.say(topic, SAND, HUNT)


@pytest.mark.parametrize("text", [HELD, ATTACK])
def test_what_the_gm_rolled_at_the_desk_is_not_left_open(board, service, topic, text):
    service.say(topic, GREY, "Мяу.")
    service.say(topic, FIRE, text)
    at_the_desk(service, "одобрить 1" if text == HELD else "защита 1")
    before = restore(service)
    assert summary(service.log, "reply_url") == summary(before, "reply_url")
    assert flags(service) == ["restored"]


def test_a_void_at_the_desk_stands_and_a_recomputed_roll_is_flagged(board, service, topic):
    service.say(topic, FIRE, HUNT)
    service.say(topic, SAND, HUNT)
    at_the_desk(service, "отмена 1 причина=не та тема")
    at_the_desk(service, "пересчёт 2 нюх=5 причина=анкета")
    restore(service)
    voided, recomputed = service.log
    assert voided["status"] == "void"
    assert "сверьте" in recomputed["flags"][-1]["text"]


def test_an_edited_tag_is_logged_without_sums_that_the_forum_never_showed(board, service, topic):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(post, "[охота нюх=9]")
    restore(service)
    (entry,) = service.log
    assert (entry["status"], entry["rolls"], entry["success"]) == ("resolved", [], None)


def test_a_tag_held_for_being_added_late_stays_held(board, service, topic):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(post, f"{HUNT} [кубик 1к20]")
    service.recheck()
    before = restore(service)
    assert summary(service.log) == summary(before)
    assert "1d20: " in service.say(topic, GM, "[мастер одобрить 2]")


def test_a_tag_added_while_the_daemon_was_down_is_held(board, service, topic):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(post, f"{HUNT} [кубик 1к20]")
    put_back(service)
    service.turn()
    assert [entry["status"] for entry in service.log] == ["resolved", "held"]


def test_a_lost_sheet_changes_no_answer(board, service, topic):
    owner = board.accounts[FIRE].id
    for name in ("Ольха", "Искра"):
        at_the_desk(service, f"анкета {name} игрок={owner} нюх=1")
    assert "не принята" in service.say(topic, FIRE, HUNT)
    assert "Бросок № 2" in service.say(topic, FIRE, "[охота кто=Ольха]")
    assert "выполнено" in service.say(topic, GM, "[мастер архив Искра]")
    before = restore(service)
    assert summary(service.log, "reply_url") == summary(before, "reply_url")
    assert flags(service) == ["restored"] * 3


def test_an_order_shown_as_refused_is_not_carried_out(board, service, topic):
    service.say(topic, FIRE, HELD)
    board.post(topic, GM, "[мастер одобрить 1]")
    at_the_desk(service, "отклонить 1")
    assert "не выполнено" in blocks(board)[-1]
    restore(service)
    assert [(entry["status"], entry["rolls"]) for entry in service.log] == [("void", [])]


def test_a_persons_mention_of_a_reference_is_not_the_reply(board, service, topic):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    order = board.post(topic, GM, f"[мастер отмена 1 причина=спор] §{post.id}/hunt/1")
    service.turn()
    before = service.log
    put_back(service)
    service.turn()
    assert whole(service.log) == whole(before)
    assert board.posts(by=GM)[-2] is order


def test_the_digest_tells_of_a_restore_in_one_line(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    back_up(service)
    for _ in range(40):
        board.post(topic, FIRE, HUNT)
    service.turn()
    restore(service)
    (digest,) = blocks(board, staff)
    assert "№ 1–40" in digest
    assert service.store.flags.untold() == []


def test_a_roll_glued_into_an_earlier_post_is_not_made_again(board, service, topic):
    first, second = board.post(topic, FIRE, "Мяу."), board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(first, f"Мяу. {HUNT}")
    board.delete(second)
    put_back(service)
    settle(service)
    assert [entry["status"] for entry in service.log] == ["held"]
    assert flags(service) == ["held", "restored"]


REWORDED = """
    extends: classic
    texts: {title_resolved: "Кубики брошены ({number})", key: "[{name}] — такой ключ", need: "(%s)"}
"""


def test_numbers_keys_and_sums_stand_however_the_replies_are_worded(board, serve, topic, rules):
    service = serve(rules=rules(REWORDED % "порог {need}"))
    back_up(service)
    posts = []
    for author in (FIRE, SAND, GREY):
        posts.append(board.post(topic, author, HUNT))
        service.turn()
        at_the_desk(service, "ключ") if author == FIRE else None
    board.delete(posts[1])
    rules(REWORDED % "от {need}")
    before = service.log
    put_back(service)
    settle(service)
    assert whole(service.log) == whole([before[0], before[2]])
    assert "(4)" in service.say(topic, FIRE, HUNT)
