"""A page's work is counted in SQLite's steps, which are the same on any machine."""

from benchmarks.desk import PAGES, fill, repeat
from resolver.store.database import Database


def test_no_page_reads_more_as_the_log_grows(gm, table, monkeypatch):
    steps, open_database = [], Database.__init__

    def counting(self, *arguments, **options):
        open_database(self, *arguments, **options)
        self.connection.set_progress_handler(lambda: steps.append(1), 50)

    def work(path):
        steps.clear()
        page = gm.client.get(path.format(fight=fight))
        assert page.data and page.status_code != 404, path
        return len(steps)

    with table.store.transaction():
        fight = fill(table.game, 1000, played=50)
    monkeypatch.setattr(Database, "__init__", counting)
    short = {name: work(path) for name, path in PAGES.items()}
    with table.store.transaction():
        repeat(table.store, 50, range(20, 100))
    assert not [name for name, path in PAGES.items() if work(path) > 2 * short[name]]
