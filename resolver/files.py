"""Files that people write by hand: any usual encoding, and every fault with its key and line."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

MAX_FILE_BYTES = 2_000_000
MAX_YAML_NODES = 100_000

KeyPath = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)


class FileFaults(Exception):
    """All that is wrong with a file, one fault a line."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(self.faults))


def decode(raw: bytes) -> str:
    """Decode text as Notepad, Excel or anything else saved it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", "replace")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.decode("cp1251", "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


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


def parse_yaml(text: str, name: str) -> Document:
    # Text copied from a web page is indented with no-break spaces; editors leave trailing tabs.
    text = re.sub(r"[ \t]+$", "", text.replace("\xa0", " "), flags=re.MULTILINE)
    # An example copied from the docs may bring its fence; a Mac may store ё and й in two pieces.
    text = re.sub(r"^```\w*$", "", unicodedata.normalize("NFC", text), flags=re.MULTILINE)
    reader = _Reader(name)
    try:
        root = yaml.compose(text, yaml.SafeLoader)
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
    except (yaml.YAMLError, RecursionError, ValueError):
        raise FileFaults([f"{name}: not a YAML text file"]) from None
    if not isinstance(data, dict):
        raise FileFaults([f"{name}: should hold `key: value` lines"])
    if reader.faults:
        raise FileFaults(reader.faults)
    return Document(name, data, reader.places, reader.blank)


class _Reader:
    """Builds plain data from YAML nodes, with text keys, their lines, and no key given twice."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.places: dict[KeyPath, str] = {}
        self.blank: set[KeyPath] = set()
        self.faults: list[str] = []
        self._nodes = 0
        self._scalars = yaml.constructor.SafeConstructor()

    def read(self, node: yaml.Node, path: KeyPath) -> Any:
        self._nodes += 1
        if self._nodes > MAX_YAML_NODES:
            raise FileFaults([f"{self.name}: more than {MAX_YAML_NODES:,} values"])
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path)
        if isinstance(node, yaml.SequenceNode):
            self.places |= {(*path, i): self._place(item) for i, item in enumerate(node.value)}
            return [self.read(item, (*path, i)) for i, item in enumerate(node.value)]
        if node.tag.endswith(":int") and re.fullmatch(r"[-+]?\d{1,30}", node.value):
            return int(node.value)  # YAML 1.1 would read 010 as eight
        if node.tag.endswith((":int", ":timestamp", ":value")):
            return node.value
        if node.tag.endswith(":bool"):  # not yes, no, on and off, which YAML 1.1 also takes
            return {"true": True, "false": False}.get(node.value.lower(), node.value)
        if node.tag.endswith(":null") and not node.value:
            self.blank.add(path)
        return self._scalars.construct_object(node)

    def _mapping(self, node: yaml.MappingNode, path: KeyPath) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value in node.value:
            key = str(key_node.value)
            if key == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self.read(value, path)
                continue
            if key in own:
                dotted = ".".join(map(str, (*path, key)))
                self.faults.append(f"{self._place(key_node)}: {dotted}: this key is given twice")
            self.places[(*path, key)] = self._place(key_node)
            own[key] = self.read(value, (*path, key))
        return merged | own

    def _place(self, node: yaml.Node) -> str:
        return f"{self.name}:{node.start_mark.line + 1}"
