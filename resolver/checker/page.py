"""Puts the page together for a forum: the script, the rulebook's dice and the replies' texts."""

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files
from types import SimpleNamespace
from typing import Any

import jinja2

from resolver.config.beacon import QUICKNET, BeaconConfig
from resolver.dice.formula import names_in
from resolver.dice.notation import Notation
from resolver.engine.stages import label_of
from resolver.files import locale_data
from resolver.locales import locales
from resolver.model.blocks import Block
from resolver.replies.markup import render
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import common_data
from resolver.rulebook.choice import every
from resolver.rulebook.schema import Stage

SCRIPTS = ("sha256", "dice", "wording", "reading", "keys", "rounds", "rolls", "judging", "page")
# The rulebook's texts that the script has to recognise.
TEXTS = (
    "title_resolved", "recomputed", "secret_roll", "only_description", "change", "keys_due",
    "draw", "kept", "no_dice", "thrown", "thrown_group", "thrown_fudge", "thrown_marked",
    "die_added", "die_replacement", "die_rerolled", "die_dropped", "dice_stopped",
    "at_least", "at_most", "more_than", "less_than", "exactly", "hits_counted", "hits",
    "need", "target", "target_met", "target_missed", "exchange", "damage", "no_damage",
)  # fmt: skip


def page(book: Rulebook, beacon: BeaconConfig | None = None) -> str:
    """In plain ASCII, which reads the same however it is saved or served."""
    texts = locale_data(book.locale, "checker.yaml")
    forum = _rules(book) | {"texts": texts, "beacon": _chain(beacon)}
    frame = jinja2.Template(_source("page.html"), autoescape=True, undefined=jinja2.StrictUndefined)
    html: str = frame.render(
        language=book.spoken.tag,
        title=book.title,
        say=SimpleNamespace(**texts),
        forum=forum,
        policy=policy(),
        style=_source("page.css"),
        script=_script(),
    )
    return html.encode("ascii", "xmlcharrefreplace").decode()


@cache
def policy() -> str:
    """Lets the page run its own script and style, and load or send nothing."""
    script, style = (
        base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
        for source in (_script(), _source("page.css"))
    )
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; "
        "img-src data:; form-action 'none'; base-uri 'none'"
    )


def _source(name: str) -> str:
    return files("resolver.checker").joinpath("static", name).read_text(encoding="utf-8")


def _script() -> str:
    script = "\n".join(['"use strict";', *(_source(f"{name}.js") for name in SCRIPTS)])
    return re.sub(r"[^\x00-\x7f]", lambda found: f"\\u{ord(found[0]):04x}", script)


def _chain(beacon: BeaconConfig | None) -> dict[str, Any]:
    """Quicknet is looked up at drand's own address, since the admin's mirror could lie."""
    own = beacon is not None and beacon.public_key != QUICKNET["public_key"]
    chain = beacon if beacon and own else BeaconConfig.model_validate(QUICKNET)
    timing = {"genesis": chain.genesis, "period": chain.period}
    return {"used": beacon is not None, "own": own, "url": chain.urls[0], **timing}


def _rules(book: Rulebook) -> dict[str, Any]:
    usual = {language: common_data(language)["texts"] for language in locales()}
    own = [_wording(book.texts), _wording(usual.pop(book.locale))]
    return {
        "ownWordings": own[:1] if own[0] == own[1] else own,
        "otherWordings": [_wording(texts) for texts in usual.values()],
        "kinds": [(name, action.kind) for name, action in book.actions.items()],
        "stages": [
            {
                "action": name,
                "fight": action.kind in ("attack", "defence"),
                "item": bool(action.each),  # the label begins with what is looked for
                "name": label_of(action, stage_name, item=""),
                "dice": _dice(stage),
            }
            for name, action in book.actions.items()
            for stage_name, stage in action.stages.items()
        ],
        "mostDice": book.limits.dice,
        "damageIsDifference": book.fights.damage is None and not book.fights.apart,
    }


def _wording(texts: dict[str, str]) -> dict[str, str]:
    """As they read in a reply, which has no square brackets."""
    return {name: render([Block(texts[name])]) for name in TEXTS}


def _dice(stage: Stage) -> list[str]:
    """All that a stage may throw, without what a reply lists as modifiers."""
    tables: list[dict[str, int]] = every(stage.draw)
    drawn = [str(Notation.die(max(2, sum(table.values())))) for table in tables]
    return list(dict.fromkeys(drawn or map(_with_blanks, every(stage.dice))))


def _with_blanks(text: str) -> str:
    """`(сила+ум)d10` becomes `({0}+{1})d10`. A reply gives the values in that order."""
    dice = Notation.with_names(text).named_terms()[0]
    blanks = {name: f"{{{place}}}" for place, name in enumerate(names_in(str(dice)))}
    words = r"[^\W\d_]+(?:[._][^\W\d_]+)*(?!\w)"
    return re.sub(words, lambda found: blanks.get(found[0], found[0]), str(dice.split()[0].root))
