"""The rulebooks that come with the daemon, and the words that all of one language share."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from resolver.files import Document, bundled_yaml, locale_data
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


@cache
def common_data(language: str = DEFAULT) -> Data:
    return locale_data(language, COMMON) | {"locale": language}


@cache
def bundled_rulebook(name: str) -> Rulebook:
    """Checked by the tests, so not again at every start."""
    return Rulebook.model_validate(bundled_data(name))


@cache
def bundled_document(name: str) -> Document:
    """As `extended` extends `classic`, so `extended-en` has all that `classic-en` says."""
    own = bundled_yaml(_files()[name])
    original, language = own.data.get("extends"), language_of(own.data)
    if name == f"{original}-{language}":
        further = f"{bundled_document(str(original)).data.get('extends')}-{language}"
        return own.over(bundled_document(further)) if further in _files() else own
    return own


def bundled_in(language: str) -> list[str]:
    return [n for n in bundled() if (language_of(bundled_document(n).data) or DEFAULT) == language]


def bundled_data(name: str) -> Data:
    """A bundled rulebook, laid over all that it extends."""
    own = bundled_document(name).data
    return laid_over(inherited(original_data(own), own), own)


def original_data(own: Data) -> Data:
    """The bundled rulebook that a file extends, or what stands for none.

    With `locale: en`, `extends: classic` means `classic-en`, to all but `classic-en` itself.
    """
    language = language_of(own)
    if own.get("extends") is None:
        return common_data(language or DEFAULT)
    name = str(own["extends"]).lower()
    edition = f"{name}-{language}"
    is_another = edition in _files() and bundled_document(edition).data != own
    return bundled_data(edition if is_another else name)


def inherited(base: Data, own: Data) -> Data:
    """In the file's language and under its names. Examples hold only for their own rules."""
    base = {section: value for section, value in base.items() if section != "examples"}
    names, common = own.get("translate", {}), new_language(base, own)
    return translated(base, names, common) if names or common else base


def new_language(base: Data, own: Data) -> Data | None:
    """Its common layer, if the file is in another language than its base."""
    language = language_of(own)
    return common_data(language) if language and language != base["locale"] else None


def language_of(own: Data) -> str | None:
    """None if it names none, or one that there isn't."""
    return named if (named := own.get("locale")) in locales() else None
