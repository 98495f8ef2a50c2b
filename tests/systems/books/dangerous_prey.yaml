# A search on a d20, a catch, and a third roll for dangerous prey. Two hunts a post. A healer has
# three herb rolls a week, anyone else three a post. The store is eaten, and famine spoils it.
# Invented: every threshold and amount, the herbs, the meal, the famine and the journey.
title: Опасная дичь

keys:
  ранг: {type: choice, record: sheet, default: воитель, options: [воитель, целитель]}
  сытость: {type: number, record: sheet, start: 0, max: 3}
  травы: {type: list, options: [мох, мак, пижма, паутина]}
  сезон:
    type: choice
    record: scene
    options:
      тепло: {months: [4, 5, 6, 7, 8, 9]}
      холод: {months: [10, 11, 12, 1, 2, 3]}

actions:
  hunt:
    title: Охота
    words: [охота]
    tally: дичь
    per_post: 2
    stages:
      Поиск:
        dice: 1d20
        bands:
          - {to: 6, text: Никого.}
          - {from: 7, to: 17, success: true, text: Есть след.}
          - {from: 18, name: опасная, success: true, text: Опасная дичь.}
      Ловля:
        when: {Поиск: success}
        dice: 1d20
        bands:
          - {to: 9, text: Ушла.}
          - {from: 10, success: true, amount: 1, text: Настигнута.}
      Схватка:
        when: {Поиск: опасная, Ловля: success}
        dice: 1d20
        bands:
          - {to: 11, text: Отбилась.}
          - {from: 12, success: true, amount: 3, text: Побеждена.}
  herbs:
    title: Сбор трав
    words: [травы]
    each: травы
    tally: травы
    counting: items
    per_week: {by: ранг, целитель: 3}
    per_post: {by: ранг, воитель: 3}
    stages:
      Сбор:
        dice: 1d20
        bands:
          - {to: 10, text: Не найдено.}
          - {from: 11, success: true, amount: 1, text: Найдено.}
  journey:
    title: Дальний поход
    words: [дальний поход]
    each: травы
    counting: each_item
    per_season: 1
    add: {травы.травы: 2}
  meal:
    title: Еда
    words: [еда]
    forbid: [{when: {сытость: 3}, text: Больше не лезет.}]
    cost: {дичь: 1}
    add: {сытость: 1}
  famine:
    title: Голод
    words: [голод]
    keys: [племя]
    gm_only: true
    secret: true
    stages:
      Порча:
        dice: 1d20
        need: {by: сезон, тепло: 4, холод: 11}
        bands:
          - {to: need-1, text: Часть дичи испортилась., add: {дичь: -2}}
          - {from: need, success: true, text: Обошлось.}

examples:
  - {tag: "[охота]", dice: [6], success: false, totals: [6]}
  - {tag: "[охота]", dice: [7, 9], success: false, amount: 0}
  - {tag: "[охота]", dice: [17, 10], success: true, amount: 1}
  - {tag: "[охота]", dice: [18, 9], success: false, totals: [18, 9]}
  - {tag: "[охота]", dice: [18, 10, 11], success: false, amount: 0}
  - {tag: "[охота]", dice: [20, 10, 12], success: true, amount: 3}
  - {tag: "[охота] [охота]", dice: [1, 2], totals: [2]}
  - {tag: "[охота] [охота] [охота]", dice: [1, 2], refused: true}
  - {tag: "[травы мох, мак, пижма]", dice: [10, 11, 20], amount: 2}
  - {tag: "[травы мох, мак] [травы пижма, паутина]", dice: [1, 1], refused: true, says: в одном посте}
  - {tag: "[травы мох, мак, пижма, паутина ранг=целитель]", refused: true, says: за неделю}
  - {tag: "[еда]", refused: true, says: В запасах не хватает}
  - {tag: "[охота] [еда]", dice: [7, 10], says: [сытость 0 → 1, дичь 1 → 0]}
