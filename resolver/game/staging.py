"""What must have happened before an action's example can be rolled: an attack, a wound, a store."""

from collections.abc import Iterator

from resolver.model.facts import listed
from resolver.model.requests import Request
from resolver.rulebook.book import Rulebook
from resolver.tags.reader import read_example
from resolver.tags.scan import scan

SOME = 2  # of a skill, or of a wound


def staging(book: Rulebook, text: str, clan: str = "") -> list[str]:
    """The tags to try before one of the rulebook's examples. Any other text gets none.

    In a game that has clans, a store must be some clan's.
    """
    if not any(text in action.examples for action in book.actions.values() if action.is_rolled):
        return []
    request = read_example(book, scan(book, text)[0])
    if book.actions[request.action].kind == "defence":
        return [_attack(book)]
    return list(_sheets_and_stores(book, request, clan))


def _attack(book: Rulebook) -> str:
    word, key = book.actions[book.action_of("attack")].words[0], book.key_for
    attacker, defender = book.say("odds_fighter", number=1), book.say("offline_author")
    return f'[{word} {key("actor")}="{attacker}" {key("target")}="{defender}"]'


def _sheets_and_stores(book: Rulebook, request: Request, clan: str) -> Iterator[str]:
    key, player = book.key_for, book.say("offline_author")
    numbers = [name for name in request.named if book.keys[name].numeric]
    own = [f"{name}={min(SOME, book.highest(book.keys[name]))}" for name in numbers]
    target = request.stated.get(key("target"), "")
    hurt = [f"{key('health') or key('damage')}={SOME}"] if book.places_of[request.action] else []
    if target and target not in book.language.oneself:
        yield book.order("sheet", f'"{target}"', *hurt)
    else:
        own += hurt
    action = book.actions[request.action]
    whose = f'"{clan}"' if clan and action.spends_items else ""
    if whose:
        own.append(f"{key('clan')}={whose}")
    if own:
        yield book.order("sheet", f'"{player}"', f'{key("owner")}="{player}"', *own)
    if action.each and action.spends_items:
        items = listed(request.stated[action.each])
        yield book.order("stock", whose, ", ".join(f"{item}=1" for item in items))
