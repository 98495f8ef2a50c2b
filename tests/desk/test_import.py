"""A table's preview: its counts, its questions, and what «Применить» then does."""

import io
from pathlib import Path

TABLES = Path(__file__).parents[1] / "game" / "tables"
PAGE, PREVIEW = "/sheets/import", "Показать изменения"


def test_a_workbook_is_counted_first_and_its_players_are_named(gm, table):
    table.store.accounts.save(12, "Сойка")
    workbook = io.BytesIO((TABLES / "census.xlsx").read_bytes()), "census.xlsx"
    preview = gm.press(PAGE, PREVIEW, file=workbook)
    counts = ["новых: 5", "изменится: 0", "без изменений: 0", "пропущено: 8"]
    assert preview.all(".counts li") == counts
    assert "игрок: Сойка (id 12)" in preview.text and "урон: 0" not in preview.text
    gm.press(preview, "Применить")
    assert [sheet.clan for sheet in table.store.sheets.all()] == ["Грозовое"] * 3 + ["Речное"] * 2


def test_an_answer_is_previewed_before_it_is_applied(gm, table):
    asked = gm.press(PAGE, PREVIEW, nth=1, rows="Имя\tЧутьё\tВозраст (лет)\r\nОльха\t3\t2")
    assert "Применить" not in asked.text
    preview = gm.press(asked, "Прочитать заново", **{"column.Возраст (лет)": "возраст/years"})
    again = gm.press(preview, "Применить", **{"column.Чутьё": "нюх"})
    assert "Из-за ваших ответов" in again.text and table.store.sheets.all() == []
    gm.press(again, "Применить")
    assert table.store.sheets.get(1).facts == {"нюх": 3, "возраст": 24}


def test_the_choice_about_an_archived_cat_is_in_sight(gm, table):
    table.gm("анкета Ольха нюх=1")
    table.gm("архив Ольха")
    preview = gm.press(PAGE, PREVIEW, nth=1, rows="имя;нюх\nОльха;2")
    assert preview.all(".card > .fields [selected]") == ["оставить в архиве"]
    revived = gm.press(preview, "Прочитать заново", **{"row.Ольха": "revive"})
    gm.press(revived, "Применить")
    assert [sheet.facts["нюх"] for sheet in table.store.sheets.all()] == [2]
