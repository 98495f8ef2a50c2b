"""Keeps the counting of odds short."""

MOST_STEPS = 1_500_000  # additions of long integers: about a second


class TooBig(Exception):
    """Counting exactly would keep someone waiting."""


def afford(steps: int) -> None:
    if steps > MOST_STEPS:
        raise TooBig


class Effort:
    """The steps of one count. Each is announced before it is taken."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        afford(self.steps)
