"""What `resolver.resolve` returns, under the names that programs import."""

from resolver.model.rolls import Bonus, Cat, Concern, Gain, Request, Resolution, Roll, Side, Value

__all__ = ["Bonus", "Cat", "Concern", "Gain", "Request", "Resolution", "Roll", "Side", "Value"]
