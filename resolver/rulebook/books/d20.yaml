# Правила на двадцатиграннике: поиск на d20, прыжок с преимуществом или помехой, третий бросок
# для опасной дичи и сезонный урожай трав. Бои и прочие броски — как в классических правилах.
#
# Этот файл править не нужно. Заведите свой и начните его строкой «extends: d20».
# Все числа здесь наши.

extends: classic
title: Правила на d20

keys:
  ранг:
    type: choice
    words: [должность]
    record: sheet
    default: воитель
    options:
      оруженосец: {words: [ученик, ученица]}
      воитель: {words: [воительница, воин]}
      целитель: {words: [целительница]}
      старейшина: {}
  позиция:
    type: choice
    options:
      преимущество: {words: [засада]}
      помеха: {}

actions:
  hunt:
    help: >-
      Поиск на d20 решает, какая дичь встретилась. С преимуществом в прыжке считается лучший
      из двух кубиков, с помехой — худший. Опасную дичь нужно ещё и одолеть.
    examples:
      - "[охота нюх=2 охота=1 преимущество]"
      - "[охота ранг=оруженосец ловкость=2 сила=1 помеха]"
    per_day: {by: ранг, оруженосец: 2, старейшина: 1, else: 3}
    stages:
      След:
        dice: 1d20
        cap: {from: -5, to: 5}
        need: {лето: 6, весна: 8, осень: 8, зима: 12}
        bands:
          - {to: need-1, text: Дичь не найдена.}
          - {from: need, to: 17, name: обычная, success: true, text: Дичь найдена.}
          - {from: 18, name: опасная, success: true, text: Найдена крупная и опасная дичь.}
        naturals:
          - {roll: 1, text: Вся дичь распугана.}
      Прыжок:
        dice: {by: позиция, преимущество: 2d20kh1, помеха: 2d20kl1, else: 1d20}
        cap: {from: -5, to: 8}
        need: {by: ранг, оруженосец: 13, else: 11}
        naturals:
          - {roll: 1, text: Промах.}
          - {roll: 20, success: true, amount: 1, text: Безупречный прыжок.}
      Схватка:
        when: {След: опасная, Прыжок: success}
        dice: 1d20
        modifiers: [сила, раны]
        need: 11
        bands:
          - {to: need-1, text: Дичь вырвалась.}
          - {from: need, success: true, amount: 3, text: Дичь побеждена и идёт за три.}

  herbs:
    help: По одному d20 на каждую названную траву. Урожай — 0, 1, 3 или 5 порций, смотря по сезону.
    stages:
      Поиск:
        dice: 1d20
        need: null
        bands:
          by: сезон
          лето:
            - {to: 4, text: Не найдено.}
            - {from: 5, to: 10, success: true, amount: 1, text: &found "Найдено: {amount:порция|порции|порций}."}
            - {from: 11, to: 16, success: true, amount: 3, text: *found}
            - {from: 17, success: true, amount: 5, text: *found}
          весна, осень:
            - {to: 7, text: Не найдено.}
            - {from: 8, to: 13, success: true, amount: 1, text: *found}
            - {from: 14, to: 18, success: true, amount: 3, text: *found}
            - {from: 19, success: true, amount: 5, text: *found}
          зима:
            - {to: 13, text: Не найдено.}
            - {from: 14, to: 19, success: true, amount: 1, text: *found}
            - {from: 20, success: true, amount: 3, text: *found}
