"""A GM changes the rules on the desk."""

from pathlib import Path

import pytest

from resolver.check.loader import load_rulebook
from resolver.daemon.rules import RulesWatch
from resolver.desk import rule_forms
from resolver.game.amendments import amend, changes_between
from resolver.game.orders import Sender
from resolver.game.sandbox import play
from resolver.replies.markup import render
from resolver.rulebook.bundled import bundled_rulebook
from tests.desk.visitor import Visitor

SHOW, SAVE, BACK = "Показать, что изменится", "Сохранить правку", "Отменить эту правку"
REMOVE, SAVED = "Убрать из правил", "Правила изменены."
THRESHOLDS, EDITOR, HISTORY = "/rules/amend/thresholds", "/rules/amend/text", "/rules/amend"
WEATHER = "/rules/amend/key/погода"


def cell(season):
    return f"formula›actions›hunt›stages›След›need›{season}"


def save(gm, page, **typed):
    saved = gm.press(gm.press(page, SHOW, **typed), SAVE)
    assert SAVED in saved.text
    return saved


@pytest.fixture
def amended(table, rules):
    """The rules as the daemon would load them."""
    return lambda: load_rulebook(rules, table.store.amendments.text())


def played(book, tag, *faces):
    return render(block for _, block in play(book, tag, faces))


def needs(book):
    return book.actions["hunt"].stages["След"].need.cases


def test_a_cell_is_previewed_with_its_odds_and_only_then_saved(gm, table, amended):
    preview = gm.press(THRESHOLDS, SHOW, **{cell("зима"): "8"})
    assert preview.all(".differences li") == ["Охота → След → Порог → зима: было 9, стало 8"]
    # 2d6 come to 8 in 15 throws of 36, and to 9 in 10. The catch then succeeds in 21.
    assert preview.all(".preview tr")[1].endswith("24% 16%")
    assert table.store.amendments.last() == 0
    saved = gm.press(preview, SAVE)
    assert needs(amended()) == needs(table.game.book) | {"зима": 8}
    assert "было 9, стало 8" in saved.all("#history li")[0]
    assert "Действует редакция № 1" in gm.open("/orders").text


def test_the_desk_shows_a_change_before_the_daemon_has_taken_it_up(gm):
    save(gm, THRESHOLDS, **{cell("зима"): "11"})
    assert gm.fill(gm.open(THRESHOLDS), SHOW)[f"set.{cell('зима')}"] == "11"


def test_what_is_typed_after_a_preview_is_previewed_again(gm, table):
    preview = gm.press(THRESHOLDS, SHOW, **{cell("зима"): "8"})
    again = gm.press(preview, SAVE, **{cell("зима"): "12"})
    assert "Выходит не то, что вы видели" in again.text and "стало 12" in again.text
    assert table.store.amendments.last() == 0


def test_a_double_tap_makes_one_revision(gm, table):
    preview = gm.press(WEATHER, SHOW, **{"names›keys›погода›options›": "смог"})
    form = gm.fill(preview, SAVE)
    gm.send(preview, form)
    assert SAVED in gm.send(preview, form).text
    assert table.store.amendments.last() == 1


def test_what_is_typed_on_a_page_that_was_saved_is_not_taken_for_a_second_tap(gm, amended):
    preview = gm.press(THRESHOLDS, SHOW, **{cell("зима"): "8"})
    gm.press(preview, SAVE)
    gm.press(gm.press(preview, SAVE, **{cell("лето"): "3"}), SAVE)
    assert (needs(amended())["зима"], needs(amended())["лето"]) == (8, 3)


def test_one_tap_goes_back_and_another_forward(gm, table, amended):
    page = save(gm, THRESHOLDS, **{cell("зима"): "8"})
    back = gm.press(page, BACK)
    assert table.store.amendments.text() == "" and "было 8, стало 9" in back.text
    gm.press(back, BACK)
    assert needs(amended())["зима"] == 8


