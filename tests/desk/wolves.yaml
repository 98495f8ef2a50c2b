# A game with no cats that uses every mechanism, for the tests of the desk, the button and the odds.
title: Волчья долина
stores: [шкуры]
keys:
  стая: {type: name, role: clan}
  сила: {type: skill}
  прыть: {type: skill}
  годы: {type: number, role: age, record: sheet, max: 30, units: [год, года, лет]}
  шерсть: {type: number, record: sheet, max: 4}
  жизнь: {type: number, role: health, record: sheet, start: 30, max: 30}
  дух: {type: number, record: sheet, start: 2, min: -5, max: 6, heals: true}
  опыт: {type: number, record: sheet, start: 0}
  ветер: {type: choice, record: scene, default: тихо, options: [тихо, буря]}
  окрас: {type: choice, record: sheet, options: [серый, белый]}
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      ярость: {value: 1, lasts: {posts: 1}, then: усталость}
      усталость: {value: -1, lasts: {days: 2}}
formulas:
  натиск: {by: годы, ..1: 0, else: сила / 2}
modifiers:
  напор: {value: натиск + 1, max: сила}
actions:
  chase:
    title: Погоня
    words: [погоня]
    examples: ["[погоня сила=1]"]
    tally: мясо
    per_week: 30
    forbid: [{when: {годы: 0}, text: Щенки остаются в логове.}]
    stages:
      Бег:
        dice: 1d6
        modifiers: [прыть, состояние]
        need: {by: ветер, буря: {by: окрас, белый: 4, серый: 6}, else: 3}
        naturals: [{roll: [1], text: Споткнулся., add: {жизнь: -1}}]
        bands:
          - {to: need-1, text: Мимо.}
          - {from: need, success: true, text: Догнал.}
      Хватка:
        when: {Бег: success}
        dice: 1d4
        modifiers: [напор]
        need: Бег - 3
        bands:
          - {to: need-1, text: Вырвался.}
          - {from: need, success: true, amount: total - need + 1, text: "Мяса: {amount:кусок|куска|кусков}.", add: {шкуры: 1}}
  leap:
    title: Наскок
    words: [наскок]
    cost: {дух: 1}
    stages:
      Прыжок:
        dice: (сила + 1)d4>=3
        need: цель.шерсть
        add: {опыт: 1}
        bands:
          - {to: need-1, text: Мимо.}
          - {from: need, success: true, text: Попал., add: {цель.жизнь: "-min(total * 2 + 1, 6)"}}
  rage:
    title: Ярость
    words: [впасть в ярость]
    cooldown: {days: 1}
    add: {состояние.ярость: 1}
  famine:
    title: Голод
    words: [голод]
    gm_only: true
    secret: true
    keys: [стая]
    stages:
      Зима:
        dice: 1d6
        bands: [{to: 3, text: Голодно.}, {from: 4, success: true, text: Сыто.}]
  attack:
    kind: attack
    title: Атака
    words: [атака]
    keys: [цель, вместе]
    prepositions: {на: цель}
    stages: {Укус: {dice: 1d4, modifiers: [сила], add: {дух: -1}}}
  defence:
    kind: defence
    title: Защита
    words: [защита]
    keys: [от]
    stages: {Уворот: {dice: 1d4, modifiers: [прыть]}}
fights:
  damage: max(0, attack - defence) * (сила + 1)
  animals:
    медведь: {health: 90, sheet: {шерсть: 1}}
promotions:
  сильнее: {cost: {опыт: 1}, add: {сила: 1}}
  быстрее: {cost: {опыт: 5}, add: {прыть: 1}}
