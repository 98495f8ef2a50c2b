"""A GM's first week, on a phone and with no shell."""

import re
from pathlib import Path

import pytest

from tests.boards import GM, PLAYERS
from tests.browser import BROKEN_WORDS, PATIENCE_MS
from tests.desk.running import running_desk
from tests.desk.visitor import PASSWORD
from tests.operations.running import until

WORKBOOK = Path(__file__).parents[1] / "game/tables/census.xlsx"
WIDTH = 360


class Phone:
    def __init__(self, chromium, address):
        screen = {"width": WIDTH, "height": 740}
        self.context = chromium.new_context(viewport=screen, locale="ru-RU", is_mobile=True)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.goto(address)

    def tap(self, words):
        with self.page.expect_navigation():
            self.page.locator("a:visible, button:visible", has_text=words).first.click()

    def unfold(self, words):
        self.page.locator("summary:visible", has_text=words).first.click()

    def go(self, place):
        self.unfold("Ещё")
        self.tap(place)

    def type(self, label, text):
        self.page.get_by_label(re.compile(label)).filter(visible=True).first.fill(text)

    def read(self):
        """The page's words. None of them is cut in two, or lies off the screen."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= WIDTH
        assert self.page.locator("main").evaluate(BROKEN_WORDS) == []
        return " ".join(self.page.locator("main").inner_text().split())


@pytest.fixture
def phones(chromium):
    opened = []
    yield lambda address: opened.append(Phone(chromium, address)) or opened[-1]
    for phone in opened:
        phone.context.close()


def reply_to(board, author, text):
    post = board.post(board.topics[1], author, text)
    return until(lambda: [p.text for p in board.posts(by=GM) if p.id > post.id])[0]


def test_the_first_week(board, tmp_path, phones):
    board.add_account("Лиса")
    with running_desk(board, tmp_path) as desk:
        first = phones(desk)
        first.read()
        first.type("Пароль", PASSWORD)
        first.tap("Войти")
        assert "Решать нечего" in first.read()

        import_the_workbook(first)
        put_in_the_season_cells(first)
        hunt = reply_to(board, "Лиса", "[охота зимой]")
        assert "Ольха" in hunt and "нюх +2" in hunt and "нужно 8" in hunt

        add_an_action(first)
        fishing = reply_to(board, PLAYERS[0], "[рыбалка ловкость=1]")
        assert "ловкость +1" in fishing and "нужно 9" in fishing

        second = phones(invite(first, "Сова"))
        second.type("Придумайте пароль", "три совы на дубе")
        second.read()
        second.tap("Сохранить и войти")

        settle_a_dispute(first, second)
        until(lambda: any("охотилась на чужой земле" in p.text for p in board.posts(by=GM)))


def import_the_workbook(gm):
    gm.tap("Анкеты")
    gm.page.locator("a[href$='/import']").first.click()
    gm.page.locator("[type=file]").set_input_files(WORKBOOK)
    gm.tap("Показать изменения")
    preview = gm.read()
    assert "новых: 5" in preview.lower() and "Всего котов: 5" in preview
    gm.tap("Применить")
    sheets = gm.read()
    assert "Серая Звезда" in sheets and "Воители" not in sheets


def put_in_the_season_cells(gm):
    gm.go("Правила")
    gm.tap("Вписать числа вашего форума")
    gm.read()
    gm.type("лето", "4")
    gm.type("зима", "8")
    gm.page.keyboard.press("Enter")
    gm.page.get_by_text("Вот что изменится").wait_for()
    assert "зима: было 9, стало 8" in gm.read()
    gm.tap("Сохранить правку")
    assert "Правила изменены" in gm.read()


def add_an_action(gm):
    gm.tap("Новое действие")
    gm.type("Слово, с которого начинается тег", "рыбалка")
    gm.type("Порог", "9")
    gm.page.get_by_label("ловкость").check()
    gm.tap("Показать, что изменится")
    assert "Шансы: Рыбалка" in gm.read()
    gm.tap("Сохранить правку")
    assert "Редакция № 2" in gm.read()


def invite(gm, name):
    gm.go("Мастера")
    gm.type("Имя мастера", name)
    gm.tap("Создать ссылку")
    gm.read()
    return gm.page.locator("code.whole").inner_text()


def settle_a_dispute(first, second):
    """One corrects the roll while the other is about to void it."""
    for gm in (first, second):
        gm.tap("Журнал")
        gm.tap("Ольха")
    second.unfold("Отменить")
    second.type("Причина", "охотилась на чужой земле")
    first.unfold("Пересчитать")
    first.type("Нюх", "3")
    first.type("Причина", "анкета устарела")
    first.tap("Пересчитать бросок")
    assert "нюх +3" in first.read()
    second.tap("Отменить бросок")
    assert "Ничего не сделано" in second.read() and "анкета устарела" in second.read()
    second.tap("Отменить бросок")
    first.go("Распоряжения")
    assert "Сова" in first.page.locator("#history li").first.inner_text()
    first.read()
