"""What one post can't show: limits, conditions, promotions, secrets and voids."""

from datetime import datetime
from pathlib import Path

from resolver.dice.faces import ScriptedDice
from resolver.store.posts import DAY
from tests.playing import MOSCOW, Table

MONDAY = datetime(2025, 9, 22, 12, tzinfo=MOSCOW).timestamp()


class Play(Table):
    """A table with chosen dice, whose posts come a minute apart. Ива and Дуб are players."""

    def __init__(self, system, *orders):
        path = Path(__file__).with_name("books") / f"{system}.yaml"
        super().__init__(str(path) if path.exists() else system)
        self.now = MONDAY
        self.accounts |= {"Ива": 3, "Дуб": 4}
        for order in orders:
            assert "не выполнено" not in self.order(order)

    def say(self, author, text, *faces, days=0, topic=1):
        self.now += 60 + days * DAY
        dice = ScriptedDice(faces)
        self.game.dice_for = lambda identity: (dice, None)
        return self.post(author, text, topic, self.now)

    def order(self, text):
        return self.say("Сова", f"[мастер {text}]")

    def void_last(self):
        return self.order(f"отмена {self.log[-1]['id']} причина=ошибка")


def test_an_illness_keeps_one_from_hunting_until_it_passes():
    play = Play("ranks", "анкета Ива игрок=3", "анкета Ива состояние=болезнь")
    assert "Больным" in play.say("Ива", "[охота]", days=4)
    assert "Мелкая дичь" in play.say("Ива", "[охота]", 3, 3, days=1)


def test_an_apprentice_of_age_becomes_a_warrior_when_the_gm_confirms():
    play = Play("ranks", "анкета Ива игрок=3 ранг=оруженосец возраст=11")
    assert "посвящение" not in play.order("повышения")
    play.order("луна")
    assert "посвящение" in play.order("повышения")
    assert "нужно 10" in play.say("Ива", "[бой на лису]", 4, 4)
    play.order("повысить Ива")
    assert "нужно 8" in play.say("Ива", "[бой на лису]", 4, 4)


def test_a_healer_has_three_herbs_a_week_and_others_three_a_post():
    play = Play("dangerous_prey", "анкета Ива игрок=3 ранг=целитель")
    assert "Найдено" in play.say("Ива", "[травы мох, мак]", 11, 11)
    assert "осталось 1" in play.say("Ива", "[травы мох, мак]", days=3)
    assert "Найдено" in play.say("Ива", "[травы мох]", 11)
    assert "осталось 0" in play.say("Ива", "[травы мох]", days=3)
    assert "Найдено" in play.say("Ива", "[травы мох]", 11, days=1)
    for _ in range(2):
        assert "Найдено" in play.say("Дуб", "[травы мох, мак, пижма]", 11, 11, 11)


def test_a_journey_brings_each_herb_once_a_season():
    play = Play("dangerous_prey")
    assert "мак 0 → 2" in play.say("Ива", "[дальний поход мак]")
    assert "за сезон" in play.say("Ива", "[дальний поход мак]", days=8)
    assert "пижма 0 → 2" in play.say("Ива", "[дальний поход пижма]")
    assert "мак 2 → 4" in play.say("Ива", "[дальний поход мак]", days=1)


def test_a_meal_comes_from_ones_own_clans_store_and_a_void_puts_it_back():
    sheets = "анкета Ива игрок=3 племя=Лесное", "анкета Дуб игрок=4 племя=Озёрное"
    play = Play("dangerous_prey", *sheets, "приход Лесное дичь=1")
    assert "не хватает" in play.say("Дуб", "[еда]")
    assert "дичь 1 → 0" in play.say("Ива", "[еда]")
    play.void_last()
    meal = play.say("Ива", "[еда]")
    assert "дичь 1 → 0" in meal and "сытость 0 → 1" in meal


def test_only_the_gm_rolls_for_famine_and_sees_what_it_took():
    play = Play("dangerous_prey", "анкета Ива игрок=3 племя=Лесное", "приход Лесное дичь=5")
    assert "только мастер" in play.say("Ива", "[голод]")
    reply = play.say("Сова", "[голод племя=Лесное]", 3)
    assert "тайный" in reply and "испортилась" not in reply and "→" not in reply
    (flag,) = play.store.flags.open()
    assert "дичь 5 → 3" in play.game.book.word(flag.text)
    assert play.log[-1]["rolls"][0]["total"] == 3


