"""A rulebook's own examples that don't come out as written."""

from resolver.check.faults import Faults, fault
from resolver.rulebook.book import Rulebook

# The misses that leave nothing else to compare.
_FIRST = {"dice": "example_dice", "tag": "example_no_tag", "refused": "example_refused"}
_OTHER = {"says": "example_says", "spare": "example_spare"}


def faults(book: Rulebook) -> Faults:
    if not book.examples:
        return
    # Imported here, since most rulebooks have none, and playing one loads the whole game.
    from resolver.game.examples import misses

    for place, example in enumerate(book.examples):
        for miss in misses(book, example):
            path = ("examples", place, "dice" if miss.setting == "spare" else miss.setting)
            kind = (_FIRST | _OTHER).get(miss.setting, "example_differs")
            if miss.setting == "refused" and example.refused:
                kind = "example_not_refused"
            elif miss.setting == "refused":
                path = ("examples", place, "tag")
            elif miss.setting == "damage" and miss.found is None:
                kind = "example_no_fight"
            wanted = _written(getattr(example, miss.setting, None))
            yield fault(path, kind, wanted=wanted, found=_written(miss.found), answer=miss.answer)
            if miss.setting in _FIRST:
                break


def _written(value: object) -> str:
    """As the file would have it."""
    if isinstance(value, tuple):
        return str(list(value))
    return str(value).lower() if isinstance(value, bool) else "—" if value is None else str(value)
