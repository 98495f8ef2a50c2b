"""Games played in English, with something for every page to show."""

import time
from pathlib import Path

from resolver.store.posts import DAY
from resolver.store.topics import WatchedTopic

WOLVES = str(Path(__file__).with_name("wolves-en.yaml"))


def _begin(table):
    table.accounts = {"Owl": 2}
    for topic_id, title in enumerate(("The clearing", "Old ravine"), 1):
        table.store.topics.save(WatchedTopic(topic_id, title=title))
    for name in ("Alder", "Flint", "Reed"):
        table.post(name, "Here.")


def _orders(table, *orders):
    for order in orders:
        assert "not carried out" not in table.post("Owl", f"[gm {order}]"), order


def play_cats(table):
    _begin(table)
    _orders(
        table,
        "sheet Alder player=Alder clan=Thunder scent=2 healing=5 age=30",
        "sheet Flint player=Flint clan=River strength=3 age=1",
        "season=summer weather=rain",
        "here weather=fog",
        "stock Thunder prey=3",
        "animal raccoon",
    )
    table.post("Alder", "[hunt scent=4]", at=time.time() - 400 * DAY)
    table.post("Alder", "[herbs moss, cobweb] [roll 4d6kh3]")
    table.edit(table.last, "[herbs moss, cobweb] [roll 4d6kh3+5]")
    table.post("Flint", "[attack target=Alder]", topic=2)
    table.post("Alder", "[defend] [attack target=Flint]", topic=2)
    table.post("Reed", "[attack target=fox] [check bonus=5] [hunt scent=99]")
    _orders(table, "recompute 1 scent=3 reason=an old sheet", "void 2 reason=the wrong topic")


def play_wolves(table):
    _begin(table)
    _orders(
        table,
        "sheet Alder player=Alder pack=North strength=1 years=3 fur=2 coat=grey",
        "sheet Flint player=Flint pack=South years=1 fur=0",
        "here wind=storm",
    )
    table.post("Alder", "[leap target=Flint] [chase]")
    table.post("Flint", "[rage] [attack target=bear]")
    table.post("Owl", "[famine pack=South]")


def addresses(table):
    log = table.log
    return [
        "/", "/log", "/log?q=nothing", "/sheets", "/sheets/1", "/sheets/new", "/sheets/import",
        "/weather", "/fights", "/tallies", "/dice", "/rules", "/rules?tag=attack target=Flint",
        "/orders", "/login", "/log.csv", "/sheets.csv",
        *(f"/rolls/{line['id']}" for line in log),
        *(f"/fights/{line['id']}" for line in log if len(line["sides"]) > 1),
    ]  # fmt: skip
