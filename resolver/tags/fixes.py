"""A hint offers a tag to copy only if that tag would be taken."""

from collections.abc import Callable

from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.scan import Tag, scan

MOST_REREAD = 600  # characters, so that a long tag full of mistakes is refused quickly


def workable(book: Rulebook, fix: str, attempt: Callable[[Tag], object]) -> str:
    """The fix with its further mistakes mended too, a tag to a line, or else nothing.

    `attempt` raises Refusal for a tag that it won't take.
    """
    taken: list[str] = []
    waiting, reread = scan(book, fix), 0
    while waiting:
        tag = waiting.pop(0)
        if (reread := reread + len(tag.text)) > MOST_REREAD:
            return ""
        try:
            attempt(tag)
            taken.append(tag.text)
        except Refusal as refusal:
            if not (mended := scan(book, refusal.fix)):
                return ""
            waiting[:0] = mended
    return "\n".join(taken)
