"""Gathers a plain dice tag's notation from among its words: `1d20 + 3 за ловкость, плюс один`."""

import re
from collections.abc import Sequence

from resolver.language.phrasing import shorten
from resolver.model.messages import Refusal
from resolver.tags.context import Context
from resolver.tags.nodes import Lexeme, Notation
from resolver.tags.terms import END

USUAL_SIDES = ("6", "8", "10", "12", "20", "100")  # `[кубик 3]` may as well mean three dice
EDGES = {"advantage": "kh1", "disadvantage": "kl1"}

_OPERATORS = "()*/+×÷<>=≥≤⩾⩽%＋➕➖✕✖➗^"
_LETTERS = re.compile(r"[xхdдкk]|k[hl]|d[hl]|ro?", re.IGNORECASE)
_GROUP = re.compile(r"(\d*) ?[dдкk] ?(\d+|%|[fф])", re.IGNORECASE)
_CONTINUES = re.compile(r"[-+‐‑‒–—―−＋➕➖*/×÷<>=≥≤]")
_RANGE = re.compile(r"(?:1(?: ?[-–—] ?| ))?(\d+)")


def notation_at(context: Context, start: int) -> Lexeme | None:
    """A run of dice, numbers and signs, with its words put as notation."""
    body = context.body
    if body[start].kind == "dash" and (body.glued(start) or not body.glued(start + 1)):
        return None  # «кубик - 2d6» is set off by a dash
    said = body.phrase(context.words.notation, start)
    if said and said[1] in EDGES and body[start - 1].word not in context.words.asides:
        return Lexeme("NOTATION", start, said[0], value=said[1])
    text, at, whole = "", start, None
    while not (text and context.times_at(at) and body[at].word != "х") and (
        piece := _piece(context, at, text)
    ):
        end, text = piece
        if not (body[at].kind == "dash" or body[at].text == "("):  # these may lead to prose
            whole = Lexeme("NOTATION", start, end, value=_balanced(text))
        at = end
    return (
        whole if whole and (re.search(r"\d", whole.value) or _GROUP.search(whole.value)) else None
    )


def _balanced(text: str) -> str:
    """Without a bracket that belongs to the prose around it."""
    if text.startswith("(") and ")" not in text and not _GROUP.search(text):
        return text[1:]
    return text[:-1] if text.endswith(")") and "(" not in text else text


def _piece(context: Context, at: int, text: str) -> tuple[int, str] | None:
    """The notation so far with what stands at `at`, if that is notation too."""
    body, term = context.body, context.body[at]
    led = text + " " * (bool(text) and not body.glued(at))
    if term.word in context.words.numbers:
        return at + 1, led + str(context.words.numbers[term.word])
    if said := body.phrase(context.words.notation, at):
        end, sign = said
        if sign in ("+", "-", "*", "/") or _GROUP.fullmatch(sign):
            return end, led + sign
        # «2d20 лучший» keeps a die, and «2d20 лучший охотник» is prose.
        closes = body[end] is END or not body[end].word or body.phrase(context.words.notation, end)
        group = _GROUP.search(text)
        if sign in EDGES or not (group and closes):
            return None
        kept = text[: group.end()] + sign + text[group.end() :]
        return end, f"({text}){sign}" if sign[0] in "*/" else kept
    before_number = body[at + 1].kind in ("number", "dice") or body[at + 1].text in ("(", "<", ">")
    letters = term.kind in ("word", "key") and (
        (_LETTERS.fullmatch(term.text) and before_number and (text or body.glued(at + 1)))
        or (
            text[-1:].isdigit()
            and body.glued(at)
            and (len(term.text) < 3 or (body.glued(at + 1) and before_number))
        )
    )
    operator = term.kind == "mark" and term.text[0] in _OPERATORS
    if letters or operator or term.kind in ("dice", "number", "dash"):
        return at + 1, led + body.written(at, at + 1)
    return None


def gathered(context: Context, action: str, runs: Sequence[Notation]) -> tuple[str, list[Notation]]:
    """The tag's one expression, and the runs that are only numbers in its prose."""
    terms = [run for run in runs if run.text not in EDGES]
    main = next((run for run in terms if _GROUP.search(run.text)), None)
    more = [run for run in terms if run is not main and _CONTINUES.match(run.text)]
    rest = [run for run in terms if run is not main and run not in more]
    if another := next((run for run in rest if _GROUP.search(run.text)), None):
        word, body = context.book.actions[action].words[0], context.body
        first = body.written(0, another.start - context.filler(another.start - 1)).rstrip(" ,;")
        raise Refusal("one_roll", f"[{first}][{word} {body.written(another.start, len(body))}]")
    in_words = all(context.body[run.start].word for run in rest)
    if rest and not main and (_leads(context, rest[0]) or not in_words):  # not «кто из двух»
        return _only_sides(context, action, rest, more), []
    text = " ".join(run.text for run in ([main] if main else []) + more)
    for edge in (run for run in runs if run.text in EDGES):
        text = _with_edge(context, text, edge)
    return text, rest


def _leads(context: Context, run: Notation) -> bool:
    return all(context.small_end(at) for at in range(1, run.start))


def _only_sides(context: Context, action: str, runs: list[Notation], more: list[Notation]) -> str:
    """`[кубик 20]`, `[кубик от 1 до 100]`"""
    body, limits, last = context.body, context.book.limits, runs[-1]
    sides, bonus = _RANGE.fullmatch(" ".join(run.text for run in runs)), [r.text for r in more]
    if sides is None:
        return " ".join(run.text for run in runs)  # its refusal names the place
    alone = _leads(context, runs[0])
    if alone and (sides[1] in USUAL_SIDES or sides[0] != sides[1]):
        return " ".join([f"d{sides[1]}", *bonus])
    word = context.book.actions[action].words[0]
    ranged = sides[0] != sides[1] or (alone and not body[last.end].word and int(sides[1]) > 6)
    fix = f"[{word} 1d{sides[1]} {body.written(last.end, len(body))}".strip() + "]"
    raise Refusal("bad_dice", fix if ranged else "", dice=limits.dice, sides=limits.sides)


def _with_edge(context: Context, text: str, edge: Notation) -> str:
    group = _GROUP.search(text)
    plain = group and not re.match(r"[^\W\d_]|!", text[group.end() :])
    if not (group and plain and (group[1] in ("", "1") or (group[1], group[2]) == ("2", "20"))):
        fix = "" if group else context.body.mended(0, 1, f"{context.body[0].text} 1d20")
        raise Refusal("edge_of_one", fix, words=shorten(context.body.written(edge.start, edge.end)))
    return f"{text[: group.start()]}2d{group[2]}{EDGES[edge.text]}{text[group.end() :]}"
