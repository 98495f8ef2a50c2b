"""Text that people write by hand: any usual encoding, and every fault with its key and line."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from resolver.locales import locale

MAX_FILE_BYTES = 2_000_000
MAX_YAML_NODES = 100_000
MAX_YAML_DEPTH = 40
MAX_YAML_TEXT = 10_000_000  # characters, with each alias written out and each value's full key

# All controls but the tab and the newline, what reorders or breaks a line, and half characters.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

KeyPath = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)


class FileFaults(Exception):
    """All that is wrong with a file, one fault a line."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(self.faults))


def decode(raw: bytes, legacy: str = "cp1251") -> str:
    """Decode text as Notepad, Excel or anything else saved it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", "replace")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.decode(legacy, "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def visible(text: str) -> str:
    """Text that can't steer a terminal: `\\u001b` for an escape, and so on. JSON stays the same."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileFaults([f"{path}: cannot be read: {error.strerror}"]) from None
    if len(raw) > MAX_FILE_BYTES:
        raise FileFaults([f"{path}: larger than {MAX_FILE_BYTES:,} bytes"])
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


@dataclass
class Document:
    """A YAML mapping that remembers where each of its keys was written."""

    name: str
    data: dict[str, Any]
    places: dict[KeyPath, str] = field(default_factory=dict)
    blank: set[KeyPath] = field(default_factory=set)  # keys with nothing after them, not even null

    def fault(self, path: KeyPath, problem: str) -> str:
        """Format a fault as `file:line: key.path: problem`."""
        written = (path[:n] for n in range(len(path), 0, -1))
        place = next((self.places[p] for p in written if p in self.places), self.name)
        key = ".".join(map(str, path))
        return f"{place}: {key}: {problem}" if key else f"{place}: {problem}"

    def over(self, base: "Document") -> "Document":
        """This document laid over `base`, as `overlay` does it."""
        return Document(self.name, overlay(base.data, self.data), base.places | self.places)

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            faults = (self._explain(e["loc"], e["type"], e["msg"]) for e in error.errors())
            raise FileFaults(dict.fromkeys(faults)) from None

    def _explain(self, path: KeyPath, kind: str, message: str) -> str:
        # The value is never echoed: it may be a password under the wrong key.
        plain = {
            "missing": "this key is required",
            "extra_forbidden": "unknown key",
            "model_type": "should hold indented `key: value` lines",
            "dict_type": "should hold indented `key: value` lines",
            "tuple_type": "should be a list, such as [1, 2]",
        }
        problem = plain.get(kind) or message.removeprefix("Value error, ").removeprefix("Input ")
        # A name in angle brackets is one arm of a union, and no key of the file.
        return self.fault(tuple(p for p in path if not str(p).startswith("<")), problem)


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key, anything else is replaced, and null removes a key."""
    merged = dict(base)
    for key, value in changes.items():
        if value is None and key in merged:
            del merged[key]
        elif isinstance(value, Mapping) and isinstance(merged.get(key), Mapping):
            merged[key] = overlay(merged[key], value)
        else:
            merged[key] = value
    return merged


def load_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


@cache
def locale_data(language: str, name: str) -> dict[str, Any]:
    """One of the YAML files in a locale's folder."""
    return bundled_yaml(locale(language).folder.joinpath(name)).data


def bundled_yaml(file: Traversable) -> Document:
    """Our own files need no limits and no friendly faults, and libyaml reads them much faster."""
    loader, reader = getattr(yaml, "CSafeLoader", yaml.SafeLoader), _Reader(file.name)
    root = yaml.compose(file.read_text(encoding="utf-8"), loader)
    data = reader.read(root, ()) if root else {}
    if reader.faults:
        raise FileFaults(reader.faults)
    return Document(file.name, data, reader.places, reader.blank)