def test_five_kills_earn_a_point_of_skill():
    play = Play("senses", "анкета Ива игрок=3 охота=1")
    for _ in range(5):
        assert play.flags == []
        play.say("Ива", "[охота на мышь]", *[6] * 8)
    assert play.flags == ["promotion"]
    confirmed = play.order("повысить Ива")
    assert "успехи 5 → 0" in confirmed and "охота 1 → 2" in confirmed and play.flags == []
    assert "охота +2" in play.say("Ива", "[охота на мышь]", *[6] * 8)


def test_rage_helps_for_three_posts_hinders_for_two_and_returns_after_seven():
    play = Play("let_through")
    play.say("Ива", "[впасть в ярость]")
    for _ in range(7):
        assert "повторить пока нельзя" in play.say(
            "Ива", "[атака на барсука] [впасть в ярость]", 5, 6, 6
        )
    blows = [line["rolls"][0]["total"] for line in play.log if line["rolls"]]
    assert blows == [6, 6, 6, 4, 4, 5, 5]
    assert "теперь ярость" in play.say("Ива", "[впасть в ярость]")


def test_each_topic_has_its_own_fox_and_a_void_revives_it():
    play = Play("let_through")
    assert "жизнь 12 → 2" in play.say("Ива", "[атака на лису]", 10, 1, 1)
    assert "жизнь 12 → 9" in play.say("Дуб", "[атака на лису]", 3, 1, 1, topic=2)
    assert "Победа" in play.say("Дуб", "[атака на лису]", 3, 1, 1)
    play.void_last()
    assert "жизнь 2 → 1" in play.say("Ива", "[атака на лису]", 1, 1, 1)


def test_a_splinter_lasts_two_rolls_and_a_sprain_three_days():
    play = Play("injuries")
    play.say("Ива", "[охота]", 3, 3, 1)
    sore = ["заноза −1" in play.say("Ива", "[охота]", 6, 6) for _ in range(3)]
    assert sore == [True, True, False]
    play.say("Ива", "[охота]", 3, 3, 6)
    assert "вывих −2" in play.say("Ива", "[охота]", 6, 6, days=2)
    assert "вывих" not in play.say("Ива", "[охота]", 6, 6, days=1)


def test_a_disabled_paw_weakens_blows_until_it_mends():
    play = Play("aimed_blows", "анкета Ива игрок=3 возраст=30", "анкета Дуб игрок=4 возраст=30")
    play.say("Ива", "[удар на Дуба в лапу]", 6, 6)
    assert "200 → 170" in play.say("Дуб", "[удар на Иву]", 3, 4)
    assert "жизнь" not in play.say("Дуб", "[удар на Иву]", 1, 2)
    assert "170 → 120" in play.say("Дуб", "[удар на Иву]", 3, 4, days=7)


def test_a_void_takes_back_the_wound_with_the_damage():
    play = Play("aimed_blows", "анкета Ива игрок=3 возраст=30", "анкета Дуб игрок=4 возраст=30")
    play.say("Ива", "[удар на Дуба в лапу]", 6, 6)
    play.void_last()
    assert "Удалось уйти" in play.say("Дуб", "[бегство]", 3, 4)
    assert "200 → 190" in play.say("Ива", "[удар на Дуба]", 1, 2)


def test_five_tries_a_day_and_a_try_in_the_wrong_place_is_not_one_of_them():
    play = Play("lucky_faces", "здесь место=река")
    assert "только в реке" in play.say("Ива", "[рыбалка]", topic=2)
    for _ in range(5):
        assert "Пусто" in play.say("Ива", "[рыбалка]", 2)
    assert "только 5 раз" in play.say("Ива", "[рыбалка]")
    assert "Поймано" in play.say("Ива", "[рыбалка]", 7, days=1)


def test_five_failed_moves_raise_the_trait_that_the_gm_names():
    play = Play("moves", "анкета Ива игрок=3 напор=1")
    for _ in range(5):
        play.say("Ива", "[пойти на риск]", 1, 1)
    assert "выдержка 0 → 1" in play.order("повысить Ива 2")
    assert play.flags == []
