"""The demo in Chromium: a real process, with its board, its daemon and its desk."""

import re
import subprocess
import sys

import pytest

from tests.browser import BROKEN_WORDS, PATIENCE_MS

pytestmark = pytest.mark.xdist_group("desk-browser")

# Two cats get a name that is longer than half a line.
LONG_NAMES = """(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    text.data = text.data.replace(/Ольха|Камыш(?!о)/g, "Ежевичнозвёздохвост");
  }
}"""


@pytest.fixture(scope="module")
def demo(chromium):
    """What `resolver demo` printed, by its labels."""
    command = [sys.executable, "-m", "resolver", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed = ""
            while "Ctrl-C" not in printed:
                printed += process.stdout.readline() or pytest.fail(f"it ended after:\n{printed}")
            yield dict(re.findall(r"(forum|desk|Password): +(\S+?)\.?\s", printed))
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.fixture
def desk(page, demo):
    """Logged in, by keyboard. Anything that the security policy blocks fails the test."""
    complaints = []
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    page.goto(demo["desk"])
    page.get_by_label("Пароль", exact=True).fill(demo["Password"])
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Бот работает").wait_for()
    yield page
    assert not [line for line in complaints if "Content Security Policy" in line]


def tab_to(page, text):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.innerText").strip().startswith(text):
            return
    pytest.fail(f"the keyboard never reached «{text}»")


def test_a_roll_is_found_and_voided_and_the_topic_is_told(desk):
    desk.get_by_role("link", name="Журнал", exact=True).click()
    desk.get_by_role("searchbox").fill("Ольху белку")
    desk.get_by_role("button", name="Найти").click()
    desk.wait_for_url(re.compile("q="))
    desk.locator("a.row").first.click()
    desk.wait_for_url(re.compile("/rolls/"))
    number = desk.url.rpartition("/")[2]
    desk.get_by_text("Отменить", exact=True).click()
    desk.get_by_role("textbox", name="Причина").fill("белка была чужая")
    desk.get_by_role("button", name="Отменить бросок").click()
    assert desk.get_by_role("status").inner_text() == f"Бросок № {number} отменён."
    for _ in range(300):
        if desk.get_by_role("link", name="на форуме").count() == 2:
            break
        desk.wait_for_timeout(200)
        desk.reload()
    desk.get_by_role("link", name="на форуме").nth(1).click()
    correction = desk.locator(".post", has_text=f"Бросок № {number} отменён").inner_text()
    assert "Мастер Игры" in correction and "белка была чужая" in correction


def test_a_held_roll_is_declined_by_keyboard(desk):
    tab_to(desk, "Отклонить")
    desk.keyboard.press("Enter")
    desk.keyboard.press("Tab")
    desk.keyboard.type("too much")
    desk.keyboard.press("Enter")
    assert "отклонена" in desk.get_by_role("status").inner_text()
    desk.wait_for_load_state()
    tab_to(desk, "Ещё")
    desk.keyboard.press("Enter")
    tab_to(desk, "Распоряжения")
    desk.keyboard.press("Enter")
    assert "причина=too much" in desk.locator("#history li").first.inner_text()


def test_every_page_fits_a_phone_and_labels_its_fields(desk, demo):
    unlabelled = """[...document.querySelectorAll('input:not([type=hidden]), select')]
        .filter(field => !field.labels.length && !field.ariaLabel).map(field => field.name)"""
    hosts = set()
    desk.set_viewport_size({"width": 360, "height": 740})
    desk.goto(f"{demo['desk']}/log?q=подслушать")
    wordy = desk.locator("a.row").first.get_attribute("href")[1:]
    desk.goto(f"{demo['desk']}/fights")
    fight = desk.locator("a.row").first.get_attribute("href")[1:]
    desk.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    for path in ("", "log", wordy, "fights", fight, "sheets", "sheets/1", "sheets/import",
                 "weather", "tallies", "dice", "rules?tag=атака", "orders"):  # fmt: skip
        assert desk.goto(f"{demo['desk']}/{path}").ok, path
        desk.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        desk.locator("main").evaluate(LONG_NAMES)
        assert desk.evaluate("document.documentElement.scrollWidth") == 360, path
        assert desk.locator("body").evaluate(BROKEN_WORDS) == [], path
        assert desk.evaluate(unlabelled) == [], path
    assert hosts == {demo["desk"].removeprefix("http://")}


def test_two_gms_settle_a_void_against_a_recompute(desk, demo, chromium):
    desk.goto(f"{demo['desk']}/log?action=hunt&outcome=failure")
    desk.locator("a.row").first.click()
    desk.get_by_text("Отменить", exact=True).click()
    desk.get_by_role("textbox", name="Причина").fill("навык не тот")
    with chromium.new_context(storage_state=desk.context.storage_state()) as second:
        second.set_default_timeout(PATIENCE_MS)
        other = second.new_page()
        other.goto(desk.url)
        other.get_by_text("Пересчитать", exact=True).click()
        # The demo's dice choose the roll, and one with no empty value has no such fold.
        for fold in other.get_by_text("Другие значения").all():
            fold.click()
        other.get_by_role("spinbutton", name="Нюх").fill("10")
        other.get_by_role("textbox", name="Причина").fill("анкета устарела")
        other.get_by_role("button", name="Пересчитать бросок").click()
        successor = re.findall(r"\d+", other.get_by_role("status").inner_text())[-1]
    desk.get_by_role("button", name="Отменить бросок").click()
    assert "нюх=10 причина=анкета устарела" in desk.get_by_role("alert").inner_text()
    desk.get_by_role("button", name="Отменить бросок").click()
    assert desk.get_by_role("status").inner_text() == f"Бросок № {successor} отменён."
    assert desk.url.endswith(f"/rolls/{successor}")
    assert "причина=навык не тот" in desk.locator(".acts li").first.inner_text()


def test_a_roll_is_checked_with_nothing_but_copy_and_paste(page, demo):
    page.set_viewport_size({"width": 360, "height": 740})
    board = page.context.new_page()
    board.goto(demo["forum"].partition("viewtopic")[0])
    board.get_by_role("link", name="Ключи кубиков").first.click()
    page.goto(board.get_by_role("link", name="Проверить бросок").last.get_attribute("href"))
    for topic, box in (("Ключи кубиков", "Пост с ключом"), ("Старый овраг", "Ответ с броском")):
        board.goto(demo["forum"].partition("viewtopic")[0])
        board.get_by_role("link", name=topic).first.click()
        board.get_by_role("heading", name=topic).wait_for()
        board.keyboard.press("Control+a")
        board.keyboard.press("Control+c")
        page.get_by_label(box).focus()
        page.keyboard.press("Control+v")
    page.get_by_text("совпадает со своим отпечатком").first.wait_for()
    assert set(page.locator("article h2").all_inner_texts()) == {"Сходится"}
    assert page.evaluate("document.documentElement.scrollWidth") == 360
