"""The snippet for a board's footer: a button that writes tags, generated from the rulebook."""

import json
import re
from importlib.resources import files
from typing import Any

from resolver.dice.limits import LARGEST, MOST_REPEATS
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Action
from resolver.tags.context import LONGEST_NAME
from resolver.tags.dice import LARGEST_PLAIN_BONUS

# What HTML, or the board's own templates, would take for their markup in a rulebook's words.
_MARKUP = re.compile(r"<|\{(?=[{%#A-Z])")


def snippet(book: Rulebook) -> str:
    """One `<script>` in plain ASCII, which reads the same in any page's encoding."""
    described = json.dumps(form(book) | {"style": _source("button.css")}, separators=(",", ":"))
    described = _MARKUP.sub(lambda found: f"\\u{ord(found[0]):04x}", described)
    script = f"({_source('button.js').removesuffix(';')})({described});"
    return f"<!-- forum-resolver, rules {book.version} -->\n<script>\n{script}\n</script>"


def _source(name: str) -> str:
    lines = files("resolver").joinpath("static", name).read_text(encoding="ascii").splitlines()
    return "\n".join(line for line in map(str.strip, lines) if line and not line.startswith("//"))


def form(book: Rulebook) -> dict[str, Any]:
    """What the dialog offers."""
    offered = {name: action for name, action in book.actions.items() if _is_offered(book, action)}
    actions = [_action(book, name, action) for name, action in offered.items()]
    actions.sort(key=lambda action: bool(action["last"]))
    used = {name for action in actions for name in action["keys"]}
    texts = {n.removeprefix("button_"): t for n, t in book.texts.items() if n.startswith("button_")}
    return {
        "lang": book.spoken.tag,
        "actions": actions,
        "beforeNames": book.language.before_names,
        "keys": {name: _key(book, name) for name in book.keys if name in used},
        "limits": book.limits.model_dump()
        | {"name": LONGEST_NAME, "bonus": LARGEST_PLAIN_BONUS}
        | {"repeat": MOST_REPEATS, "target": LARGEST},
        "texts": texts
        | {
            "bonus": book.say("plain_bonus"),
            "many": book.say("dice_too_many_extra", dice=book.limits.dice),
            "name": book.say("bad_name", longest=LONGEST_NAME),
            "long": book.say("too_long", limit=book.limits.tag_length),
        },
    }


def _is_offered(book: Rulebook, action: Action) -> bool:
    if action.kind == "order" or action.gm_only:
        return False
    sheets = book.offers("heal") or any(key.on_sheet for key in book.keys.values())
    return bool({"rules": True, "sheet": sheets, "stores": book.all_stores}[action.shows])


def _action(book: Rulebook, name: str, action: Action) -> dict[str, Any]:
    def place(key: str) -> tuple[bool, ...]:
        """What the action is about comes first, then skills; who acts is seldom needed."""
        details = book.keys[key]
        leads = key == action.each or details.role == "target"
        return not leads, details.role == "actor", details.type != "skill", not details.numeric

    keys = [] if action.kind == "help" else sorted(book.keys_of[name], key=place)
    aimed = action.kind != "defence" and book.aims(name)  # a defence meets whoever attacks
    idle = {"damage"} if aimed or action.kind == "attack" else {"damage", "sparring"}
    keys = [key for key in keys if not (book.keys[key].role in idle or book.always_kept(key))]
    leading = action.each, book.key_for("target") if aimed else None
    return {
        "title": action.title,
        "word": action.words[0],
        "help": action.help,
        "keys": keys,
        "required": [key for key in keys if key in leading or _required(book, action, key)],
        "items": action.each,
        "prepositions": book.prepositions_of(name),
        "oneSkill": book.takes_one_skill(name),
        "dice": action.kind == "dice",
        "last": action.kind == "help",
    }


def _required(book: Rulebook, action: Action, name: str) -> bool:
    """Whether only the tag can supply a value that the action can't do without."""
    key = book.keys[name]
    supplied = key.default or key.record or key.on_sheet or key.by_calendar
    supplied = supplied or key.start is not None
    return not supplied and name in book.needed_keys(action)


def _key(book: Rulebook, name: str) -> dict[str, Any]:
    key = book.keys[name]
    described: dict[str, Any] = {"type": key.type, "many": key.many or key.type == "list"}
    if key.numeric:
        return described | {"min": key.min, "max": book.highest(key)}
    if key.type == "list":
        most = book.highest(key)
        words = {n: " ".join(o.words + o.synonyms) for n, o in key.options.items()}
        described |= {"max": most, "long": book.say("long_list", limit=most)}
        described["words"] = {option: others for option, others in words.items() if others}
    return described | {"options": list(key.options), "hint": key.hint, "bare": key.bare}
