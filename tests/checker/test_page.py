"""The page agrees with the Python, and never says "matches" of what it didn't check."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from resolver.cli import main
from resolver.config.beacon import BeaconConfig
from resolver.dice.faces import KeyedDice
from resolver.files import locale_data
from resolver.language.phrasing import blanks
from resolver.locales import locales
from resolver.model.beacon import MISSED, Round
from resolver.model.blocks import Block, Line, Source
from resolver.model.rolls import DieAddress
from resolver.practice import bbcode
from resolver.practice.beacon import Beacon
from resolver.replies.markup import halves, render
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import bundled_data, bundled_rulebook
from tests.checker.games import EXPRESSIONS, MARKUPS, Game

pytestmark = pytest.mark.xdist_group("checker")

TESTS = Path(__file__).parents[1]
STATIC = TESTS.parent / "resolver/checker/static"
POSTS = {
    "extended": """
        [мастер сезон=лето]
        [охота нюх=3 охота=3] [травы мох, паутина, кошачья мята целительство=2] [помощь охота]
        [атака кто=Ива цель=Дуб сила=2] [атака кто="Клён (младший)" цель=Дуб] [защита кто=Дуб]
        [защита кто=Вяз от=лиса] [атака кто=Граб цель=барсук] [проверка]
        [мастер пересчёт 1 нюх=9 причина=анкета: 2 правки]
        """,
    "extended-en": """
        [gm season=summer]
        [hunt scent=3 hunting=3] [herbs moss, cobweb, catmint healing=2] [help hunt]
        [attack who=Ivy target=Oak strength=2] [attack who="Mr. Ash" target=Oak] [defend who=Oak]
        [defend who=Elm from=fox] [attack who=Yew target=badger] [check]
        [gm recompute 1 scent=9 reason=sheet: 2 changes]
        """,
}
REWORDED = """
extends: classic
keys: {удаль: {type: number, max: 9}}
actions:
  attack: {stages: {Атака: null, Натиск: {dice: 1d20}}}
  defence: {stages: {Защита: null, Натиск: {dice: 2d8kh1}}}
  pool:
    title: Пул
    words: [пул]
    stages:
      Успехи: {dice: "(max(1, удаль - 1))d10!>=8 "}
      Сила (общая): {dice: 4d6dl1 + удаль + 1}
  omen: {title: Знак, words: [знамение], secret: true, stages: {Знак: {dice: 1d6}}}
texts:
  title_resolved: "[{number}] Жребий"
  key: печать
  draw: "{notation} даёт {face}"
  thrown: "{groups} → {sum}"
  thrown_marked: "{face} [{marks}]"
  at_least: от {number:очка|очков|очков}
  exchange: "{defence} в защите, {attack} в атаке!"
  keys_current: "Отпечаток:"
  keys_next: "И следующий:"
  keys_retired: "Прошлая печать:"
