"""The rulebooks that come with the daemon, and the words that all of one language share."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from resolver.files import Document, parse_yaml
from resolver.locales import COMMON, DEFAULT, locale, locales
from resolver.rulebook.book import Rulebook
from resolver.rulebook.layers import Data, laid_over
from resolver.rulebook.translation import translated


@cache
def _files() -> dict[str, Traversable]:
    """A locale's own `books/classic.yaml` is called `classic-en`."""
    folders = {"": files("resolver.rulebook")} | {f"-{n}": locale(n).folder for n in locales()}
    return {
        book.name.removesuffix(".yaml") + suffix: book
        for suffix, folder in folders.items()
        if (folder / "books").is_dir()
        for book in (folder / "books").iterdir()
    }


def bundled() -> list[str]:
    return sorted(_files())


def is_name(rules: str) -> bool:
    """Whether it is meant as a bundled rulebook's name, and not as a path."""
    return rules.isalnum() or rules in _files()


@cache
def common_data(language: str = DEFAULT) -> Data:
    text = locale(language).folder.joinpath(COMMON).read_text(encoding="utf-8")
    return parse_yaml(text, COMMON).data | {"locale": language}


@cache
def bundled_rulebook(name: str) -> Rulebook:
    """Checked by the tests, so not again at every start."""
    return Rulebook.model_validate(bundled_data(name))


@cache
def bundled_document(name: str) -> Document:
    return parse_yaml(_files()[name].read_text(encoding="utf-8"), f"{name}.yaml")


def bundled_data(name: str) -> Data:
    """A bundled rulebook, laid over all that it extends."""
    own = bundled_document(name).data
    return laid_over(base_data(own), own)


def base_data(own: Data) -> Data:
    """What a file inherits from a bundled rulebook, or from none.

    With `locale: en` and no names of its own, `extends: classic` means `classic-en`.
    """
    language = language_of(own)
    if own.get("extends") is None:
        return common_data(language or DEFAULT)
    name = str(own["extends"]).lower()
    if "translate" not in own and f"{name}-{language}" in _files():
        name = f"{name}-{language}"
    return inherited(bundled_data(name), own)


def inherited(base: Data, own: Data) -> Data:
    """In the file's language and under its names. Examples hold only for their own rules."""
    base = {section: value for section, value in base.items() if section != "examples"}
    written = own.get("translate")
    pairs = written.items() if isinstance(written, dict) else ()  # the file isn't checked yet
    names = {str(old): new for old, new in pairs if isinstance(new, str)}
    language = language_of(own) or base["locale"]
    if language == base["locale"]:
        return translated(base, names, None) if names else base
    return translated(base, names, common_data(language))


def language_of(own: Data) -> str | None:
    """None if it names none, or one that there isn't."""
    return named if (named := own.get("locale")) in locales() else None
