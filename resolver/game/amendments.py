"""A new revision of the GMs' amendments to the rules."""

import time
from typing import Any

from resolver.game.game import Game
from resolver.game.orders import Sender, audit
from resolver.model.differences import Difference, differences, value_at
from resolver.model.messages import Message
from resolver.rulebook.book import Rulebook
from resolver.store.amendments import Revision

BOOKKEEPING = {"extends", "stand_ins", "translate"}


def changes_between(old: Rulebook, new: Rulebook) -> list[Difference]:
    """An entry that comes or goes whole is given without the settings that it leaves at default."""
    whole = [_settings(book, exclude=BOOKKEEPING) for book in (old, new)]
    brief = [_settings(book, exclude_defaults=True) for book in (old, new)]
    found = []
    for change in differences(whole[0], whole[1]):
        was, now = (
            value_at(short, change.setting) or {} if isinstance(value, dict) else value
            for value, short in zip((change.was, change.now), brief, strict=True)
        )
        found.append(Difference(change.setting, was, now))
    return found


def _settings(book: Rulebook, **options: Any) -> dict[str, Any]:
    return book.model_dump(mode="json", by_alias=True, **options)


def amend(game: Game, text: str, book: Rulebook, sender: Sender) -> None:
    """`book` is what the text makes of the configured rulebook. The daemon finds it by itself."""
    revision = Revision(
        time.time(), sender.name, sender.via, text, changes_between(game.book, book)
    )
    with game.store.transaction():
        game.store.amendments.add(revision)
        audit(game, sender, "rules", "", Message("rules_amended", number=revision.id or 0))
