"""What the reader of a table isn't sure of, and what the GM has said to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from resolver.language.words import fold
from resolver.model.messages import Text

Kind = Literal["tab", "column", "row", "hidden"]  # the last is about all hidden cats at once
Answers = Mapping[str, str]  # by `kind.about`


@dataclass
class Question:
    kind: Kind
    about: str  # the tab's name, the heading or the row's first words. Namesakes share a question
    options: dict[str, Text]
    default: str | None  # None if it would be a guess: nothing is imported until the GM has said
    doubt: Text = ""  # why there is no default
    likely: tuple[str, ...] = ()  # the options that a doubt is between, if not all
    answer: str | None = None

    @property
    def name(self) -> str:
        return f"{self.kind}.{self.about}"

    @property
    def chosen(self) -> str | None:
        return self.answer or self.default


class Questions:
    def __init__(self, answers: Answers) -> None:
        self._answers = {fold(name): answer for name, answer in answers.items() if answer}
        self.asked: dict[str, Question] = {}

    def given(self, kind: Kind, about: str) -> str | None:
        return self._answers.get(fold(f"{kind}.{about}"))

    def ask(self, question: Question) -> str | None:
        """The GM's answer, or else the default. A doubt about any namesake holds for them all."""
        first = self.asked.setdefault(fold(question.name), question)
        first.options |= question.options
        if question.default is None and first.default is not None:
            first.default, first.doubt, first.likely = None, question.doubt, question.likely
        given = self.given(question.kind, question.about)
        if given in question.options:
            first.answer = given
            return given
        return question.default

    def reopen(self, question: Question, doubt: Text) -> None:
        """Its answer can't stand."""
        first = self.asked[fold(question.name)]
        first.default, first.answer, first.doubt = None, None, doubt
