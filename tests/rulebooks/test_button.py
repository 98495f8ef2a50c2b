import json
import re

import pytest

from resolver.button import form, snippet
from resolver.check.loader import load_rulebook
from resolver.dice.notation import Notation
from resolver.rulebook.bundled import bundled
from resolver.tags.reader import read
from resolver.tags.scan import scan
from tests.boards import GM, PLAYERS
from tests.browser import BROKEN_WORDS, chromium, page  # noqa: F401
from tests.playing import Service
from tests.rulebooks.test_guide import FISHING

# ruff: noqa: F811
pytestmark = pytest.mark.xdist_group("button")

# Fills the dialog at random, then with each option alone, and returns the tags with what was meant.
EVERY_WAY = """(dialog) => {
  let seed = 1;
  const pick = (list) => list[(seed = seed * 16807 % 2147483647) % list.length];
  const names = ["Серая Звезда", "ветер", "и", 'нюх=2] [b]"х', "Кот №7", "«Ёж»", "лиса, Пёс", "-",
    "Flint's paw", "the wind", "and", "“Me” #7", "на Кремня", "по", "at the wind"];
  const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));
  const written = [];
  for (const tab of dialog.querySelectorAll("[type=radio]")) {
    const fields = () => [...dialog.querySelectorAll(".fields [name]:not(details *)")];
    const clear = () => {
      for (const node of fields()) node[node.type === "checkbox" ? "checked" : "value"] = "";
      changed(dialog.querySelector("form"));
    };
    const set = (node, value) => {
      if (node.type === "checkbox") node.checked = true; else node.value = value;
      changed(node);
    };
    const values = (node) => node.options ? [...node.options].map((option) => option.value)
      : node.type === "number" ? [node.min, node.max, node.min, node.max, "1.5", node.max * 2]
      : node.type === "checkbox" ? [node.value] : names;
    const note = () => {
      const given = fields().filter((node) => node.type === "checkbox" ? node.checked : node.value);
      if (dialog.querySelector(".primary").disabled) return;
      written.push([dialog.querySelector("output").textContent,
        given.filter((node) => node.type !== "text").map((node) => [node.name, node.value])]);
    };
    changed(tab);
    fields().forEach((node) => values(node).forEach((value) => {
      clear();
      set(node, value);
      note();
    }));
    for (let round = 0; round < 25; round++) {
      clear();
      for (const node of fields()) {
        const chance = node.type === "checkbox" ? [1, 0, 0, 0, 0, 0, 0] : [1, 1, 0];
        if (pick(chance)) set(node, pick(values(node)));
      }
      note();
    }
  }
  return written;
}"""


def opened(page, book, name="req_message"):
    page.set_content(f"<form><textarea name={name}></textarea></form>{snippet(book)}")
    page.get_by_role("button", name=book.say("button_open")).click()
    return page.get_by_role("dialog")


def test_a_player_clicks_through_and_gets_the_rolls_reply(page, board, tmp_path, rules):
    with Service(board, tmp_path, rules=rules(FISHING)) as service:
        board.footer_html = snippet(service.game.book)
        page.goto(f"{board.url}/login.php")
        page.get_by_role("button", name=PLAYERS[0]).click()
        page.wait_for_url(lambda url: "login" not in url)
        page.goto(f"{board.url}/viewtopic.php?id=1")
        assert page.evaluate("document.characterSet") == "windows-1251"
        reply = page.locator("#main-reply")
        reply.fill("Замер.  Прыгнул.")
        reply.evaluate("area => area.setSelectionRange(7, 7)")

        page.get_by_role("button", name="Бросок").click()
        dialog = page.get_by_role("dialog")
        dialog.get_by_label("Рыбалка").check()
        dialog.get_by_label("плавание").select_option("2")
        dialog.get_by_label("дождь", exact=True).check()
        dialog.get_by_label("водоём").select_option("озеро")
        box = dialog.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 390 and box["height"] <= 844
        dialog.get_by_role("button", name="Вставить тег").click()
        tag = "[рыбалка плавание=2 погода=дождь водоём=озеро]"
        assert reply.input_value() == f"Замер. {tag} Прыгнул."

        with page.expect_navigation():
            page.get_by_role("button", name="Отправить").click()
        service.turn()
        (answer,) = board.posts(board.topics[1], by=GM)
        assert "плавание +2, дождь −1" in answer.text


# The other English books differ from these two and their originals in no kind of field.
@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize(
    "name", [*(name for name in bundled() if "-" not in name), "extended-en", "armour-en"]
)
def test_every_tag_that_it_writes_is_read_as_meant(page, name):
    book = load_rulebook(name)
    written = opened(page, book).evaluate(EVERY_WAY)
    actions = set()
    for text, meant in written:
        (tag,) = scan(book, text)
        assert (tag.text, tag.fault) == (text, None)
        actions.add(tag.action)
        stated = {} if book.actions[tag.action].kind == "help" else read(book, tag).stated
        chosen = {
            (key, str(value))
            for key, fact in stated.items()
            if book.keys[key].type not in ("name", "text")
            for value in (fact if isinstance(fact, list) else [fact])
        }
        assert chosen == {(key, value) for key, value in meant if key in book.keys}, text
    left_out = {book.action_of("order")} | (set() if book.all_stores else {"show_stores"})
    assert actions == book.actions.keys() - left_out


