"""The odds of a tag. The referee settles who rolls with what, as it does for `resolver roll`."""

from datetime import tzinfo
from functools import lru_cache

from resolver.dice.spread import TooBig
from resolver.engine.cast import notes_on
from resolver.engine.odds import Odds, odds
from resolver.engine.values import shown
from resolver.game.offline import play
from resolver.model.facts import listed
from resolver.model.rolls import Resolution
from resolver.rulebook.book import FIGHT, Refusal, Rulebook
from resolver.rulebook.schema import Role
from resolver.tags.reader import read
from resolver.tags.scan import Tag, scan

MOST_TAGS = 50


def odds_of(book: Rulebook, text: str, zone: tzinfo | None = None) -> Odds:
    """The odds of the one roll, or the one exchange of a fight, that `text` asks for.

    A GM's orders may come first, to set the scene or a sheet. Attacks that nobody answers meet a
    plain defence. Raises Refusal, in Russian, if there are no odds to give.
    """
    book = _roomy(book)
    tags = _cast(book, scan(book, text if "[" in text else f"[{text}]"))
    asked = _played(book, tags, zone)
    if asked and asked[-1].status == "waiting":
        tags.append(_plain_defence(book, asked[-1]))
        asked = _played(book, tags, zone)
    if len(asked) != 1:
        raise book.refusal("odds_many" if asked else "odds_none")
    (resolution,) = asked
    if resolution.action == FIGHT and resolution.status != "resolved":
        raise Refusal(resolution.message)
    try:
        result = odds(book, resolution.sides)
    except TooBig:
        raise book.refusal("odds_too_big") from None
    result.setting = ", ".join(shown(book, resolution.sides))
    result.notes = [*filter(None, [resolution.message]), *notes_on(book, resolution.sides)]
    return result


@lru_cache(maxsize=2)
def _roomy(book: Rulebook) -> Rulebook:
    """Ten attackers and their defence are more tags than one post may hold."""
    limits = book.limits.model_copy(update={"tags_per_post": MOST_TAGS})
    return book.model_copy(update={"limits": limits})


def _played(book: Rulebook, tags: list[str], zone: tzinfo | None) -> list[Resolution]:
    resolutions = [resolution for resolution, _ in play(book, "\n".join(tags), None, zone)]
    for resolution in filter(None, resolutions):
        if resolution.status == "refused":
            raise Refusal(resolution.message, resolution.fix)
    return [resolution for resolution in resolutions if resolution and resolution.sides]


def _cast(book: Rulebook, tags: list[Tag]) -> list[str]:
    """The tags, with a cat of its own for each fighter that has no name."""
    texts, target = [], ""
    for place, tag in enumerate(tags, 1):
        kind, text = book.actions[tag.action].kind, tag.text
        if kind in ("attack", "defence") and not tag.fault:
            if not _named(book, tag, "actor"):
                name = target if kind == "defence" and target else _extra(book, place)
                text = f"{text[:-1]} {_actor(book, name)}]"
            target = _named(book, tag, "target") or target
        texts.append(text)
    return texts


def _named(book: Rulebook, tag: Tag, role: Role) -> str:
    return "".join(listed(read(book, tag).stated.get(book.key_for(role))))


def _plain_defence(book: Rulebook, attack: Resolution) -> str:
    typed = "".join(listed(attack.sides[0].request.stated.get(book.key_for("target"))))
    name = attack.target.name if attack.target else typed or _extra(book, 0)
    return f"[{book.actions[book.action_of('defence')].words[0]} {_actor(book, name)}]"


def _extra(book: Rulebook, place: int) -> str:
    return book.say("odds_fighter", number=place)


def _actor(book: Rulebook, name: str) -> str:
    return f"{book.key_for('actor')}=«{name}»"