def as_typed(text: str) -> str:
    """YAML without what copying and editors add to it. Its lines keep their numbers."""
    # Text copied from a web page is indented with no-break spaces; editors leave trailing tabs.
    text = "\n".join(line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n"))
    # An example copied from the docs may bring its fence.
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    # A Mac may store ё and й in two pieces. In short runs, since sorting accents is quadratic.
    return re.sub(r"[^ \n]{1,200}", lambda run: unicodedata.normalize("NFC", run[0]), text)


def parse_yaml(text: str, name: str) -> Document:
    text, reader = as_typed(text), _Reader(name)
    try:
        root = _Composer(text, name).get_single_node()
        data = {} if root is None else reader.read(root, ())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = error.problem or "cannot be read"
        if "'\\t'" in problem:
            problem = "indent with spaces, not tabs"
        elif "expected ':'" in problem and error.context_mark:
            line, problem = error.context_mark.line + 1, "write `key: value`, with a space"
        elif "<block" in problem:
            problem = "this line's indent matches none of those above it"
        elif problem.startswith(("expected ','", "mapping values")):
            problem += ". Check the indent and the brackets, and put a text with a colon in quotes"
        raise FileFaults([f"{name}:{line}: not valid YAML: {problem}"]) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise FileFaults([f"{name}: not a YAML text file"]) from None
    if not isinstance(data, dict):
        raise FileFaults([f"{name}: should hold `key: value` lines"])
    if reader.faults:
        raise FileFaults(reader.faults)
    return Document(name, data, reader.places, reader.blank)


class _Budget:
    """Stops a file that would take long to read, or much memory."""

    def __init__(self, name: str) -> None:
        self.name, self._nodes, self._text = name, 0, 0

    def spend(self, line: int, depth: int, text: int = 0) -> None:
        self._nodes += 1
        self._text += text
        if depth > MAX_YAML_DEPTH:
            problem = f"not a YAML file that can be used: nested more than {MAX_YAML_DEPTH} deep"
        elif self._nodes > MAX_YAML_NODES:
            problem = f"too large: more than {MAX_YAML_NODES:,} values"
        elif self._text > MAX_YAML_TEXT:
            problem = f"too large: more than {MAX_YAML_TEXT:,} characters when written out in full"
        else:
            return
        raise FileFaults([f"{self.name}:{line + 1}: {problem}"])


class _Composer(yaml.SafeLoader):
    """Counts as it parses. The reader counts again, since aliases multiply what was written."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text)
        self._budget, self._depth = _Budget(name), 0

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        self._budget.spend(self.line, self._depth)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


class _Reader:
    """Builds plain data from YAML nodes, with text keys, their lines, and no key given twice."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.places: dict[KeyPath, str] = {}
        self.blank: set[KeyPath] = set()
        self.faults: list[str] = []
        self._budget = _Budget(name)
        self._scalars = yaml.constructor.SafeConstructor()

    def read(self, node: yaml.Node, path: KeyPath, depth: int = 0) -> Any:
        size = len(node.value) + sum(len(str(step)) for step in path)
        self._budget.spend(node.start_mark.line, depth, size)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            self.places |= {(*path, i): self._place(item) for i, item in enumerate(node.value)}
            return [self.read(item, (*path, i), depth + 1) for i, item in enumerate(node.value)]
        if node.tag.endswith(":int") and re.fullmatch(r"[-+]?\d{1,30}", node.value):
            return int(node.value)  # YAML 1.1 would read 010 as eight
        if node.tag.endswith((":int", ":timestamp", ":value", ":merge")):
            return node.value
        if node.tag.endswith(":float") and ":" in node.value:  # YAML 1.1 has base 60
            return node.value
        if node.tag.endswith(":bool"):  # not yes, no, on and off, which YAML 1.1 also takes
            return {"true": True, "false": False}.get(node.value.lower(), node.value)
        if node.tag.endswith(":null") and not node.value:
            self.blank.add(path)
        if node.tag.endswith((":str", ":null", ":float")):
            with suppress(ValueError, IndexError):
                return self._scalars.construct_object(node)
        problem = "this value can't be read. If it is a text, put it in quotes"
        raise FileFaults([f"{self._place(node)}: not valid YAML: {problem}"])

    def _mapping(self, node: yaml.MappingNode, path: KeyPath, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                problem = "a key should be a text. If it has brackets, put it in quotes"
                raise FileFaults([f"{self._place(key_node)}: not valid YAML: {problem}"])
            key = key_node.value
            if key == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self.read(value, path, depth)
                continue
            if key in own:
                dotted = ".".join(map(str, (*path, key)))
                self.faults.append(f"{self._place(key_node)}: {dotted}: this key is given twice")
            self.places[(*path, key)] = self._place(key_node)
            own[key] = self.read(value, (*path, key), depth)
        return merged | own

    def _place(self, node: yaml.Node) -> str:
        return f"{self.name}:{node.start_mark.line + 1}"
