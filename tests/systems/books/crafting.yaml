# Crafting on 2d6: 2-5 wastes the materials, 6-9 gives quality 1-4, and 10-12 adds a reward.
# Invented: the things, their materials and the rewards.
title: Ремесло

stores: [материалы, награды]

keys:
  вещь: {type: choice, shown: "{value}", options: [подстилка, корзина]}

formulas:
  качество: min(total - 5, 4)

actions:
  gather:
    title: Заготовка
    words: [заготовка]
    per_day: 1
    add: {материалы.мох: 2, материалы.прутья: 3}
  craft:
    title: Поделка
    words: [поделка]
    cost:
      материалы.мох: {by: вещь, подстилка: 2, корзина: 1}
      материалы.прутья: {by: вещь, подстилка: 0, корзина: 3}
    stages:
      Работа:
        bands:
          - {to: 5, text: Материалы испорчены.}
          - {from: 6, to: 9, success: true, amount: качество, text: "Готово, качество {amount}."}
          - {from: 10, name: шедевр, success: true, amount: качество, text: "Качество {amount} и награда."}
      Награда:
        when: {Работа: шедевр}
        draw: {перо: 3, ракушка: 1}
        add: {награды.Награда: 1}

examples:
  - {tag: "[поделка подстилка]", refused: true, says: "мох — нужно 2, а есть 0"}
  - {tag: "[заготовка] [поделка подстилка]", dice: [2, 3], success: false, says: мох 2 → 0}
  - {tag: "[заготовка] [поделка корзина]", dice: [3, 3], says: [качество 1, мох 2 → 1, прутья 3 → 0]}
  - {tag: "[заготовка] [поделка корзина]", dice: [3, 4], says: качество 2}
  - {tag: "[заготовка] [поделка корзина]", dice: [4, 4], says: качество 3}
  - {tag: "[заготовка] [поделка корзина]", dice: [4, 5], totals: [9], says: качество 4}
  - {tag: "[заготовка] [поделка корзина]", dice: [5, 5, 3], says: [Качество 4, перо 0 → 1]}
  - {tag: "[заготовка] [поделка корзина]", dice: [6, 6, 4], says: [Качество 4, ракушка 0 → 1]}
