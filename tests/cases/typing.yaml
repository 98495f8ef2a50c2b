- name: any case and stray spaces and stops
  text: ["[Охота]", "[ ОХОТА ]", "[охота.]", "[охота!]", "[охота:]", "Она пошла в лес.[охота]И вернулась."]
  dice: [3, 3]
  expect: [{action: hunt, totals: [6]}]
- name: other separators
  text:
    - "[охота нюх 2]"
    - "[охота: нюх: 2]"
    - "[охота нюх = 2;]"
    - "[охота, нюх +2]"
    - "[охота нюх2]"
    - "[охота (нюх=2)]"
    - '[охота нюх="2"]'
    - "[охота нюх=2.]"
    - "[охота нюх - 2]"
    - "[охота нюх-2]"
    - "[охота нюх — 2]"
    - "[охота — нюх 2]"
  dice: [1, 1]
  expect: [{modifiers: [{нюх: 2}]}]
- name: several pairs
  text: ["[охота: нюх: 2, ловкость +1, погода - дождь]", "[охота нюх = 2; ловкость = 1; погода = дождь]", "[охота нюх=2,ловкость=1,дождь]", "[охота нюх 2 ловкость 1 погода дождь]"]
  dice: [6, 6, 1, 1]
  expect: [{modifiers: [{нюх: 2, дождь: -1}, {ловкость: 1}]}]
- name: a negative skill gets a hint
  text: ["[охота нюх=-2]", "[охота нюх -2]", "[охота нюх: −2]"]
  expect: [{status: refused, fix: "[охота нюх=2]"}]
- name: any minus
  text: ["[охота температура=−26°C]", "[охота температура –26]", "[охота t=-26]", "[охота температура - 26]", "[охота T: -26 °С]", "[охота темп=-26 градусов]", "[охота температура=-26C]"]
  dice: [3, 3]
  expect: [{modifiers: [{температура: -1}], says: −26°}]
- name: after a bonus the dash is a sign
  text: ["[проверка бонус - 2]", "[проверка бонус-2]", "[проверка бонус=—2]"]
  dice: [3, 3]
  expect: [{modifiers: [{бонус: -2}]}]
- name: a prefix that fits one key
  text: ["[охота маск=1 лов=2]", "[охота маск 1 лов 2]"]
  dice: [6, 6, 1, 1]
  expect: [{modifiers: [{}, {ловкость: 2, маскировка: 1}]}]
