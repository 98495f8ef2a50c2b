"""A whole dice expression: what is rolled, against what, and how many times."""

from dataclasses import dataclass, replace
from functools import lru_cache

from resolver.dice import syntax
from resolver.dice.errors import NotationError
from resolver.dice.nodes import (
    Arithmetic,
    Brackets,
    Call,
    Comparison,
    Group,
    Name,
    Negative,
    Node,
    Number,
    groups,
    joined,
    walk,
)


@dataclass(frozen=True, slots=True)
class Notation:
    root: Node
    target: Comparison | None = None  # for the sum. Hits are counted by their group
    repeat: int = 1

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Notation":
        """Raises NotationError, which is a ValueError."""
        notation = Notation.with_names(text)
        for node in walk(notation.root):
            if isinstance(node, Name | Call):
                raise NotationError("dice_name", name=str(node).partition("(")[0])
        return notation

    @staticmethod
    @lru_cache(maxsize=256)
    def with_names(text: str) -> "Notation":
        """As a rulebook may write it. `formula.bound` makes it fit to be rolled."""
        root, test, repeat = syntax.parse(text)
        if isinstance(root, Group) and _counts_hits(root, test):
            root, test = replace(root, hits=test), None
        notation = Notation(_bare(root), test, repeat)
        syntax.refuse_long(str(notation))  # this is what is stored and read again
        return notation

    @staticmethod
    def die(sides: int) -> "Notation":
        return Notation(Group(Number(1), sides))

    @property
    def ordinary(self) -> Group | None:
        """Its one group, if it is no more than `2d6` or `4d6kh3`."""
        match self.root:
            case Group(Number(), _, False, None, False, keep, None) as group:
                return group if keep is None or keep.kind.startswith("k") else None
        return None

    @property
    def hits(self) -> Comparison | None:
        return self.root.hits if isinstance(self.root, Group) else None

    def split(self) -> tuple["Notation", int]:
        """The dice, and apart from them the plain numbers that are added: `2d6` and 1."""
        rest, bonus = list[tuple[str, Node]](), 0
        for sign, term in _terms(self.root):
            if (number := _plain(term)) is None:
                rest.append((sign, term))
            else:
                bonus += number if sign == "+" else -number
        if not rest or rest[0][0] == "-":  # `10-1d6` reads best as it is
            return self, 0
        root = rest[0][1]
        for sign, term in rest[1:]:
            root = Arithmetic(root, sign, term)
        notation = replace(self, root=_bare(root))
        if notation.root is root:
            return notation, bonus
        notation, more = notation.split()
        return notation, bonus + more

    def named_terms(self) -> tuple["Notation", list[tuple[str, Node]]]:
        """The dice, and apart from them what is added by name, each with its sign: `+сила`."""
        terms = _terms(self.root)
        named = [(s, term) for s, term in terms if not groups(term) and _plain(term) is None]
        if not named or len(named) == len(terms):
            return self, []
        (sign, root), *rest = (pair for pair in terms if pair not in named)
        root = Negative(root) if sign == "-" else root
        for sign, term in rest:
            root = Arithmetic(root, sign, term)
        return replace(self, root=root), named

    def __str__(self) -> str:
        root = self.root
        if isinstance(root, Group) and _counts_hits(root, self.target):
            root = Brackets(root)
        return f"x{self.repeat} " * (self.repeat != 1) + joined(root, self.target)


def _counts_hits(group: Group, test: Comparison | None) -> bool:
    """Several dice, against a number that one of them can show."""
    if test is None or test.number not in group.values:
        return False
    return group.kept(group.count.value if isinstance(group.count, Number) else 10**9) > 1


def _bare(node: Node) -> Node:
    return _bare(node.inner) if isinstance(node, Brackets) else node


def _terms(node: Node) -> list[tuple[str, Node]]:
    if isinstance(node, Arithmetic) and node.sign in "+-":
        return [*_terms(node.left), (node.sign, node.right)]
    return [("+", node)]


def _plain(node: Node) -> int | None:
    if isinstance(node, Negative):
        return None if (inner := _plain(node.inner)) is None else -inner
    return node.value if isinstance(node, Number) else None
