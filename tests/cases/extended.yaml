- name: portions at the threshold, at +3 and at +6
  rules: extended
  text: "[травы мох, паутина, хвощ, мак, пижма, тимьян нюх=1]"
  dice: [2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6]
  expect: [{success: true, totals: [6, 7, 9, 10, 12, 13], amount: 9}]
- name: portions follow the season's threshold
  rules: extended
  month: 1
  text: "[травы мох кто=Ольха]"
  dice: [6, 6]
  expect: [{amount: 2}]
  reply: |
    Сбор трав · Ольха · зима
    мох: 6 + 6 = 12 (нужно 9). Найдено: 2 порции.

- name: prey is drawn from the territory's table
  rules: extended
  text: ["[охота кто=Ольха территория=река]", "[охота кто=Ольха место=берег]"]
  dice: [3, 4, 3, 4, 10]
  expect: [{success: true, amount: 1}]
  reply: |
    Охота · Ольха · осень, река
    След: 3 + 4 = 7 (нужно 7). Дичь найдена.
    Прыжок: 3 + 4 = 7 (нужно 7). Дичь поймана.
    Добыча: 10 на 1d10. Выпало: утка.
- name: a territory after a preposition is no prey
  rules: extended
  text: ["[охота на болоте]", "[мастер здесь территория=болото] [охота]"]
  dice: [3, 4, 3, 4, 1]
  expect: [{says: [болото, "Выпало: лягушка"]}]
- {name: the forest is the default, rules: extended, text: "[охота]", dice: [6, 6, 6, 6, 4], expect: [{says: "Выпало: мышь"}]}
- {name: nothing is drawn after a miss, rules: extended, text: "[охота]", dice: [6, 6, 1, 1], expect: [{labels: [След, Прыжок], amount: 0}]}
- name: one hunt a post for each cat
  rules: extended
  text: "[охота кто=Ольха] [охота кто=Ольха] [охота кто=Кремень]"
  dice: [1, 1, 1, 1]
  expect: [{success: false}, {status: refused, says: только 1 раз}, {success: false}]

- name: two points lost are no wound
  rules: extended
  text: "[атака кто=Ольха цель=Кремень] [защита кто=Кремень] [охота кто=Кремень]"
  dice: [2, 2, 1, 1, 6, 6, 1, 1]
  expect: [{damage: 2, says: 8 из 10}, {modifiers: [{}, {}]}]
- name: each loss of points deepens the wounds
  rules: extended
  text: >-
    [атака кто=Ольха цель=Кремень] [защита кто=Кремень] [атака кто=Ольха цель=Кремень] [защита кто=Кремень]
    [атака кто=Ольха цель=Кремень] [защита кто=Кремень] [атака кто=Ольха цель=Кремень] [защита кто=Кремень]
  dice: [2, 3, 1, 1, 2, 3, 2, 2, 2, 3, 2, 2, 1, 1, 6, 6]
  expect:
    - {damage: 3, says: 7 из 10}
    - {damage: 2, modifiers: [{}, {раны: -1}], says: 5 из 10}
    - {damage: 3, modifiers: [{}, {раны: -2}], says: 2 из 10}
    - {damage: 0, modifiers: [{}, {раны: -3}]}
- name: at 0 a cat is out of the fight, badly hurt and alive
  rules: extended
  text: >-
    [атака кто=Ольха цель=Кремень сила=5] [защита кто=Кремень]
    [атака кто=Кремень цель=Ольха] [охота кто=Кремень]
  dice: [6, 6, 1, 1, 6, 6, 1, 1]
  expect:
    - {damage: 15, says: 0 из 10}
    - {status: refused, says: драться нельзя}
    - {modifiers: [{}, {раны: -3}]}