def test_a_stale_page_takes_back_nobody_elses_change(gm, app, amended):
    stale = save(gm, THRESHOLDS, **{cell("зима"): "8"})
    save(Visitor(app), THRESHOLDS, **{cell("лето"): "4"})
    assert "ничего не отменено" in gm.press(stale, BACK).text
    assert (needs(amended())["зима"], needs(amended())["лето"]) == (8, 4)


def test_an_earlier_revision_is_gone_back_to_through_a_preview(gm, amended):
    save(gm, THRESHOLDS, **{cell("зима"): "8"})
    page = save(gm, THRESHOLDS, **{cell("лето"): "4"})
    save(gm, next(link for link in page.links() if "revision=" in link))
    assert (needs(amended())["зима"], needs(amended())["лето"]) == (8, 5)


def test_two_gms_change_different_cells(gm, app, amended):
    stale = gm.open(THRESHOLDS)
    save(Visitor(app), THRESHOLDS, **{cell("лето"): "4"})
    save(gm, stale, **{cell("зима"): "8"})
    assert (needs(amended())["зима"], needs(amended())["лето"]) == (8, 4)


def test_two_gms_change_one_cell(gm, app, amended):
    preview = gm.press(THRESHOLDS, SHOW, **{cell("зима"): "8"})
    save(Visitor(app), THRESHOLDS, **{cell("зима"): "10"})
    clash = gm.press(preview, SAVE)
    assert "зима: было 9, стало 10" in clash.all("[role=alert]")[0]
    assert needs(amended())["зима"] == 10
    gm.press(clash, SAVE)
    assert needs(amended())["зима"] == 8


def test_the_editor_keeps_what_another_gm_saved_meanwhile(gm, app, amended):
    stale = gm.open(EDITOR)
    save(Visitor(app), THRESHOLDS, **{cell("зима"): "10"})
    save(gm, stale, text="title: Наш лес")
    assert (amended().title, needs(amended())["зима"]) == ("Наш лес", 10)


def test_the_editor_names_a_clash(gm, app):
    stale = gm.open(EDITOR)
    save(Visitor(app), EDITOR, text="title: Их лес")
    assert "Их лес" in gm.press(stale, SHOW, text="title: Наш лес").all("[role=alert]")[0]


def test_a_form_keeps_the_comments_of_the_text(gm, table):
    text = "# Решили на совете\ntitle: Наш лес  # так короче"
    save(gm, EDITOR, text=text)
    save(gm, THRESHOLDS, **{cell("зима"): "8"})
    assert table.store.amendments.text().startswith(text)


@pytest.mark.parametrize(
    "text",
    [
        "actions: {hunt: &both {per_day: 2}, herbs: *both}",
        "actions: {hunt: &both {per_day: 2}, herbs: {<<: *both}}",
        "title: 1_0",
        "title: 2024-13-45",
    ],
)
def test_a_form_changes_nothing_else_in_the_text(gm, table, amended, text):
    amend(table.game, f"{text}  # решили на совете", amended(), Sender("admin", "cli"))
    was = amended()
    save(gm, THRESHOLDS, **{cell("зима"): "8"})
    assert [change.now for change in changes_between(was, amended())] == [8]
    assert "# решили на совете" in table.store.amendments.text()


@pytest.mark.parametrize(
    ("text", "said", "line"),
    [
        ("title: “Лес: наш”", "только прямые", "title: “Лес: наш”"),
        ("title: Лес\nactions:\n  hunt:\n    per_dai: 2", "per_day", "per_dai: 2"),
        ("title: Лес\nactions: [\n", "не читается", "actions: ["),
        ("title: Лес\ntitle: <b>Бор</b>", "", "title: <b>Бор</b>"),
    ],
)
def test_a_fault_is_shown_with_its_line_and_the_typing_stays(gm, table, text, said, line):
    page = gm.press(EDITOR, SHOW, text=text)
    assert page.status == 422 and said in page.all(".notice.bad")[0]
    assert page.all(".notice.bad code") == [line]
    assert gm.fill(page, SHOW)["text"].split() == text.split()
    assert SAVE not in page.text and table.store.amendments.last() == 0


