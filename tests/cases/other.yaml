- {name: 7 succeeds, text: ["[другое]", "[проверка]"], dice: [3, 4], expect: [{action: other, success: true}]}
- {name: 6 fails, text: "[проверка]", dice: [3, 3], expect: [{success: false}]}
- name: a skill and wounds and weather and a bonus
  text: "[проверка ловкость=2 здоровье=1 погода=гроза бонус=-1]"
  dice: [4, 4]
  expect: [{modifiers: [{ловкость: 2, раны: -1, гроза: -2, бонус: -1}]}]
- name: only what the tag names
  text: "[мастер погода=гроза] [мастер анкета Ольха сила=3 нюх=2 раны=1] [проверка кто=Ольха сила]"
  dice: [3, 3]
  expect: [{modifiers: [{сила: 3}]}]
- name: a skill may be named in a sentence
  text: ["[мастер анкета Игрок игрок=1 ловкость=3] [проверка ловкости]", "[мастер анкета Игрок игрок=1 ловкость=3] [проверка на ловкость]"]
  dice: [3, 3]
  expect: [{modifiers: [{ловкость: 3}]}]
- {name: with no sheet it needs its value, text: "[проверка ловкость]", expect: [{status: refused, says: нужно значение}]}
- {name: one skill only, text: "[проверка сила=1 ловкость=1]", expect: [{status: refused, says: только один навык}]}

- name: the presets count in an attempt to follow or sneak or eavesdrop
  text: ["[проверка слежка ночь котёнок]", "[проверка котенок, ночью, красться]", "[другое подслушать ночь котёнок]"]
  dice: [4, 4]
  expect: [{modifiers: [{ночь: 1, котёнок: -2}], success: true}]
- name: and in no other
  text: "[проверка прыжок ночь]"
  dice: [3, 3]
  expect: [{modifiers: [{}], says: "не влияет: ночь"}]
- name: following a kitten isn't being one
  text: "[проверка слежка за котёнком]"
  dice: [3, 3]
  expect: [{modifiers: [{}], says: слежка за котёнком}]

- name: a positive bonus is rolled and flagged
  text: '[другое ловкость=2 бонус=+1 причина="ветер в морду"]'
  dice: [2, 2]
  expect: [{modifiers: [{ловкость: 2, бонус: 1}], says: ветер в морду}]
  flags: [bonus]
- {name: a penalty is not flagged, text: "[другое бонус=-5]", dice: [6, 6], expect: [{totals: [7]}], flags: []}
- {name: a deeper one is refused, text: "[другое бонус=-6]", expect: [{status: refused}]}
- name: a larger bonus is held and uses no dice
  text: "[другое бонус=2]"
  expect: [{status: held, rolls: [], success: null}]
  flags: [held]
- name: remaining words describe the attempt
  text: ["[проверка убежать от собаки через 2 ручья]", "[проверка: убежать от собаки через 2 ручья.]", "[проверка причина=убежать от собаки через 2 ручья бонус=0]"]
  dice: [3, 3]
  expect: [{modifiers: [{}], says: · убежать от собаки через 2 ручья}]
- {name: a misspelt key is no description, text: "[проверка ловкасть 2]", expect: [{status: refused, fix: "[проверка ловкость 2]"}]}
- {name: nor is a lone number, text: ["[проверка +1]", "[проверка прыжок -2]"], expect: [{status: refused, says: нужно слово «бонус»}]}
- {name: or one with no sign, text: "[проверка 2]", expect: [{status: refused, says: к чему относится}]}

- name: plain dice
  text: ["[кубик 2d6+1]", "[дайс 2д6 + 1]", "[кубик 2К6+1]", "[кубик: 2 d 6 +1]"]
  dice: [3, 5]
  expect: [{action: dice, success: null, totals: [9]}]
- {name: one die, text: ["[кубик 1к20]", "[кубик d20]", "[кубик к20 кто первый]"], dice: [17], expect: [{totals: [17]}]}
- {name: a minus, text: ["[кубик 3д6-2]", "[кубик 3д6 − 2]"], dice: [1, 2, 3], expect: [{totals: [4]}]}
- {name: two dice by default, text: "[кубик]", dice: [1, 2], expect: [{totals: [3]}]}
- {name: a thousand sides, text: "[кубик 1d1000]", dice: [1000], expect: [{totals: [1000]}]}
- name: dice past the limits or not dice at all
  text: ["[кубик 101d6]", "[кубик 1d1001]", "[кубик 0d6]", "[кубик 2d0]", "[кубик 3]"]
  expect: [{action: dice, status: refused, says: до 100 кубиков}]
- {name: unfinished dice, text: ["[кубик 2d]", "[кубик 2x6]", "[кубик 1d20 + ловкость]"], expect: [{action: dice, status: refused}]}
- name: an order in the text approves what the text left held
  text: "[проверка бонус=3] [кубик 1d4] [мастер одобрить 1 бонус=2]"
  dice: [4, 3, 3]
  expect: [{totals: [4]}, {totals: [8]}]
