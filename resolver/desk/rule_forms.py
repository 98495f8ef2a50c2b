"""The forms for what GMs change most in the rules."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from resolver.check.cases import tables_by
from resolver.desk.rule_fields import NEW, Field, Form, Group, Kind
from resolver.desk.rule_words import label, name_of
from resolver.desk.wording import messages
from resolver.files import KeyPath
from resolver.language.phrasing import show
from resolver.model.differences import Setting
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import placed
from resolver.rulebook.schema import PERIODS, Action, Key, Option


def forms(book: Rulebook) -> dict[str, Form]:
    """Those that these rules have a use for, by their address."""
    found = {
        "thresholds": _thresholds(book),
        "finds": _finds(book),
        "animals": _animals(book),
        "limits": _limits(book),
        "action": _action(book),
    }
    for name, key in book.keys.items():
        if key.options and key.role != "sparring":
            found[f"key/{name}"] = _options(book, name, key)
    return {address: form for address, form in found.items() if form.groups}


def _cells(setting: Setting, value: object, title: str) -> list[Field]:
    """A field for a number, or one for each cell of its table."""
    cells: list[tuple[KeyPath, object]] = list(placed((), value)) or [((), None)]
    return [
        Field((*setting, *map(str, case)), _case(case, title), "formula", cell)
        for case, cell in cells
    ]


def _case(case: KeyPath, *before: str) -> str:
    return ", ".join([*filter(None, before), *(name_of(str(name)) for name in case)])


def _stage_of(action: Action, stage: str) -> str:
    return ": ".join(dict.fromkeys([action.title, stage]))


def _thresholds(book: Rulebook) -> Form:
    groups = [
        Group(
            _stage_of(action, title),
            _cells(
                ("actions", name, "stages", title, "need"),
                stage.need,
                "" if "need" in stage.choices else label("need"),
            ),
        )
        for name, action in book.actions.items()
        for title, stage in action.stages.items()
        if stage.need is not None
    ]
    gettext = messages().gettext
    about = gettext("What a roll has to come to, with its modifiers, in each case.")
    return Form(gettext("Thresholds"), about, groups)


def _entries(
    setting: Setting, entries: dict[str, str], fields: Callable[[str], list[Field]]
) -> list[Group]:
    """A card that adds to a list, and one for each entry. `entries` has their summaries."""
    adding = Group(messages().gettext("Add"), [_names(setting), *fields(NEW)], folded=True)
    cards = (Group(name, fields(name), about, folded=True) for name, about in entries.items())
    return [adding, *cards]


def _removal(entry: Setting, *along: Setting) -> list[Field]:
    title = messages().gettext("Take it out of the rules")
    return [] if NEW in entry else [Field(entry, title, "removal", takes_along=along)]


def _names(setting: Setting) -> Field:
    return Field((*setting, NEW), messages().gettext("Name, or several with commas"), "names")


def _options(book: Rulebook, name: str, key: Key) -> Form:
    gettext, place = messages().gettext, ("keys", name, "options")
    counts = any(option.value for option in key.options.values())
    season = book.season_key
    tables = [  # as they are written, but for those inside a list, which no setting can name
        (tuple(map(str, path)), by.model_dump(mode="json", by_alias=True, exclude_unset=True), full)
        for path, by, full in tables_by(book, name)
        if all(isinstance(step, str) for step in path)
    ]

    def first_cases(entry: str) -> dict[Setting, object]:
        """Without them a new option is a fault, and no form has a field for them yet."""
        return {
            (*path, entry): next(case for line, case in cases.items() if line != "by")
            for path, cases, full in tables
            if full
        }

    def fields(entry: str) -> list[Field]:
        option, own = key.options.get(entry, Option()), (*place, entry)
        found = [Field((*own, "value"), label("value"), "number", option.value)] if counts else []
        found.append(Field((*own, "words"), label("words"), "words", option.words))
        if season and key.type == "list" and set(option.unless) <= {season}:
            barred, seasons = option.unless.get(season), tuple(book.keys[season].options)
            title = gettext("Not to be found in")
            found.append(Field((*own, "unless", season), title, "options", barred, seasons))
        lines = [(*path, entry) for path, cases, _ in tables if entry in cases]
        return found if entry == key.default else found + _removal(own, *lines)

    def summary(option: Option) -> str:
        return " · ".join(filter(None, [f"{option.value:+}" * counts, show(list(option.words))]))

    about = gettext("The words that a tag may use. The bot works out their forms itself.")
    entries = {entry: summary(option).replace("+0", "0") for entry, option in key.options.items()}
    if first_cases(NEW):
        copied = gettext(
            "Where the rules depend on it, a new one starts as a copy of the first. "
            "You can change that after saving."
        )
        about = f"{about} {copied}"
    adding, *cards = _entries(place, entries, fields)
    return Form(name, about, [replace(adding, brings=first_cases), *cards], of_key=True)


def _finds(book: Rulebook) -> Form:
    gettext = messages().gettext
    about = gettext(
        "What turns up after a success. An entry with a weight of 4 turns up four times as often "
        "as one with 1. Empty a weight to take the entry out."
    )
    groups = [group for name, action in book.actions.items() for group in _draws(name, action)]
    return Form(gettext("Prey and other finds"), about, groups)


def _draws(name: str, action: Action) -> Iterator[Group]:
    gettext, stages = messages().gettext, ("actions", name, "stages")

    def adding(table: Setting) -> list[Field]:
        return [_names(table), Field((*table, NEW), gettext("Weight"), "number", 1)]

    for title, stage in action.stages.items():
        tables: Iterator[tuple[KeyPath, dict[str, int]]] = placed((), stage.draw)
        for case, weights in tables:
            table = (*stages, title, "draw", *map(str, case))
            cells = [Field((*table, item), item, "number", n) for item, n in weights.items()]
            yield Group(_case(case, _stage_of(action, title)), cells)
            yield Group(gettext("Add to this table"), adding(table), folded=True)
    new, caught = gettext("Catch"), _when_caught(action)
    has_none = not any(stage.draw for stage in action.stages.values())
    if caught and action.tally and has_none and not action.each and new not in action.stages:
        about = gettext("There is no table yet. With one, the dice decide what is caught.")
        after: dict[Setting, object] = {(*stages, new, *at): test for at, test in caught.items()}
        yield Group(action.title, adding((*stages, new, "draw")), about, lambda name: after)


def _when_caught(action: Action) -> dict[Setting, str]:
    """The last roll must succeed. If only some hunts come to it, it must only not fail."""
    match list(action.stages):
        case [*_, before, last] if set(action.stages[last].when.values()) - {("success",)}:
            return {("when", before): "success", ("unless", last): "failure"}
        case [*_, last]:
            return {("when", last): "success"}
    return {}


def _animals(book: Rulebook) -> Form:
    place, animals = ("fights", "animals"), book.fights.animals

    def fields(name: str) -> list[Field]:
        kinds: dict[str, Kind] = {"bonus": "number", "health": "number", "words": "words"}
        return [
            Field(
                (*place, name, setting),
                label(setting),
                kind,
                getattr(animals.get(name), setting, None),
            )
            for setting, kind in kinds.items()
        ] + _removal((*place, name))

    about = messages().gettext(
        "The bot rolls for these. With no bonus of its own, one gets %(bonus)s."
    )
    entries = {name: show(list(animal.words)) for name, animal in animals.items()}
    groups = _entries(place, entries, fields) if book.offers("animal") else []
    return Form(
        book.say("desk_animals"), about % {"bonus": f"{book.fights.animal_bonus:+}"}, groups
    )


def _limits(book: Rulebook) -> Form:
    gettext = messages().gettext
    groups = [
        Group(
            action.title,
            [
                cell
                for period in PERIODS
                if period != "per_season" or book.season_key
                for cell in _cells(
                    ("actions", name, period), getattr(action, period), label(period)
                )
            ],
        )
        for name, action in book.actions.items()
        if action.kind in ("check", "attack")
    ]
    general = [
        Field(("limits", name), label(name, "limits"), "number", value)
        for name, value in book.limits
    ]
    about = gettext("How often one character may try. An empty field means no limit.")
    always = gettext("These always have a limit. An empty field brings back the usual one.")
    groups.append(Group(gettext("The whole game"), general, always))
    return Form(gettext("Limits"), about, groups)


def _action(book: Rulebook) -> Form:
    """One roll against a threshold. The other forms and the editor can take it further."""
    gettext = messages().gettext
    title = gettext("Attempt")
    own = ("actions", NEW)
    stage = (*own, "stages", title)
    in_use = [
        name
        for action in book.actions.values()
        if action.kind == "check" and not action.named_only
        for each in action.stages.values()
        for name in each.modifiers
    ]
    skills = [name for name, key in book.keys.items() if key.type == "skill"]
    offered = tuple(dict.fromkeys([*skills, *in_use]))
    fields = [
        Field(own, gettext("The word that its tag begins with"), "names"),
        Field((*own, "synonyms"), label("words"), "words"),
        Field((*stage, "dice"), label("dice"), "formula", "2d6"),
        Field((*stage, "need"), label("need"), "formula", 7),
        Field((*own, "per_day"), label("per_day"), "formula"),
    ]
    if offered:
        fields.append(Field((*stage, "modifiers"), label("modifiers"), "options", None, offered))

    def one_word(name: str) -> str:
        return re.sub(r"[ -]+", "_", name)

    def action(name: str) -> dict[Setting, object]:
        bands = [
            {"to": "need-1", "text": gettext("It didn't work.")},
            {"from": "need", "success": True, "text": gettext("It worked.")},
        ]
        return {
            ("actions", one_word(name), "title"): name[:1].upper() + name[1:],
            ("actions", one_word(name), "words"): [name.lower()],
            ("actions", one_word(name), "stages", title, "bands"): bands,
        }

    def skill(name: str) -> dict[Setting, object]:
        return {("keys", name, "type"): "skill"}

    about = gettext("A roll against a threshold. If it needs a new skill, add that first.")
    groups = [
        Group(gettext("Add a skill"), [_names(("keys",))], brings=skill, folded=True),
        Group(gettext("The action"), fields, brings=action, filed_as=one_word),
    ]
    return Form(gettext("A new action"), about, groups)