"""
# The key of docs/dice.md.
KEY = bytes(range(32))
HASH = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
PROMISE = f"Ключ 3-630d\n{HASH}\n"
PUBLISHED = f"Ключ 3-630d больше не используется.\n{KEY.hex()}\n"
TRACK = "След: 5 + 4, нюх +2 = 11 (нужно 7). Дичь найдена."


def hunt(line=TRACK, footer="пост §1042/hunt/1 · #214.7c1e · ключ 3-630d"):
    return f"Бросок № 214 · Охота · Ольха · осень\n{line}\n{footer}\n"


@cache
def evening(rules):
    """Every kind of reply, and the posts of its keys."""
    game, word = Game(rules), bundled_rulebook(rules).actions["dice"].words[0]
    for post in POSTS[rules].strip().splitlines():
        game.play(post)
    repeated = [f"x7 {dice}" for dice in EXPRESSIONS]
    for number, dice in enumerate([*EXPRESSIONS, *repeated, *["50d2!"] * 4]):
        game.play(f"[{word} {dice}]", by=f"P{number}")
    return game, game.keys_posts()


@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize("markup", MARKUPS)
@pytest.mark.parametrize("rules", POSTS)
def test_every_reply_of_an_evening_has_the_faces_of_the_log(player, rules, markup):
    game, keys = evening(rules)
    player.open(game.game.book)
    replies = player.copy(MARKUPS[markup](answer.block for answer in game.answers))
    cards = player.paste(replies, player.copy(MARKUPS[markup](keys)))
    assert [card.text for card in cards if card.verdict != "match"] == []
    assert [card.faces for card in cards] == [reply.faces for reply in game.rolled()]
    assert len(cards) == 2 * len(EXPRESSIONS) + 11 and game.game.book.say("dice_stopped") in replies


@pytest.mark.parametrize("rules", POSTS)
def test_one_changed_face_or_sum_is_caught(player, rules):
    game, keys = evening(rules)
    player.open(game.game.book)
    chance, forged = random.Random(1), []
    for block in (reply.block for reply in game.rolled()):
        place = next(n for n, line in enumerate(block.lines) if re.match(r"[^«“]*?: ", line.text))
        label, _, dice = block.lines[place].text.partition(": ")
        dice, *thresholds = re.split(r"(?= \((?:нужн|needs))", dice)
        number = chance.choice(list(re.finditer(r"(?<![\dd])\d+", dice)))
        changed = f"{dice[: number.start()]}{int(number[0]) + 1}{dice[number.end() :]}"
        lines = [*block.lines]
        lines[place] = replace(lines[place], text="".join([label, ": ", changed, *thresholds]))
        forged.append(replace(block, lines=lines))
    cards = player.paste(render(forged), render(keys))
    assert len(cards) == len(forged)
    assert [card.text for card in cards if card.verdict != "mismatch"] == []


@pytest.mark.parametrize("markup", ["bbcode", "markdown", "plain"])
def test_a_reply_is_read_with_its_markup_and_cut_into_parts(player, markup):
    game, keys = evening("extended")
    player.open(game.game.book)

    def cut(block, times):
        two = halves(block) if times and len(render([block])) > 180 else None
        return [part for half in two for part in cut(half, times - 1)] if two else [block]

    rolled = [*game.rolled()[:8], *game.rolled()[-5:]]
    parts = [part for reply in rolled for part in cut(reply.block, 3)]
    cards = player.paste(render([*keys, *parts], markup))
    assert len(parts) > 3 * len(rolled)
    assert [(card.verdict, card.faces) for card in cards] == [("match", r.faces) for r in rolled]


def test_a_rulebook_with_its_own_dice_and_words(player, rules):
    game = Game(rules(REWORDED))
    for post in (
        "[пул удаль=5] [пул удаль=0] [кубик 4d6>=5] [кубик 3dFkh2] [защита кто=Вяз от=лиса]",
        "[мастер анкета Дуб возраст=20] [атака кто=Граб цель=барсук]",
        "[атака кто=Ива цель=Дуб] [атака кто=Клён цель=Дуб]",
    ):
        game.play(post)
    game.play(f"[мастер защита {game.store.log.highest() - 1}]")
    game.play("[знамение]")
    player.open(game.game.book)
    blocks = [*(answer.block for answer in game.answers), *game.keys_posts()]
    *cards, secret = player.paste(player.copy(MARKUPS["bbcode"](blocks)))
    assert [(c.verdict, c.faces) for c in cards] == [("match", r.faces) for r in game.rolled()]
    assert (len(cards), secret.verdict) == (7, "secret") and "Ива, Клён — Дуб" in cards[-1].text


def test_a_wording_that_hides_marks_does_not_hang_the_page(player):
    book = bundled_rulebook("dice")
    hidden = {"thrown_marked": "{face}", "thrown_fudge": "{value}"}
    player.open(Rulebook.model_validate(bundled_data("dice") | {"texts": book.texts | hidden}))
    assert player.verdicts(hunt(f"50d6!: 1 (выпало на d6: {'1, ' * 99}"), PUBLISHED) == ["doubt"]


@pytest.mark.parametrize("rules", ["classic", "extended"])
def test_the_replies_of_the_first_release(player, rules):
    lines = (TESTS / "releases/format-2" / rules / "posts.jsonl").read_text("utf-8").splitlines()
    posts = [json.loads(line) for line in lines]
    player.open(bundled_rulebook(rules))
    cards = player.paste(
        player.copy(
            "".join(
                f"<h3>{author}</h3><p>Сообщений: 15<br>Возраст: 30.</p>{bbcode.render(text)}"
                for _, _, author, _, text in posts
            )
        )
    )
    keys = [key for post in posts for key in re.findall(r"· ключ (\d)-", post[-1])]
    assert [card.verdict for card in cards] == [{"1": "match", "2": "waiting"}[k] for k in keys]
    assert "когда сменят на следующий" in cards[-1].text


THIRD = KeyedDice(KEY).face(DieAddress("1042/hunt/1", "След", index=3), 6)
DOUBTS = {
    "as posted": (hunt(), "match", "на 2d6 выпадает: 5, 4"),
    "a face": (hunt("След: 6 + 4, нюх +2 = 12."), "mismatch", "выпадает другое: 5, 4"),
    "the total": (hunt("След: 5 + 4, нюх +2 = 12."), "mismatch", "должен быть 11"),
    "a dropped die": (hunt("След: 5, нюх +2 = 7."), "doubt", "здесь бросают 2d6"),
    "an added die": (hunt(f"След: 5 + 4 + {THIRD} = {9 + THIRD}."), "doubt", "здесь бросают 2d6"),
    "an unread line": (hunt(f"{TRACK}\nПрыжок: шесть и шесть."), "doubt", "прочитать эту строку"),
    "a line twice": (hunt(f"{TRACK}\n{TRACK}"), "doubt", "лишняя строка"),
    "no lines": (hunt("Дичь найдена."), "doubt", "ни одного кубика"),
    "no footer": (hunt(footer=""), "doubt", "нет последней строки"),
    "no key's name": (hunt(footer="пост §1042/hunt/1"), "doubt", "обрывается"),
    "no title": (hunt().partition("\n")[2], "match", "5, 4"),
    "no first letters": (hunt().partition("Сл")[2], "doubt", "начало этой строки"),
    "no footer but a keys post's": (hunt(footer="§keys/4-abcd"), "doubt", "нет последней строки"),
    "another post": (hunt().replace("1042", "1043"), "mismatch", "выпадает другое"),
    "half a round": (hunt().rstrip() + " · drand 1000/fe29", "doubt", "обрывается"),
    "markup": (hunt(f"{TRACK} <img src=x onerror=alert(1)>"), "match", "<img src=x"),
}


@pytest.mark.parametrize(("reply", "verdict", "said"), DOUBTS.values(), ids=DOUBTS)
def test_what_is_said_of_an_edited_reply(player, reply, verdict, said):
    player.open(bundled_rulebook("classic"))
    (card,) = player.paste(reply, PROMISE + PUBLISHED)
    assert card.verdict == verdict and said in card.text


def test_a_stage_that_the_rules_lack_is_not_vouched_for(player):
    player.open(bundled_rulebook("classic"))
    for title, stage, verdict in (("Бросок № 1", "Cлед", "doubt"), ("Roll #1", "Track", "match")):
        face = KeyedDice(KEY).face(DieAddress("1042/hunt/1", stage), 6)
        reply = f"{title} · …\n{stage}: {face}.\n§1042/hunt/1 · 3-630d"
        (card,) = player.paste(reply, PUBLISHED)
        assert card.verdict == verdict and "Сколько тут положено кубиков" in card.text


def test_plain_dice_and_fights_are_checked_beyond_their_faces(player):
    game, keys = evening("extended")
    player.open(game.game.book)
    replies = [render([reply.block]) for reply in game.rolled()]
    for pattern, forgery, verdict in (
        (r"\n1d20 №7: .*", "", "doubt"),
        (r"(сумма не меньше \d+\)\.) Неудача", r"\1 Успех", "mismatch"),
        (r"Успехов: \d+", "Успехов: 77", "mismatch"),
        (r", \d — добавочный(?=\))", "", "mismatch"),
        (r"\n2d6: (\d) \+ \d, поправка \+1 = \d+", r"\n2d6: \1", "mismatch"),
        (r"против защиты \d+", "против защиты 77", "mismatch"),
        (r"Урон: \d+|Урона нет", "Урон: 77", "doubt"),
        (r"\nАтака \(Ива\).*", "", "doubt"),
        (r"\nАтака \d.*", "", "doubt"),
    ):
        reply = next(reply for reply in replies if re.search(pattern, reply))
        forged = re.sub(pattern, forgery, reply, count=1)
        assert player.verdicts(forged, render(keys)) == [verdict], forged


KEYS = {
    "promised": (PROMISE + PUBLISHED, "match", "совпадает со своим отпечатком"),
    "only named": (PUBLISHED, "match", "с полным отпечатком не сверен"),
    "bare, in capitals": (KEY.hex().upper(), "match", "с полным отпечатком не сверен"),
    "as `resolver keys` prints it": (
        f"3-630d  retired, from 2026-12-25 12:08\n  sha256  {HASH}\n  key     {KEY.hex()}",
        "match",
        "совпадает со своим отпечатком",
    ),
    "another promise": (PROMISE.replace("10dd", "10de") + PUBLISHED, "mismatch", "не тот"),
    "two promises": (PROMISE + PROMISE.replace("10dd", "10de") + PUBLISHED, "mismatch", "не тот"),
    "another key": (PROMISE + PUBLISHED.replace("1e1f", "1e1e"), "mismatch", "не тот"),
    "cut short": (PUBLISHED[:-5], "doubt", "не целиком"),
    "none": ("", "waiting", "пост, где раскрыт ключ 3-630d"),
    "long retired": (f"{PROMISE}5-abcd\n{'abcd' * 16}", "waiting", "пост, где раскрыт"),
}


@pytest.mark.parametrize(("keys", "verdict", "said"), KEYS.values(), ids=KEYS)
def test_what_is_said_of_the_key(player, keys, verdict, said):
    player.open(bundled_rulebook("classic"))
    (card,) = player.paste(hunt(), keys)
    assert card.verdict == verdict and said in card.text


def test_a_key_in_use_has_its_day(player):
    game = Game("classic")
    game.store.keys.advance_to(2, at=1_800_000_000)  # 15 January 2027
    reply = render([game.play("[охота]")])
    player.open(game.game.book)
    (card,) = player.paste(reply, render(game.keys_posts()))
    assert card.verdict == "waiting" and "раскроют 22.01.2027." in card.text


def test_nothing_is_passed_over_in_silence(player):
    player.open(bundled_rulebook("classic"))
    assert player.paste("Ольха спит.") == [] and "не нашлось" in player.summary
    assert player.paste("я" * 600_000) == [] and "слишком много" in player.summary
    reply = f"{hunt(footer='')}{hunt()}Помощь\nпост §1043/help/1.ab12"
    assert player.verdicts(reply, PUBLISHED) == ["doubt", "match"]
    assert player.summary == "Проверено не всё: 1. Сходится: 1. Ответов без кубиков: 1."


REAL = Round(1000, "fe290beca10872ef")
RANDOMNESS = "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd"
ROUND_PAGE = json.dumps({"round": 1000, "randomness": RANDOMNESS, "signature": "b4" * 48})


def rolled_with(round_):
    dice, address = KeyedDice.of(KEY, round_), DieAddress("1042/dice/1", "1d1000")
    return Block(
        "Бросок № 1 · Кубики",
        [Line(f"1d1000: {dice.face(address, 1000)}.")],
        address.request,
        [Source("пост", "")],
        "ключ 3-630d",
        beacon=round_.mark,
        beacon_url="http://127.0.0.1/public/1000",
    )


def test_a_beacons_roll_links_to_its_round_where_the_admin_has_no_say(player):
    book, block = bundled_rulebook("classic"), rolled_with(REAL)
    player.open(book, BeaconConfig(urls=["http://127.0.0.1/mirror"], genesis=1_500_000_000))
    (card,) = player.paste(player.copy(MARKUPS["bbcode"]([block])), PUBLISHED)
    assert card.verdict == "match" and REAL.seed in card.text and "2023" in card.text
    assert card.links == [BeaconConfig.model_validate("quicknet").urls[0] + "/public/1000"]
    others = [replace(block, beacon=mark) for mark in ("1001/fe290beca10872ef", MISSED)]
    moved, alone = player.paste(render(others), PUBLISHED)
    assert moved.verdict == alone.verdict == "mismatch" and "без публичного" in alone.text

    own = {"public_key": Beacon().public_key, "genesis": 1, "period": 3}
    player.open(book, BeaconConfig(urls=["http://127.0.0.1/own"], **own))
    (card,) = player.paste(render([block]), PUBLISHED)
    assert card.links == ["http://127.0.0.1/own/public/1000"] and "не обычный маяк" in card.text


def test_a_made_up_seed_is_caught_by_the_rounds_own_page(player):
    player.open(bundled_rulebook("classic"))
    replies = render([rolled_with(Round(1000, "0" * 16)), rolled_with(REAL)])
    for page in (ROUND_PAGE, f'round\t1000\nrandomness\t"{RANDOMNESS}"'):
        forged, real = player.paste(replies, PUBLISHED, page)
        assert forged.verdict == "mismatch" and f"а маяк опубликовал {REAL.seed}" in forged.text
        assert real.verdict == "match" and "действительно" in real.text
    cards = player.paste(replies + "\n" + ROUND_PAGE, PUBLISHED, "404")  # anyone could post that
    assert ["Сверьте и раунд" in card.text for card in cards] == [True, True]
    assert "раунда не нашлось" in player.summary


def test_every_text_is_in_each_language_with_the_same_blanks():
    def outline(language):
        return {n: blanks(str(t)) for n, t in locale_data(language, "checker.yaml").items()}

    source = "".join(path.read_text("utf-8") for path in STATIC.iterdir())
    assert all(outline(language) == outline("ru") for language in locales())
    assert [name for name in outline("ru") if not re.search(rf'("|say\.){name}\b', source)] == []


def test_the_command_prints_a_page_that_no_rulebook_can_break_out_of(rules):
    path = rules('extends: classic-en\ntitle: "</script><b>Ёж"\ntexts: {need: "</script>{need}"}')
    printed = CliRunner().invoke(main, ["checker", "--rules", path]).output
    assert printed.isascii() and '<html lang="en">' in printed
    assert ">Clear</button>" in printed
    assert printed.count("</script>") == 2 and "<b>" not in printed
