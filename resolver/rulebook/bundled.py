"""The rulebooks that come with the daemon, and the words that all rulebooks share."""

from functools import cache
from importlib.resources import files

from resolver.files import Document, parse_yaml
from resolver.rulebook.book import Rulebook
from resolver.rulebook.layers import Data, laid_over

COMMON = "common"


@cache
def bundled() -> list[str]:
    books = files("resolver.rulebook").joinpath("books").iterdir()
    return sorted({book.name.removesuffix(".yaml") for book in books} - {COMMON})


def common_data() -> Data:
    return bundled_document(COMMON).data


@cache
def bundled_rulebook(name: str) -> Rulebook:
    """Checked by the tests, so not again at every start."""
    return Rulebook.model_validate(bundled_data(name))


@cache
def bundled_document(name: str) -> Document:
    file = files("resolver.rulebook").joinpath("books", f"{name}.yaml")
    return parse_yaml(file.read_text(encoding="utf-8"), f"{name}.yaml")


def bundled_data(name: str) -> Data:
    """A bundled rulebook, laid over all that it extends."""
    own = bundled_document(name).data
    return laid_over(base_data(own.get("extends")), own)


def base_data(extends: str | None) -> Data:
    """What a rulebook inherits. Examples hold only for the rules that they were written for."""
    data = common_data() if extends is None else bundled_data(extends)
    return {section: value for section, value in data.items() if section != "examples"}
