- name: the whole sum is shown
  text: "[охота кто=Ольха нюх=2 охота=1 ловкость=1 раны=1 погода=дождь температура=8]"
  dice: [3, 4, 2, 2]
  expect: [{action: hunt, success: false, labels: [След, Прыжок], totals: [9, 5]}]
  reply: |
    Охота · Ольха · осень, дождь, +8°
    След: 3 + 4, нюх +2, дождь −1, температура +1 = 9 (нужно 7). Дичь найдена.
    Прыжок: 2 + 2, охота +1, ловкость +1, раны −1 = 5 (нужно 7). Дичь не поймана.

- name: no catch after a failed search
  text: "[охота]"
  dice: [3, 3, 6, 6]
  expect: [{success: false, faces: [[3, 3]], modifiers: [{}], amount: 0}]
- name: the catch needs 7 and counts its own skills
  text: "[охота нюх=1 охота=1 ловкость=2 маскировка=3 здоровье=1]"
  dice: [3, 3, 1, 1]
  expect:
    - success: true
      amount: 1
      modifiers: [{нюх: 1}, {охота: 1, ловкость: 2, маскировка: 3, раны: -1}]
- {name: a catch of 6 fails, text: "[охота]", dice: [6, 6, 3, 3], expect: [{success: false}]}

- {name: summer finds on 5, month: 7, text: "[охота]", dice: [2, 3, 6, 6], expect: [{success: true}]}
- {name: summer misses on 4, month: 6, text: "[охота]", dice: [2, 2], expect: [{success: false}]}
- {name: spring finds on 7, month: 3, text: "[охота]", dice: [3, 4, 6, 6], expect: [{success: true}]}
- {name: spring misses on 6, month: 5, text: "[охота]", dice: [3, 3], expect: [{success: false}]}
- {name: autumn finds on 7, month: 11, text: "[охота]", dice: [3, 4, 6, 6], expect: [{success: true}]}
- {name: winter finds on 9, month: 12, text: "[охота]", dice: [4, 5, 6, 6], expect: [{success: true}]}
- {name: winter misses on 8, month: 2, text: "[охота]", dice: [4, 4], expect: [{success: false}]}

- name: the end bands are open
  text: "[охота нюх=2 раны=3]"
  dice: [6, 6, 1, 1]
  expect: [{totals: [14, -1], success: false, says: [Дичь найдена, "= −1 (нужно 7)"]}]
- name: two ones are no fumble
  text: "[охота нюх=10 охота=10]"
  dice: [1, 1, 1, 1]
  expect: [{success: true}]
- name: two sixes are no triumph
  text: "[охота раны=5 погода=буран температура=-30 сезон=зима] [проверка раны=5 бонус=-1]"
  dice: [6, 6, 5, 6, 6, 6]
  expect: [{totals: [9, 6], success: false}, {totals: [6], success: false}]

- name: a skill is 0 to 10
  text: ["[охота нюх=11]", "[охота нюх=2.5]", "[охота нюх=2,5]", "[охота нюх=много]", "[охота нюх=²]"]
  expect: [{action: hunt, status: refused, rolls: [], says: целое число от 0 до 10}]
- name: a key that the hunt doesn't use changes nothing and is named
  text: "[охота сила=5]"
  dice: [3, 3]
  expect: [{totals: [6], says: "не влияет: сила"}]

- name: wounds are subtracted however they are written
  text: ["[охота здоровье=2]", "[охота раны=2]", "[охота здоровье=-2]", "[охота здоровье −2]"]
  dice: [6, 6, 4, 4]
  expect: [{modifiers: [{}, {раны: -2}]}]
- name: hit points are no wound level
  text: ["[охота здоровье=6]", "[охота здоровье=10]", "[охота здоровье=100]", "[охота здоровье=80%]", "[охота здоровье=5%]"]
  expect: [{status: refused, says: а не очки здоровья}]

- name: fine weather
  text: ["[охота погода=солнечно]", "[охота погода=ясно]", "[охота погода=хорошая]", "[охота в хорошую погоду]", "[охота погода=хорошая, солнечная]"]
  dice: [2, 2]
  expect: [{totals: [5]}]
- name: plain weather
  text: ["[охота погода=облачно]", "[охота погода=пасмурно]", "[охота погода=туман]", "[охота погода=ветер]"]
  dice: [2, 2]
  expect: [{totals: [4]}]
