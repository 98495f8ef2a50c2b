"""The answers that aren't about a roll: an order carried out, or a refusal."""

from collections.abc import Iterable

from resolver.model.blocks import Block, Line
from resolver.model.messages import Refusal, Text, is_message
from resolver.rulebook.book import Rulebook

HEADINGS = ("summary_records",)


def order_done(book: Rulebook, answer: Iterable[Text]) -> Block:
    lines = [
        Line("", book.word(text))
        if is_message(text, *HEADINGS)
        else Line(book.word(text), code=is_message(text, "to_copy"))
        for text in answer
    ]
    return Block(book.say("order_done"), lines)


def hint(book: Rulebook, refusal: Refusal, of_order: bool = False) -> Block:
    fix = [Line(tag, code=True) for tag in refusal.fix.splitlines()]
    title = book.say("order_refused" if of_order else "status_refused")
    return Block(title, [Line(book.word(refusal.message)), *fix])


def in_one_line(book: Rulebook, refusal: Refusal) -> str:
    return f"{book.word(refusal.message)} {refusal.fix}".strip()
