"""Which of a workbook's tabs are read. A GM may keep one for each clan, and others besides."""

from resolver.game.game import Game
from resolver.game.table.layout import has_table, merit
from resolver.game.table.questions import Question, Questions
from resolver.game.table.rows import GROUP, SKIP, as_name, clan_in
from resolver.game.table.source import Tab
from resolver.game.table.words import TableWords
from resolver.model.messages import Message, Refusal, Text

READ = "read"


def chosen_tabs(
    game: Game, words: TableWords, questions: Questions, tabs: list[Tab]
) -> tuple[list[tuple[Tab, dict[str, str]]], list[tuple[str, str]]]:
    """Those to read, each with the clan that its name implies; and the rest, with why not."""
    tabs = [tab for tab in tabs if any(tab.rows)]
    tables = [tab for tab in tabs if has_table(words, tab)]
    tables = tables or [tab for tab in tabs if merit(words, tab.rows)][:1]
    if not tables:
        raise Refusal("import_no_headings", key=words.name_key)
    live = [tab for tab in tables if not (tab.hidden or words.is_label("gone", tab.name))]
    key, known = game.book.key_for("clan"), list(game.store.clans.names().values())
    options: dict[str, Text] = {
        way: Message(f"import_tab_{way}", key=key) for way in (READ, GROUP, SKIP)
    }
    chosen, left_out = [], []
    for tab in tabs:
        clan, way, why = clan_in(game, words, tab.name, known), None, "import_skip_told"
        if not any(tab is table for table in tables):
            left_out.append((tab.name, "import_skip_no_table"))
            continue
        if any(tab is table for table in live):
            way = READ if len(live) == 1 else GROUP if clan else None
        elif live:
            way, why = SKIP, "import_skip_hidden" if tab.hidden else "import_skip_archive_tab"
        if tab.name:
            doubt = Message(
                "import_doubt_hidden" if tab.hidden else "import_doubt_tab", tab=tab.name
            )
            way = questions.ask(Question("tab", tab.name, options, way, doubt))
        if way == SKIP:
            left_out.append((tab.name, why))
        elif way:
            chosen.append((tab, {key: clan or as_name(tab.name)} if way == GROUP else {}))
    return chosen, left_out
