"""The GM dismisses a flag, its repeats, or the flags of a roll.

An order `in_post` was likely copied from a digest, so it can't be meant for a flag raised since.
"""

from dataclasses import replace

from resolver.game.attention import given_up, repeats_of
from resolver.game.game import Game
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.store.flags import Flag
from resolver.store.log import Entry


def dismiss_flag(game: Game, flag_id: int) -> Text:
    flag = _dismissible(game, flag_id)
    for answer in given_up(game, flag):
        game.store.outbox.save(replace(answer, state="dropped"))
    game.store.flags.settle(flag)
    return Message("dismissed_flag", number=flag_id)


def dismiss_alike(game: Game, flag_id: int, in_post: bool) -> Text:
    repeats = repeats_of(game, _dismissible(game, flag_id))
    meant = [flag for flag in repeats if flag.told or not in_post]
    for flag in meant:
        game.store.flags.settle(flag)
    return Message("dismissed_alike", count=len(meant))


def dismiss_roll(game: Game, entry: Entry, in_post: bool) -> Text:
    if entry.status == "held":
        raise Refusal("still_held", number=entry.id)
    flags = game.store.flags.open_on(entry.id)
    meant = [flag for flag in flags if flag.told and in_post] or flags
    for flag in meant:
        game.store.flags.settle(flag)
    if newer := [_in_public(flag) for flag in flags if flag not in meant]:
        return Message("dismissed_but", number=entry.id, flags=Joined(newer))
    return Message("dismissed_roll", number=entry.id)


def _dismissible(game: Game, flag_id: int) -> Flag:
    if (flag := game.store.flags.get(flag_id)) is None:
        raise Refusal("unknown_flag", number=flag_id)
    if flag.kind == "held" and not flag.settled:
        raise Refusal("still_held", number=flag.entry_id or 0)
    return flag


def _in_public(flag: Flag) -> Text:
    return Message("secret_roll") if flag.kind == "secret" else flag.text
