# The wolves' game in English.
extends: wolves.yaml
locale: en
title: Wolf Valley
translate:
  {шкуры: pelts, мясо: meat, стая: pack, сила: strength, прыть: speed, годы: years, шерсть: fur,
   жизнь: life, дух: spirit, опыт: experience, ветер: wind, тихо: calm, буря: storm, окрас: coat,
   серый: grey, белый: white, состояние: condition, ярость: furious, усталость: tired,
   натиск: onslaught, напор: force, медведь: bear, сильнее: stronger, быстрее: faster,
   Бег: Run, Хватка: Grip, Прыжок: Jump, Зима: Winter, Укус: Bite, Уворот: Dodge,
   Щенки остаются в логове.: Pups stay in the den., Споткнулся.: Tripped., Мимо.: Missed.,
   Догнал.: Caught up., Вырвался.: It broke free., Попал.: A hit., Голодно.: Hungry., Сыто.: Well fed.,
   "Мяса: {amount:кусок|куска|кусков}.": "Meat: {amount:piece|pieces}."}
keys:
  years: {units: [year, years]}
actions:
  chase: {title: Chase, words: [chase], examples: ["[chase strength=1]"]}
  leap: {title: Leap, words: [leap], prepositions: {at: target}}
  rage: {title: Rage, words: [rage]}
  famine: {title: Famine, words: [famine]}
  attack: {title: Attack, words: [attack]}
  defence: {title: Defence, words: [defend]}
