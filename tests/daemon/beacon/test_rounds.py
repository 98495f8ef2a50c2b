"""Which round and which key a roll takes."""

import shutil
import time

from resolver.model.beacon import Round
from resolver.practice.beacon import Beacon
from tests.boards import GM
from tests.daemon.beacon.steps import DICE, faces, order, round_of, start_with
from tests.daemon.witness import FIRE, HUNT, SAND, blocks


def test_a_reply_names_its_round_and_the_log_keeps_the_signature(board, service, beacon, topic):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    (entry,), (reply,) = service.log, blocks(board)
    number = service.config.beacon.round_after(post.posted)
    assert entry["beacon"] == {"round": number, "signature": beacon.signature(number)}
    mark = Round.signed(number, beacon.signature(number)).mark
    assert f"[url={beacon.url}/a/public/{number}]drand[/url] {mark}" in reply
    assert entry["flags"] == []


def test_the_same_data_and_post_give_other_dice_under_another_beacon(
    board, service, beacon, topic, tmp_path
):
    board.post(topic, FIRE, DICE)
    data, kept, thrown = service.config.data_dir, tmp_path / "kept", []
    service.stop()
    shutil.copytree(data, kept)
    with Beacon(period=1) as other:
        for settings in (beacon.settings(), other.settings(), None, beacon.settings()):
            shutil.rmtree(data)
            shutil.copytree(kept, data)
            service.start()
            start_with(service, settings)
            service.daemon.turn(deliver=False)
            thrown.append(str(faces(service.log[0])))
            service.stop()
    service.start()
    assert len(set(thrown[:3])) == 3 and thrown[3] == thrown[0]


def test_the_round_follows_from_the_post_or_its_edit_and_not_from_the_poll(
    board, service, topic, monkeypatch
):
    mended = board.post(topic, FIRE, "[ахота]")
    service.turn()
    now = int(time.time())
    plain, touched = (board.post(topic, SAND, DICE, at=now + 1) for _ in range(2))
    board.edit(mended, HUNT)
    board.edit(touched, "[кубик 2d6]")
    mended.edited, touched.edited = now + 2, now + 3
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 60)
    service.recheck()
    rounds_after = service.config.beacon.round_after
    assert {entry["post_id"]: round_of(entry) for entry in service.log} == {
        plain.id: rounds_after(now + 1),
        mended.id: rounds_after(now + 2),
        touched.id: rounds_after(now + 3),
    }


def test_an_edit_that_the_board_leaves_unmarked_goes_by_first_sight(
    board, service, topic, monkeypatch
):
    post = board.post(topic, FIRE, "Пока без броска [так].")
    service.turn()
    board.edit(post, DICE, silent=True)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 60)
    service.recheck()
    assert round_of(service.log[0]) >= service.config.beacon.round_after(post.posted + 60)


def test_a_roll_posted_in_a_pause_takes_the_round_after_its_end(service, topic, monkeypatch):
    service.say(topic, GM, "[мастер пауза]")
    service.say(topic, FIRE, DICE)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 60)
    ended = time.time()
    for text in ("продолжить", "пауза", "продолжить"):
        order(service, text)
    service.turn()
    assert round_of(service.log[0]) - service.config.beacon.round_after(ended) in (0, 1)


def test_retiring_a_key_before_the_poll_gives_no_other_dice(board, service, topic):
    board.post(topic, FIRE, DICE)
    order(service, "ключ")
    service.turn()
    assert service.log[0]["key"].startswith("1-")


def test_no_roll_uses_a_key_that_is_published(board, serve, beacon, topic, keys_topic):
    service = serve(forum={"keys_topic": keys_topic.id}, beacon=beacon.settings())
    post = board.post(topic, FIRE, DICE, held=True)
    order(service, "ключ")
    service.turn()
    board.approve(post)
    service.recheck()
    assert service.log[0]["key"].startswith("2-")
