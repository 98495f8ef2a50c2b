# Moves: 2d6 plus a stat. On 10 or more you do it, on 7 to 9 there is a catch, and on 6 or less the
# GM says what happens. Misses teach: five points of experience raise one stat.
#
# Every number comes from `moves`. This file gives only names and words, and needs no editing:
# begin a file of your own with `extends: moves-en`.

extends: moves
locale: en
title: Moves on 2d6

translate:
  # The sheet
  напор: might
  выдержка: nerve
  смекалка: wits
  обаяние: charm
  здоровье: health
  опыт: experience
  состояние: condition
  кураж: inspired
  смятение: shaken

  # Foes, and the health that one takes from you
  громила: brute
  головорез: thug
  чудовище: monster
  ответ: payback

  # The roll and its outcomes
  Ход: Move
  Не вышло. Чем это обернулось, скажет мастер.: It goes wrong. The GM will say how.
  Получилось, но руки ещё дрожат.: You do it, but it leaves you shaking.
  Получилось, и без потерь.: You pull it off cleanly.
  Противник оказался быстрее.: Your foe is quicker.
  Досталось обоим.: You trade blows.
  Удар остался без ответа.: You land a blow and take none.
  Главное вы упустили. Что именно, скоро покажет мастер.: You miss something that matters. You'll find out what soon enough.
  Задайте мастеру один вопрос.: Ask the GM one question.
  Задайте мастеру два вопроса.: Ask the GM two questions.
  Отказ, и теперь с вами настороже.: They refuse, and now they are wary of you.
  Вам помогут, но попросят об ответной услуге.: They'll help, but they want a favour in return.
  Вам идут навстречу.: You win them over.
  "Перевязывать нечего: ран нет.": There are no wounds to patch up.
  Легче не стало.: It does no good.
  На первое время хватит.: That will hold for now.
  Стало гораздо лучше.: That is much better.

keys:
  health: {words: [hp]}
  experience: {words: [xp, exp]}

actions:
  risk:
    title: Take a risk
    words: [take a risk, risk]
    synonyms: [takes a risk, taking a risk]
    help: For when you must act now and a slip would cost you. Adds nerve.
    examples: ["[take a risk]", "[risk jumping off the bridge]"]
  clash:
    title: Fight
    words: [fight, attack]
    synonyms: [fights, attacks, clash]
    help: One roll settles who hurts whom. Adds might.
    examples: ["[fight the brute]", "[fight target=Martha]"]
    prepositions: {with: target, at: target, "on": target}
  look:
    title: Investigate
    words: [investigate, look around]
    synonyms: [investigates, investigating, looks around]
    help: For when you are after a clue or a way out. Adds wits.
    examples: ["[look around]", "[investigate the open safe]"]
  persuade:
    title: Persuade
    words: [persuade]
    synonyms: [persuades, convince, convinces]
    help: For when you want something from someone. Adds charm.
    examples: ["[persuade the watchman]"]
  patch:
    title: Patch up
    words: [patch up, heal]
    synonyms: [patch, patches, patches up, heals, bandage, first aid]
    help: Yourself or someone else. Adds wits.
    examples: ["[heal myself]", "[patch up target=Martha]"]
  dice:
    title: Dice
    words: [roll, dice]
    synonyms: [rolls, rolling, r, flip a, flips a, toss a, tosses a]
    help: Plain dice, with no rules.
    examples: ["[roll 2d6+1]"]
  help: {examples: ["[help fight]"]}

# The usual small words, and the “up” of “patch Martha up”.
language:
  fillers: [a, an, the, some, my, in, "on", at, with, under, during, for, of, to, from, near, by, around, along, roll, up]

fights:
  animals:
    thug: {words: [cutthroat]}

orders:
  sheet: {example: "[gm sheet Martha player=7 might=2 nerve=1 charm=-1]"}
  heal: {example: "[gm heal Martha]"}
  archive: {example: "[gm archive Martha]"}
  recompute: {example: "[gm recompute 214 might=3 reason=the sheet was out of date]"}

examples:
  - {tag: "[take a risk]", dice: [3, 3], success: false, says: experience 0 → 1}
  - {tag: "[take a risk] [look around]", dice: [3, 4, 5, 5], totals: [9], says: one question}
  - {tag: "[gm sheet Martha charm=2] [persuade who=Martha]", dice: [4, 4], totals: [10], says: win them over}
  - {tag: "[fight the brute]", dice: [4, 5], says: [health 5 → 3, health 6 → 4]}
  - {tag: "[fight the monster] [heal myself]", dice: [1, 1, 3, 4], says: health 3 → 4}
  - {tag: "[heal myself]", refused: true}
