"""A hint offers a tag to copy only if that tag would be taken."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.scan import Tag, scan

MOST_REREAD = 600  # characters, so that a long tag full of mistakes is refused quickly


@contextmanager
def tried(book: Rulebook, attempt: Callable[[Tag], object]) -> Iterator[None]:
    """Try the fix of any refusal raised inside. `attempt` refuses the tags that it won't take."""
    try:
        yield
    except Refusal as refusal:
        refusal.fix = workable(book, refusal.fix, attempt)
        raise


def workable(book: Rulebook, fix: str, attempt: Callable[[Tag], object]) -> str:
    """The fix with its further mistakes mended too, a tag to a line, or else nothing."""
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