def test_the_editor_reads_no_file_of_the_servers(gm, tmp_path, amended):
    (tmp_path / "other.yaml").write_text("extends: dice\ntitle: Чужие", encoding="utf-8")
    preview = gm.press(
        EDITOR, SHOW, text=f"extends: {tmp_path / 'other.yaml'}\nlimits: {{skill: 9}}"
    )
    assert "не действует" in preview.text
    gm.press(preview, SAVE)
    assert "hunt" in amended().actions and amended().title != "Чужие"


def test_an_overlong_text_is_refused(gm):
    assert "не больше 100000 знаков" in gm.press(EDITOR, SHOW, text="#" * 100_001).text


def test_a_forms_fault_names_the_field_and_no_line(gm):
    page = gm.press(THRESHOLDS, SHOW, **{cell("зима"): "много"})
    assert "Охота → След → Порог → зима:" in page.all(".notice.bad")[0]


def test_weather_words_are_added_changed_and_taken_out(gm, table, amended):
    table.gm("погода=туман")
    place = "keys›погода›options"
    typed = {
        f"names›{place}›": "смог, зной",
        f"number›{place}››value": "−1",
        f"number›{place}›дождь›value": "-3",
        f"removal›{place}›туман": REMOVE,
    }
    preview = gm.press(WEATHER, SHOW, **typed)
    assert "записанные значения «погода»: туман" in preview.text
    assert "смог" in preview.all(".preview thead")[0]
    gm.press(preview, SAVE)
    options = amended().keys["погода"].options
    assert [options[name].value for name in ("смог", "зной", "дождь")] == [-1, -1, -3]
    assert "туман" not in options


def test_a_name_that_is_taken_is_refused(gm):
    page = gm.press(WEATHER, SHOW, **{"names›keys›погода›options›": "Дождь"})
    assert page.status == 422 and "«дождь» в правилах уже есть" in page.text


@pytest.mark.parametrize("herb", ["шиповник", "else"])
def test_a_herb_comes_and_goes_without_a_trace(gm, table, amended, herb):
    form, place = "/rules/amend/key/травы", "keys›травы›options"
    save(gm, form, **{f"names›{place}›": herb, f"options›{place}››unless›сезон": ["зима"]})
    assert amended().keys["травы"].options[herb].unless == {"сезон": ("зима",)}
    save(gm, form, **{f"removal›{place}›{herb}": REMOVE})
    assert table.store.amendments.text() == ""


def test_prey_is_drawn_from_a_new_table(gm, amended):
    form, draw = "/rules/amend/finds", "actions›hunt›stages›Добыча›draw"
    save(gm, form, **{f"names›{draw}›": "мышь, белка"})
    save(gm, form, **{f"number›{draw}›мышь": "", f"number›{draw}›белка": "4"})
    assert "белка" in played(amended(), "[охота]", 6, 6, 6, 6, 1)


@pytest.mark.parametrize("rules", ["d20"])
def test_prey_is_drawn_whether_or_not_it_put_up_a_fight(gm, amended):
    save(gm, "/rules/amend/finds", **{"names›actions›hunt›stages›Добыча›draw›": "мышь"})
    book = amended()
    throws = [(12, 15, 1), (19, 15, 15, 1), (19, 15, 2), (12, 2)]
    caught = ["мышь" in played(book, "[охота летом]", *faces) for faces in throws]
    assert caught == [True, True, False, False]


@pytest.mark.parametrize("rules", ["extended"])
def test_a_territory_comes_with_a_table_of_prey_and_goes_with_it(gm, table, amended):
    form, place = "/rules/amend/key/территория", "keys›территория›options"
    page = gm.open(form)
    assert f"set.removal›{place}›лес" not in gm.fill(page, SHOW)  # the default must stay
    save(gm, page, **{f"names›{place}›": "свалка"})
    prey = amended().actions["hunt"].stages["Добыча"].draw.cases
    assert prey["свалка"] == prey["лес"]
    save(gm, form, **{f"removal›{place}›свалка": REMOVE})
    assert table.store.amendments.text() == ""


