# A blow is 2d6, and a 2 misses. Damage is (roll - 2) x 10, and age sets both its cap and the pool
# that it comes off. A 12 disables the part aimed at, and each such wound takes 20 off damage dealt.
# Invented: the ages at which the four groups begin, the parts, and how long a wound lasts.
title: Прицельный удар

keys:
  возраст: {type: number, role: age, record: sheet, max: 300}
  жизнь: {type: number, role: health, record: sheet, start: запас, max: запас}
  часть: {type: choice, default: бок, shown: "{value}", options: [бок, лапа, глаз]}
  увечья:
    type: choice
    many: true
    bare: false
    record: sheet
    heals: true
    options:
      бок: &wound {value: 1, lasts: {days: 7}}
      лапа: *wound
      глаз: *wound

formulas:
  запас: {by: возраст, ..5: 100, 6..11: 150, 12..95: 200, 96..: 150}
  предел: {by: возраст, ..5: 30, 6..11: 70, 12..95: 100, 96..: 70}
  вред: max(0, min((total - 2) * 10, предел) - увечья * 20)

actions:
  strike:
    title: Удар
    words: [удар]
    stages:
      Удар:
        bands:
          - {to: 2, text: Промах.}
          - {from: 3, to: 11, success: true, text: Попадание.}
          - {from: 12, success: true, text: Увечье!, add: {цель.увечья.часть: 1}}
        add: {цель.жизнь: -вред}
  flee:
    title: Бегство
    words: [бегство]
    forbid: [{when: {увечья: лапа}, text: С перебитой лапой не убежать.}]
    stages:
      Бег:
        bands:
          - {to: 6, text: Догнали.}
          - {from: 7, success: true, text: Удалось уйти.}

examples:
  - {tag: "[мастер анкета Дуб возраст=12] [удар на Дуба возраст=30]", dice: [1, 1], success: false}
  - {tag: "[мастер анкета Дуб возраст=12] [удар на Дуба возраст=30]", dice: [1, 2], says: 200 → 190}
  - {tag: "[мастер анкета Дуб возраст=5] [удар на Дуба возраст=5]", dice: [5, 6], says: 100 → 70}
  - {tag: "[мастер анкета Дуб возраст=6] [удар на Дуба возраст=11]", dice: [5, 6], says: 150 → 80}
  - {tag: "[мастер анкета Дуб возраст=95] [удар на Дуба возраст=12]", dice: [5, 6], says: 200 → 110}
  - {tag: "[мастер анкета Дуб возраст=96] [удар на Дуба возраст=96]", dice: [5, 6], says: 150 → 80}
  - {tag: "[мастер анкета Дуб возраст=30] [удар на Дуба в глаз возраст=30]", dice: [6, 6], says: [200 → 100, теперь глаз]}
  - tag: >-
      [мастер анкета Дуб возраст=30] [мастер анкета Ива возраст=30 увечья=лапа, глаз]
      [удар кто=Ива на Дуба]
    dice: [4, 5]
    says: 200 → 170
  - tag: >-
      [мастер анкета Дуб возраст=30] [мастер анкета Ива возраст=30]
      [удар кто=Ива на Дуба в лапу] [бегство кто=Дуб]
    dice: [6, 6]
    refused: true
    says: не убежать
