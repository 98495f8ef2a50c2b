"""Dice that take in a round of a beacon. Every beacon here is our own, on loopback."""

import logging
import re
import shutil
import socket
import threading
import time

import pytest

from resolver.config import PollConfig
from resolver.config.beacon import BeaconConfig
from resolver.daemon import mirrors, rounds
from resolver.game.holdings import Holdings
from resolver.game.orders import Sender, give_written
from resolver.game.verify import check
from resolver.model.beacon import Round
from resolver.model.messages import Refusal
from resolver.practice.beacon import Beacon
from resolver.store.rounds import KeptRound
from tests.boards import GM
from tests.daemon.witness import FIRE, GREY, HUNT, SAND, back_up, blocks, flags, put_back, settle
from tests.operations.running import command

DICE = "[кубик 10d100]"
ATTACK = f"[атака цель={GREY} сила=10]"
HELD = "[проверка бонус=3]"
HEALTH = "keys: {жизнь: {type: number, role: health, record: sheet, start: 50, max: 50}}"
EARLIER = 10  # seconds


@pytest.fixture(scope="module")
def _running():
    with Beacon(period=1) as beacon:
        yield beacon


@pytest.fixture
def beacon(_running, monkeypatch):
    """Each roll's round is one that is out already, so that no test has to wait for it."""
    monkeypatch.setattr("resolver.config.beacon.MARGIN", -EARLIER)
    monkeypatch.setattr(rounds, "SHORTEST_PAUSE", 0.02)
    monkeypatch.setattr(rounds, "PATIENCE", 30)
    _running.faults.clear()
    _running.asked.clear()
    return _running


@pytest.fixture
def service(serve, beacon):
    return serve(beacon=beacon.settings("a", "b") | {"wait": 600})


def go_down(beacon, fault="down"):
    beacon.faults |= {"a": fault, "b": fault}


def come_back(service, beacon):
    beacon.faults.clear()
    service.daemon.linger(30)
    service.turn()


def time_runs_out(service):
    service.store.db.run("UPDATE pending SET joined = joined - 600, asked = asked - 600")
    service.daemon.linger(30)


def start_with(service, settings):
    beacon = settings and BeaconConfig.model_validate(settings)
    service.config = service.config.model_copy(update={"beacon": beacon})
    service.restart()


def order(service, text):
    return give_written(service.game, f"[мастер {text}]", Sender("Сова", "desk"))


def round_of(entry):
    return entry["beacon"]["round"]


def faces(entry):
    return [roll["dice"] for roll in entry["rolls"]]


def verify(service):
    return command("verify", "--config", service.config_path)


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


@pytest.mark.parametrize("fault", ["behind", "down", "garbled", "forged"])
def test_a_bad_mirror_is_passed_over_and_then_asked_last(service, beacon, topic, fault, caplog):
    beacon.faults["a"] = fault
    assert f"{beacon.url}/b/public/" in service.say(topic, FIRE, DICE)
    assert flags(service) == []
    assert ("forged" in caplog.text) == (fault == "forged")
    assert service.daemon.line._rounds._urls[0].endswith("/b")


@pytest.mark.parametrize(("fault", "said"), [("down", "не ответил"), ("forged", "подделка")])
def test_with_no_round_the_key_alone_rolls_and_all_are_told(
    board, service, beacon, topic, fault, said, caplog
):
    go_down(beacon, fault)
    assert service.say(topic, FIRE, DICE) == ""
    service.restart()
    service.turn()
    assert service.log == []
    time_runs_out(service)
    (entry,), (reply,) = service.log, blocks(board)
    assert "только по ключу" in reply and "drand —" in reply
    assert entry["beacon"] is None
    assert [(f["kind"], said in f["text"]) for f in entry["flags"]] == [("beacon", True)]
    assert f"{beacon.url}/b: it" in caplog.text
    assert check(service.store, 1) == (True, [])


def test_a_mirror_is_given_a_moment_to_get_a_fresh_round(service, beacon, topic, monkeypatch):
    monkeypatch.setattr(rounds, "GRACE", 600)
    monkeypatch.setattr(rounds, "PATIENCE", 0.05)
    beacon.faults |= {"a": "behind", "b": "silent"}
    assert service.say(topic, FIRE, DICE) == ""
    come_back(service, beacon)
    assert service.log[0]["beacon"] and all(path.startswith("/a/") for path in beacon.asked)


def test_a_fault_in_the_check_itself_stops_no_roll(service, topic, monkeypatch):
    monkeypatch.setattr(mirrors, "is_genuine", lambda *_: 1 / 0)
    service.say(topic, FIRE, DICE)
    time_runs_out(service)
    assert flags(service) == ["beacon"]


