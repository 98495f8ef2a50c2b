# A d100 must fall in the season's window, and skill moves it towards the window from either side.
# Invented: the windows, and five points for a level of skill.
title: Окно сезона

keys:
  охота: {type: skill}
  сезон:
    type: choice
    record: scene
    shown: "{value}"
    options:
      весна: {months: [3, 4, 5]}
      лето: {months: [6, 7, 8]}
      осень: {months: [9, 10, 11]}
      зима: {months: [12, 1, 2]}

formulas:
  низ: {by: сезон, лето: 21, "весна, осень": 31, зима: 46}
  верх: {by: сезон, лето: 80, "весна, осень": 70, зима: 55}
  сдвиг: охота * 5
  сдвинутый: max(total - сдвиг, min(total + сдвиг, max(низ, min(total, верх))))

actions:
  hunt:
    title: Охота
    words: [охота]
    stages:
      Охота:
        dice: 1d100
        bands:
          - {to: низ - сдвиг - 1, amount: сдвинутый, text: "С навыком — {amount}: недолёт."}
          - {from: низ - сдвиг, to: верх + сдвиг, success: true, amount: сдвинутый, text: "С навыком — {amount}: поймано.", add: {дичь: 1}}
          - {from: верх + сдвиг + 1, amount: сдвинутый, text: "С навыком — {amount}: перелёт."}

stores: [дичь]

examples:
  - {tag: "[охота]", dice: [20], success: false}
  - {tag: "[охота]", dice: [21], success: true}
  - {tag: "[охота]", dice: [80], success: true}
  - {tag: "[охота]", dice: [81], success: false}
  - {tag: "[охота осень]", dice: [30], success: false}
  - {tag: "[охота весна]", dice: [70], success: true}
  - {tag: "[охота зима охота=2]", dice: [35], success: false, says: "45: недолёт"}
  - {tag: "[охота зима охота=2]", dice: [36], success: true, says: "46: поймано"}
  - {tag: "[охота зима охота=2]", dice: [50], success: true, says: "50: поймано"}
  - {tag: "[охота зима охота=2]", dice: [65], success: true, says: "55: поймано"}
  - {tag: "[охота зима охота=2]", dice: [66], success: false, says: "56: перелёт"}
  - {tag: "[охота зима охота=10]", dice: [100], success: true, says: "55: поймано"}
