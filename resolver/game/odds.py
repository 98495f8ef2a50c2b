"""The odds of a text: its tags are planned as for `resolver roll`, and no die is cast."""

from dataclasses import replace
from datetime import tzinfo

from resolver.dice.spread import TooBig
from resolver.engine.odds import Odds, odds
from resolver.engine.plan import plan
from resolver.engine.ready import ready
from resolver.game.commit import cast_and_commit
from resolver.game.sandbox import RealGame, Sandbox, sandbox
from resolver.model.cats import Cat, stranger
from resolver.model.messages import Joined, Refusal
from resolver.model.requests import Plan, Request
from resolver.replies.rolls import circumstances
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.store.requests import SeenRequest
from resolver.tags.reader import refuse_malformed
from resolver.tags.scan import Tag, scan

MOST_TAGS = 50  # ten attackers and their defence are more than a post may hold


def odds_of(
    book: Rulebook, text: str, zone: tzinfo | None = None, real: RealGame | None = None
) -> Odds:
    """The odds of the one roll, or the one exchange of a fight, that `text` asks for.

    A GM's orders may come first, to set the scene or a sheet. Attacks that nobody answers meet a
    plain defence. Raises Refusal if there are no odds to give.
    """
    with sandbox(book, zone, real=real) as game:  # left before the counting, which may be long
        plans = _plans(game, scan(book, text if "[" in text else f"[{text}]", MOST_TAGS))
    if len(plans) != 1:
        raise Refusal("odds_many" if plans else "odds_none")
    (asked,) = plans
    if asked.status == "held" and asked.action == FIGHT:
        raise Refusal(Joined([asked.message]))
    planned = asked if asked.status == "ready" else ready(book, asked.sides)
    try:
        found = odds(book, planned)
    except TooBig:
        raise Refusal("odds_too_big") from None
    found.setting = circumstances(book, planned.sides)
    notes = asked.message, *planned.notes, *game.without_sheets(planned)
    found.notes = [book.word(text) for text in notes if text]
    return found


def _plans(game: Sandbox, tags: list[Tag]) -> list[Plan]:
    """All that would be rolled or held. What is ready stays a plan, and the rest is logged."""
    book, ready_plans, defender = game.book, list[Plan](), None

    def keep(request: SeenRequest, planned: Plan) -> None:
        if planned.status == "refused":
            raise Refusal(Joined([planned.message]), planned.fix)
        if planned.status == "ready":
            ready_plans.append(planned)
        else:
            cast_and_commit(game, game.post, request, planned)

    def logged() -> list[Plan]:
        ended = {n for planned in ready_plans for n in (*planned.answers, *planned.withdraws)}
        return [entry.result for entry in game.standing() if entry.id not in ended]

    for number, tag in enumerate(tags, 1):
        request = game.request(tag)
        if (kind := game.referee.kind(request)) == "order":
            game.referee.obey(game.post, request)
        elif kind == "help":
            refuse_malformed(book, tag)
        else:
            situation = game.situation(request)
            if kind in ("attack", "defence"):  # a fighter with no name is a cat of its own
                own = defender if kind == "defence" and defender else game.fighter(number)
                situation = replace(situation, sheets=[own])
            keep(request, planned := game.plan(request, situation))
            defender = _target(book, planned) or defender
    if not ready_plans and logged() and (last := logged()[-1]).status == "waiting":
        request = game.request(Tag("", book.action_of("defence")))
        situation = replace(
            game.situation(request), sheets=[_target(book, last) or game.fighter(0)]
        )
        keep(request, plan(book, Request(request.action, ""), situation))
    return ready_plans + logged()


def _target(book: Rulebook, attack: Plan) -> Cat | None:
    typed = attack.sides[0].request.stated.get(book.key_for("target"))
    return attack.target or (stranger(typed) if isinstance(typed, str) else None)
