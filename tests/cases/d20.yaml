- name: dangerous prey takes a third roll
  rules: d20
  text: "[охота кто=Ольха нюх=2 сила=1 преимущество]"
  dice: [16, 4, 15, 10]
  expect: [{success: true, amount: 3}]
  reply: |
    Охота · Ольха · осень
    След: 16 на d20, нюх +2 = 18 (нужно 8). Найдена крупная и опасная дичь.
    Прыжок: 15 на d20 (выпало 4, 15) = 15 (нужно 11). Дичь поймана.
    Схватка: 10 на d20, сила +1 = 11 (нужно 11). Дичь побеждена и идёт за три.
- {name: dangerous prey may break free, rules: d20, text: "[охота]", dice: [18, 11, 10], expect: [{success: false, amount: 0}]}
- {name: common prey takes two, rules: d20, text: "[охота]", dice: [17, 11], expect: [{success: true, labels: [След, Прыжок], amount: 1}]}
- {name: no third roll after a miss, rules: d20, text: "[охота]", dice: [20, 10], expect: [{success: false, labels: [След, Прыжок]}]}
- {name: disadvantage keeps the lower, rules: d20, text: "[охота помеха]", dice: [8, 20, 10], expect: [{success: false, totals: [8, 10]}]}
- {name: not both at once, rules: d20, text: "[охота помеха преимущество]", expect: [{status: refused}]}
- {name: a natural 1 fails, rules: d20, month: 7, text: "[охота нюх=5]", dice: [1], expect: [{success: false, totals: [6], says: распугана}]}
- {name: a natural 20 succeeds, rules: d20, text: "[охота раны=5 ранг=оруженосец]", dice: [8, 20], expect: [{success: true, says: Безупречный}]}
- {name: a dropped 1 is no fumble, rules: d20, text: "[охота преимущество]", dice: [8, 1, 11], expect: [{success: true}]}
- {name: modifiers are capped, rules: d20, text: "[охота нюх=9]", dice: [2], expect: [{totals: [7], modifiers: [{нюх: 9, предел поправок: -4}]}]}
- {name: an apprentice needs more, rules: d20, text: "[охота ученик]", dice: [8, 12], expect: [{success: false, says: нужно 13}]}
- name: the day's limit goes by rank
  rules: d20
  text: "[охота кто=Сова старейшина] [охота кто=Сова старейшина] [охота кто=Ольха] [охота кто=Ольха]"
  dice: [2, 2, 2]
  expect: [{}, {status: refused, says: за день}, {}, {}]

- {name: summer yields 0 1 3 and 5, rules: d20, month: 7, text: "[травы мох, паутина, хвощ, мак]", dice: [4, 5, 11, 17], expect: [{amount: 9, says: 5 порций}]}
- {name: spring yields less, rules: d20, month: 4, text: "[травы мох, паутина, хвощ, мак]", dice: [7, 13, 18, 19], expect: [{amount: 9}]}
- {name: autumn is as spring, rules: d20, text: "[травы мох, паутина]", dice: [5, 11], expect: [{amount: 1}]}
- {name: winter never yields 5, rules: d20, month: 1, text: "[травы мох, паутина нюх=5]", dice: [8, 20], expect: [{amount: 3}]}