SOME_DICE = """(dialog, compare) => {
  let seed = 1;
  const pick = (list) => list[(seed = seed * 16807 % 2147483647) % list.length];
  const written = [];
  for (let round = 0; round < 5000; round++) {
    const given = {};
    for (const node of dialog.querySelectorAll(".row [name]")) {
      const values = node.options ? [...node.options].map((option) => option.value)
        : ["1", "2", "3", "6", "20", "-1", "100"];
      const used = node.required || pick([true, false]);
      if (node.type === "checkbox") node.checked = used; else node.value = used ? pick(values) : "";
      given[node.name] = node.value;
    }
    dialog.querySelector("form").dispatchEvent(new Event("input"));
    if (!dialog.querySelector(".primary").disabled) {
      written.push([dialog.querySelector("output").textContent, given[compare]]);
    }
  }
  return written;
}"""


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("name", ["dice", "classic-en"])
def test_the_dice_that_it_writes_are_within_the_limits_and_compare_as_asked(page, name):
    book = load_rulebook(name)
    dialog = opened(page, book)
    dialog.get_by_role("radio", name=book.title_of(book.action_of("dice"))).check()
    written = dialog.evaluate(SOME_DICE, book.say("button_compare"))
    totals = book.say("button_at_least"), book.say("button_at_most")
    for text, compare in written:
        notation = Notation.parse(read(book, *scan(book, text)).dice)
        assert bool(notation.hits) == (compare == book.say("button_hits")), text
        assert bool(notation.target) == (compare in totals), text
    assert len({compare for _, compare in written}) == 4
    assert all(any(mark in text for text, _ in written) for mark in ("kh", "kl", "!", "r1", "x2"))


def test_it_speaks_the_rulebooks_language_whatever_the_pages(page):
    book = load_rulebook("classic-en")
    assert not re.search(r"[а-яё№«»]", json.dumps(form(book), ensure_ascii=False), re.IGNORECASE)
    dialog = opened(page, book)
    assert dialog.evaluate("dialog => dialog.matches(':lang(en)')")
    dialog.get_by_text("Insert the tag").click()
    assert page.locator("textarea").input_value() == "[hunt]"


@pytest.mark.parametrize("name", ["message", "quickReply", "content"])
def test_it_finds_the_reply_box_of_other_engines_and_calls_no_server(page, name):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    opened(page, load_rulebook("classic"), name).get_by_text("Вставить тег").click()
    assert (page.locator("textarea").input_value(), requests) == ("[охота]", [])


def test_a_rulebooks_words_are_no_markup_to_the_page_or_its_template(page, rules):
    words = "</script><b>{{ x }}{% y %}{# z #}{SITENAME}"
    book = load_rulebook(rules(f"extends: classic\nactions: {{hunt: {{help: '{words}'}}}}"))
    assert not re.search(r"\{[{%#A-Z]", snippet(book))
    assert words in opened(page, book).inner_text()


EDITORS = {
    "itself": '<div id="wysi-reply" contenteditable>{}</div>',
    "inside": '<div id="wysi-reply"><div contenteditable>{}</div></div>',
    "frame": '<iframe id="wysi-reply" srcdoc="<body contenteditable>{}"></iframe>',
}


def with_visual_editor(page, editor):
    """Ours, not the hosting's. It is switched on after the page has loaded."""
    page.set_content(
        '<form><div id="plain"><textarea id="main-reply" name="req_message"></textarea></div>'
        f'<div id="visual" hidden>{editor}</div></form>{snippet(load_rulebook("classic"))}'
    )
    page.evaluate("plain.hidden = true; visual.hidden = false")
    page.locator("#visual .forum-resolver").wait_for(state="attached")


def press(page):
    page.get_by_role("button", name="Бросок").click()
    page.get_by_text("Вставить тег").click()


@pytest.mark.parametrize("shape", EDITORS)
def test_under_the_visual_editor_the_tag_goes_after_the_selection(page, shape):
    with_visual_editor(page, EDITORS[shape].format("Замер.Прыгнул."))
    within = page.frame_locator("iframe") if shape == "frame" else page
    field = within.locator("[contenteditable]")
    field.click()
    field.evaluate(
        "f => f.ownerDocument.getSelection().setBaseAndExtent(f.firstChild, 0, f.firstChild, 6)"
    )
    press(page)
    assert field.inner_text() == "Замер.[охота]Прыгнул."


