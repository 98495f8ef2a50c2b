"""How exchanges are gathered into fights."""

import time

import pytest

from resolver.game import fights
from resolver.store.posts import DAY
from tests.playing import Table


def played(*posts):
    """Each post is days ago, its author and its text."""
    table = Table()
    for name in ("Ольха", "Кремень", "Вьюнок", "Камыш"):
        table.post(name, "Пришли.")
    for ago, author, text in posts:
        table.post(author, text, at=time.time() - ago * DAY)
    return table


def numbers(table):
    """The list's fights, each of which is the same from whichever roll it is opened."""
    found = [[entry.id for entry in fight.entries] for fight in fights.recent(table.game, None)[0]]
    for own in found:
        assert all([e.id for e in fights.around(table.game, n).entries] == own for n in own)
    return found


BEGUN = (20, "Ольха", "[атака на Кремня]"), (20, "Кремень", "[защита] [атака на Ольху]")


@pytest.mark.parametrize(
    ("later", "wanted"),
    [
        ([(9, "Ольха", "[защита]")], [[2, 4]]),
        ([(9, "Ольха", "[атака на Кремня]")], [[2, 3, 4]]),
        ([(0, "Сова", "[мастер защита 3]"), (0, "Ольха", "[атака на Кремня]")], [[2, 3, 4]]),
        ([(10, "Кремень", "[защита от=лиса]"), (0, "Ольха", "[защита]")], [[2, 4, 5]]),
        ([(19, "Ольха", "[защита]"), (9, "Ольха", "[атака на Кремня]")], [[5], [2, 4]]),
        ([(0, "Сова", "[мастер отмена 3 причина=так]"), (0, "Ольха", "[атака на лису]")],
         [[4], [2, 3]]),
    ],
)  # fmt: skip
def test_a_fight_goes_on_for_as_long_as_an_attack_waits(later, wanted):
    assert numbers(played(*BEGUN, *later)) == wanted


def test_a_cat_that_left_a_long_fight_begins_its_own():
    long = [(ago, "Кремень", "[защита от=лиса]") for ago in (10, 8, 6, 4, 2)]
    table = played((10, "Ольха", "[защита от=лиса]"), *long, (2, "Ольха", "[защита от=барсук]"))
    assert numbers(table) == [[7], [1, 2, 3, 4, 5, 6]]


def test_a_long_fight_is_whole_and_paging_shows_each_once(gm, table, monkeypatch):
    monkeypatch.setattr(fights, "PAGE", 2)
    with table.store.transaction():
        for blow in range(160):
            table.post("Ольха", "[защита от=лиса]", at=time.time() - (160 - blow) * 3600)
            if blow % 50 == 0:
                table.post("Кремень", "[защита от=барсук]", topic=2 + blow)
    pages = [gm.open("/fights")]
    while older := pages[-1].links("[rel=next]"):
        pages.append(gm.open(f"/fights{older[0]}"))
    assert [page.all(".who") for page in pages] == [
        ["Лиса, Ольха", "Барсук, Кремень"],
        ["Барсук, Кремень"] * 2,
        ["Барсук, Кремень"],
    ]
    assert "160 ударов" in pages[0].text
    assert len(gm.open("/fights/1").all(".timeline > li")) == 160


@pytest.mark.parametrize(
    ("rules", "blow", "sparring", "told"),
    [
        ("classic", "защита от=лиса раны=5", "атака на лису сила=10", "1 удар · 1 учебный удар"),
        ("classic-en", "defend from=fox wounds=5", "attack on fox strength=10", "1 blow · 1 pr"),
    ],
)
def test_sparring_is_in_no_total(gm, table, blow, sparring, told):
    table.post("Alder", f"[{sparring} {table.game.book.key_for('sparring')}]")
    assert gm.open("/fights").all(".outcome")[0].lower() == table.game.book.key_for("sparring")
    table.post("Alder", f"[{blow}]")
    taken, listed = table.log[1]["damage"], gm.open("/fights")
    assert told in listed.text and gm.open("/fights/1").all("aside dd") == [str(taken), "0"]
