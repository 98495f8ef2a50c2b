"""What the GM is told of without any post: stalled attacks, lost topics and unread values."""

from collections import defaultdict
from collections.abc import Iterable

from resolver.game import commit
from resolver.game.game import Game
from resolver.game.renaming import Renaming
from resolver.language.phrasing import shorten, show
from resolver.model.messages import Message
from resolver.model.requests import Concern
from resolver.store.flags import Flag
from resolver.store.posts import DAY


def flag_stalled(game: Game, now: float) -> None:
    hours = game.book.fights.stale_hours
    for entry in game.store.log.stalled(now - hours * 3600):
        text = Message("flag_stale", cat=entry.result.sides[0].cat.name, hours=round(hours))
        commit.flag(game, entry, Concern("stale", text))


def flag_lost_topic(game: Game, topic_id: int, post_ids: Iterable[int]) -> None:
    """A topic has gone with these posts. Its opener may have deleted it to try a roll again."""
    log, opener = game.store.log, game.store.posts.opener(topic_id)
    for entry in (entry for post_id in post_ids for entry in log.of_post(post_id)):
        suspect = entry.counts and opener in (None, entry.user_id)
        if suspect and (again := log.next_elsewhere(entry, DAY)):
            commit.flag_both(game, entry, again, "flag_topic_gone")


def unkeyed_values(game: Game) -> dict[str, str]:
    """By key, the recorded values that the rules no longer read: «Ольха 2, Кремень 1»."""
    keys, store, found = game.book.keys, game.store, defaultdict(list)
    now = Renaming(game, game.book)  # rules that are only being tried have renamed nothing yet
    for sheet in store.sheets.all(archived=True):
        for name, fact in now.facts(sheet.facts).items():
            if not (name in keys and keys[name].on_sheet and keys[name].takes(fact)):
                found[name].append(f"{sheet.name} {show(fact)}")
    for scene in store.scenes.all():
        name, fact = now.name(scene.key), now.fact(scene.key, scene.fact)
        if not (name in keys and keys[name].takes(fact)):
            found[name].append(show(fact))
    return {name: shorten(", ".join(values), 200) for name, values in sorted(found.items())}


def flag_unkeyed(game: Game) -> dict[str, str]:
    """Each key is flagged once, and again only if it came back in between. Returns the new ones."""
    found, state = unkeyed_values(game), game.store.state
    new = {name: found[name] for name in found if name not in state.get("unkeyed", ())}
    if list(found) != state.get("unkeyed", []):
        with game.store.transaction():
            state.set("unkeyed", list(found))
            for name, values in new.items():
                game.store.flags.save(
                    Flag("unkeyed", Message("flag_unkeyed", key=name, values=values))
                )
    return new
