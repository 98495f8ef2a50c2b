"""Seeded games for the checker, and their replies as boards show them."""

import random
from dataclasses import dataclass

import markdown2

from resolver.daemon.keys import announcement
from resolver.model.blocks import Block
from resolver.practice import bbcode
from resolver.replies.markup import render
from resolver.store.posts import DAY
from tests.playing import Table

MARKUPS = {
    "bbcode": lambda blocks: bbcode.render(render(blocks, "bbcode", ["size=10"])),
    "markdown": lambda blocks: markdown2.markdown(render(blocks, "markdown"), safe_mode="escape"),
}
EXPRESSIONS = """
    1d20 2d6+1 3d8-2 d% 4d6kh3 2d20kl1+5>=15 4d6dl1 5d10dh2 3d4! 4d6r<=2 3d6ro1 4d4r1!kh3 4dF 4dFkh2
    6d10>=8 5d6!>=5 4d6<3 4d6=6 2d6>=7 (6d10)<30 2d6+1d4-1d8 (2d6+1)*2 60/1d6 -3d6/2 10-1d6 (1d4)d6
    (1d2-1)d6+1 (2d3)d4kl2 1d997 1d6*(2+3) 4dF*-2 5dFr<0
""".split()  # noqa: SIM905


@dataclass
class Reply:
    block: Block
    faces: list[int]  # as the log has them


class Game(Table):
    """Its dice are the same at every run, and it remembers its answers."""

    def __init__(self, rules, seed=1):
        super().__init__(rules)
        self.store.state.set("master_secret", random.Random(seed).randbytes(32).hex())
        self.store.keys.advance_to(1)
        self.answers = []

    def replies(self):
        outbox = self.store.outbox
        self.answers += [a for topic in outbox.topics_waiting() for a in outbox.waiting_in(topic)]
        return super().replies()

    def play(self, text, by="Сова"):
        """The block of the last answer."""
        self.post(by, text)
        return self.answers[-1].block

    def rolled(self):
        entries = [(answer, self.store.log.get(answer.entry_id)) for answer in self.answers]
        return [
            Reply(answer.block, [face for roll in entry.result.rolls for face in roll.dice])
            for answer, entry in entries
            if answer.block.key and not entry.result.secret
        ]

    def keys_posts(self):
        """The first key's post, and the one that publishes it."""
        self.store.keys.advance_to(2)
        return [announcement(self.game, number, 7 * DAY) for number in (1, 2)]
