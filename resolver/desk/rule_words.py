"""A rulebook's settings in a GM's words. One that has none goes by its name in the guide."""

from collections.abc import Iterator, Mapping
from typing import Any

from resolver.desk.formulas import span
from resolver.desk.wording import messages, spoken
from resolver.files import KeyPath
from resolver.model.differences import Setting, leaves
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE

# The step after each of these is a name that a GM gave, and the list's own name adds nothing.
_LISTS = ("actions", "stages", "keys", "options", "animals", "draw")
_NOTHING: tuple[object, ...] = (None, "", 0, {})


def label(setting: str, section: str = "") -> str:
    gettext = messages().gettext
    other_words = gettext("Other words for it")
    return {
        "title": gettext("Its name in a reply") if section == "actions" else gettext("Title"),
        "type": gettext("Kind"),
        "need": gettext("Threshold"),
        "dice": gettext("Dice in a roll") if section == "limits" else gettext("Dice"),
        "modifiers": gettext("Modifiers"),
        "bands": gettext("Result"),
        "draw": gettext("Prey and other finds"),
        "examples": gettext("Examples"),
        "value": gettext("Modifier"),
        "words": gettext("Its tag begins with") if section == "actions" else other_words,
        "synonyms": other_words,
        "when": gettext("Only if"),
        "unless": gettext("Not if"),
        "fights": gettext("Fights"),
        "bonus": gettext("Bonus"),
        "health": gettext("Damage that beats it"),
        "limits": gettext("Limits"),
        "per_post": gettext("Per post"),
        "per_day": gettext("Per day"),
        "per_week": gettext("Per week"),
        "per_season": gettext("Per season"),
        "skill": gettext("Highest skill"),
        "tag_length": gettext("Characters in a tag"),
        "tags_per_post": gettext("Tags in a post"),
        "requests_per_hour": gettext("Tags from one player in an hour"),
        "sides": gettext("Sides on a die"),
    }.get(setting, setting)


def name_of(case: str) -> str:
    return messages().gettext("otherwise") if case == OTHERWISE else case


def place(setting: KeyPath, *books: Rulebook) -> str:
    """«Охота → След → Порог → зима»."""
    return " → ".join(_steps(setting, *books))


def details(setting: Setting, entry: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each setting of a new entry, by its place in the entry, and its value."""
    for path, written in leaves(entry, *setting).items():
        if steps := _steps(path)[len(_steps(setting)) :]:
            yield " → ".join(steps), value(written)


def _steps(setting: KeyPath, *books: Rulebook) -> list[str]:
    steps, words, is_name = [step for step in setting if isinstance(step, str)], [], False
    titles = {name: action.title for book in books for name, action in book.actions.items()}
    for depth, step in enumerate(steps):
        is_list = not is_name and step in _LISTS and depth + 1 < len(steps)
        if is_name:
            words.append(titles.get(step, step) if steps[:depth] == ["actions"] else name_of(step))
        elif not is_list:
            words.append(label(name_of(step), steps[0]))
        is_name = is_list
    return words


def value(written: object, nested: bool = False) -> str:
    if isinstance(written, Mapping) and {"from", "to"} & set(written):
        return _band(dict(written))
    if isinstance(written, Mapping):
        inner = "; ".join(f"{label(name)}: {value(each, True)}" for name, each in written.items())
        return f"({inner})" if nested else inner
    if isinstance(written, list):
        return ", ".join(value(each, True) for each in written) or "—"
    if isinstance(written, bool):
        return str(written).lower()
    gettext = messages().gettext
    outcomes = {"success": gettext("success"), "failure": gettext("failure")}
    words = {"skill": gettext("Skill").lower(), **outcomes}
    return "—" if written is None else words.get(str(written), str(written))


def _band(band: dict[str, Any]) -> str:
    gettext = messages().gettext
    totals = span(band.pop("from", None), band.pop("to", None))
    success = band.pop("success", False)
    said = [] if success is None else [gettext("success") if success else gettext("failure")]
    said += [spoken().quoted(text)] if (text := band.pop("text", "")) else []
    said += [f"{name}: {value(each, True)}" for name, each in band.items() if each not in _NOTHING]
    return f"({totals}: {', '.join(said)})"
