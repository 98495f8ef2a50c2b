"""Which key each column holds, and in what way."""

from dataclasses import dataclass
from itertools import pairwise

from resolver.game.game import Game
from resolver.game.table import players
from resolver.game.table.layout import Block, Layout
from resolver.game.table.questions import Question, Questions
from resolver.game.table.words import ID, OTHER, Meaning, TableWords
from resolver.language.phrasing import shorten
from resolver.language.words import fold, split
from resolver.model.messages import Joined, Message, Text
from resolver.tags.vocabulary import near

# The ways to read a column other than as it stands. An answer is `key` or `key/way`.
YEARS = "years"  # ages, to be turned into moons
LEFT = "left"  # hit points left, to be turned into damage
NICKS, NUMBERS = "nicks", "numbers"  # what a player written in digits is
DOWN = "down"  # an empty cell repeats the one above
NEW = "new"  # only for new sheets, since play has moved the others on


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    key: str
    way: str = ""


class Columns:
    def __init__(self, game: Game, words: TableWords, questions: Questions) -> None:
        self.game, self.book, self.words, self.questions = game, game.book, words, questions
        self.options: dict[str, Text] = {OTHER: Message("import_as_nothing")}
        for key in words.keys:
            self.options[key] = key
            for way in self._ways(key):
                self.options[f"{key}/{way}"] = Message(f"import_as_{way}", key=key)
        self.options[ID] = self.book.language.id_headings[0]

    def _ways(self, name: str) -> list[str]:
        key = self.book.keys[name]
        ways = {
            YEARS: key.role == "age" and self.words.mentions("moons", " ".join(key.units)),
            LEFT: key.role == "damage" and self.book.fights.hit_points,
            NICKS: key.role == "owner",
            NUMBERS: key.role == "owner",
            DOWN: key.role == "clan",
            NEW: key.role in ("age", "damage") or name in self.book.kept_keys,
        }
        return [way for way, offered in ways.items() if offered]

    def of(self, layout: Layout, block: Block) -> list[Column]:
        """Those that are read."""
        columns: list[Column] = []
        for n, question in sorted(self._questions(layout, block).items()):
            key, _, way = (self.questions.ask(question) or OTHER).partition("/")
            if any(column.key == key for column in columns):  # the GM has named it for both
                self.questions.reopen(question, _twice(layout, block, key))
            elif key != OTHER:
                columns.append(Column(n, block.headings[n] or question.about, key, way))
        return columns

    def _questions(self, layout: Layout, block: Block) -> dict[int, Question]:
        """Of two columns for one key, the GM's choice comes first, and then the lower rank."""
        labels = self._labels(layout, block)
        meanings = {n: found for n in labels if (found := self.words.meaning(block.headings[n]))}
        meant = {meaning.key for meaning in meanings.values()}
        if self.words.name_key not in meant and (corner := self._corner(block)) in labels:
            meanings[corner] = Meaning(self.words.name_key)
        given = {n: self.questions.given("column", label) or "" for n, label in labels.items()}
        taken = {
            answer.partition("/")[0]: -1 for answer in given.values() if answer in self.options
        }
        questions = {
            n: Question("column", label, self.options, OTHER) for n, label in labels.items()
        }
        for n in sorted(labels, key=lambda n: meanings[n].rank if n in meanings else 0):
            question, meaning = questions[n], meanings.get(n)
            doubt: Text | None = None
            key = meaning.key if meaning else self._misspelt(block.headings[n], meant | {*taken})
            if key == OTHER:
                continue
            if not meaning:
                doubt = layout.at("import_misspelt", block.number, column=question.about, meant=key)
                doubt = layout.on_tab(doubt)
            elif key not in taken or given[n] in self.options:
                question.default, doubt = self._way(block, n, key, exported=ID in meant)
                if given[n] not in self.options:
                    taken[key] = meaning.rank
            elif taken[key] == meaning.rank:
                doubt = _twice(layout, block, key)
                if key == self.words.name_key:
                    doubt = Joined([doubt, Message("import_beside")])
            if doubt:
                question.default, question.doubt, question.likely = None, doubt, self._likely(key)
        return questions

    def _likely(self, key: str) -> tuple[str, ...]:
        """A key in each of its ways, and what is mistaken for it."""
        keys = [key, self.book.key_for("damage") if key == self.book.key_for("wounds") else key]
        ways = [way for way in self.options if way.partition("/")[0] in keys]
        # Digits are in doubt only between their two ways.
        plain = f"{key}/{NICKS}" in ways and key
        return (*(way for way in ways if way != plain and not way.endswith(f"/{NEW}")), OTHER)

    def _labels(self, layout: Layout, block: Block) -> dict[int, str]:
        """What the GM is to know each column by, short of those with nothing of their own."""
        headings = {
            n: shorten(heading)
            for n, heading in enumerate(block.headings)
            if (heading and (not n or heading != block.headings[n - 1]))
            or any(
                row.cells[n] and n not in row.widened and not row.overflows for row in block.rows
            )
        }
        folded = list(map(fold, headings.values()))
        return {
            n: heading
            if heading and folded.count(fold(heading)) == 1
            else (f"{heading} ({layout.field_name(n)})" if heading else layout.field_name(n))
            for n, heading in headings.items()
        }

    def _corner(self, block: Block) -> int:
        """The names often have no heading, or a rank's, and come before all the known ones."""
        for n, heading in enumerate(block.headings):
            if self.words.key(heading) not in (None, OTHER):
                break
            names = {row.cells[n] for row in block.rows if any(map(str.isalpha, row.cells[n]))}
            if (not heading or self.words.is_label("ranks", heading)) and 2 * len(names) > len(
                block.rows
            ):
                return n
        return -1

    def _misspelt(self, heading: str, meant: set[str]) -> str:
        # A short word is one letter from too many others: «ранг» is not «раны».
        key = near(heading, self.words.keys) if len(heading) >= 5 else None
        return key if key and key not in meant else OTHER

    def _way(self, block: Block, n: int, name: str, exported: bool) -> tuple[str, Message | None]:
        """How a column with a known heading is read, or why that isn't clear."""
        if name == ID or exported:
            return name, None
        key, words, heading = self.book.keys[name], self.words, block.headings[n]
        cells = [row.cells[n] for row in block.rows if len({*row.cells} - {""}) > 1]
        filled = [cell for cell in cells if not words.is_blank(cell)]
        column, doubt = shorten(heading), ""
        if key.role == "owner":
            if words.mentions("nicks", heading) != words.mentions("numbers", heading):
                return f"{name}/{NICKS if words.mentions('nicks', heading) else NUMBERS}", None
            if digits := players.in_doubt(self.game, filled):
                return name, Message("import_doubt_digits", column=column, typed=digits)
        elif key.role == "age" and key.units:
            foreign = words.words("years", "other_times") - set(split(" ".join(key.units)))
            doubt = "import_doubt_units" if filled and foreign & set(split(heading)) else ""
        elif key.role == "wounds" and words.mentions("hit_points", heading):
            # Nobody keeps half the cats at no hit points.
            unhurt = 2 * filled.count("0") >= len(filled)
            doubt = "" if unhurt else "import_doubt_health"
        elif key.role == "clan":
            doubt = "import_doubt_blanks" if filled and _was_merged(cells, filled) else ""
        return name, Message(doubt, column=column, key=name) if doubt else None


def _was_merged(cells: list[str], filled: list[str]) -> bool:
    """A text has no merged cells: their value is in the first row alone."""
    if not cells[0] or cells.count("") < 2 or any(a and a == b for a, b in pairwise(cells)):
        return False
    return len(filled) == len({*filled}) or cells.count("") > len(filled)


def _twice(layout: Layout, block: Block, key: str) -> Message:
    return layout.on_tab(layout.at("import_twice", block.number, column=key))
