"""The stretch of time in an order: «за неделю», «за 10 дней», «с 1.12 по 15.12»."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from resolver.language.words import fits
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook

LONGEST = 999  # days
_ISO = r"\d{4}-\d{1,2}-\d{1,2}"
_DATE = rf"{_ISO}|\d{{1,2}}[./]\d{{1,2}}(?:[./](?:\d{{4}}|\d{{2}}))?"


@dataclass(frozen=True)
class Period:
    days: int = 0  # up to today, which counts
    first: str = ""
    last: str = ""

    def dates(self, today: date) -> tuple[date, date]:
        """Both count. A date with no year is the latest that has come. Raises Refusal."""
        if self.days:
            return today - timedelta(days=self.days - 1), today
        first = _date(self.first, today)
        last = _date(self.last, first + timedelta(days=364)) if self.last else today
        if last < first:
            raise Refusal("backward_period")
        return first, last


def _date(typed: str, latest: date) -> date:
    parts = [int(part) for part in re.split("[-./]", typed)]
    day, month, *year = reversed(parts) if "-" in typed else parts
    try:
        if year:
            return date(year[0] + 2000 * (year[0] < 100), month, day)
        return date(latest.year - ((month, day) > (latest.month, latest.day)), month, day)
    except ValueError:
        raise Refusal("bad_date", typed=typed) from None


def without_period(book: Rulebook, text: str) -> tuple[str, Period | None]:
    language = book.language
    during, since, until = (
        "|".join(map(re.escape, words)) or "(?!)"
        for words in (language.during, language.since, language.until)
    )
    to = rf" ?(?:{until}|[-–—]) ?"
    span = rf"\b(?:(?:{since}) |(?={_ISO}{to}))({_DATE})(?:{to}({_DATE}))?"
    if found := re.search(span, text, re.IGNORECASE):
        for typed in filter(None, found.groups()):
            if not (language.day_first or re.fullmatch(_ISO, typed)):
                raise Refusal("bad_date", typed=typed)
        return text.replace(found[0], "", 1), Period(0, found[1], found[2] or "")
    for words in (r"()(\w+)", r"(\w+) (\w+)"):
        for found in re.finditer(rf"\b(?:{during}) {words}", text, re.IGNORECASE):
            count, unit = found[1].lower() or "1", found[2]
            times = int(count[:4]) if count.isdecimal() else language.numbers.get(count, 0)
            days = next((days for word, days in language.periods.items() if fits(unit, word)), 0)
            if 0 < days * times <= LONGEST:
                return text.replace(found[0], "", 1), Period(days * times)
    return text, None
