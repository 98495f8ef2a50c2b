"""The course of an action: it goes through its stages once for each item, verdict by verdict."""

from dataclasses import dataclass, replace

from resolver.engine.changes import changes_of
from resolver.language.phrasing import show
from resolver.model.effects import Change
from resolver.model.facts import listed
from resolver.model.messages import Joined, Message, Text
from resolver.model.requests import Side
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import Scope, in_formulas


@dataclass(frozen=True)
class Verdict:
    """What one throw of a stage means, with its formulas worked out."""

    total: int
    names: tuple[str, ...] | None = None  # of its outcome, if it has one
    success: bool | None = None
    text: str = ""
    amount: int = 0
    drawn: str = ""
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Course:
    """How far an action's stages have come, for one item of its list."""

    item: str = ""
    found: str = ""  # the item, or what was last drawn
    outcomes: tuple[tuple[str, tuple[str, ...]], ...] = ()  # by stage
    totals: tuple[tuple[str, int], ...] = ()  # by stage, as formulas name it
    success: bool | None = None
    amount: int = 0
    changes: tuple[Change, ...] = ()

    def after(self, stage: str, verdict: Verdict) -> "Course":
        """The last roll that is won or lost decides. One that is neither may still set how much."""
        totals = (*self.totals, (in_formulas(stage), verdict.total))
        course = replace(self, totals=totals, changes=self.changes + verdict.changes)
        if verdict.names is None:
            return course
        course = replace(course, outcomes=(*self.outcomes, (stage, verdict.names)))
        if verdict.drawn:
            return replace(course, found=verdict.drawn)
        if verdict.success is None:
            return replace(course, amount=verdict.amount or self.amount)
        return replace(course, success=verdict.success, amount=verdict.amount)

    def scope(self, book: Rulebook, side: Side) -> Scope:
        action = book.actions[side.request.action]
        # A stage that was passed by has no outcome, and its total is 0.
        facts = {stage: list[str]() for stage in action.stages}
        facts |= {stage: list(names) for stage, names in self.outcomes}
        facts |= {action.each: [self.item]} if action.each else {}
        return book.scope_of(side).having(facts, **dict(self.totals))

    def ended(self, book: Rulebook, side: Side) -> "Course":
        """With what the action itself takes and adds. One who wrote no tag pays nothing."""
        action = book.actions[side.request.action]
        if not (action.cost or action.add):
            return self
        scope = self.scope(book, side)
        cost = changes_of(book, action.cost, scope, taken=True) if side.request.tag else ()
        return replace(self, changes=cost + self.changes + changes_of(book, action.add, scope))


def items_of(book: Rulebook, side: Side) -> tuple[list[str], list[Text]]:
    """The items to roll for, and why others can't be found. With no list, one nameless item."""
    action, facts = book.actions[side.request.action], book.scope_of(side)
    if (each := action.each) is None:
        return [""], []
    rolled, absent = [], list[Text]()
    for item in listed(facts.get(each)):
        option = book.keys[each].options.get(item)
        if option is None or action.spends_items or option.applies(facts):
            rolled.append(item)
        else:
            reasons: list[Text] = [
                Message("labelled", name=name, value=show(facts[name]))
                if name in facts
                else Message("unstated", key=name)
                for name in option.tested
            ]
            absent.append(Message("item_absent", item=item, reason=Joined(reasons, ", ")))
    return rolled, absent
