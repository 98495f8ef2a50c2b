"""Changes settings in a GM's YAML text, and keeps the comments and the rest as they were."""

import re
from collections.abc import Mapping
from contextlib import suppress
from io import StringIO
from typing import Any, Self

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from resolver.files import FileFaults, as_typed, parse_yaml
from resolver.model.differences import Setting, value_at
from resolver.rulebook.basics import bare_entries
from resolver.rulebook.choice import OTHERWISE
from resolver.rulebook.layers import Data, has, laid_over

_LISTS = (("options",), ("animals",))  # where `мох: {}` says something


class Layer:
    """A text that `files.parse_yaml` has accepted."""

    def __init__(self, text: str) -> None:
        self._yaml = YAML(pure=True)
        self._yaml.preserve_quotes, self._yaml.width = True, 2**20
        self._yaml.representer.add_representer(type(None), _null)
        self._yaml.indent(mapping=2, sequence=4, offset=2)
        text, self._head = as_typed(text), ""
        data = parse_yaml(text, "").data
        # Through an alias, one change would land in two places.
        if data and not any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
            with suppress(YAMLError, ValueError, FileFaults):
                self._root: Any = self._yaml.load(text)
                if parse_yaml(str(self), "").data == data:  # the two readers differ over `1_0`
                    return
        # The text is written anew, with its comments on top.
        self._head = "\n".join(re.findall(r"(?<!\S)#.*", text))
        self._root = _compact(data)

    def __str__(self) -> str:
        body = StringIO()
        if self._root:
            self._yaml.dump(self._root, body)
        return f"{self._head}\n{body.getvalue()}".strip("\n")

    def put(self, setting: Setting, value: object) -> None:
        parent = self._root
        for name in setting[:-1]:
            key = _spelt(parent, name)
            if not isinstance(parent.get(key), Mapping):
                parent[key] = CommentedMap()
            parent = parent[key]
        parent[_spelt(parent, setting[-1])] = _compact(value)

    def drop(self, setting: Setting) -> None:
        """With the sections that it leaves empty, but not an entry that has a name of its own."""
        parent = self._root
        for name in setting[:-1]:
            parent = parent.get(_spelt(parent, name))
            if not isinstance(parent, dict):
                return
        parent.pop(_spelt(parent, setting[-1]), None)
        if not parent and len(setting) > 1 and setting[-3:-2] not in _LISTS:
            self.drop(setting[:-1])

    def amended(self, changes: Mapping[Setting, object], base: Data) -> Self:
        """So that it gives these settings when laid over `base`. None takes one away."""
        whole = self._over(base)
        for setting in _written_whole(whole, changes):
            self.put(setting, bare_entries(value_at(whole, setting)))
        gone = [setting for setting, value in changes.items() if value is None]
        for setting, value in changes.items():
            self.put(setting, value)
        for setting in gone:
            self.drop(setting)
        whole = self._over(base)
        for setting in gone:
            if has(whole, setting):  # it is inherited
                self.put(setting, None)
        return self

    def _over(self, base: Data) -> Data:
        return laid_over(base, parse_yaml(str(self), "").data)


def _written_whole(whole: Data, changes: Mapping[Setting, object]) -> list[Setting]:
    """What would lose its other entries if only one were written: a list, or a table's `else`."""
    found = {
        setting[:depth]: None
        for setting in changes
        for depth, name in enumerate(setting)
        if isinstance(value_at(whole, setting[:depth]), list)
        or (name == OTHERWISE and has(whole, (*setting[:depth], "by")))
    }
    return list(found)


def _spelt(parent: Any, name: str) -> object:
    """This reader takes the key `3` for a number."""
    return next((key for key in parent if str(key) == name), name)


def _compact(value: object) -> object:
    """Short enough for a phone: a list on one line."""
    if isinstance(value, Mapping):
        return CommentedMap({name: _compact(each) for name, each in value.items()})
    if isinstance(value, list):
        listed = CommentedSeq(map(_compact, value))
        listed.fa.set_flow_style()
        return listed
    return value


def _null(representer: Any, value: None) -> Any:
    """In words: a name with nothing after it is a fault in a rulebook."""
    return representer.represent_scalar("tag:yaml.org,2002:null", "null")
