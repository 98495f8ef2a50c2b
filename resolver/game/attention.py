"""The order in which the GM is shown flags, so that no heap of them buries another."""

from collections import defaultdict
from collections.abc import Iterable

from resolver.game.game import Game
from resolver.store.flags import Flag
from resolver.store.outbox import Answer

AWAITING_GM = ("held", "stale", "renamed")  # a player can't go on until the GM decides
FOLD_FROM = 3


def awaits_gm(flag: Flag) -> bool:
    return flag.subject is not None or flag.kind in AWAITING_GM


def _source(game: Game, flag: Flag) -> tuple[str, object]:
    """Flags from one source are repeats: of one kind, and about one account or in one wording."""
    about_account = flag.entry_id and flag.kind not in ("restored", "beacon")
    return flag.kind, game.store.log.author(flag.entry_id) if about_account else repr(flag.text)


def folded(game: Game, flags: Iterable[Flag]) -> list[list[Flag]]:
    """Each flag with its repeats. Troubles, then what awaits the GM, with accounts in turn."""
    by_source = defaultdict(list)
    for flag in flags:
        by_source[_source(game, flag)].append(flag)
    ranked = []
    for alike in by_source.values():
        urgency = alike[0].subject is None, not awaits_gm(alike[0])
        each_matters = awaits_gm(alike[0]) or alike[0].kind == "secret"
        whole = len(alike) >= FOLD_FROM and not each_matters
        groups = [alike] if whole else [[flag] for flag in alike]
        ranked += [((urgency, turn), group) for turn, group in enumerate(groups)]
    return [group for _, group in sorted(ranked, key=lambda pair: pair[0])]


def repeats_of(game: Game, flag: Flag) -> list[Flag]:
    """The open flags that fold with one, itself included."""
    same_kind = [other for other in game.store.flags.open() if other.kind == flag.kind]
    return next((group for group in folded(game, same_kind) if flag in group), [])


def repeats_after(game: Game, flag: Flag) -> list[Flag]:
    source = _source(game, flag)
    return [other for other in game.store.flags.open_after(flag) if _source(game, other) == source]


def given_up(game: Game, flag: Flag) -> list[Answer]:
    """The answers that the daemon stops waiting to deliver once a trouble is dismissed."""
    if flag.subject is None or flag.settled:
        return []
    if flag.kind == "moderated":
        return game.store.outbox.moderated(limit=-1)
    if flag.kind not in ("undeliverable", "refused"):
        return []
    waiting = game.store.outbox.waiting_in(int(flag.subject or 0))
    return [answer for answer in waiting if answer.refused_alone or flag.kind != "refused"]
