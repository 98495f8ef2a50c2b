"""A tag that wasn't rolled can't be kept as a second try."""

import pytest

from tests.playing import Table


def rolled(table):
    return sum(line["status"] == "resolved" for line in table.log)


@pytest.mark.parametrize("spare", ["[проверка нюх=99]", "[проверка бонус=3]", "[праверка]"])
@pytest.mark.parametrize("edits", [["[проверка]"], ["убрано", "[проверка]"]])
def test_a_spare_is_not_rolled_after_a_later_roll(spare, edits):
    table = Table()
    table.post("Ольха", spare)
    first = table.last
    table.post("Ольха", "[проверка]")
    replies = [table.edit(first, text) for text in edits]
    assert "уже была такая же заявка" in replies[-1]
    assert rolled(table) == 1


def test_a_spare_is_not_rolled_after_a_roll_added_to_an_older_post():
    table = Table()
    table.post("Ольха", "Просто пост")
    older = table.last
    table.post("Ольха", "[праверка]")
    table.edit(older, "[проверка]")
    assert "уже была такая же заявка" in table.edit(table.last, "[проверка]")


@pytest.mark.parametrize("post", ["[проверка] [праверка]", "[праверка] [проверка]"])
def test_a_tag_mended_beside_a_known_roll_is_rolled_and_flagged(post):
    table = Table()
    table.post("Ольха", post)
    table.edit(table.last, "[проверка] [проверка сила=1]")
    assert (rolled(table), table.flags) == (2, ["afterthought"])


def test_a_tag_added_to_an_older_post_is_rolled_and_flagged():
    table = Table()
    table.post("Ольха", "Просто пост")
    first = table.last
    table.post("Ольха", "[охота]")
    table.edit(first, "[охота]")
    assert (rolled(table), table.flags) == (2, ["afterthought"])


def test_an_old_number_does_not_approve_a_bonus_raised_since():
    table = Table()
    table.post("Ольха", "[проверка бонус=2]")
    assert "№ 2 ждёт мастера" in table.edit(table.last, "[проверка бонус=100]")
    table.gm("одобрить 1")
    assert (rolled(table), table.flags) == (0, ["held"])
