"""A whole evening on the practice board, over HTTP."""

import re

from resolver.game import sheets
from resolver.game.verify import mismatches
from tests.boards import GM, PLAYERS
from tests.playing import Service

FIRE, SAND, GREY = PLAYERS


def play_evening(board, service):
    say, topic = service.say, board.topics[1]
    for name in PLAYERS:
        say(topic, name, "Мяу.")
    say(
        topic,
        "Сова",
        "Ночью выпал снег.\n[мастер сезон=зима погода=снег]\n"
        f"[мастер анкета Огнегрив игрок={FIRE} племя=Грозовое сила=6 возраст=40 размер=крупный]\n"
        f"[мастер анкета Песчаная Буря игрок={SAND} племя=Грозовое сила=6 нюх=8 охота=5]\n"
        f"[мастер анкета Крутобок игрок={GREY} племя=Речное сила=2 возраст=20 размер=средний]",
    )
    say(topic, FIRE, "Огнегрив прыгнул первым. [атака на Крутобока]")
    say(topic, SAND, "Она зашла сбоку. [удар по Крутобоку]")
    service.restart()
    say(topic, GREY, "Он извернулся и ударил в ответ. [атака на Песчаную Бурю] [защита]")
    say(topic, SAND, "[уворот]")
    say(topic, "Сова", "Из кустов вылетает лиса! [атака кто=лиса цель=Огнегрив сила=6]")
    say(topic, FIRE, "[защита от лисы]")
    say(topic, SAND, "Драка дракой, а племя надо кормить. [охота на мышь нюх=10]")
    say(topic, "Сова", "[мастер пересчёт 3 ловкость=2 причина=в анкете забыта ловкость]")
    say(topic, "Сова", "[мастер отмена 7 причина=лиса пробежала мимо]")
    return say(topic, "Сова", "[мастер сводка]")


def test_replies_log_and_sheets_agree_at_the_end(board, tmp_path):
    gm = board.add_account("Сова")
    forum = {"game_masters": [gm.id], "staff_topic": 2}
    with Service(board, tmp_path, forum=forum) as service:
        summary = play_evening(board, service)
        log = {line["id"]: line for line in service.log}
        damage = {s.name: service.game.damage(s.cat) for s in service.store.sheets.all()}
        assert sheets.find_sheet(service.game, SAND).facts["нюх"] == 8
        entries = list(service.store.log.stream())
        assert [m for entry in entries for m in mismatches(entry, service.store.keys)] == []

    told = {n: (line["status"], [side["cat"] for side in line["sides"]]) for n, line in log.items()}
    assert told == {
        3: ("void", [FIRE, SAND, GREY]),
        5: ("resolved", [GREY, SAND]),
        7: ("void", ["лиса", FIRE]),
        8: ("resolved", [SAND]),
        9: ("resolved", [FIRE, SAND, GREY]),
    }
    assert [roll["dice"] for roll in log[9]["rolls"]] == [roll["dice"] for roll in log[3]["rolls"]]
    assert log[9]["damage"] == log[3]["damage"] - 2
    assert damage == {FIRE: 0, SAND: log[5]["damage"], GREY: log[9]["damage"]}
    assert [flag["kind"] for line in log.values() for flag in line["flags"]] == ["claim"]

    replies = "\n\n".join(post.text for post in board.posts(board.topics[1], by=GM))
    for number, line in log.items():
        (block,) = re.findall(rf"\[b\]Бросок № {number} ·.*?§", replies, re.DOTALL)
        sums = re.findall(r": (\d) \+ (\d).* = (\d+)", block)
        assert sums == [(*map(str, r["dice"]), str(r["total"])) for r in line["rolls"]]
    assert "размер +1" in replies
    assert "возраст −1" in replies
    assert "Бросок № 7 отменён" in replies
    assert "Грозовое, дичь: добыто 1" in summary
    (digest,) = board.posts(board.topics[2], by=GM)
    assert "в теге нюх 10, а по анкете 8" in digest.text
    assert "[мастер проверено 8]" in digest.text
