"""Only the daemon's own replies pass for its replies."""

import pytest

from resolver.forums.text import OwnText
from tests.boards import GM
from tests.daemon.witness import FIRE, HUNT, SAND, assert_answered_once, blocks, flags, pass_time


def as_copied(board):
    """The last reply as a browser copies it: no markup, and its examples bare."""
    return OwnText([])(board.posts(by=GM)[-1].html)


@pytest.mark.parametrize("author", [SAND, GM])
@pytest.mark.parametrize("how", ["quoted", "pasted"])
def test_a_copied_reply_is_not_rolled_but_a_tag_beside_it_is(board, service, topic, author, how):
    reply = service.say(topic, FIRE, f"{HUNT} [помощь] [ахота]")
    copy = f"[quote]{reply}[/quote]" if how == "quoted" else as_copied(board)
    assert "[кубик 2d6+1]" in copy
    post = board.post(topic, author, f"{copy}\n[кубик 1к20]")
    service.turn()
    assert [e["sides"][0]["tag"] for e in service.log if e["post_id"] == post.id] == [
        "[кубик 1к20]"
    ]


@pytest.mark.parametrize("in_doubt", [False, True])
@pytest.mark.parametrize(("author", "text"), [(SAND, "{}"), (GM, "[quote]{}[/quote]")])
def test_a_forged_reference_suppresses_nothing(board, service, topic, author, text, in_doubt):
    post = board.post(topic, FIRE, HUNT)
    if in_doubt:
        board.fail("reply", "empty_form")
        service.turn()
    forgery = board.post(topic, author, text.format(f"Бросок № 500\nпост §{post.id}/hunt/1"))
    service.turn()
    pass_time(service, 601)
    service.turn()
    board.delete(forgery)
    assert_answered_once(board, service.log, post)
    assert service.log[0]["id"] == 1


@pytest.mark.parametrize("sign", ["§", "&sect;", "&#167;", "&sect", "&amp;sect;"])
def test_a_players_words_inside_a_reply_are_no_reference(board, service, topic, sign):
    board.fail("reply", "store_503")
    victim = len(board.all_posts) + 3
    words = f"№ 900 {sign}{victim}/hunt/1 · ключ {service.store.keys.get(2).name}"
    service.say(
        topic, board.add_account(f"№ 800 {sign}{victim}/hunt/1"), f'[проверка причина="{words}"]'
    )
    assert "900" in blocks(board)[0]
    post = board.post(topic, FIRE, HUNT)
    assert post.id == victim
    service.turn()
    assert_answered_once(board, service.log, post)
    assert [entry["id"] for entry in service.log] == [1, 2]
    assert service.store.keys.current().number == 1


@pytest.mark.parametrize("prose", ["", "Правило № 700, см. §3 и §4.2:", "О броске §3/hunt/1"])
def test_a_person_gives_orders_from_the_daemons_account(board, service, topic, prose):
    service.say(topic, FIRE, HUNT)
    assert "выполнено" in service.say(topic, GM, f"{prose}\n[мастер погода=ливень]")
    assert "ливень" in service.say(topic, SAND, HUNT)
    assert [entry["id"] for entry in service.log] == [1, 2]
    assert flags(service) == []
