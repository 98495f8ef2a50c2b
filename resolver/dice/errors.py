"""Why a dice expression can't be rolled."""

from resolver.model.messages import Message


class NotationError(ValueError):
    """Its message is one of the rulebook's texts, which may also use {dice} and {sides}."""

    def __init__(self, why: str, /, **blanks: int | str) -> None:
        super().__init__(why, blanks)
        self.message = Message(why, **blanks)
