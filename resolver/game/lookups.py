"""What a player may ask without dice: their own sheet, and their clan's stores."""

from resolver.engine.situation import Situation
from resolver.engine.values import record_of
from resolver.game import clans, stores
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.language.phrasing import shorten, show
from resolver.language.words import bare, fits, split
from resolver.model.blocks import Block, Line
from resolver.model.cats import NO_CLAN, Cat
from resolver.model.facts import Fact, Facts, listed
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.tags.opening import openings
from resolver.tags.reader import body_of, refuse_malformed
from resolver.tags.scan import Tag
from resolver.tags.vocabulary import vocabulary


def look_up(game: Game, tag: Tag, situation: Situation) -> Block:
    """Of all the author's cats, or of the one named. Raises Refusal."""
    book, action, cats = game.book, game.book.actions[tag.action], situation.cats
    refuse_malformed(book, tag)
    assert isinstance(cats, Cats)
    typed, own = _name_in(game, tag), [*situation.sheets] or [cats.current(situation.author)]
    if action.shows == "stores":
        names = {NO_CLAN: ""} | game.store.clans.names()
        parts = [(names[n], stores.held(game, n)) for n in _clans(game, typed, own, situation)]
    else:
        parts = [
            (cat.name, _sheet(cats, cat, record_of(book, cat, situation)))
            for cat in _cats(typed, own, situation)
        ]
    if len(parts) == 1:
        title = " · ".join(filter(None, [action.title, parts[0][0]]))
        return Block(title, [Line(book.word(text)) for text in parts[0][1]])
    lines = []
    for name, texts in parts:
        lines += [Line("", name or book.say("no_clan")), *(Line(book.word(t)) for t in texts)]
    return Block(action.title, lines)


def _name_in(game: Game, tag: Tag) -> str:
    body, words = body_of(tag), vocabulary(game.book)
    opening = openings(game.book).at(body)
    rest = body[opening.end if opening else 0 :].rpartition("=")[2]
    kept = (word for word in rest.split() if split(word) and not words.polite.match(split(word)))
    return " ".join(kept).strip(' :,.!?"«»“”')


def _cats(typed: str, own: list[Cat], situation: Situation) -> list[Cat]:
    """Anyone may look at an animal."""
    if not typed:
        return own
    found = situation.cats.fitting(typed)
    allowed = [cat for cat in found if cat in own or cat.animal or situation.acts_for_anyone]
    if cat := situation.cats.only(typed, allowed):
        return [cat]
    raise Refusal("not_yours") if found else Refusal("unknown_cat", name=shorten(typed))


def _clans(game: Game, typed: str, own: list[Cat], situation: Situation) -> list[int]:
    """A store is its own clan's business, and the GM's."""
    ids = list(dict.fromkeys(cat.clan_id for cat in own))
    if situation.acts_for_anyone:
        ids = [*game.store.clans.names(), *([NO_CLAN] if stores.piles(game, NO_CLAN) else [])]
    plain = bare(typed, game.book.grammar)
    if not typed or any(fits(plain, word) for word in _words_for_stores(game)):
        return ids or [NO_CLAN]
    cat = None if clans.find(game, typed) else situation.cats.find(typed)
    if (named := cat.clan_id if cat else clans.require(game, typed)) not in ids:
        raise Refusal("not_your_stores")
    return [named]


def _words_for_stores(game: Game) -> list[str]:
    """«запасы племени», «запасы трав»"""
    book, clan = game.book, game.book.key_for("clan")
    return [clan, *book.keys[clan].words, *book.all_stores, *(s[:-1] for s in book.all_stores)]


def health_of(own: Holdings) -> Text:
    """«здоровье 7 из 10», the damage where there is no limit to it, or nothing."""
    book, damage, most = own.book, own.game.damage(own.cat), own.game.hit_points(own.cat)
    if health := book.key_for("health"):
        return _value(own, health, own.facts[health]) if health in own.facts else ""
    if most:
        return Joined([Message("health"), Message("out_of", value=most - damage, most=most)])
    return f"{book.key_for('damage')} {damage}" if damage else ""


def _sheet(cats: Cats, cat: Cat, facts: Facts) -> list[Text]:
    book, own = cats.book, cats.holdings(cat)
    shown = [n for n, key in book.keys.items() if key.on_sheet and key.role != "health"]
    shown = [n for n in shown if n in facts and (facts[n] or n not in book.skills)]
    values: list[Text] = [f"{book.key_for('clan')} {cat.clan}"] if cat.clan else []
    values += filter(None, [health_of(own), *(_value(own, n, facts[n]) for n in shown)])
    lines: list[Text] = [] if cat.sheet_id or cat.animal else [Message("own_sheet_none")]
    if values:
        text = book.word(Joined(values, "; "))
        lines.append(Message("own_sheet", fields=text[0].upper() + text[1:]))
    for name, action in book.actions.items():
        if action.cooldown and (left := cats.rest_left(cat, name, action.cooldown)):
            lines.append(Message("resting", action=action.title, left=left))
    return lines or [Message("own_sheet_blank")]


def _value(own: Holdings, name: str, fact: Fact) -> Text:
    key = own.book.keys[name]
    runs_down = key.role == "health" or key.heals or key.start == key.max
    if isinstance(fact, int) and name in own.gauges and key.max is not None and runs_down:
        return Joined([name, Message("out_of", value=fact, most=own.gauges[name].high)])
    if not key.holds_conditions:
        return f"{name} {show(fact)}"
    options: list[Text] = [
        Message("left_of", name=option, left=left)
        if (left := own.left.get((name, option)))
        else option
        for option in listed(fact)
    ]
    return Joined([f"{name}:", Joined(options, ", ")])
