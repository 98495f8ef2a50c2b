"""Tables as GMs lay them out. Each is read rightly, asked about, or refused with its cause."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver.game import sheets
from resolver.game.table import source
from resolver.game.table.layout import read_layout
from resolver.game.table.words import TableWords
from tests.game.importing import cats, empty_game, plan


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("имя,заметки\nОльха,рыжая\nИва,серая", ["Ольха", "Ива"]),
        ("имя;заметки\nОльха;рыжая, злая, старая", ["Ольха"]),
        ('имя,заметки,нюх\nОльха,"рыжая,\nзлая",1\nИва,"Ивушка" для своих,2',
         ["Ольха нюх=1", "Ива нюх=2"]),
        ("```\n| Имя | Нюх |\n|:--|--:|\n| 1. Ольха | 3/10 |\n```", ["Ольха нюх=3"]),
        ("Имя;Нюх\nВоители;\nОльха;1\nИва;\nВОИТЕЛИ (1):;\nКлён;2\nКотов: 3\nВсего котов;3",
         ["Ольха нюх=1", "Ива", "Клён нюх=2"]),
        ("Воители;нюх;сила\nОльха;1;2\nОруженосцы;нюх;сила\nИва;2;",
         ["Ольха нюх=1 сила=2", "Ива нюх=2"]),
        ("Грозовое племя\nИмя;Нюх;Сила\nОльха;1;2\nУмершие\nКлён;1;1\n\nПЛЕМЯ ТЕНЕЙ\nИмя;Сила;Нюх\n"
         "Ива;5;3\nОдиночки\nЯчмень;1;",
         ["Ольха племя=Грозовое племя нюх=1 сила=2", "Ива племя=Племя Теней нюх=3 сила=5",
          "Ячмень сила=1"]),
        ("Должность;Имя;Нюх;Статус\nГлашатай;вакантно;;\nЦелитель;;;\n;Ива;1;погибла\n;Ольха;2;",
         ["Ольха нюх=2"]),
        ("Персонаж;;Игрок\nИмя;Возраст;Имя\nОльха;12 лун (1 год);Лиса",
         ["Ольха игрок=Лиса возраст=12"]),
        ("Имя;Ольха;Ива\nОкрас;рыжая;серая", ["Ольха", "Ива"]),
        (";Ольха;Ива\nнюх;1;2\nвозраст;24л;нет", ["Ольха нюх=1 возраст=24", "Ива нюх=2"]),
        ("Имя;Пол;Лучший навык\nКлён;кот;нюх\nИва;кошка;сила\nКот;кот;охота",
         ["Клён", "Ива", "Кот"]),
        ("Имя;Игрок;Племя\nА;Лиса;Речное\nБ;-//-;нет\nВ;НПС;—\nГ;007;\nД;Выдра (id 5);—",
         ["А игрок=Лиса племя=Речное", "Б игрок=Лиса", "В", "Г игрок=«007»", "Д игрок=5"]),
        ("Имя;Ник;Игрок\nОльха;Лиса;7", ["Ольха игрок=7"]),
        ("Имя;Здоровье\nОльха;0\nИва;2", ["Ольха раны=0", "Ива раны=2"]),
        ("Имя;Нюх\nА;1\nВ среднем;1\nКотов всего;1\nВсего в Речном;1\nОбщее количество;1",
         ["А нюх=1"]),
        ("Имя;Нюх\nПредводитель: Ольха;?\nГлашатай — Серый Лис;2\nИва — Тень;3",
         ["Ольха", "Серый Лис нюх=2", "Ива — Тень нюх=3"]),
        ("Имя;Имя (матери);Ник (игрока);Возраст (игрока)\nА;Ива;Лиса;16", ["А игрок=Лиса"]),
        ("№;Имя;Нюх;Заметки\nРечное племя;;;набор закрыт\n1;А;2;", ["А племя=Речное племя нюх=2"]),
    ],
    ids=range(19),
)  # fmt: skip
def test_a_messy_table_is_read_rightly(content, expected):
    assert cats(plan(content)) == expected


@pytest.mark.parametrize(
    "link",
    [
        "https://les.example/profile.php?id=7",
        "Лиса les.example/profile.php?section=fields&id=7",
        "https://les.example/memberlist.php?mode=viewprofile&u=7&sid=0a1",
        "https://les.example/member.php?action=profile&uid=7",
        "https://les.example/u7",
        "https://les.example/member/profile/7/",
    ],
)
def test_a_profile_link_is_its_account(link):
    assert cats(plan(f"имя\tигрок\nОльха\t{link}")) == ["Ольха игрок=7"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('имя;заметки\nОльха;"рыжая\nИва;серая', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;"рыжая\nИва;серая"\nКлён;', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;"рыжая\nИва;"серая\nКлён;', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;рыжая\nИва;"серая', "Строка 3: кавычка"),
        ("имя;игрок\nОльха;https://les.example/viewtopic.php?id=7", "не узнать аккаунт"),
        ("имя;игрок\nОльха;профиль", "не узнать аккаунт"),
        ("имя;возраст\nОльха;2 года", "это годы"),
        ("имя;нюх\nОльха;3/5", "столбец «нюх»"),
        ("имя;игрок\nОльха;#ССЫЛКА!", "формула с ошибкой"),
        ("имя;Ольха;Ива\nнюх;1;много", "Столбец C, строка «нюх»"),
        ("имя;ольха;Ольха\nнюх;1;2", "уже была в столбце B"),
    ],
    ids=range(11),
)
def test_a_table_that_would_be_misread_is_refused(content, cause):
    (fault,) = plan(content).faults
    assert cause in fault


@pytest.mark.parametrize(
    ("content", "doubt", "answer", "expected"),
    [
        ("Имя;Возраст (лет)\nА;1,5\nБ;2 г.\nВ;7 лун", "не в тех единицах",
         "column.Возраст (лет)=возраст/years", ["А возраст=18", "Б возраст=24", "В возраст=7"]),
        ("Имя;Возраст\n;лет\nА;2", "не в тех единицах", "column.Возраст лет=-", ["А"]),
        ("Имя;Здоровье\nА;5\nБ;4", "очки здоровья", "column.здоровье=раны",
         ["А раны=5", "Б раны=4"]),
        ("Имя;Игрок\nА;Лиса\nБ;2007", "ник или номер", "column.Игрок=игрок/nicks",
         ["А игрок=Лиса", "Б игрок=«2007»"]),
        ("Имя;Игрок\nА;Лиса\nБ;2007", "ник или номер", "column.Игрок=игрок/numbers",
         ["А игрок=Лиса", "Б игрок=2007"]),
        ("Имя;Нюх\nРечное;\nА;1", "имя или подпись", "row.Речное=group", ["А племя=Речное нюх=1"]),
        ("Имя;Нюх\nСтражи;\nА;1\nСтражи;\nБ;2", "имя или подпись", "row.Стражи=skip",
         ["А нюх=1", "Б нюх=2"]),
        ("Имя;Нюх\nДжерри;\nА;1", "имя или подпись", "row.Джерри=sheet", ["Джерри", "А нюх=1"]),
        ("Имя;Нюх\nА;1\nТрава;Сколько\nмох;3", "Сколько", "row.Трава=section", ["А нюх=1"]),
        ("имя\nА\nБ,серый", "имя или подпись", "row.Б,серый=skip", ["А"]),
        ("Прозвание;Нюх\nА;1", "в каком столбце имена", "column.Прозвание=имя", ["А нюх=1"]),
        ("Имя;Нюх;Нюх\nА;1;2", "дважды", "column.Нюх (C)=нюх", ["А нюх=2"]),
        ("Имя;Ловкасть\nА;1", "Наверное", "column.Ловкасть=ловкость", ["А ловкость=1"]),
        ("Имя;Нюх;Сила\nВоители;0;0\nА;1;2", "подпись", "row.Воители=skip", ["А нюх=1 сила=2"]),
        ("Имя;Нюх;Сила\nРечное племя;1;2\nА;1;2", "подпись", "row.Речное племя=group",
         ["А племя=Речное племя нюх=1 сила=2"]),
        ("Имя\nА\n* временно", "подпись", "row.* временно=skip", ["А"]),
        ("Имя;Нюх\nВоители\nСтражи\nА;1\nКотята\nВсего: 1", "подпись", "row.Стражи=skip",
         ["А нюх=1"]),
        ("Племя;Имя;Пол\nРечное;А;к\n;Б;к\n;В;к\nРечное;Г;к\n;Д;к", "объединённых",
         "column.Племя=племя/down", [f"{name} племя=Речное" for name in "АБВГД"]),
        ("Имя;;Имя\nА;;Б", "две таблицы рядом", "column.Имя (C)=-", ["А"]),
    ],
    ids=range(19),
)  # fmt: skip
def test_what_is_in_doubt_waits_for_the_gms_answer(content, doubt, answer, expected):
    (fault,) = plan(content).faults
    assert doubt in fault
    assert cats(plan(content, dict([answer.split("=")]))) == expected


def test_one_key_cannot_be_given_to_two_columns():
    (fault,) = plan("имя;а;б\nА;1;2", {"column.а": "нюх", "column.б": "нюх"}).faults
    assert "«нюх» встречается дважды" in fault


NAMES = ["Ольха", "Кремень", "Серая Звезда", "Ива", "Камыш", "Лис", "Искролапка"]
FIELDS = {"нюх": "Навыки", "сила": "Навыки", "возраст": "О коте", "Окрас": "О коте"}


@st.composite
def messy_tables(draw):
    """Some cats, and their table with any mix of what GMs do to one."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, unique=True))
    headings = draw(st.permutations(["Имя", *FIELDS]))
    notes = st.sampled_from(["рыжая", "серый, злой", 'зовут "Пух"', "а;б", "в две\nстроки", ""])
    found, rows = [], []
    for name in names:
        values = {key: str(draw(st.integers(0, 9))) for key in list(FIELDS)[:3]}
        found.append(" ".join([name, *map("=".join, values.items())]))
        values |= {"Имя": name, "Окрас": draw(notes)}
        between = draw(st.sampled_from([None, None, "", "Воители", "— Котята —", "headings"]))
        if between == "headings":
            rows.append(headings)
        elif between is not None:
            at = draw(st.sampled_from([0, headings.index("Имя")]))
            rows.append([between if n == at else "" for n in range(5)])
        rows.append([values[heading] for heading in headings])
    top = [headings]
    if draw(st.booleans()):
        top = [[FIELDS.get(h, h) for h in headings], [h if h in FIELDS else "" for h in headings]]
    title = draw(st.sampled_from([[], [["Перепись", *[""] * 4], [""] * 5]]))
    footer = draw(st.sampled_from([[], [[f"Всего котов: {len(names)}", *[""] * 4]]]))
    grid = title + top + rows + footer
    if draw(st.booleans()):
        grid = [["", *row] for row in grid]
    if draw(st.booleans()):
        grid = list(zip(*grid, strict=True))
    text = io.StringIO()
    csv.writer(text, delimiter=draw(st.sampled_from(";,\t"))).writerows(grid)
    return found, text.getvalue()


@settings(max_examples=50)
@given(messy_tables())
def test_no_mix_of_layouts_changes_the_cats(made):
    expected, text = made
    assert cats(plan(text)) == expected


cells = st.sampled_from(["имя", "нюх", "лет", "Окрас", "Воители", "Ольха", "1", "—", "", "", ""])
merges = st.tuples(*[st.integers(0, 7)] * 4)


@settings(max_examples=60)
@given(st.lists(st.lists(cells, max_size=6), max_size=7), st.lists(merges, max_size=3))
def test_any_layout_keeps_its_rows_in_order_and_as_wide_as_their_headings(rows, merged):
    game = empty_game().game
    words = TableWords(game.book, sheets.sheet_keys(game))
    layout = read_layout(words, source.Tab([["имя"], *rows], "Коты", merges=merged))
    numbers = [row.number for row in layout.above]
    for block in layout.blocks:
        assert all(len(row.cells) == len(block.headings) for row in block.rows)
        numbers += [block.number, *(row.number for row in block.rows)]
    assert numbers == sorted(set(numbers))
