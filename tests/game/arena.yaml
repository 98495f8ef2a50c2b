# A little of every mechanism. Most outcomes follow from the sheet, whatever the dice show.
extends: classic
limits: {requests_per_hour: 1000}
keys:
  шкура: {type: number, record: sheet, max: 30}
  жизнь: {type: number, record: sheet, start: 30, max: 30, role: health}
  выносливость: {type: number, record: sheet, start: 6, max: 6, heals: true}
  опыт: {type: number, record: sheet, start: 0, max: 999}
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      ярость: {value: 1, lasts: {posts: 3}, then: усталость}
      усталость: {value: -1, lasts: {posts: 2}}
      испуг: {value: -1, lasts: {rolls: 2}}
      сытость: {value: 1, lasts: {days: 2}}
      хромота: {value: -2}
promotions:
  закалка: {cost: {опыт: 3}, add: {ловкость: 1}}
actions:
  pounce:
    title: Наскок
    words: [наскок]
    keys: [цель]
    cost: {выносливость: 2}
    forbid: [{when: {возраст: {to: 5}}, text: Котятам нельзя драться.}]
    stages:
      Попадание:
        dice: 1d2
        modifiers: [сила]
        need: цель.шкура
        bands:
          - {to: need-1, text: Мимо.}
          - {from: need, success: true, text: Попадание., add: {цель.жизнь: -сила * 2, опыт: 1}}
  rest: {title: Отдых, words: [отдых], add: {выносливость: 3, жизнь: 4}}
  rage: {title: Ярость, words: [впасть в ярость], cooldown: {posts: 7}, add: {состояние.ярость: 1}}
  scare: {title: Рык, words: [рык], keys: [цель], cooldown: {rolls: 2}, add: {цель.состояние.испуг: 1}}
  trip: {title: Подножка, words: [подножка], keys: [цель], add: {цель.состояние.хромота: 1}}
  bind: {title: Перевязка, words: [перевязка], keys: [цель], add: {цель.состояние.хромота: -1}}
  fish: {title: Рыбалка, words: [удить], add: {дичь: 2}}
  meal:
    title: Еда
    words: [еда]
    cost: {дичь: 1}
    cooldown: {days: 1}
    add: {состояние.сытость: 1}
  burn: {title: Костёр, words: [костёр], add: {дичь: -3}}
  walk:
    title: Прогулка
    words: [прогулка]
    stages:
      Шаг: {dice: 1d2, modifiers: [состояние]}
  famine:
    title: Голод
    words: [голод]
    secret: true
    stages:
      Мор:
        dice: 1d2
        modifiers: [нюх]
        need: 5
        bands:
          - {to: need-1, text: Пусто., add: {жизнь: -17}}
          - {from: need, success: true, text: Сыто., add: {опыт: 1}}
  attack:
    cost: {выносливость: 1}
fights:
  hit_points: null
  damage: max(0, attack - defence) * 2
  forget_days: 5
  animals:
    лиса: {health: 12, sheet: {шкура: 1}, bonus: 0}
