"""What can be wrong with a rulebook, as the command line prints it and as a GM is told it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from resolver.files import Document, FileFaults, KeyPath, locale_data
from resolver.language.phrasing import fill, shorten
from resolver.locales import DEFAULT

MOST_FOR_GM = 5
MOST_NAMES = 12
COMMAND_LINE = "en"  # the locale whose faults stand among the command line's other lines

# The YAML reader's faults, each known by what it says.
_HEARD = {
    ": cannot be read: ": "unreadable",
    "not tabs": "tabs",
    "given twice": "twice",
    ": too large: ": "too_large",
    "nested more than": "too_deep",
}


@dataclass(frozen=True)
class Fault:
    path: KeyPath
    kind: str  # its entry in each locale's faults.yaml
    said: Mapping[str, object] = field(default_factory=dict)
    cause: KeyPath = ()  # the other place that it is about, such as a key that was removed
    harmless: bool = False  # nothing breaks, so it is a fault only if the GM wrote it
    warning: bool = False  # the rulebook loads all the same

    def words(self, language: str) -> str:
        said = {
            name: value.words(language) if isinstance(value, Fault) else shorten(str(value), 300)
            for name, value in self.said.items()
        }
        # Whatever YAML made of `{лето:4}`, the slip is the missing space.
        glued = self.path and re.search(r"\w:\S", str(self.path[-1]))
        text = say("glued" if glued else self.kind, language, **said)
        more = (say(kind, language, **said) for kind in ("through", "meant") if said.get(kind))
        return " ".join([text, *more])


Faults = Iterator[Fault]


def fault(
    path: KeyPath, kind: str, /, cause: KeyPath = (), harmless: bool = False, **said: object
) -> Fault:
    return Fault(path, kind, said, cause, harmless)


def warning(path: KeyPath, kind: str, /, **said: object) -> Fault:
    """Of something that a GM wrote, and not of what is inherited."""
    return Fault(path, kind, said, harmless=True, warning=True)


def some(names: Iterable[str]) -> str:
    listed = list(dict.fromkeys(names))
    return ", ".join(listed[:MOST_NAMES]) + ("…" if len(listed) > MOST_NAMES else "") or "—"


def wording(language: str) -> dict[str, str]:
    return locale_data(language, "faults.yaml")


def say(kind: str, language: str, /, **said: object) -> str:
    return fill(wording(language)[kind], said, language)


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


@dataclass(frozen=True)
class Located:
    fault: Fault
    file: str  # empty for the one that was asked for
    line: int

    def words(self, language: str) -> str:
        path, words = self.fault.path, self.fault.words(language)
        where = [say("file", language, name=self.file)] if self.file else []
        where += [say("line", language, line=self.line)] if self.line else []
        where += [" → ".join(step for step in path if isinstance(step, str))] if path else []
        told = f"{', '.join(where)}: {words}" if where else words
        return told[0].upper() + told[1:]


class RulebookFaults(FileFaults):
    """`faults` are as the command line prints them. `told` and `for_gm` are in a GM's language."""

    def __init__(
        self, faults: Iterable[str], located: Sequence[Located] = (), language: str = DEFAULT
    ) -> None:
        super().__init__(faults)
        self.located = located or [_retold(fault) for fault in self.faults]
        self._language = language

    def said_in(self, language: str) -> "RulebookFaults":
        return RulebookFaults(self.faults, self.located, language)

    @property
    def told(self) -> list[str]:
        return [each.words(self._language) for each in self.located]

    @property
    def for_gm(self) -> str:
        """The first few, as one message."""
        more = len(self.located) - MOST_FOR_GM
        rest = [say("more", self._language, count=more)] if more > 0 else []
        return " ".join(self.told[:MOST_FOR_GM] + rest)


def unreadable(faults: Sequence[str], file: str) -> RulebookFaults:
    return RulebookFaults(faults, [_retold(fault, file) for fault in faults])


def _retold(fault: str, file: str = "") -> Located:
    """A fault that the YAML reader found, and worded itself."""
    kind = next((kind for heard, kind in _HEARD.items() if heard in fault), "not_yaml")
    line = re.search(r":(\d+): ", fault)
    return Located(Fault((), kind), file, int(line[1]) if line else 0)


def _place_of(fault: Fault, chain: Sequence[Document]) -> tuple[str, int]:
    """The file and the line to look at: the fault's, its cause's, or the nearest."""
    paths = [fault.path, fault.cause]
    around = [path[:n] for path in paths for n in range(len(path) - 1, 0, -1)]

    def places() -> Iterator[tuple[Document, KeyPath]]:
        yield from written_in(chain[:1], fault.path)
        yield from _translating(chain, fault.said.get("text") or fault.said.get("word"))
        for path in (*paths, *sorted(around, key=len, reverse=True)):
            yield from written_in(chain, path)
            yield from _translating(chain, path[-1] if len(path) > 1 else None)

    file, path = next(places(), (chain[0], ()))
    return file.name, int(file.places.get(path, ":1").rpartition(":")[2])


def _translating(chain: Sequence[Document], new: object) -> Iterator[tuple[Document, KeyPath]]:
    """The lines that give an inherited thing this name or text."""
    for file in chain:
        names = file.data.get("translate")
        if new is not None and isinstance(names, dict):
            yield from ((file, ("translate", old)) for old in names if names[old] == new)


def written_in(chain: Sequence[Document], path: KeyPath) -> Iterator[tuple[Document, KeyPath]]:
    """The files that write a place. Behind a `translate`, they do so under its earlier names."""
    spellings = [[step] for step in path]
    for file in chain:
        own: KeyPath = ()
        for names in spellings:
            own += (next((n for n in names if (*own, n) in file.places), names[0]),)
        if own in file.places:
            yield file, own
        spellings = [
            [*(at[1] for name in names for _, at in _translating([file], name)), *names]
            for names in spellings
        ]


def worded(faults: Iterable[Fault], chain: Sequence[Document], own: Document) -> RulebookFaults:
    """The faults in the order of their lines, each once. `own` is the file that was asked for."""
    placed = sorted(((_place_of(each, chain), each) for each in faults), key=lambda pair: pair[0])
    lines = {
        f"{file}:{line}: {dotted(fault.path)}: {fault.words(COMMAND_LINE)}": Located(
            fault, "" if file == own.name else Path(file).name, line
        )
        for (file, line), fault in placed
    }
    return RulebookFaults(lines, list(lines.values()))