def test_it_follows_the_player_from_one_editor_to_the_other(page):
    with_visual_editor(page, EDITORS["itself"].format("Замер."))
    press(page)
    page.evaluate("plain.hidden = false; visual.hidden = true")
    press(page)
    assert page.locator("#wysi-reply").text_content() == "Замер.[охота]"
    assert page.locator("#main-reply").input_value() == "[охота]"


def test_it_writes_into_whichever_half_of_sceditor_shows(page):
    page.set_content(
        '<form><div class="sceditor-container">'
        '<iframe srcdoc="<body contenteditable>Замер."></iframe>'
        '<textarea id="source" hidden>[quote]Раз[/quote]</textarea></div>'
        f'<textarea name="message" hidden></textarea></form>{snippet(load_rulebook("classic"))}'
    )
    press(page)
    assert page.frame_locator("iframe").locator("body").inner_text() == "Замер.[охота]"
    page.evaluate("frames[0].frameElement.hidden = true; source.hidden = false")
    page.evaluate("source.setSelectionRange(8, 8)")
    press(page)
    assert page.locator("#source").input_value() == "[quote]Раз[/quote][охота]"


def test_a_visual_editor_of_another_make_gets_the_tag_from_the_hostings_function(page):
    with_visual_editor(page, '<div id="wysi-reply">Замер.</div>')
    page.evaluate("() => { window.smile = (text) => visual.lastChild.append(text); }")
    press(page)
    assert page.locator("#wysi-reply").inner_text() == "Замер.[охота]"


def test_the_tag_never_goes_where_it_would_not_be_read(page):
    wanted = {
        "req_message": [
            "[quote=Ольха]Раз| два[/quote]@ три",
            "[QUOTE][quote]Р|аз[/quote] два[/QUOTE]@",
            "[quote=Ол|ьха]Раз[/quote]@",
            "[code]|[/code]@",
            "[quote]Раз[/quote] |@ [quote]два[/quote]",
            "[b]Раз|@[/b]",
            "[травы м|ох]@",
            "> Раз|@",
        ],
        "content": ["> Р|аз\nдва\n\n@\n\nтри", "> Раз\n\nдва|@", "```\n|\n```\n\n@"],
    }
    for name, texts in wanted.items():
        opened(page, load_rulebook("classic"), name).get_by_text("Отмена").click()
        for text in texts:
            typed = text.replace("\n\n@", "").replace("@", "")
            area = page.locator("textarea")
            area.fill(typed.replace("|", ""))
            area.evaluate("(area, at) => area.setSelectionRange(at, at)", typed.index("|"))
            for button in (".open", ".primary"):
                page.locator(button).dispatch_event("click")
            assert area.input_value() == text.replace("|", "").replace("@", "[охота]")
    quote = '<div class="quote-box"><blockquote>Раз</blockquote></div>'
    with_visual_editor(page, EDITORS["itself"].format(f"{quote}<p>Два</p>"))
    page.locator("blockquote").click()
    press(page)
    assert page.locator("#wysi-reply > *").all_inner_texts() == ["Раз", "[охота]", "Два"]


@pytest.mark.parametrize(
    ("name", "target", "ally", "tag", "herbs", "gathered"),
    [
        (
            "classic",
            "На Кремня",
            "вместе с Ольхой",
            '[атака на "Кремня" вместе="Ольхой"]',
            ["чабрец", "паутину", "Зверобой"],
            ["зверобой", "паутина", "тимьян"],
        ),
        (
            "classic-en",
            "at Flint",
            "with Alder",
            '[attack at "Flint" together="Alder"]',
            ["catnip", "Cobwebs", "moonwort"],
            ["moonwort", "cobweb", "catmint"],
        ),
    ],
)
def test_names_and_herbs_are_taken_as_players_type_them(
    page, name, target, ally, tag, herbs, gathered
):
    book = load_rulebook(name)
    dialog = opened(page, book)
    dialog.get_by_role("radio", name=book.title_of("attack")).check()
    dialog.locator(f"[name={book.key_for('target')}]").fill(target)
    dialog.locator(f"[name={book.key_for('allies')}]").fill(ally)
    assert dialog.locator("output").inner_text() == tag
    dialog.get_by_role("radio", name=book.title_of("herbs")).check()
    page.set_viewport_size({"width": 360, "height": 740})
    assert dialog.evaluate(BROKEN_WORDS) == []
    for herb in herbs:
        dialog.get_by_role("searchbox").fill(herb)
        page.keyboard.press("Enter")
    written = dialog.locator("output").inner_text()
    assert read(book, *scan(book, written)).stated == {book.actions["herbs"].each: gathered}


@pytest.mark.parametrize("name", ["classic", "classic-en"])
def test_only_an_attack_is_offered_as_sparring(name):
    book = load_rulebook(name)
    offering = [a["title"] for a in form(book)["actions"] if book.key_for("sparring") in a["keys"]]
    assert offering == [book.title_of("attack")]
