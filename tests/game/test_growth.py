"""Work that must not grow with the number of cats is counted here, and timed in the benchmarks."""

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.ledger import RULES
from resolver.check.loader import load_rulebook
from resolver.game.orders import Sender
from resolver.game.sheet_table import apply_import, plan_import
from resolver.language.words import fold, forms
from resolver.model.names import filed_under
from tests.playing import Table


def name(number):
    return "К" + "".join("бджзклпрст"[int(digit)] + "а" for digit in f"{number:04}") + "лап"


def load(table, cats, skill=1):
    rows = (f"{name(n)};Игрок {n};Грозовое;{skill}" for n in range(cats))
    planned = plan_import(table.game, "\n".join(["имя;игрок;племя;нюх", *rows]).encode())
    assert len(planned.changes) == cats
    apply_import(table.game, planned, Sender("admin", "cli"))


def steps(table, work):
    """Of SQLite's virtual machine, in hundreds."""
    counted = []
    table.store.db.connection.set_progress_handler(lambda: counted.append(1), 100)
    work()
    table.store.db.connection.set_progress_handler(None, 0)
    return len(counted)


def work_with(cats):
    table = Table()
    for n in range(cats):
        table.store.accounts.save(100 + n, f"Игрок {n}")
    load(table, cats)
    post = f"[атака кто={name(1)} на {name(2)}а] [защита кто={name(2)}] [мастер лечить {name(2)}а]"
    naming = steps(table, lambda: table.post("Сова", post))
    assert table.log[0]["status"] == "resolved"
    return naming, steps(table, lambda: load(table, cats, skill=2))


def test_naming_cats_costs_the_same_and_importing_them_again_grows_in_step():
    (naming, importing), (more_naming, more_importing) = work_with(30), work_with(300)
    assert more_naming < 1.2 * naming and more_importing < 12 * importing


def test_a_slip_is_still_found_among_many_names():
    table = Table()
    load(table, 500)
    typed = name(333).replace("лап", "лан")
    assert f"Может быть, «{name(333)}»?" in table.post("Ольха", f"[атака цель={typed}]")


@given(st.text("абвгеёийклмнопртхцыьяeaxЛ", min_size=1, max_size=6))
def test_a_name_is_filed_alike_in_every_case(word):
    declined = [form for form in forms(word) if form[0] == fold(word)[0]]
    assert {filed_under(form) for form in declined} == {filed_under(word)}


def test_the_benchmarks_rulebook_loads(rules):
    assert "pounce" in load_rulebook(rules(RULES)).actions