def test_new_names_lose_no_recorded_value(gm, table):
    table.gm("погода=туман")
    preview = gm.press(EDITOR, SHOW, text="translate: {погода: небо, туман: мгла}")
    assert SAVE in preview.text and not preview.all(".preview .notice")


def test_the_preview_names_an_attack_that_could_no_longer_be_rolled(gm, table):
    table.post("Ольха", "[атака цель=Кремень]")
    preview = gm.press(EDITOR, SHOW, text="actions: {attack: null, defence: null}")
    assert preview.links(".preview .notice a") == ["/rolls/1"]


def test_a_limit_is_set_and_lifted(gm, amended):
    save(gm, "/rules/amend/limits", **{"formula›actions›hunt›per_day": "2"})
    assert amended().actions["hunt"].per_day == 2
    save(gm, "/rules/amend/limits", **{"formula›actions›hunt›per_day": ""})
    assert amended().actions["hunt"].per_day is None


def test_a_new_action_with_a_new_skill_is_rolled(gm, amended):
    form, stage = "/rules/amend/action", "actions››stages›Попытка"
    save(gm, form, **{"names›keys›": "плавание"})
    typed = {"names›actions›": "Ловля рыбы", f"options›{stage}›modifiers": ["плавание", "погода"]}
    save(gm, form, **typed, **{f"formula›{stage}›need": "8"})
    reply = played(amended(), "[ловля рыбы плавание=2]", 3, 3)
    assert "Попытка: 3 + 3, плавание +2 = 8 (нужно 8). Получилось." in reply


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("rules", ["extended-en", "armour", "moves", "dice"])
def test_other_books_forms_come_back_as_they_were_shown(gm, app, table, rules):
    with app.test_request_context():
        addresses = list(rule_forms.forms(bundled_rulebook(rules)))
    for address in addresses:
        page = gm.open(f"/rules/amend/{address}")
        label = page.all("button.primary")[0]
        assert gm.press(page, label).url == HISTORY
    assert addresses and table.store.amendments.last() == 0


class TestOverAFile:
    @pytest.fixture
    def rules(self, tmp_path):
        path = tmp_path / "rules.yaml"
        need = "{by: сезон, 'весна, осень': 6, else: 8}"
        text = f"extends: classic\nactions: {{hunt: {{stages: {{След: {{need: {need}}}}}}}}}"
        path.write_text(text, encoding="utf-8")
        return str(path)

    def test_seasons_that_share_a_line_share_a_field(self, gm, amended):
        save(gm, THRESHOLDS, **{cell("весна, осень"): "7"})
        assert needs(amended()) == {"весна": 7, "осень": 7, "else": 8}

    def test_the_case_for_all_others_is_changed_alone(self, gm, amended):
        save(gm, THRESHOLDS, **{cell("else"): "9"})
        assert needs(amended()) == {"весна": 6, "осень": 6, "else": 9}

    def test_amendments_that_no_longer_fit_are_shown_with_their_lines(self, gm, table, rules):
        save(gm, "/rules/amend/limits", **{"formula›actions›herbs›per_day": "2"})
        Path(rules).write_text("extends: classic\nactions: {herbs: null}", encoding="utf-8")
        RulesWatch(rules, table.store, table.game.zone).take_up()
        assert EDITOR in gm.open(THRESHOLDS).links(".notice.bad a")
        assert "herbs:" in gm.press(EDITOR, SHOW).all(".notice.bad code")
        assert not save(gm, EDITOR, text="").all(".notice.bad")

    def test_a_fault_of_the_admins_file_is_not_laid_at_the_gms_line(self, gm, rules):
        Path(rules).write_text("extends: [", encoding="utf-8")
        page = gm.press(EDITOR, SHOW, text="title: Лес")
        assert "администратор" in page.all(".notice.bad")[0] and "Строка" not in page.text