def test_a_roll_that_breaks_the_referee_leaves_the_line(service, beacon, topic, monkeypatch):
    go_down(beacon)
    service.say(topic, FIRE, HUNT)
    service.say(topic, SAND, DICE)
    monkeypatch.setattr("resolver.engine.cast._check", lambda *_: 1 / 0)
    come_back(service, beacon)
    assert (flags(service), [entry["action"] for entry in service.log]) == (["broken"], ["dice"])


def test_a_silent_beacon_holds_up_no_turn(service, beacon, topic, monkeypatch):
    monkeypatch.setattr(rounds, "PATIENCE", 0.01)
    monkeypatch.setattr(mirrors, "TIMEOUT", 600)
    go_down(beacon, "silent")
    assert service.say(topic, FIRE, DICE) == ""
    assert "Распоряжение выполнено" in service.say(topic, GM, "[мастер погода ливень]")
    assert len(beacon.asked) <= 1  # the first mirror still hasn't answered


def test_orders_and_hints_pass_a_late_roll_and_do_not_change_it(board, service, beacon, topic):
    service.say(topic, GM, f"[мастер анкета Ольха игрок={FIRE} нюх=1]")
    go_down(beacon)
    service.say(topic, FIRE, "[охота]")
    assert "[охота" in service.say(topic, FIRE, "[ахота]")
    assert "Распоряжение выполнено" in service.say(topic, GM, "[мастер погода ливень]")
    order(service, "анкета Ольха нюх=3")
    order(service, "ключ")
    service.say(topic, GM, "[мастер пауза]")
    come_back(service, beacon)
    _, hunt = service.log
    values = hunt["sides"][0]["values"]
    assert (values["нюх"]["value"], "погода" in values, hunt["key"][0]) == (1, False, "1")


@pytest.mark.parametrize(("slip_first", "mended"), [(False, "resolved"), (True, "refused")])
def test_a_mended_tag_is_a_spare_only_if_the_pending_roll_was_asked_for_after_it(
    board, service, beacon, topic, slip_first, mended
):
    go_down(beacon)
    texts = [HUNT, "[ахота]"][:: -1 if slip_first else 1]
    slip = {text: board.post(topic, FIRE, text) for text in texts}["[ахота]"]
    service.turn()
    come_back(service, beacon)
    board.edit(slip, "[охота нюх=1]")
    service.recheck()
    assert [entry["status"] for entry in service.log] == [mended, "resolved"]
    assert ("такая же заявка" in blocks(board)[-1]) == slip_first


def test_rolls_keep_their_order_and_meet_each_other_s_results(board, service, beacon, topic):
    go_down(beacon)
    posts = [
        board.post(topic, who, text)
        for who, text in ((SAND, HUNT), (FIRE, ATTACK), (GREY, "[защита]"), (GREY, "[защита]"))
    ]
    service.turn()
    assert service.log == []
    come_back(service, beacon)
    assert [(entry["post_id"], entry["status"]) for entry in service.log] == [
        (posts[0].id, "resolved"),
        (posts[2].id, "resolved"),
        (posts[3].id, "refused"),
    ]
    assert round_of(service.log[1]) == service.config.beacon.round_after(posts[2].posted)


def test_a_limit_counts_the_rolls_ahead_in_the_line(serve, beacon, topic, tmp_path):
    rules = "extends: classic\nactions:\n  hunt:\n    per_day: 1\n"
    (tmp_path / "rules.yaml").write_text(rules, encoding="utf-8")
    service = serve(beacon=beacon.settings("a"), rules="rules.yaml")
    go_down(beacon)
    for _ in range(2):
        service.say(topic, FIRE, HUNT)
    come_back(service, beacon)
    assert [entry["status"] for entry in service.log] == ["resolved", "refused"]


def test_a_blow_lands_before_the_healing_that_was_ordered_after_it(service, beacon, topic):
    service.say(
        topic, GM, f"[мастер анкета Ольха игрок={GREY}] [мастер анкета Гром игрок={FIRE} сила=10]"
    )
    order(service, "анкета Ольха раны=1")
    go_down(beacon)
    for _ in range(4):
        service.say(topic, FIRE, "[атака Ольха]")
        service.say(topic, GREY, "[защита]")
    order(service, "лечить Ольха")
    come_back(service, beacon)
    fights = [entry for entry in service.log if entry["status"] == "resolved"]
    assert [fight["sides"][1]["values"]["раны"]["value"] for fight in fights] == [1] * 4
    assert any(fight["damage"] for fight in fights)
    assert service.game.damage(service.store.sheets.get(1).cat) == 0


