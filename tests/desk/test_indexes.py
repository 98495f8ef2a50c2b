"""The tables that triggers keep beside the log."""

import time
from collections import Counter

from resolver.store.posts import DAY
from resolver.store.search import Filter
from tests.playing import Table


def play(table):
    """Every way in which an entry is rewritten. Returns the 2d6 totals really thrown."""
    table.post("Ольха", "[травы мох, паутина нюх=2]", at=time.time() - 9 * DAY)
    table.post("Ольха", "[проверка бонус=4] [ахота]")
    table.edit(table.last, "[проверка бонус=4] [охота]")
    table.gm("одобрить 2")
    table.post("Кремень", "[атака на Ольху] [кубик 1к20]")
    table.post("Ольха", "[защита]")
    table.gm("отмена 2 причина=ёжик")
    thrown = [roll["dice"] for line in table.log for roll in line["rolls"]]
    table.gm("пересчёт 1 нюх=3 причина=раз")
    table.gm(f"пересчёт {table.log[-1]['id']} нюх=4 причина=два")
    return Counter(sum(dice) for dice in thrown if len(dice) == 2)


def check(store, thrown):
    def found(**wanted):
        return [entry.id for entry in store.log.stream(Filter(**wanted))]

    last = store.log.highest()
    assert +Counter(store.log.throws("2d6")) == thrown
    assert found(words="паутина") == found(until=time.time() - DAY) == [1, last - 1, last]
    assert found(words="ежик") == [2] and found(words="ахота") == []


def test_they_follow_the_log_and_count_recomputed_dice_once():
    table = Table()
    check(table.store, play(table))


def test_no_filter_sorts_the_log():
    table = Table()
    for wanted in (Filter(), Filter(cats=("sheet:1",)), Filter(flagged=True), Filter(words="мох"),
                   Filter(action="hunt", topic_id=1), Filter(status="void", since=1)):  # fmt: skip
        sql, values = wanted.sql(100, newest_first=True)
        steps = [row["detail"] for row in table.store.db.run(f"EXPLAIN QUERY PLAN {sql}", *values)]
        assert not [step for step in steps if "TEMP B-TREE" in step or step == "SCAN e"], wanted


def test_the_referee_never_walks_the_log():
    table, run = Table(), []
    table.store.db.connection.set_trace_callback(run.append)
    play(table)
    table.store.db.connection.set_trace_callback(None)
    queries = [sql for sql in run if sql.startswith("SELECT") and "entries" in sql]
    steps = {row[3] for sql in queries for row in table.store.db.run(f"EXPLAIN QUERY PLAN {sql}")}
    assert queries and not [step for step in steps if step in ("SCAN entries", "SCAN e")]
