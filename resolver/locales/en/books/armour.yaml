# A d20 against armour, and on a hit, the weapon's damage. A natural 20 doubles the damage dice, and
# a natural 1 always misses. Health grows with level, and comes back by potions, bandages and rest.
#
# Every number comes from `armour`. This file gives only names and words, and needs no editing:
# begin a file of your own with `extends: armour-en`.

extends: armour
locale: en
title: d20 against armour

translate:
  # Keys
  сила: strength
  ловкость: dexterity
  ум: intelligence
  уровень: level
  броня: armour
  здоровье: health
  зелья: potions
  оружие: weapon
  позиция: edge
  сложность: difficulty

  # Options
  кулак: fists
  кинжал: dagger
  лук: bow
  клыки: fangs
  меч: sword
  секира: axe
  преимущество: advantage
  помеха: disadvantage

  # Formulas and modifiers
  запас: full_health
  потеряно: lost
  сноровка: prowess
  кости: dice
  черта: ability

  # Foes
  гоблин: goblin
  волк: wolf
  скелет: skeleton
  тролль: troll

  # Stages and their outcomes
  Попадание: To hit
  крит: critical
  Урон: Damage
  Проверка: Check
  Лечение: Healing
  Перевязка: Bandage
  Отдых: Rest
  Броня выдержала.: The armour holds.
  Броня пробита.: A hit.
  Промах.: A wild miss.
  Сокрушительный удар!: A critical hit!
  Не получилось.: Failure.
  Получилось.: Success.
  "Поберегите зелье: здоровье и так полное.": "Save your potion: you are already at full health."
  "Лечить нечего: здоровье и так полное.": "There is nothing to treat: health is already full."
  "Привал не нужен: здоровье и так полное.": "You need no rest: you are already at full health."

keys:
  strength: {words: [str]}
  dexterity: {words: [dex]}
  intelligence: {words: [int]}
  level: {words: [lvl]}
  armour: {words: [armor, ac]}
  health: {words: [hp]}
  weapon:
    options:
      fists: {words: [unarmed]}
      dagger: {words: [knife]}
      axe: {words: [ax, battleaxe]}
  edge:
    options:
      advantage: {words: [adv]}
      disadvantage: {words: [disadv]}
  difficulty: {words: [dc], hint: The total to reach.}

actions:
  strike:
    title: Attack
    words: [attack]
    synonyms: [attacks, attacking, shoot, stab]
    help: >-
      A d20 against the target's armour, and then the damage. Both rolls add strength, or dexterity
      with a bow or a dagger.
    examples: ["[attack the goblin with a sword]", "[attack the wolf with a bow with advantage]"]
  check:
    words: [check]
    synonyms: [save, saves, saving, saving throw, ability check, skill check]
    # Other d20 games have these skills. Here they are plain checks.
    hinted: [perception check, insight check, investigation check, stealth check, athletics check, acrobatics check,
      persuasion check, deception check, intimidation check, survival check]
    help: A d20 and one ability against a difficulty, which is 12 unless the GM names another.
    examples: ["[check dexterity]", "[check strength dc=15 with disadvantage]"]
  potion:
    title: Potion
    words: [potion, drink a potion]
    synonyms: [drink potion, drinks a potion, use a potion, use potion, uses a potion, healing potion, health potion,
      drink a healing potion, drinks a healing potion, drink healing potion, use a healing potion,
      drink a health potion, drinks a health potion, drink health potion, use a health potion]
    help: Uses up a potion, and restores 2d4+2 of your health.
    examples: ["[drink a potion]"]
  bandage:
    words: [bandage, heal]
    synonyms: [bandages, heals, first aid]
    help: Restores a d4 of someone's health, plus your intelligence.
    examples: ["[bandage target=Martha]"]
  rest:
    title: Rest
    words: [rest]
    synonyms: [rests, make camp, long rest, short rest, take a rest, take a long rest, take a short rest]
    help: Restores a d6 of health for each level.
    examples: ["[rest]"]
  dice:
    title: Dice
    words: [roll, dice]
    synonyms: [rolls, rolling, r, flip a, flips a, toss a, tosses a]
    help: Plain dice, with no rules.
    examples: ["[roll 1d20+3]"]
  help: {examples: ["[help attack]"]}

# The GM strikes for a foe: [attack who=goblin target=Martha].
orders:
  sheet: {example: "[gm sheet Martha player=7 strength=2 armour=14 weapon=sword]"}
  heal: {example: "[gm heal Martha]"}
  archive: {example: "[gm archive Martha]"}
  recompute: {example: "[gm recompute 214 strength=3 reason=the sheet was out of date]"}

examples:
  - {tag: "[attack the goblin with a sword]", dice: [12, 4], success: true, says: health 6 → 2}
  - {tag: "[gm sheet Martha str=2 weapon=sword] [attack who=Martha target=troll]", dice: [20, 8, 5], says: 40 → 25}
  - {tag: "[gm sheet Martha level=2] [attack who=wolf target=Martha]", dice: [10, 3], says: health 14 → 9}
  - {tag: "[attack the wolf with disadvantage]", dice: [19, 10], success: false}
  - {tag: "[gm sheet Martha dex=3] [check who=Martha dexterity]", dice: [9], success: true}
  - {tag: "[gm sheet Martha health=1] [potion who=Martha]", dice: [1, 3], says: [health 1 → 7, potions 2 → 1]}
