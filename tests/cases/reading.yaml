# Every word of a tag counts, is shown as its description, or is named as not counted.

- name: dice count wherever they stand
  text:
    - "[кубик причина=прыжок 1d20+3]"
    - "[кубик 1d20 причина=прыжок +3]"
    - "[кубик 1d20+3 прыжок]"
    - "[кубик прыжок: 1d20 плюс три]"
    - "[кубик двадцатигранник прыжок +3]"
    - "[кубик 1d20 + 2 за прыжок + 1 за ночь]"
    - "[кубик 1d20--3 # прыжок 2]"
  dice: [10]
  expect: [{totals: [13], says: прыжок, notes: []}]
- name: dice with no action
  text: ["[1d20+3]", "[3+д20]", "[бросок 1d20+3]", "[кинуть кубик 1к20+3]", "[roll]1d20+3[/roll]", "[DICE]1d20+3[/dice]", "[/roll 1d20+3]", "[кубик] 1d20+3", "[кубик][1d20+3]", "[кубик 1d20] +3"]
  dice: [20]
  expect: [{action: dice, totals: [23]}]
- {name: two brackets of dice are two rolls, text: "[1d20][1d6]", dice: [20, 6], expect: [{totals: [20]}, {totals: [6]}]}
- {name: a sign before dice, text: "[кубик -2d6]", dice: [1, 2], expect: [{totals: [-3]}]}
- {name: a dash before dice, text: ["[кубик - 2d6]", "[кубик-2d6]", "[кубик — 2d6!]"], dice: [1, 2], expect: [{totals: [3]}]}
- {name: a mark after dice, text: "[кубик 1d6!]", dice: [6, 2], expect: [{totals: [8]}]}
- {name: Fudge dice, text: "[кубик dF]", dice: [1], expect: [{totals: [-1]}]}
- {name: a count in words, text: ["[кубик три d6]", "[кубик три шестигранника]"], dice: [1, 2, 3], expect: [{totals: [6]}]}
- {name: dropping in words, text: "[кубик 4d6 без меньшего]", dice: [1, 2, 3, 4], expect: [{totals: [9]}]}
- name: the better die
  text: ["[кубик 2d20 лучший]", "[кубик 1d20 с преимуществом]", "[кубик с преимуществом д20]", "[кубик 20 с преимуществом]", "[roll d20 adv]"]
  dice: [3, 17]
  expect: [{totals: [17]}]
