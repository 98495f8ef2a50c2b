# The attacker rolls the damage, and the defence lets through all, half or none of it.
# Rage gives +1 for three posts, then -1 for two, and comes again after seven.
# Invented: the dice, the defence's bands, health and the beasts.
title: Удар и защита

keys:
  сила: {type: skill}
  ловкость: {type: skill}
  жизнь: {type: number, role: health, record: sheet, start: 30, max: 30}
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      ярость: {value: 1, lasts: {posts: 3}, then: усталость}
      усталость: {value: -1, lasts: {posts: 2}}

actions:
  attack:
    kind: attack
    title: Атака
    words: [атака]
    keys: [цель]
    prepositions: {на: цель}
    stages:
      Удар: {dice: 1d10, modifiers: [сила, состояние]}
  defence:
    kind: defence
    title: Защита
    words: [защита]
    keys: [от]
    stages:
      Защита:
        modifiers: [ловкость, состояние]
        bands:
          - {to: 5, name: пропуск, text: Удар прошёл целиком.}
          - {from: 6, to: 9, name: вскользь, text: Удар прошёл вскользь.}
          - {from: 10, name: уворот, success: true, text: Удар не прошёл.}
  rage:
    title: Ярость
    words: [впасть в ярость]
    cooldown: {posts: 7}
    add: {состояние.ярость: 1}

fights:
  damage: {by: Защита, пропуск: attack, вскользь: attack / 2, уворот: 0}
  animals:
    лиса: {health: 12, sheet: {сила: 2, ловкость: 1}}
    барсук: {health: 25, sheet: {сила: 4}}

examples:
  - {tag: "[атака кто=Ива цель=Дуб сила=2] [защита кто=Дуб]", dice: [7, 2, 3], damage: 9, says: жизнь 30 → 21}
  - {tag: "[атака кто=Ива цель=Дуб сила=2] [защита кто=Дуб]", dice: [7, 3, 3], damage: 4}
  - {tag: "[атака кто=Ива цель=Дуб сила=2] [защита кто=Дуб ловкость=1]", dice: [7, 4, 5], damage: 0}
  - {tag: "[защита от=барсук]", dice: [6, 1, 1], totals: [10, 2], damage: 10}
  - {tag: "[атака на лису сила=2]", dice: [10, 2, 2], damage: 12, says: больше не противник}
  - {tag: "[атака на лису сила=2] [атака на лису]", dice: [10, 2, 2], refused: true}
  - {tag: "[атака на лису сила=2] [атака на вторую лису]", dice: [10, 2, 2, 5, 1, 1], says: жизнь 12 → 7}
  - {tag: "[впасть в ярость] [атака на лису]", dice: [4, 1, 1], totals: [5, 3]}
  - {tag: "[впасть в ярость] [впасть в ярость]", refused: true}
