"""The pages that read the log: what needs the GM, the rolls, the fights and the dice."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver.daemon.health import is_polling
from resolver.desk import fairness
from resolver.desk.orders import taking_orders
from resolver.desk.visit import asked_date, asked_number, current_game, desk, download, whole
from resolver.game import export, fights, log_cats
from resolver.game.attention import AWAITING_GM, awaits_gm, folded
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.pending import is_in_line
from resolver.model.beacon import Round
from resolver.model.messages import Refusal
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.scenes import WHOLE_FORUM
from resolver.store.search import Filter
from resolver.tags.orders import Order, read_order

PAGE, MATTERS, LATEST = 25, 20, 5
FLAGS_READ = 250  # of each sort, so that the first page costs the same however many are open
OUTCOMES: dict[str, dict[str, Any]] = {
    "success": {"success": True},
    "failure": {"success": False},
    **{status: {"status": status} for status in ("held", "waiting", "refused", "void")},
}

pages = Blueprint("log", __name__)


@dataclass
class Matter:
    """One thing to decide: an entry with its open flags, or a flag that has no entry."""

    entry: Entry | None
    flags: list[Flag]
    repeats: list[Flag]  # the flag that brought it here, and those folded with that
    promotion: Order | None = None  # the order that confirms it


@pages.route("/", methods=["GET", "POST"])
@taking_orders
def home() -> str:
    game = current_game()
    return render_template(
        "home.html",
        matters=_matters(game),
        most=MATTERS,
        polling=is_polling(game.store, desk().config.poll),
        scene=game.scene(WHOLE_FORUM, time.time()),
        latest=game.store.log.before(None, Filter(), LATEST),
    )


def _matters(game: Game) -> list[Matter]:
    """What awaits the GM goes first, the oldest on top, and then the newest of the rest."""
    store, matters = game.store, dict[int, Matter]()
    awaiting = [*store.flags.troubles(), *store.flags.open_of(AWAITING_GM, FLAGS_READ)]
    newest = [flag for flag in store.flags.newest_open(FLAGS_READ) if not awaits_gm(flag)]
    for alike in folded(game, awaiting + newest):
        flag = alike[0]
        if len(matters) < MATTERS and (key := flag.entry_id or -(flag.id or 0)) not in matters:
            entry = store.log.get(flag.entry_id)
            flags = store.flags.open_on(entry.id) if entry else [flag]
            matters[key] = Matter(entry, flags, alike, _promotion(game, flag))
    return list(matters.values())


def _promotion(game: Game, flag: Flag) -> Order | None:
    with suppress(Refusal):  # the order's words may have changed since it was flagged
        return read_order(game.book, flag.after) if flag.kind == "promotion" else None
    return None


def _wanted(game: Game) -> Filter:
    asked, words = request.args, request.args.get("q", "").strip()
    since, until = export.span(game, asked_date("since"), asked_date("until"))
    return Filter(
        cats=log_cats.ids_like(game, asked["cat"]) if asked.get("cat") else (),
        action=asked.get("action") or None,
        topic_id=asked_number("topic"),
        since=since,
        until=until,
        flagged=bool(asked.get("flagged")),
        words=words,
        named=log_cats.ids_named(game, words),
        **OUTCOMES.get(asked.get("outcome", ""), {}),
    )


@pages.get("/log")
def log() -> ResponseReturnValue:
    game = current_game()
    entries, wanted = game.store.log, _wanted(game)
    if named := entries.get(whole(wanted.words.lstrip("№#"))):
        return redirect(url_for(".roll", number=named.id))
    before, after = asked_number("before"), asked_number("after")
    if after:
        found = entries.after(after, wanted, PAGE + 1)
        shown, newer, older = found[:PAGE][::-1], len(found) > PAGE, True
    else:
        found = entries.before(before, wanted, PAGE + 1)
        shown, newer, older = found[:PAGE], bool(before), len(found) > PAGE
    book = game.book
    rolled = [name for name, action in book.actions.items() if action.kind not in ("help", "order")]
    return render_template(
        "log.html",
        entries=shown,
        newer=newer,
        older=older,
        filtered=wanted != Filter(),
        cats=log_cats.listed(game),
        actions=dict.fromkeys(map(book.logged_as, rolled)),
        topics=entries.topics(),
    )


@pages.get("/log.csv")
def log_csv() -> ResponseReturnValue:
    wanted = _wanted(current_game())
    return download("log.csv", lambda game: export.as_csv(game, game.store.log.stream(wanted)))


@pages.route("/rolls/<int:number>", methods=["GET", "POST"])
@taking_orders
def roll(number: int) -> ResponseReturnValue:
    game = current_game()
    entry = game.store.log.get(number) or abort(404)
    if request.method == "POST":  # the order was refused, perhaps because the roll has moved on
        entry = game.store.log.onward(number)[-1]
        g.address = url_for(".roll", number=entry.id)
    elif entry.merged_into:
        return redirect(url_for(".roll", number=entry.merged_into))
    versions = _versions(game, entry)
    return render_template(
        "roll.html",
        entry=entry,
        flags=game.store.flags.of_entry(entry.id),
        answers=game.store.outbox.of_entry(entry.id),
        versions=versions,
        decided=game.store.audit.on_rolls([version.id for version in versions]),
        known=Cats(game),
        in_line=is_in_line(game, entry),
        used_round=Round.of(entry.beacon),
    )


def _versions(game: Game, entry: Entry) -> list[Entry]:
    """A roll as first made, and each time that it was recomputed."""
    versions = [entry]
    while earlier := game.store.log.get(versions[0].replaces):
        versions.insert(0, earlier)
    while later := game.store.log.get(versions[-1].replaced_by):
        versions.append(later)
    return versions


@pages.get("/fights")
def recent_fights() -> str:
    found, earlier = fights.recent(current_game(), asked_number("before"))
    return render_template("fights.html", fights=found, earlier=earlier)


@pages.route("/fights/<int:number>", methods=["GET", "POST"])
@taking_orders
def fight(number: int) -> str:
    found = fights.around(current_game(), number) or abort(404)
    return render_template("fight.html", fight=found)


@pages.get("/dice")
def dice() -> str:
    game = current_game()
    offered = fairness.dice_of(game.book)
    notation = request.args.get("dice", "")
    notation = notation if notation in offered else offered[0]
    player, log, accounts = asked_number("player"), game.store.log, game.store.accounts
    players = {n: accounts.name(n) or game.player(n) for n in log.throwers(notation)}
    if player:
        players.setdefault(player, accounts.name(player) or game.player(player))
    return render_template(
        "dice.html",
        luck=fairness.judge(notation, log.throws(notation, player), game.book.limits.dice),
        fewest=fairness.FEWEST,
        offered=offered,
        left_out=fairness.left_out(game.book),
        notation=notation,
        players=players,
        player=player,
    )