- {name: the worse die, text: "[кубик 1d20+1 атака с помехой]", dice: [3, 17], expect: [{totals: [4]}]}
- {name: advantage is for one die, text: "[кубик 3d6 с преимуществом]", expect: [{status: refused, says: одному кубику}]}
- {name: a half, text: "[кубик 2d6+1 пополам]", dice: [4, 4], expect: [{totals: [4]}]}
- {name: twelve sides, text: ["[кубик 12]", "[кубик д двенадцать]", "[кубик 1д12)))]", "[кубик двенадцатигранный]", "[кубик с 12 гранями]", "[кубик 1-12]"], dice: [12], expect: [{totals: [12]}]}
- {name: small words may be all the description, text: "[кубик да/нет]", dice: [1, 1], expect: [{says: да/нет}]}
- {name: a check in the guise of dice, text: "[бросок на ловкость -2]", expect: [{status: refused}]}
- {name: a number in the question, text: "[кубик кто из двух]", dice: [1, 1], expect: [{totals: [2], says: только описание}]}
- {name: words of notation as a label, text: ["[кубик 1d20 монетка]", "[кубик 1d20 один на один]", "[кубик 1d20 помеха на пути]", "[кубик 1d20 лучший охотник]", "[кубик 1d20 не с помехой]", "[кубик 1d20 борюсь с помехой на тропе]", "[кубик 1d20 причина=прыжок с преимуществом]"], dice: [7], expect: [{totals: [7], says: только описание}]}
- {name: brackets too deep, text: "[кубик (((((((((((1d6)))))))))))]", expect: [{status: refused, says: не больше 10}]}
- {name: a range, text: "[кубик от 1 до 100]", expect: [{status: refused, fix: "[кубик 1d100]"}]}
- {name: repeats in words, text: ["[кубик 2d6 два раза]", "[кубик 2d6 дважды]"], expect: [{status: refused, fix: "[кубик x2 2d6]"}]}
- {name: two rolls in a tag, text: "[кубик 1d20 и 2d6]", expect: [{status: refused, fix: "[кубик 1d20]\n[кубик 2d6]"}]}
- {name: a bonus in words, text: "[проверка прыжок плюс два]", expect: [{status: refused, fix: "[проверка прыжок бонус=+2]"}]}
- {name: a bonus isn't lost in a reason, text: "[проверка причина=прыжок -1]", expect: [{status: refused, fix: "[проверка причина=прыжок бонус=-1]"}]}
- {name: a number before its key, text: ["[охота 2 нюх]", "[охота 2 к нюху]"], expect: [{status: refused, fix: "[охота нюх=2]"}]}

- name: two actions
  text: ["[охота на мышь и атака на лису]", "[охота на мышь, потом атака на лису]"]
  expect: [{status: refused, fix: "[охота на мышь]\n[атака на лису]"}]
- {name: dice for what has rules, text: "[кубик на охоту]", expect: [{status: refused, fix: "[охота]"}]}
- {name: a roll of no stated kind, text: "[ролл на скрытность]", expect: [{status: refused, fix: "[проверка на скрытность]"}]}
- {name: a number in the prey, text: "[охота на двух мышей]", dice: [1, 1], expect: [{says: «двух» — только описание}]}
- {name: a number in prose, text: "[проверка прыжок через 2 ручья]", dice: [1, 1], expect: [{says: «2» — только описание}]}
- name: one attempt a tag
  text: ["[охота на мышь дважды]", "[охота на мышь 2 раза]", "[охота на мышь х2]"]
  expect: [{status: refused, fix: "[охота на мышь]"}]
- {name: a fox is no prey, text: "[охота на лису]", expect: [{status: refused, fix: "[атака цель=лиса]"}]}
- name: for another cat
  text: "[охота на кролика за Ольху]"
  expect: [{status: refused, fix: "[охота на кролика кто=Ольху]"}]
- {name: prey with no preposition, text: "[охота мышь]", expect: [{status: refused, fix: "[охота на мышь]"}]}
- {name: a hunt has no allies, text: "[охота вместе с Кремнем]", dice: [1, 1], expect: [{says: "не влияет: вместе"}]}

- name: what spills out of the bracket counts
  text: ["[охота][нюх=2]", "[охота] нюх 2", "[охота] (нюх два)", "[охота]\nнюх=2", "нюх 2 [охота]", "[охота] в лесу, нюх 2, вроде"]
  dice: [1, 1]
  expect: [{modifiers: [{нюх: 2}]}]
- name: prose after it doesn't
  text: ["[охота] Дождь лил весь день.", "[охота] Дождь.", "[охота] Раны три дня болели.", "[охота] Раны 3 дня болели.", "Охота 2 [охота]", "Здоровье: 100 [охота]", "[охота] Здоровье 80/100", "[охота] (нюх 3 будет потом)", "[охота] +1 к карме", "[охота]\nдождь", "[охота] 2 мыши пробежали", "[охота][1]", "[охота] [Дождь стих]"]
  dice: [1, 1]
  expect: [{modifiers: [{}], notes: []}]
- {name: nor does a second object, text: "[атака на лису] по морде", dice: [1, 1, 1, 1], expect: [{action: fight}]}
- {name: a sentence makes no sparring, text: "[атака на лису] Тренировка с наставником помогла.", dice: [1, 1, 1, 1], expect: [{sparring: false}]}
- {name: the tag's own value stands, text: "[охота нюх=2] у него нюх 3", dice: [1, 1], expect: [{modifiers: [{нюх: 2}]}]}
- {name: a penalty outside, text: ["[кубик 1d20] -2 за раны", "[кубик 1d20] -2", "[кубик 1d20 причина=прыжок минус два]"], dice: [7], expect: [{totals: [5]}]}
- {name: more dice outside, text: "[кубик 1d20] +1d4", dice: [7, 4], expect: [{totals: [11]}]}
- {name: a target outside, text: "[кубик 1d20] >=15", dice: [7], expect: [{success: false}]}
- {name: a repeat outside, text: "[охота] дважды", expect: [{status: refused, fix: "[охота]"}]}
- {name: herbs that end like verbs, text: "[травы омела, девясил, сныть, удачи]", dice: [1, 1, 1, 1, 1, 1], expect: [{labels: [омела, девясил, сныть]}]}
- {name: no hint drops a denial, text: ["[травы мох не паутина]", "[охота не на мышь]"], expect: [{status: refused, fix: ""}]}
- {name: a number with its unit, text: "[охота минус 5 градусов]", expect: [{status: refused, fix: "[охота температура=-5 градусов]"}]}
- {name: prey that is followed, text: "[охота за белкой]", dice: [1, 1], expect: [{says: за белкой}]}
- {name: a verb with no herb, text: "[собираю вещи]", expect: [{status: refused}]}
- name: a pair belongs to one tag
  text: "[проверка] раны 1 [проверка]"
  dice: [1, 1, 1, 1]
  expect: [{modifiers: [{раны: -1}]}, {modifiers: [{}]}]
- name: sparring however it is said
  text: ["[атака на лису] тренировка", "[атака на лису] тренировка если что", "[атака на лису понарошку]", "[атака] на лису без когтей", "[атака] на лису тренировка сила 1[/атака]"]
  dice: [1, 1, 1, 1]
  expect: [{sparring: true}]
- {name: sparring that is denied, text: ["[атака на лису, не тренировка]", "[атака на лису тренировки нет]"], expect: [{status: refused, fix: "[атака на лису]"}]}
- {name: one more herb, text: "[травы мох] и паутину тоже", dice: [1, 1, 1, 1], expect: [{labels: [мох, паутина]}]}

- name: a word inside a sentence is description
  text: ["[проверка греюсь на солнце]", "[проверка копаю снег]", "[проверка копаю глубокий снег]", "[проверка слежка, меня заметил котёнок]", "[проверка слежка, котёнок убежал]", "[проверка прыжок, дождь не идёт]"]
  dice: [3, 3]
  expect: [{modifiers: [{}], says: только описание}]
- {name: the setting counts in a sentence too, text: ["[проверка бегу под дождём]", "[проверка лезу на дерево дождь]"], dice: [3, 3], expect: [{modifiers: [{дождь: -1}]}]}
- {name: weather that is denied, text: ["[охота без дождя]", "[охота дождя нет]"], expect: [{status: refused, fix: "[охота]"}]}

- {name: politeness, text: ["[травы мох, спасибо]", "[травы пожалуйста мох плиз]", "[трава мох]", "[собираю травы: мох]"], dice: [1, 1], expect: [{labels: [мох]}]}
- name: prose is no herb
  text: ["[травы любые]", "[травы шелестели на ветру]", "[травы в лесу]", "[травы что нибудь от кашля]"]
  expect: [{status: refused, fix: "", says: не похоже на название}]

- name: a hunt in other words
  text: ["[охочусь]", "[иду на охоту]", "[🐾охота🐾]", "[охотаааа]", "[охота плиз]", "[бросок на охоту]", "[я хочу поохотиться]"]
  dice: [1, 1]
  expect: [{action: hunt}]
- {name: a number in words, text: ["[охота нюх два]", "[охота нюх=два]", "[охота нюх двоечка]"], dice: [1, 1], expect: [{modifiers: [{нюх: 2}]}]}
- {name: the wrong layout, text: "[j[jnf y.[=2]", expect: [{status: refused, fix: "[охота нюх=2]"}]}
- {name: the action comes late, text: "[на кролика охота нюх=2]", expect: [{status: refused, fix: "[охота на кролика нюх=2]"}]}
- name: an attack in other words
  text: ["[атакую Кремня]", "[атака Кремня]", "[нападаю на Кремня]"]
  expect: [{status: waiting, says: Кремня}]
- {name: a defence in other words, text: ["[защищаюсь от лисы]", "[уклонение от лисы]"], dice: [1, 1, 1, 1], expect: [{action: fight}]}
- {name: a fight may be either, text: "[драка с Кремнем]", expect: [{status: refused, fix: "[атака с Кремнем]"}]}
- {name: a hint keeps the sparring, text: "[спарринг с Кремнем]", expect: [{status: refused, fix: "[атака спарринг с Кремнем]"}]}
- {name: one target, text: "[атака на Кремня и Ольху]", expect: [{status: refused, fix: "", says: одно имя}]}
- {name: a hint doesn't lose the target, text: "[атака наКремня]", expect: [{status: refused, fix: ""}]}
- {name: no hint that would be refused, text: ["[защта]", "[охота нюз=11]"], expect: [{status: refused, fix: ""}]}
- {name: two slips are mended at once, text: "[ахота нюз=2 дожь]", expect: [{status: refused, fix: "[охота нюх=2 дождь]"}]}
- {name: an order's key that only looks like one, text: "[мастер анкета Ольха ранг=воин]", expect: [{status: refused, fix: "", says: «ранг»}]}

- name: other people's brackets
  text: ["[оффтоп: охота позже]", "[охотник ушёл]", "[dice=7744-5808]", "[бой окончен]", "[кости хрустнули]", "[бросаю взгляд]", "[D20 — это система]", "[драка была эпичная]", "[нюх 2, охота 3]", "[2 к 1]", "[защиту уже кидала, смотри выше]", "[roll](http://example.org)"]
  expect: []