- {name: one of this action's, text: "[травы мох цел=2]", dice: [1, 1], expect: [{modifiers: [{целительство: 2}]}]}
- {name: two letters are too few, text: "[охота ло=2]", expect: [{status: refused}]}
- {name: a prefix that fits two, text: "[охота цел=2]", expect: [{status: refused, says: "цель, целительство"}]}
- name: inflected bare words
  text: ["[охота зимой в метель]", "[охота на белку зимой в метель]", "[охота при сильном ветре, зимой]"]
  dice: [3, 3]
  expect: [{totals: [5], says: (нужно 9)}]
- name: what follows «на» is the prey
  text: ["[охота на белку]", "[охота нюх=0 на белку]", "[охота на белку нюх 0]"]
  dice: [3, 3]
  expect: [{totals: [6], says: · на белку}]
- {name: a key isn't lost in the prey, text: "[охота на белку нбх 2]", expect: [{status: refused, fix: "[охота на белку нюх 2]"}]}
- name: several words with or without quotes
  text: ["[охота погода=сильный дождь сезон=Голые Деревья]", '[охота погода="ливень" сезон="зима"]', "[охота погода=«ливень» зимой]", "[охота погода=“ливень” сезон='зима']"]
  dice: [3, 3]
  expect: [{totals: [4], says: (нужно 9)}]
- name: three herbs in the accusative
  text: ["[сбор трав: кошачью мяту, мать-и-мачеху и паутину]", "[Сбор Трав кошачьей мяты, мать и мачехи, паутины]"]
  dice: [1, 1, 1, 1, 1, 1]
  expect: [{labels: [кошачья мята, мать-и-мачеха, паутина]}]
- name: what a phone slips in
  text:
    - "[oxoта нюx=2]"
    - "[OXOTA HЮX=2]"
    - "[охота\u00a0нюх=2]"
    - "[ох\u200bота ню\u00adх=2\ufeff]"
    - "[охота\nнюх=2]"
    - "[охо\u0301та\tнюх=2]"
    - "[[b]охо[/b]та ню[b]х=2[/b]]"
  dice: [1, 1]
  expect: [{action: hunt, modifiers: [{нюх: 2}]}]
- {name: a decomposed letter, text: "[охота зимои\u0306]", dice: [1, 1], expect: [{says: (нужно 9)}]}

- name: quotes and code are never read
  text: ["[quote]Она писала: [охота][/quote]", '[quote="Ольха"][quote][кубик][/quote][охота][/quote]', "[code][охота][/code]"]
  expect: []
- name: spoilers and hidden text are
  text: ["[spoiler][охота][/spoiler]", "[hide=5][охота][/hide]", "[quote]x[/quote][охота]"]
  dice: [1, 1]
  expect: [{action: hunt}]
- name: brackets that aren't ours
  text: ["[indent]", "[dice=7744-5808-36]", "[1 луна]", "[охотник]", "[]", "[[[", "[другой кот ушёл]", "[дар]", "охота нюх=2]", "[сбор племён]"]
  expect: []

- name: a slip in the action
  text: ["[ахота нюх=2]", "[охта нюх=2]", "[охотаа нюх=2]", "[оохта нюх=2]"]
  expect: [{action: null, status: refused, fix: "[охота нюх=2]"}]
- {name: in an action of two words, text: ["[сбор трaф мак]", "[сбортрав мак]"], expect: [{status: refused, fix: "[сбор трав мак]"}]}
- {name: a misspelt key, text: "[охота нюз=2]", expect: [{action: hunt, status: refused, fix: "[охота нюх=2]"}]}
- {name: a misspelt value, text: "[охота погода=дожь]", expect: [{status: refused, fix: "[охота погода=дождь]"}]}
- name: an unknown key
  text: ["[охота удача=2]", "[охота удача 2]", "[проверка удача=2]"]
  expect: [{status: refused, says: В этом теге можно указать}]
- name: a repeated value
  text: ["[охота нюх=2 нюх=3]", "[охота здоровье=1 раны=1]", "[охота сезон=зима летом]"]
  expect: [{status: refused, says: дважды}]
- {name: a missing value, text: ["[охота нюх=]", "[охота нюх= погода=дождь]", "[охота нюх]"], expect: [{status: refused, says: нужно значение}]}
- {name: a stray value, text: ["[охота 2]", "[охота нюх=2 3]", "[охота нюх=2/10]", "[охота нюх=2+1]"], expect: [{status: refused}]}
- name: a missing bracket
  text: ["[охота нюх=2", "[охота нюх=2\nОна прыгнула.", "[охота нюх=2)", "[охота нюх=2ъ"]
  expect: [{status: refused, fix: "[охота нюх=2]"}]
- name: a refused tag uses no dice and holds up no other
  text: ["[охота нюх=2 [кубик 1d6]", "[ахота] [кубик 1d6]"]
  dice: [4]
  expect: [{status: refused}, {totals: [4]}]
- name: brackets in a player's words stay words
  text: ['[проверка причина="[/quote] [охота] [url=x]"]', "[проверка причина=[/quote] [охота]]", '[проверка причина="a]b"]']
  dice: [3, 3]
  expect: [{action: other}]
- name: ten tags a post
  text: "[кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][кубик d6][охота]"
  dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  expect: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {status: refused, says: больше 10 тегов}]

- {name: help, text: ["[помощь]", "[Помощь.]"], expect: [{action: help, says: ["[охота нюх=2", Сбор трав]}]}
- name: help on one action comes from the rulebook
  text: ["[помощь охота]", "[помощь: охота]", "[помощь по охоте]"]
  expect: [{says: [лето — 5, ливень −2, от 0 до 10]}]

- name: nothing is lost after the prey
  text: ["[охота на белку Дождь]", "[охота на рыжую белку в лесу в дождь]", "[охота на белку / дождливо 🐭]"]
  dice: [3, 3]
  expect: [{modifiers: [{дождь: -1}]}]
- name: nor guessed
  text: ["[охота на белку ливен]", "[охота на белку в дождик]", "[охота на белку без дождя]", "[охота после дождя]"]
  expect: [{status: refused}]
- name: prose and names are no weather
  text: ["[проверка слежка за Ясной Звездой]", "[проверка подслушать Грозу]", "[проверка хорошей памяти]", "[проверка ясно увидеть врага]", "[проверка спрятаться от дождя]"]
  dice: [3, 3]
  expect: [{modifiers: [{}]}]
- name: weather in a description is
  text: ["[проверка прыжок под дождём]", "[проверка дождь прыжок]", "[Проверка Прыжок, Дождь]", "[проверка прыжок в дождливую погоду]"]
  dice: [3, 3]
  expect: [{modifiers: [{дождь: -1}]}]
- {name: green berries are no season, month: 1, text: "[травы зелёные ягоды]", dice: [3, 3], expect: [{labels: [зелёные ягоды], says: (нужно 9)}]}
- name: a modifier in words isn't dropped
  text: "[проверка минус 2 за ночь]"
  expect: [{status: refused, says: нужно слово «бонус», fix: "[проверка бонус=-2 за ночь]"}]
- {name: nor is one with an unknown key, text: "[проверка скрытность 3]", expect: [{status: refused, says: к чему относится}]}
- {name: prose that is near an action, text: ["[травмы: нет]", "[у ворот]"], expect: []}
