# One roll of 2d6 settles a hunt or a whole fight, and rank decides what it means.
# Invented: the hunting bands, the length of an illness, the beasts, and the age of a warrior.
title: Один бросок

keys:
  сила: {type: skill}
  возраст: {type: number, role: age, record: sheet, max: 300}
  ранг:
    type: choice
    record: sheet
    default: воитель
    options: [котёнок, оруженосец, воитель, старейшина]
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      болезнь: {lasts: {days: 5}}

formulas:
  перевес: цель.сила - сила

actions:
  hunt:
    title: Охота
    words: [охота]
    tally: дичь
    forbid:
      - {when: {ранг: [котёнок, старейшина]}, text: Котята и старейшины не охотятся.}
      - {when: {состояние: болезнь}, text: Больным охотиться нельзя.}
    stages:
      Охота:
        need: {by: ранг, оруженосец: 8, else: 6}
        bands:
          - {to: need-1, text: Пусто.}
          - {from: need, to: need+3, success: true, amount: 1, text: Мелкая дичь.}
          - {from: need+4, success: true, amount: 2, text: Крупная дичь.}
  brawl:
    title: Бой
    words: [бой]
    forbid:
      - {unless: {ранг: [оруженосец, воитель]}, text: Дерутся только воители и оруженосцы.}
    stages:
      Бой:
        need:
          by: ранг
          оруженосец: {by: перевес, 1..: 10, 0: 8, ..-1: 7}
          else: {by: перевес, 1..: 8, 0: 7, ..-1: 6}
        bands:
          - {to: need-1, text: Поражение.}
          - {from: need, success: true, text: Победа.}

fights:
  animals:
    крыса: {sheet: {сила: 1}}
    лиса: {sheet: {сила: 3}}
    барсук: {sheet: {сила: 6}}

promotions:
  посвящение:
    when: {ранг: оруженосец, возраст: {from: 12}}
    set: {ранг: воитель}

examples:
  - {tag: "[охота]", dice: [2, 3], success: false}
  - {tag: "[охота]", dice: [3, 3], amount: 1}
  - {tag: "[охота]", dice: [5, 5], amount: 2}
  - {tag: "[охота оруженосец]", dice: [3, 4], success: false}
  - {tag: "[охота оруженосец]", dice: [5, 6], amount: 1}
  - {tag: "[охота оруженосец]", dice: [6, 6], amount: 2}
  - {tag: "[охота котёнок]", refused: true, says: не охотятся}
  - {tag: "[охота старейшина]", refused: true, says: не охотятся}
  - {tag: "[мастер анкета Ива игрок=7 состояние=болезнь] [охота кто=Ива]", refused: true, says: Больным}
  - {tag: "[бой на барсука сила=3]", dice: [3, 4], success: false, says: нужно 8}
  - {tag: "[бой на лису сила=3]", dice: [3, 4], success: true, says: нужно 7}
  - {tag: "[бой на крысу сила=3]", dice: [3, 3], success: true, says: нужно 6}
  - {tag: "[бой на барсука сила=3 оруженосец]", dice: [4, 5], success: false, says: нужно 10}
  - {tag: "[бой на лису сила=3 оруженосец]", dice: [4, 4], success: true, says: нужно 8}
  - {tag: "[бой на крысу сила=3 оруженосец]", dice: [3, 3], success: false, says: нужно 7}
  - {tag: "[мастер анкета Дуб сила=4] [бой на Дуба сила=3]", dice: [4, 4], success: true, says: нужно 8}
  - {tag: "[бой]", refused: true, says: нужна цель}
