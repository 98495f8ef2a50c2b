# A pool of ten-sided dice, as many as an attribute and a skill make together. Each 8 or more is a
# success, and a 10 earns another die. Willpower buys extra dice.
#
# Every number comes from `pool`. This file gives only names and words, and needs no editing:
# begin a file of your own with `extends: pool-en`.

extends: pool
locale: en
title: A pool of d10

translate:
  # Attributes and skills
  тело: body
  разум: mind
  нрав: spirit
  борьба: brawl
  проворство: athletics
  розыск: investigation
  красноречие: persuasion
  медицина: medicine

  # Other keys, and formulas
  здоровье: health
  воля: willpower
  сложность: difficulty
  усилие: effort
  как обычно: normal
  изо всех сил: all out
  крепость: toughness
  потеряно: lost
  прибавка: extra

  # Foes
  грабитель: robber
  упырь: ghoul

  # The roll and its outcomes
  Успехи: Successes
  Не получилось.: You fail.
  Получилось.: You succeed.
  Получилось блестяще.: You succeed brilliantly.
  Мимо.: A miss.
  Попадание.: A hit.
  "Лечить нечего: здоровье и так полное.": "There is nothing to treat: health is already full."
  Не помогло.: It does no good.
  Стало легче.: That helps.

keys:
  health: {words: [hp]}
  willpower: {words: [wp]}
  difficulty: {words: [diff], hint: How many successes it takes.}
  effort:
    hint: “All out” buys three extra dice for a point of willpower.
    options:
      all out: {words: [all-out, with willpower]}

actions:
  sneak:
    title: Stunt
    words: [stunt, sneak]
    synonyms: [sneaks, jump, climb, flee]
    help: Squeeze through, leap across or slip away. The dice are body and athletics.
    examples: ["[stunt]", "[stunt difficulty=2 all out]"]
  search:
    title: Search
    words: [search, investigate]
    synonyms: [searches, searching, investigates, look around]
    help: Find a clue, a trail or the right record. The dice are mind and investigation.
    examples: ["[search for footprints by the window]"]
  persuade:
    title: Persuade
    words: [persuade]
    synonyms: [persuades, convince, bluff, intimidate]
    help: Convince, deceive or frighten someone. The dice are spirit and persuasion.
    examples: ["[persuade difficulty=3]"]
  strike:
    title: Attack
    words: [attack]
    synonyms: [attacks, attacking, punch]
    help: >-
      The dice are body and brawl, less the target's athletics, and never fewer than one.
      Each success takes a point of health.
    examples: ["[attack the robber]", "[attack target=Martha all out]"]
  treat:
    title: First aid
    words: [heal, first aid]
    synonyms: [heals, treat, bandage]
    help: The dice are mind and medicine. Each success restores a point of health.
    examples: ["[heal target=Martha]", "[heal myself]"]
  rest:
    title: Rest
    words: [rest]
    synonyms: [rests, sleep]
    help: Restores a point of willpower and a point of health.
    examples: ["[rest]"]
  dice:
    title: Dice
    words: [roll, dice]
    synonyms: [rolls, rolling, r, flip a, flips a, toss a, tosses a]
    help: Plain dice, with no rules.
    examples: ["[roll 5d10]"]
  help: {examples: ["[help attack]"]}

# The GM strikes for a foe: [attack who=robber target=Martha].
fights:
  animals:
    robber: {words: [mugger]}

orders:
  sheet: {example: "[gm sheet Martha player=7 body=3 brawl=2 investigation=1]"}
  heal: {example: "[gm heal Martha]"}
  archive: {example: "[gm archive Martha]"}
  recompute: {example: "[gm recompute 214 brawl=3 reason=the sheet was out of date]"}

examples:
  - {tag: "[search investigation=1]", dice: [8, 10, 3, 9], totals: [3], success: true}
  - {tag: "[persuade difficulty=2]", dice: [9, 7], success: false}
  - {tag: "[stunt all out]", dice: [8, 8, 9, 9, 1], says: [brilliantly, willpower 3 → 2]}
  - {tag: "[attack the robber brawl=2]", dice: [8, 9, 2], says: health 5 → 3}
  - {tag: "[gm sheet Martha health=4] [heal target=Martha]", dice: [8, 9], says: health 4 → 6}
  - {tag: "[heal myself]", refused: true}
