"""What `resolver.resolve` returns, under the names that programs import."""

from resolver.model.cats import Cat
from resolver.model.requests import Concern, Request, Side, Source, Status, Value
from resolver.model.rolls import Bonus, Gain, Roll
from resolver.replies.resolution import Resolution

__all__ = [
    "Bonus", "Cat", "Concern", "Gain", "Request", "Resolution", "Roll", "Side", "Source", "Status",
    "Value",
]  # fmt: skip
