import re
from datetime import datetime
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

import resolver.desk
from resolver.check.loader import load_rulebook
from resolver.game.sheet_table import plan_import
from resolver.locales import locale, locales
from tests.desk import english
from tests.desk.test_other_worlds import WOLVES
from tests.desk.visitor import Page, upload
from tests.playing import MOSCOW

SOURCE = "en"  # the language of the templates
RUSSIAN = re.compile(".{0,30}[а-яё№«»].{0,30}", re.IGNORECASE)
in_english = pytest.mark.parametrize("rules", ["classic-en"])


@pytest.fixture(scope="module")
def wanted(tmp_path_factory):
    folder, found = Path(resolver.desk.__file__).parent, tmp_path_factory.mktemp("desk") / "pot"
    command = ["pybabel", "-q", "extract", "-F", folder / "babel.cfg", "-o", found, folder]
    CommandLineInterface().run(list(map(str, command)))
    return {(each.context, each.id) for each in read_po(BytesIO(found.read_bytes())) if each.id}


def parts(text):
    """Blanks, markup, and any stray sign that would break either."""
    return sorted(re.findall(r'%\(\w+\)s|%%|<[^<>]*>|[%<>"]', text))


@pytest.mark.parametrize("name", sorted(set(locales()) - {SOURCE}))
def test_a_catalogue_has_the_desks_messages_with_their_blanks(name, wanted):
    written = read_po(BytesIO(locale(name).folder.joinpath("desk.po").read_bytes()), locale=name)
    messages = [message for message in written if message.id]
    assert {(message.context, message.id) for message in messages} == wanted
    assert not written.obsolete
    for message in messages:
        assert not message.fuzzy, message.id
        if message.pluralizable:
            assert len(message.string) == written.num_plurals and all(message.string), message.id
            singular, plural = map(parts, message.id)
            assert all(parts(form) in (singular, plural) for form in message.string), message.id
            assert parts(message.string[-1]) == plural, message.id
        else:
            assert message.string and parts(message.string) == parts(message.id), message.id


def test_every_locale_has_the_same_styles():
    assert all(locale(name).style.keys() == locale(SOURCE).style.keys() for name in locales())


def preview(gm, text):
    page = gm.open("/sheets/import")
    form = gm.fill(page, "Preview the changes")
    form["file"] = upload(text)
    return gm.send(page, form)


@pytest.mark.parametrize(
    ("rules", "play"), [("classic-en", english.play_cats), (english.WOLVES, english.play_wolves)]
)
def test_an_english_game_shows_no_russian(gm, table, app, play):
    play(table)
    assert table.flags
    shown = [gm.client.get("/nowhere").text, app.test_client().post("/login").text]
    for address in english.addresses(table):
        answer = gm.client.get(address, follow_redirects=True)
        assert answer.status_code == 200, address
        shown.append(answer.text)
    changes = preview(gm, "Name,Strength,Tail\nAlder,4,long\nFlint,,\nMoth,1,")
    pages = [changes, gm.press(changes, "Apply"), preview(gm, "Name,Strength\nAlder,lots")]
    pages.append(gm.press("/sheets/new", "Create the sheet", name="Moth"))
    assert [page.status for page in pages] == [200, 200, 422, 422]
    assert not RUSSIAN.findall("\n".join(shown + [str(page.soup) for page in pages]))


def test_the_desk_follows_a_reload_with_its_dates_and_numbers(gm, table):
    table.post("Ольха", "[охота]", at=datetime(2020, 3, 5, 9, 7, tzinfo=MOSCOW).timestamp())
    for rules, language, line, mean in (
        ("classic", "ru", "№ 1 · 5 марта 2020, 09:07", r"выпало \d+,\d\d\."),
        ("classic-en", "en", "#1 · 5 Mar 2020, 09:07", r" \d+\.\d\d\. Come back"),
    ):
        table.game.book = load_rulebook(rules)
        assert line in gm.open("/log").text and re.search(mean, gm.open("/dice").text)
        for address in ("/log", "/login", "/nowhere"):
            assert gm.open(address).soup.html["lang"] == language


@pytest.mark.parametrize(
    ("rules", "play", "then"),
    [("classic-en", english.play_cats, "classic"), (english.WOLVES, english.play_wolves, WOLVES)],
)
def test_what_was_played_in_another_language_still_shows(gm, table, play, then):
    play(table)
    table.game.book = load_rulebook(then)
    for address in english.addresses(table):
        assert gm.client.get(address, follow_redirects=True).status_code == 200, address


@in_english
def test_what_fills_a_blank_is_escaped(gm, table):
    name = "<i>%(x)s&"
    gm.press("/sheets/new", "Create the sheet", name=name, player="Moth")
    table.post("Moth", "[check]")
    gm.press("/rolls/1", "Void the roll", reason=name)
    page = Page(gm.client.get("/rolls/1"))
    assert f"{name}: tag and values" in page.text and f"Reason: {name}." in page.text
    assert not page.soup.select("i")


@in_english
def test_english_tables_have_commas_and_come_back_unchanged(gm, table):
    english.play_cats(table)
    assert gm.client.get("/log.csv").text.startswith("\ufeffNo.,Time,Topic,")
    exported = gm.client.get("/sheets.csv")
    assert exported.text.startswith("\ufeffsheet number,name,former,player,clan,")
    report = plan_import(table.game, exported.data)
    assert (report.unchanged, report.changes, report.faults) == (2, [], [])


@in_english
def test_an_english_table_is_read_as_english_excel_writes_it(table):
    text = 'Cat name,Player ID,Age (moons),Wound level\nZoë,"2,000",12.0,1\nTotal,,12,1'
    (change,) = plan_import(table.game, text.encode("cp1252")).changes
    new = {key: after for key, (_, after) in change.fields.items()}
    assert new.items() >= {"name": "Zoë", "player": "2000", "age": "12", "wounds": "1"}.items()