- name: bad weather
  text: ["[охота погода=дождь]", "[охота погода=морось]", "[охота погода=снег]", "[охота погода=сильный ветер]", "[охота погода=метель]"]
  dice: [2, 2]
  expect: [{totals: [3]}]
- name: foul weather
  text: ["[охота погода=ливень]", "[охота погода=сильный дождь]", "[охота погода=гроза]", "[охота погода=град]", "[охота погода=сильная метель]", "[охота погода=буран]"]
  dice: [2, 2]
  expect: [{totals: [2]}]
- name: the worst weather counts once
  text: ["[охота погода=дождь, гроза]", "[охота погода=ясно и гроза]", '[охота погода="гроза, сильный ветер"]', "[охота погода=гроза погода=град]", "[охота гроза+дождь]"]
  dice: [2, 2]
  expect: [{modifiers: [{гроза: -2}]}]
- name: unknown weather is refused with a few examples
  text: ["[охота погода=жара]", "[охота погода=лёгкий дождь]", "[охота погода жара]", '[охота погода="дождь и жара"]', "[охота погода=5]"]
  expect: [{status: refused, says: "Можно: солнечно, туман, сильный ветер, град…"}]

- {name: mild is 0 to 30, text: ["[охота температура=0]", "[охота t=+30]"], dice: [2, 2], expect: [{totals: [5]}]}
- {name: harsh is past 40 or -25, text: ["[охота t=41]", "[охота t=-26]"], dice: [2, 2], expect: [{totals: [3]}]}
- name: other temperatures are nothing
  text: ["[охота t=-1]", "[охота t=-25]", "[охота t=31]", "[охота t=40]", "[охота]"]
  dice: [2, 2]
  expect: [{totals: [4]}]
- name: temperature adds to the weather
  text: "[охота погода=ясно температура=20]"
  dice: [2, 2]
  expect: [{modifiers: [{ясно: 1, температура: 1}]}]

- name: winter by its names
  text: ["[охота сезон=зима]", "[охота сезон=Голые Деревья]", "[охота Сезон Голых Деревьев]", "[охота сезон=«Сезон Голых Деревьев»]", "[охота в сезон голых деревьев]", "[охота сезон=Сезон Голых Деревьев]"]
  dice: [1, 1]
  expect: [{says: (нужно 9)}]
  flags: [calendar]
- name: the adjective decides
  text: ["[охота сезон=Зелёных Деревьев]", "[охота сезон=Зеленые Листья]", "[охота сезон Зелёных Листьев]", "[охота летом]"]
  dice: [1, 1]
  expect: [{says: [лето, (нужно 5)]}]
- name: spring by its names
  text: ["[охота сезон=Юные Листья]", "[охота Сезон Юных Листьев]", "[охота весной]"]
  dice: [1, 1]
  expect: [{says: весна}]
- name: the calendar's own season raises no flag
  text: ["[охота сезон=Листопад]", "[охота Сезон Листопада]", "[охота осенью]"]
  dice: [1, 1]
  expect: [{says: осень}]
  flags: []

- name: the GM's record overrules the tag and the reply says so
  text: "[мастер сезон=зима погода=метель] [охота сезон=лето погода=ясно]"
  dice: [4, 5]
  expect: [{totals: [8], success: false, says: "На форуме сейчас погода — метель (в теге ясно)."}]
- name: the topic's weather goes before the forum's
  text: "[мастер погода=метель] [мастер здесь погода=ясно] [охота]"
  dice: [1, 1]
  expect: [{modifiers: [{ясно: 1}]}]
- name: a skill that the sheet lacks is 0
  text: "[мастер анкета Ольха нюх=2] [охота кто=Ольха нюх=9 охота=9]"
  dice: [3, 3, 3, 3]
  expect: [{modifiers: [{нюх: 2}, {}], says: По анкете охота — 0 (в теге 9).}]
- name: the higher wounds count
  text: ["[мастер анкета Ольха раны=1] [охота кто=Ольха раны=3]", "[мастер анкета Ольха раны=3] [охота кто=Ольха раны=1]"]
  dice: [6, 6, 6, 6]
  expect: [{modifiers: [{}, {раны: -3}]}]

- name: each hunt of a post is rolled and all but the first are flagged
  text: "[охота] [охота] [охота]"
  dice: [1, 1, 1, 2, 1, 3]
  expect: [{totals: [2]}, {totals: [3]}, {totals: [4]}]
  flags: [repeat, repeat]
