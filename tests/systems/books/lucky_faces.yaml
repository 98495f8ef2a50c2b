# A d10 succeeds on 1, 4, 7 or 9. Five tries a day, and only in the right place.
# Invented: the places.
title: Счастливые грани

keys:
  место: {type: choice, record: scene, default: лагерь, shown: "{value}", options: [лагерь, река, лес]}

actions:
  fish:
    title: Рыбалка
    words: [рыбалка]
    tally: рыба
    per_day: 5
    forbid: [{unless: {место: река}, text: Рыба водится только в реке.}]
    stages:
      Лов:
        dice: 1d10
        naturals: [{roll: [1, 4, 7, 9], success: true, amount: 1, text: Поймано.}]
        bands: [{text: Пусто.}]

examples:
  - {tag: "[рыбалка река]", dice: [1], amount: 1}
  - {tag: "[рыбалка река]", dice: [4], amount: 1}
  - {tag: "[рыбалка река]", dice: [7], amount: 1}
  - {tag: "[рыбалка река]", dice: [9], amount: 1}
  - {tag: "[рыбалка река]", dice: [2], success: false}
  - {tag: "[рыбалка река]", dice: [8], success: false}
  - {tag: "[рыбалка река]", dice: [10], success: false}
  - {tag: "[рыбалка]", refused: true, says: только в реке}
  - {tag: "[мастер здесь место=лес] [рыбалка река]", refused: true, says: только в реке}
