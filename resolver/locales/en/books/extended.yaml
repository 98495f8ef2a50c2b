# The classic rules, and on top of them portions of herbs, prey by territory, one hunt a post,
# hit points, treatment with herbs and secret rolls.
#
# Every number comes from `extended`, and the names and words of `classic-en` hold here too. This
# file needs no editing: begin a file of your own with `extends: extended-en`.

extends: extended
locale: en
title: Extended rules

translate:
  территория: territory
  лес: forest
  река: river
  пустошь: moor
  болото: marsh

  # Prey
  мышь: mouse
  полёвка: vole
  белка: squirrel
  дрозд: thrush
  рыба: fish
  водяная полёвка: water vole
  лягушка: frog
  утка: duck
  кролик: rabbit
  жаворонок: lark
  заяц: hare
  ящерица: lizard
  крыса: rat
  бекас: snipe

  # Stages and their outcomes
  Добыча: Catch
  Уход: Care
  Найдено.: null   # these rules say how much was found
  "Найдено: {amount:порция|порции|порций}.": "Found {amount:portion|portions}."
  "Лечить нечего: здоровье и так полное.": "There is nothing to treat: health is already full."
  Не помогло.: It does no good.
  Помогло.: It helps.

keys:
  # The GM sets a topic's territory: [gm here territory=river]. Otherwise the player names it.
  territory:
    words: [place]
    options:
      forest: {words: [woods]}
      river: {words: [riverbank]}
      moor: {words: [moorland, meadow]}
      marsh: {words: [swamp, bog]}

actions:
  hunt:
    help: >-
      First a roll to find prey, and if there is some, a roll to pounce. What you catch depends on
      the territory. A post may hold only one hunt.
    examples:
      - "[hunt scent=2 weather=rain]"
      - "[hunt territory=river scent=1 hunting=2 agility=1]"
  herbs:
    help: One roll for each herb that you name. A higher total finds more portions. Not everything grows in winter.
  use_herbs:
    title: Treatment
    words: [treat, heal]
    synonyms: [treats, treating, heals]
    hinted: [use, uses, apply, applies]
    help: Each herb that you name comes out of the clan's stores, and restores health if the roll succeeds.
    examples: ["[treat target=Flint cobweb, marigold]"]
  secret_dice:
    title: Secret roll
    words: [secret roll]
    help: Dice that only the GM sees.
    examples: ["[secret roll 1d20]"]

examples:
  - {tag: "[hunt territory=river]", dice: [4, 4, 4, 4, 1], success: true, says: fish}
  - {tag: "[herbs moss]", dice: [4, 5], amount: 2, says: 2 portions}
  - {tag: "[hunt] [hunt]", dice: [1, 1], refused: true}
