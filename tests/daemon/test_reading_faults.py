"""What the drivers make of a misbehaving board, seen through the whole daemon."""

from tests.boards import GM, PLAYERS

CAT = PLAYERS[0]


def test_a_challenge_in_answer_to_a_reply_neither_loses_nor_doubles_it(board, topic, service):
    board.fail("reply", "cloudflare")
    assert service.say(topic, CAT, "[охота]") == ""
    for answer in service.store.outbox.waiting_in(topic.id):
        answer.not_before = 0
        service.store.outbox.save(answer)
    for _ in range(3):
        service.turn()
    assert len(board.posts(topic, by=GM)) == 1


def test_rows_with_nulls_cost_no_one_a_roll(board, topic, other_topic, service):
    topic.nulls = ("last_post_id",)
    board.post(other_topic, PLAYERS[1], "Мимо").nulls = ("user_id",)
    assert "Охота" in service.say(other_topic, CAT, "[охота]")
    assert "Охота" in service.say(topic, PLAYERS[2], "[охота]")


def test_an_error_of_the_api_flags_no_roll_as_deleted(board, topic, service):
    service.say(topic, CAT, "[охота]")
    board.fail("post.get", "api_error", None)
    for _ in range(3):
        service.recheck()
    board.heal()
    assert not service.store.posts.get(3).misses
    assert "Охота" in service.say(topic, PLAYERS[1], "[охота]")


def test_the_oldest_of_too_many_changed_topics_is_answered(board, topic, service):
    board.post(topic, CAT, "[охота]")
    for _ in range(1110):
        board.add_topic(topic.section, "Тема", CAT, "")
    service.turn()
    assert len(board.posts(topic, by=GM)) == 1