@pytest.mark.parametrize(
    ("healing", "health"),
    [("лечить всех", ""), ("лечить Ольха", HEALTH), ("лечить Ольха 30", HEALTH)],
)
def test_healing_reaches_one_whom_only_a_pending_blow_hurts(
    serve, beacon, topic, tmp_path, healing, health
):
    (tmp_path / "rules.yaml").write_text(f"extends: classic\n{health}", encoding="utf-8")
    service = serve(beacon=beacon.settings("a"), rules="rules.yaml")
    service.say(topic, GREY, "Я здесь.")
    order(service, f"анкета Ольха игрок={GREY} раны=0")
    go_down(beacon)
    service.say(topic, GM, "[атака кто=Гром цель=Ольха сила=10] [защита кто=Ольха]")
    order(service, healing)
    come_back(service, beacon)
    (fight,), cat = service.log, service.store.sheets.get(1).cat
    assert fight["status"] == "resolved" and service.game.damage(cat) == 0
    assert Holdings(service.game, cat, time.time()).kept.get("жизнь", 50) == 50


def test_a_catch_up_keeps_rolls_and_orders_in_the_order_posted(board, service, topic):
    board.post(topic, FIRE, DICE)
    board.post(topic, GM, "[мастер отмена 1 причина=не туда]")
    service.turn()
    assert [entry["status"] for entry in service.log] == ["void"]


@pytest.mark.parametrize(("whose", "change"), [("defence", "edited"), ("attack", "deleted")])
def test_a_post_changed_once_its_round_is_out_is_rolled_as_it_was(
    board, service, beacon, topic, change, whose
):
    attack = board.post(topic, FIRE, ATTACK)
    service.turn()
    go_down(beacon)
    defence = board.post(topic, GREY, "[защита ловкость=1]")
    service.turn()
    post, text = (attack, ATTACK.replace("10", "9")) if whose == "attack" else (defence, "[защита]")
    board.edit(post, text) if change == "edited" else board.delete(post)
    for _ in range(2):
        service.recheck()
    come_back(service, beacon)
    (fight,) = service.log
    assert [side["tag"] for side in fight["sides"]] == [ATTACK, "[защита ловкость=1]"]
    assert [flag["kind"] for flag in fight["flags"]] == [change]


@pytest.mark.parametrize(
    ("tag", "verb", "said"), [(HELD, "одобрить", "approved"), (ATTACK, "защита", "force_pending")]
)
def test_the_gm_decides_before_the_round_is_known_and_can_t_take_it_back(
    board, service, beacon, topic, tag, verb, said, monkeypatch
):
    board.post(topic, GREY, "Я здесь.")
    service.say(topic, FIRE, tag)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 60)
    given = time.time()
    assert order(service, f"{verb} 1")[0].id == said
    assert flags(service) == []
    for again in (f"{verb} 1", "отмена 1"):
        with pytest.raises(Refusal, match="being_rolled"):
            order(service, again)
    service.turn()
    (entry,) = service.log
    assert round_of(entry) >= service.config.beacon.round_after(given)


def test_an_order_that_an_earlier_roll_overtakes_goes_back_to_the_gm(board, service, beacon, topic):
    board.post(topic, GREY, "Я здесь.")
    service.say(topic, FIRE, ATTACK)
    service.say(topic, SAND, ATTACK)
    go_down(beacon)
    service.say(topic, SAND, f"{HUNT} [атака цель={FIRE} сила=1]")  # in place of her first attack
    order(service, "защита 1")  # which would have met both
    come_back(service, beacon)
    attack = service.log[0]
    assert attack["status"] == "waiting"
    assert "Распоряжение не выполнено" in attack["flags"][0]["text"]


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


@pytest.mark.parametrize("missed", [False, True])
def test_a_recompute_meets_the_same_faces(board, service, beacon, topic, missed):
    if missed:
        go_down(beacon)
    service.say(topic, FIRE, "[проверка бонус=1]")
    time_runs_out(service)
    beacon.faults.clear()
    service.say(topic, GM, "[мастер пересчёт 1 бонус=0 причина=так]")
    old, new = service.log
    assert (faces(new), new["beacon"]) == (faces(old), old["beacon"])
    marks = re.findall(r"drand(?:\[/url\])? (—|\d+/\w+)", "".join(blocks(board)))
    assert len(marks) == 2 and marks[0] == marks[1]


