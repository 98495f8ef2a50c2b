"""A GM's file and the files beside it that it extends."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from resolver.check.faults import RulebookFaults, fault, unreadable, worded
from resolver.check.references import meant
from resolver.files import Document, FileFaults, load_yaml
from resolver.rulebook.bundled import bundled

MOST_FILES = 5
_FILE = re.compile(r"\w[\w .()-]{0,100}\.ya?ml", re.IGNORECASE)  # with no folder


def read(path: Path, base: bool = False) -> Document:
    try:
        return load_yaml(path)
    except FileFaults as error:
        raise unreadable(error.faults, path.name if base else "") from None


def chain_of(
    own: Document, reading: Callable[[Path], object] = lambda path: None
) -> list[Document]:
    """The file itself comes first. The last extends a bundled rulebook, or nothing.

    `reading` is told of each further file before it is opened.
    """
    chain = [own]
    while (written := chain[-1].data.get("extends")) is not None:
        if (name := str(written)).lower() in bundled():
            break
        names, kind = [Path(each.name).name for each in chain], ""
        path = Path(own.name).parent / name
        if not _FILE.fullmatch(name):
            kind = "bad_extends"
        elif name in names:
            kind = "extends_circle"
        elif len(chain) == MOST_FILES:
            kind = "extends_too_far"
        else:
            reading(path)
            kind = "" if path.is_file() else "no_base"
        if kind:
            found = fault(
                ("extends",),
                kind,
                name=name,
                names=", ".join(bundled()),
                files=" → ".join([*names, name]),
                limit=MOST_FILES,
                meant=meant(name, bundled()),
            )
            raise worded([found], chain[-1:], own)
        chain.append(read(path, base=True))
    return chain


class Stamps:
    """How a rulebook's files stood before they were read, missing and faulty ones too."""

    def __init__(self, rules: str) -> None:
        self._stamps: dict[Path, object] = {}
        if rules not in bundled():
            self._note(Path(rules))
            with suppress(RulebookFaults):
                chain_of(read(Path(rules)), self._note)

    def _note(self, path: Path) -> None:
        self._stamps[path] = _stamp(path)

    @property
    def changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
