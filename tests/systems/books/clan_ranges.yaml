# Each pair of prey and clan has its own range on a d10, and a 10 brings a predator.
# Named moves cost stamina.
# Invented: the clans, the ranges, the predators, the moves and their costs.
title: Своя дичь

keys:
  вид: {type: choice, shown: "{value}", options: [мышь, рыба, кролик]}
  выносливость: {type: number, record: sheet, start: 6, max: 6, heals: true}
  приём:
    type: choice
    shown: "{value}"
    options:
      подсечка: {value: 1}
      захват: {value: 2}
      удар с разбега: {value: 4}

formulas:
  низ:
    by: вид
    мышь: {by: племя, Лесное: 1, Озёрное: 3, else: 2}
    рыба: {by: племя, Лесное: 8, Озёрное: 2, else: 7}
    кролик: {by: племя, Лесное: 4, Озёрное: 6, else: 3}
  верх:
    by: вид
    мышь: {by: племя, Лесное: 7, Озёрное: 6, else: 6}
    рыба: {by: племя, Лесное: 8, Озёрное: 8, else: 8}
    кролик: {by: племя, Лесное: 6, Озёрное: 7, else: 8}

actions:
  hunt:
    title: Охота
    words: [охота]
    prepositions: {на: вид}
    tally: дичь
    stages:
      Охота:
        dice: 1d10
        bands:
          - {to: низ - 1, text: Никого.}
          - {from: низ, to: верх, success: true, amount: 1, text: Поймано.}
          - {from: верх + 1, text: Дичь ушла.}
        naturals:
          - {roll: 10, name: хищник, text: На шум идёт хищник.}
      Хищник:
        when: {Охота: хищник}
        draw: {лиса: 3, барсук: 1}
  move:
    title: Приём
    words: [бой]
    cost: {выносливость: приём}
    stages:
      Приём:
        dice: 1d10 + приём
        bands:
          - {to: 6, text: Не вышло.}
          - {from: 7, success: true, text: Вышло.}
  rest:
    title: Передышка
    words: [передышка]
    cooldown: {days: 1}
    add: {выносливость: 3}

examples:
  - {tag: "[мастер анкета Ива игрок=7 племя=Лесное] [охота кто=Ива на мышь]", dice: [1], success: true}
  - {tag: "[мастер анкета Ива игрок=7 племя=Лесное] [охота кто=Ива на мышь]", dice: [8], success: false}
  - {tag: "[мастер анкета Ива игрок=7 племя=Лесное] [охота кто=Ива на рыбу]", dice: [7], success: false}
  - {tag: "[мастер анкета Ива игрок=7 племя=Озёрное] [охота кто=Ива на рыбу]", dice: [2], success: true}
  - {tag: "[мастер анкета Ива игрок=7 племя=Озёрное] [охота кто=Ива на мышь]", dice: [2], success: false}
  - {tag: "[мастер анкета Ива игрок=7 племя=Степное] [охота кто=Ива на кролика]", dice: [8], success: true}
  - {tag: "[мастер анкета Ива игрок=7 племя=Степное] [охота кто=Ива на кролика]", dice: [10, 4], amount: 0, says: барсук}
  - {tag: "[бой захват]", dice: [5], success: true, says: выносливость 6 → 4}
  - {tag: "[бой удар с разбега] [бой захват]", dice: [1, 4], success: false, says: выносливость 2 → 0}
  - {tag: "[бой удар с разбега] [бой удар с разбега]", dice: [1], refused: true, says: "нужно 4, а есть 2"}
  - {tag: "[бой подсечка] [передышка]", dice: [1], says: выносливость 5 → 6}
