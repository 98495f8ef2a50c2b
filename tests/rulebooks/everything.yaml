# Every setting that formulas and effects bring, for the checks to take apart.
extends: classic
stores: [камни]
keys:
  шкура: {type: number, record: sheet, start: 2, max: 12}
  ранг: {type: choice, record: sheet, default: ученик, options: {ученик: {value: 1}, воин: {value: 2}}}
  жизнь: {type: number, record: sheet, role: health, start: 10 * ранг, max: {by: ранг, ученик: 10, воин: 20}}
  силы: {type: number, record: sheet, start: 6, max: 6, heals: true}
  опыт: {type: number, record: sheet, start: 0, max: 9}
  ставка: {type: number, start: 1, min: 1, max: 3}
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      ярость: {value: 1, lasts: {posts: 3}, then: усталость}
      усталость: {value: -1, lasts: {rolls: 2}}
      хромота: {value: -1, lasts: {days: 1}}
formulas:
  мощь: сила + ловкость
  защита: {by: мощь, ..3: шкура, 4..: шкура + 1}
modifiers:
  задор: {value: {by: мощь, 0..5: 1, else: мощь / 5}, max: ранг, unless: {цель.состояние: ярость}}
promotions:
  воин: {when: {ранг: ученик}, cost: {опыт: 1}, add: {сила: 1}, set: {ранг: воин}}
actions:
  herbs: {per_week: {by: ранг, ученик: 3, else: 9}, counting: items}
  pounce:
    title: Наскок
    words: [наскок]
    examples: ["[наскок на лису]", "[наскок цель=Кремень]"]
    cost: {силы: ставка}
    forbid: [{when: {возраст: {to: 5}}, text: Рано.}]
    per_season: 5 + ранг
    stages:
      Замах:
        dice: (мощь + ставка)d6>=4
      Попадание:
        dice: 2d6 + Замах
        modifiers: [задор, состояние]
        cap: {from: -ранг, to: 3}
        need: {by: сезон, зима: {by: ранг, ученик: 9, else: 8}, else: цель.защита}
        bands:
          - {to: need-1, text: Мимо., add: {состояние.усталость: 1}}
          - {from: need, name: хромота, success: true, add: {цель.жизнь: "-min(total, 6)", опыт: 1}}
        naturals:
          - {roll: [11, 12], success: true, add: {цель.состояние.хромота: 1}}
    add: {цель.состояние.Попадание: 1}
  rage: {title: Ярость, words: [впасть в ярость], cooldown: {posts: 7}, add: {состояние.ярость: 1}}
  dig:
    title: Раскопки
    words: [копать]
    secret: true
    stages:
      Яма: {dice: 1d6, add: {камни: total / 2}}
  treat:
    title: Уход
    words: [уход]
    examples: ["[уход цель=Кремень паутина]"]
    each: травы
    cost: {травы.травы: 1}
    add: {цель.жизнь: {by: травы, паутина: 3, else: 1}}
  famine: {title: Голод, words: [голод], gm_only: true, add: {дичь: -1}}
  defence:
    stages:
      Защита: {bands: [{to: 6, name: открыт}, {from: 7, name: закрыт, success: true}]}
fights:
  damage: {by: Защита, открыт: attack, закрыт: "max(0, attack - defence - цель.шкура)"}
  forget_days: 3
  animals:
    лиса: {health: 12, sheet: {шкура: 1, состояние: [ярость]}}
examples:
  - {tag: "[копать]", dice: [5], totals: [5]}
  - {tag: "[наскок на лису возраст=3]", refused: true, says: Рано.}
