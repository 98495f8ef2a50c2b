# Prey is found by the best of three senses, then approached, caught and killed. Each species has
# its own difficulty, perks help with one step each, and five kills earn a point of skill.
# Invented: all the numbers and the perks.
title: Четыре шага

keys:
  слух: {type: skill}
  зрение: {type: skill}
  нюх: {type: skill}
  охота: {type: skill}
  успехи: {type: number, record: sheet, start: 0}
  вид:
    type: choice
    shown: "{value}"
    options:
      мышь: {value: 6}
      белка: {value: 8}
      заяц: {value: 10}
  таланты:
    type: choice
    many: true
    record: sheet
    options: [мягкие лапы, длинный прыжок, мёртвая хватка]

formulas:
  чутьё: max(слух, зрение, нюх)

modifiers:
  мягкие лапы: {value: 2, when: {таланты: мягкие лапы}}
  длинный прыжок: {value: 1, when: {таланты: длинный прыжок}}

actions:
  hunt:
    title: Охота
    words: [охота]
    prepositions: {на: вид}
    tally: дичь
    stages:
      Поиск:
        modifiers: [чутьё]
        need: вид
        bands:
          - {to: need-1, text: Никого.}
          - {from: need, success: true, text: Дичь рядом.}
      Подход:
        when: {Поиск: success}
        modifiers: [мягкие лапы]
        need: вид - 1
        bands:
          - {to: need-1, text: Дичь спугнута.}
          - {from: need, success: true, text: Можно прыгать.}
      Прыжок:
        when: {Подход: success}
        modifiers: [охота, длинный прыжок]
        need: вид
        bands:
          - {to: need-1, text: Мимо.}
          - {from: need, success: true, text: Дичь в когтях.}
      Укус:
        when: {Прыжок: success}
        dice: {by: таланты, мёртвая хватка: 3d6kh2, else: 2d6}
        need: вид - 3
        bands:
          - {to: need-1, text: Вырвалась.}
          - {from: need, success: true, amount: 1, text: Добыта., add: {успехи: 1}}

promotions:
  очко охоты: {cost: {успехи: 5}, add: {охота: 1}}

examples:
  - {tag: "[охота на мышь слух=1 зрение=3 нюх=2]", dice: [1, 1], totals: [5], success: false}
  - {tag: "[охота на мышь слух=4 нюх=2]", dice: [1, 1, 2, 2], totals: [6, 4], success: false}
  - {tag: "[охота на белку нюх=2]", dice: [3, 3, 3, 4, 3, 4], totals: [8, 7, 7], success: false}
  - {tag: "[охота на зайца охота=1]", dice: [5, 5, 4, 5, 4, 5, 3, 3], totals: [10, 9, 10, 6], success: false}
  - {tag: "[охота на зайца]", dice: [5, 5, 4, 5, 5, 5, 3, 4], amount: 1, says: успехи 0 → 1}
  - tag: "[охота на белку мягкие лапы, длинный прыжок, мёртвая хватка]"
    dice: [4, 4, 2, 3, 3, 4, 1, 2, 3]
    totals: [8, 7, 8, 5]
    amount: 1
  - {tag: "[охота]", refused: true, says: "мышь, белка, заяц"}
