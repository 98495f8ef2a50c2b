"""The rules page's box, in which a tag is tried on the real game and changes nothing."""

from dataclasses import dataclass, field

from resolver.engine.odds import Odds
from resolver.game.game import Game
from resolver.game.odds import odds_of
from resolver.game.sandbox import Played, RealGame, play
from resolver.game.staging import staging
from resolver.model.blocks import Block
from resolver.model.messages import Refusal


@dataclass
class Trial:
    answers: list[Block] = field(default_factory=list)
    before: list[str] = field(default_factory=list)  # the tags that an example needed
    odds: Odds | None = None
    no_odds: Refusal | None = None


def tried(game: Game, text: str, topic_id: int | None) -> Trial:
    book, real, trial = game.book, RealGame(game.store, topic_id), Trial()
    text = text if "[" in text else f"[{text}]"
    played = play(book, text, None, game.zone, real=real)
    clan = next(iter(game.store.clans.names().values()), "")
    if _refused(played) and (before := staging(book, text, clan)):
        staged = " ".join([*before, text])
        if not _refused(again := play(book, staged, None, game.zone, real=real)):
            text, played, trial.before = staged, again[-1:], before
    trial.answers = [block for _, block in played]
    try:
        trial.odds = odds_of(book, text, game.zone, real)
    except Refusal as refusal:
        trial.no_odds = refusal
    return trial


def _refused(played: list[Played]) -> bool:
    return any(resolution and resolution.status == "refused" for resolution, _ in played)
