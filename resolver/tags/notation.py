"""Gathers a plain dice tag's notation from among its words: `1d20 + 3 за ловкость, плюс один`."""

import re
from collections.abc import Sequence

from resolver.language.phrasing import shorten
from resolver.model.messages import Refusal
from resolver.tags.context import Context
from resolver.tags.nodes import Lexeme, Notation

USUAL_SIDES = ("6", "8", "10", "12", "20", "100")  # `[кубик 3]` may as well mean three dice
EDGES = {"advantage": "kh1", "disadvantage": "kl1"}

_OPERATORS = "()*/+×÷<>=≥≤⩾⩽%＋➕➖✕✖➗^"
_LETTERS = re.compile(r"[xхdдкk]|k[hl]|d[hl]|ro?", re.IGNORECASE)
_GROUP = re.compile(r"(\d*) ?[dдкk] ?(\d+|%|[fф])", re.IGNORECASE)
_KEEPS_ONE = re.compile("[kd][hl]1")
_CONTINUES = re.compile(r"[-+‐‑‒–—―−＋➕➖*/×÷<>=≥≤]")
_RANGE = re.compile(r"(?:1(?: ?[-–—] ?| ))?(\d+)")


def notation_at(context: Context, start: int) -> Lexeme | None:
    """A run of dice, numbers and signs, with its words put as notation."""
    body = context.body
    if body[start].kind == "dash" and (body.glued(start) or not body.glued(start + 1)):
        return None  # «кубик - 2d6» is set off by a dash
    said = body.phrase(context.words.notation, start)
    if said and said[1] in EDGES:
        before = start - 1 - context.filler(start - 1)
        follows_dice = before < start - 1 and not body[before].word
        meant = follows_dice or _closes(context, said[0])  # not «с помехой на тропе»
        denied = body[before].word in context.words.asides
        return Lexeme("NOTATION", start, said[0], value=said[1]) if meant and not denied else None
    text, at, run = "", start, None
    while piece := _in_words(context, at, text) or _in_signs(context, at, text):
        if not (body[at].kind == "dash" or body[at].text == "("):  # these may lead to prose
            run = Lexeme("NOTATION", start, piece[0], value=_balanced(piece[1]))
        at, text = piece
    if run and (re.search(r"\d", run.value) or _GROUP.search(run.value)):
        return run
    return Lexeme("SMALL", start, at) if at > start + 1 else None  # marks alone: `)))`


def _closes(context: Context, at: int) -> bool:
    """Whether no prose goes on from here: «2d20 лучший», and not «2d20 лучший охотник»."""
    body = context.body
    return not body[at].word or bool(body.phrase(context.words.notation, at))


def _balanced(text: str) -> str:
    """Without a smile, or a bracket that belongs to the prose around it."""
    if text.startswith("(") and ")" not in text and not _GROUP.search(text):
        return text[1:]
    return text if "(" in text else text.rstrip(") ")


def _in_words(context: Context, at: int, text: str) -> tuple[int, str] | None:
    """The notation so far with the word at `at`, and where that ends."""
    body, number = context.body, context.words.numbers.get(context.body[at].word)
    if number is not None and not body.phrase(context.words.notation, at):  # “six-sided”
        has_operand = text[-1:].isalnum() or context.times_at(at)
        return None if has_operand else (at + 1, f"{text} {number}".strip())
    if (said := body.phrase(context.words.notation, at)) is None or said[1] in EDGES:
        return None
    end, sign = said
    only_label = any(term.kind == "dice" for term in body.terms)  # «1d2 монетка»
    if sign in ("+", "-", "*", "/") or (_GROUP.fullmatch(sign) and not only_label):
        return end, f"{text} {sign}".strip()
    group, count = _GROUP.search(text), context.number_at(end)
    counts = _KEEPS_ONE.fullmatch(sign) and not context.grammar.is_adjective(body[end - 1].word)
    if counts and count and not count[1].sign:  # “keep highest 3”, but «лучший» is only one
        end, sign = count[0], sign[:-1] + count[1].text
    if _GROUP.fullmatch(sign) or not (group and _closes(context, end)):
        return None
    kept = text[: group.end()] + sign + text[group.end() :].removeprefix(sign)
    return end, f"({text}){sign}" if sign[0] in "*/" else kept


def _in_signs(context: Context, at: int, text: str) -> tuple[int, str] | None:
    """The same for digits and marks. Letters among them are taken too, for the hint to name."""
    body, term = context.body, context.body[at]
    if term.kind in ("word", "key"):
        counted = body[at + 1].kind in ("number", "dice") or body[at + 1].text in ("(", "<", ">")
        marks = _LETTERS.fullmatch(term.text) and counted and (text or body.glued(at + 1))
        within = len(term.text) < 3 or (counted and body.glued(at + 1))
        taken = marks or (text[-1:].isdigit() and body.glued(at) and within)
    elif term.kind == "number":
        taken = not context.times_at(at)
    else:
        taken = term.kind in ("dice", "dash") or (
            term.kind == "mark" and term.text[0] in _OPERATORS
        )
    gap = " " * (bool(text) and not body.glued(at))
    return (at + 1, text + gap + body.written(at, at + 1)) if taken else None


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
        dice, rest = _only_sides(context, action, rest), []
    else:
        dice = main.text if main else ""
    text = " ".join([dice, *(run.text for run in more)]).strip()
    for edge in (run for run in runs if run.text in EDGES):
        text = _with_edge(context, text, edge)
    return text, rest


def _leads(context: Context, run: Notation) -> bool:
    before = range(1, run.start)
    return all(context.small_end(at) or _LETTERS.fullmatch(context.body[at].text) for at in before)


def _only_sides(context: Context, action: str, runs: list[Notation]) -> str:
    """`[кубик 20]`, `[кубик от 1 до 100]`"""
    body, limits, last = context.body, context.book.limits, runs[-1]
    typed = " ".join(run.text for run in runs)
    if (sides := _RANGE.fullmatch(typed)) is None:
        return typed  # its refusal names the place
    alone = _leads(context, runs[0])
    if alone and (sides[1] in USUAL_SIDES or sides[0] != sides[1]):
        return f"d{sides[1]}"
    word = context.book.actions[action].words[0]
    ranged = sides[0] != sides[1] or (alone and not body[last.end].word and int(sides[1]) > 6)
    fix = f"[{word} 1d{sides[1]} {body.written(last.end, len(body))}".strip() + "]"
    raise Refusal("bad_dice", fix if ranged else "", dice=limits.dice, sides=limits.sides)


def _with_edge(context: Context, text: str, edge: Notation) -> str:
    group = _GROUP.search(text)
    plain = group and not re.match(r"[^\W\d_]|!", text[group.end() :])
    if not (group and plain and (group[1] in ("", "1") or (group[1], group[2]) == ("2", "20"))):
        raise Refusal("edge_of_one", words=shorten(context.body.written(edge.start, edge.end)))
    return f"{text[: group.start()]}2d{group[2]}{EDGES[edge.text]}{text[group.end() :]}"