@pytest.mark.parametrize("then", ["up", "down", "off"])
def test_a_restore_meets_the_faces_that_the_forum_shows(board, service, beacon, topic, then):
    settings = beacon.settings("a", "b")
    go_down(beacon)
    service.say(topic, FIRE, DICE)
    back_up(service)  # with that roll in the line
    time_runs_out(service)
    beacon.faults.clear()
    for who, text in ((FIRE, ATTACK), (GREY, f"[защита] {DICE}"), (SAND, HELD)):
        service.say(topic, who, text)
    service.say(topic, GM, f"[мастер одобрить {service.log[-1]['id']}]")
    before, said = service.log, blocks(board)
    assert [bool(entry["beacon"]) for entry in before] == [False, True, True, True]

    put_back(service)
    if then == "down":
        go_down(beacon)
    start_with(service, None if then == "off" else settings)
    settle(service)
    assert [(e["id"], faces(e)) for e in service.log] == [(e["id"], faces(e)) for e in before]
    assert blocks(board) == said
    if then != "up":
        assert "known only from its reply" in check(service.store, before[-1]["id"])[1][0]
    beacon.faults.clear()
    start_with(service, settings)
    service.turn()
    service.daemon.linger(30)
    service.turn()
    assert [entry["beacon"] for entry in service.log] == [entry["beacon"] for entry in before]


def test_rolls_in_the_line_are_made_when_the_beacon_is_switched_off(service, beacon, topic):
    go_down(beacon)
    service.say(topic, FIRE, DICE)
    start_with(service, None)
    reply = service.say(topic, SAND, DICE)
    assert reply.count("drand —") == 1 and len(service.log) == 2


def test_a_round_is_answered_as_it_comes_and_waits_for_no_poll(board, service, beacon, topic):
    go_down(beacon)
    board.post(topic, FIRE, DICE)
    daemon, polled, answered = service.daemon, threading.Event(), threading.Event()
    daemon.config = daemon.config.model_copy(update={"poll": PollConfig(interval=3600)})
    between = daemon.between_turns
    daemon.between_turns = lambda: (between(), blocks(board) and answered.set())
    with daemon.running(lambda: (daemon.tick(), polled.set())):
        assert polled.wait(30) and not blocks(board)
        beacon.faults.clear()
        assert answered.wait(30)


def test_verify_checks_each_round_with_no_network(service, beacon, topic):
    service.say(topic, FIRE, DICE)
    beacon.asked.clear()
    assert "Rolls checked: 1. Not matching: 0." in verify(service).output
    store, mark = service.store, service.store.log.get(1).beacon
    kept, number = store.rounds.get(mark), Round.of(mark).number
    other = Beacon()
    for wrong, said in (
        (KeptRound(mark, beacon.signature(number + 1), kept.public_key), "forged signature"),
        (KeptRound(mark, other.signature(number), other.public_key), "of another chain"),
    ):
        store.rounds.save(wrong)
        result = verify(service)
        assert result.exit_code == 1 and said in result.output
    store.rounds.save(KeptRound(f"{number}/{'0' * 16}", kept.signature, kept.public_key))
    store.db.run("UPDATE entries SET beacon = ?", f"{number}/{'0' * 16}")
    assert "the roll was made with 0000" in verify(service).output
    assert beacon.asked == []


def test_doctor_tries_each_mirror(service, beacon, monkeypatch):
    beacon.faults["a"] = "forged"
    result = command("doctor", "--config", service.config_path)
    assert re.search(r"fault +beacon: \S+/a: its signature is forged", result.output)
    assert re.search(r"ok +beacon: \S+/b: round \d+", result.output)
    beacon.faults["a"] = "down"
    result = command("doctor", "--config", service.config_path)
    assert re.search(r"note +beacon: \S+/a: it answered with status 503", result.output)
    assert result.exit_code == 0
    beacon.genesis -= 30  # as if our clock were behind
    monkeypatch.setattr("resolver.config.beacon.MARGIN", 10)
    assert "clock is behind" in command("doctor", "--config", service.config_path).output
    beacon.genesis += 30
    go_down(beacon)
    result = command("doctor", "--config", service.config_path)
    assert "fault beacon: no mirror" in result.output and result.exit_code == 1


def test_mirrors_are_reached_through_the_proxy_whose_password_stays_secret(beacon, monkeypatch):
    settings = BeaconConfig.model_validate(beacon.settings())
    for name in ("no_proxy", "NO_PROXY", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as closed:  # ours, and never listening
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://me:secret@127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(mirrors.Unreachable, match=r"^the proxy opened no way to it$"):
            mirrors.Mirrors(settings).signature(settings.urls[0], 1)
    assert beacon.asked == []


def test_the_journal_says_that_a_roll_waits_and_then_what_it_came_to(service, topic, caplog):
    caplog.set_level(logging.INFO)
    service.say(topic, FIRE, HUNT)
    assert re.search(r"hunt waits for the beacon\n.*hunt resolved \(roll 1\)", caplog.text)
