"""The pages about the game as a whole: weather, tallies, orders and the rules."""

from flask import Blueprint, render_template, request

from resolver.desk import odds_tables
from resolver.desk.orders import taking_orders
from resolver.desk.trial import tried
from resolver.desk.visit import asked_number, current_game
from resolver.engine.odds import mean
from resolver.game import summary
from resolver.game.stores import Pile
from resolver.model.cats import NO_CLAN
from resolver.store.scenes import WHOLE_FORUM, Scene

ACTS = 20
LONGEST_TRIAL = 2000

pages = Blueprint("game", __name__)


@pages.route("/weather", methods=["GET", "POST"])
@taking_orders
def weather() -> str:
    game = current_game()
    scenes: dict[int, dict[str, Scene]] = {WHOLE_FORUM: {}}
    for scene in game.store.scenes.all():
        if scene.key in game.book.keys:
            scenes.setdefault(scene.topic_id, {})[scene.key] = scene
    keys = [name for name, key in game.book.keys.items() if key.record == "scene"]
    return render_template("weather.html", scenes=scenes, keys=keys)


@pages.route("/tallies", methods=["GET", "POST"])
@taking_orders
def tallies() -> str:
    game = current_game()
    standings = summary.standings(game)
    done = {record.action for standing in standings for record in standing.records}
    clans = game.store.clans.names() or {NO_CLAN: ""}
    empty: dict[str, list[Pile]] = {name: [] for name in clans.values() if game.book.all_stores}
    return render_template(
        "tallies.html",
        stores=empty | summary.all_piles(game),
        clans={name: clan_id for clan_id, name in clans.items()},
        standings=standings,
        actions=[*(a for a in game.book.actions if a in done), *done.difference(game.book.actions)],
        kinds=sorted({tally for standing in standings for tally in standing.gained}),
    )


@pages.route("/orders", methods=["GET", "POST"])
@taking_orders
def orders() -> str:
    acts = current_game().store.audit.before(asked_number("before"), ACTS + 1)
    return render_template("orders.html", acts=acts[:ACTS], older=len(acts) > ACTS)


@pages.get("/rules")
def rules() -> str:
    game = current_game()
    book, text = game.book, request.args.get("tag", "").strip()[:LONGEST_TRIAL]
    topics, topic_id = game.store.topics.titles(), asked_number("topic")
    return render_template(
        "rules.html",
        tables=odds_tables.tables(book),
        text=text,
        topics=topics,
        trial=tried(game, text, topic_id if topic_id in topics else None) if text else None,
        mean=mean,
    )
