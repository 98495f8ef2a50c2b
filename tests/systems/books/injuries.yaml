# Some catches cost a minor injury, and a healer spends cobweb to take the damage away.
# Invented: all the numbers and the injuries.
title: Добыча с царапиной

stores: [травы]

keys:
  охота: {type: skill}
  травмы:
    type: choice
    many: true
    record: sheet
    options:
      заноза: {value: -1, lasts: {rolls: 2}}
      вывих: {value: -2, lasts: {days: 3}}

actions:
  hunt:
    title: Охота
    words: [охота]
    tally: дичь
    stages:
      Охота:
        modifiers: [охота, травмы]
        bands:
          - {to: 5, text: Пусто.}
          - {from: 6, to: 7, name: ушиб, success: true, amount: 1, text: "Поймано, но не даром.", add: {урон: 2}}
          - {from: 8, success: true, amount: 1, text: Поймано.}
      Травма:
        when: {Охота: ушиб}
        dice: 1d6
        bands:
          - {to: 4, name: заноза, success: null, text: Заноза в лапе.}
          - {from: 5, name: вывих, success: null, text: Лапа вывихнута.}
        add: {травмы.Травма: 1}
  gather:
    title: Сбор паутины
    words: [сбор паутины]
    add: {травы.паутина: 1}
  dress:
    title: Перевязка
    words: [перевязка]
    forbid: [{when: {цель.урон: 0}, text: Перевязывать нечего.}]
    cost: {травы.паутина: 1}
    add: {цель.урон: -3}

examples:
  - {tag: "[охота]", dice: [2, 3], success: false, amount: 0}
  - {tag: "[охота]", dice: [4, 4], success: true, amount: 1, totals: [8]}
  - {tag: "[охота]", dice: [3, 3, 4], success: true, amount: 1, says: [урон 0 → 2, теперь заноза]}
  - {tag: "[охота охота=1]", dice: [3, 3, 5], success: true, amount: 1, says: теперь вывих}
  - {tag: "[охота] [охота]", dice: [3, 3, 6, 3, 4], totals: [5], success: false}
  - {tag: "[сбор паутины] [перевязка себя]", refused: true, says: Перевязывать нечего}
  - {tag: "[охота] [перевязка себя]", dice: [3, 3, 1], refused: true, says: паутина}
  - {tag: "[охота] [сбор паутины] [перевязка себя]", dice: [3, 3, 1], says: [урон 2 → 0, паутина 1 → 0]}
