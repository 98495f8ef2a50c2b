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
