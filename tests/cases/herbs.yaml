- name: one roll a herb and any find is a success
  text: "[травы кто=Ольха мак, кошачья мята, паутина нюх=1 целительство=2]"
  dice: [1, 2, 2, 2, 1, 1]
  expect: [{action: herbs, success: true, labels: [мак, кошачья мята, паутина], amount: 1}]
  reply: |
    Сбор трав · Ольха · осень
    мак: 1 + 2, нюх +1, целительство +2 = 6 (нужно 7). Не найдено.
    кошачья мята: 2 + 2, нюх +1, целительство +2 = 7 (нужно 7). Найдено.
    паутина: 1 + 1, нюх +1, целительство +2 = 5 (нужно 7). Не найдено.
- {name: summer needs 5, month: 7, text: "[травы мох, мак]", dice: [2, 2, 2, 3], expect: [{amount: 1}]}
- {name: winter needs 9, month: 1, text: "[травы мох, хвощ]", dice: [4, 4, 4, 5], expect: [{amount: 1}]}
- name: weather counts and neither temperature nor wounds do
  text: "[травы мох погода=дождь температура=20 здоровье=2]"
  dice: [3, 4]
  expect: [{modifiers: [{дождь: -1}], success: false, says: "не влияет: температура, раны"}]

- name: repeats and synonyms merge
  text: ["[травы мак, маковые зёрна, семена мака, котовник, кошачья мята]", "[травы Мак мак котовник]"]
  dice: [1, 1, 1, 1]
  expect: [{labels: [мак, кошачья мята]}]
- name: they merge across a cat's tags too
  text: "[травы чабрец] [травы тимьян, хвоя] [травы еловые иголки]"
  dice: [1, 1, 6, 6]
  expect:
    - {labels: [тимьян]}
    - {labels: [еловые иголки], says: "уже искали: тимьян"}
    - {rolls: [], success: null}
- name: but not across cats
  text: "[травы кто=Ольха мох] [травы кто=Кремень мох]"
  dice: [1, 1, 6, 6]
  expect: [{success: false, cats: [Ольха]}, {success: true, cats: [Кремень]}]

- name: a herb out of season isn't rolled and the rest are
  month: 1
  text: "[травы мак, паутина, ноготки]"
  dice: [6, 6]
  expect: [{labels: [паутина], says: ["не найти: мак (сезон — зима)", "не найти: календула"]}]
- {name: all out of season, month: 1, text: "[травы мёд]", expect: [{rolls: [], success: false}]}

- name: a near miss is refused and the hint tells of quotes
  text: "[травы мох, календла]"
  expect: [{status: refused, fix: "[травы мох, календула]", says: в кавычки}]
- {name: a declined near miss, text: "[травы календлу]", expect: [{status: refused, fix: "[травы календула]"}]}
- {name: a near miss of two words, text: "[травы кошачя мята]", expect: [{status: refused, fix: "[травы кошачья мята]"}]}
- {name: a real herb that is a near miss, text: "[травы калина]", expect: [{status: refused, says: малина}]}
- name: a name in quotes is taken as written
  text: ["[травы «калина»]", '[травы "Калина"]']
  dice: [3, 4]
  expect: [{labels: [калина], success: true}]
  flags: [unknown]
- name: quotes don't get a known herb past the winter
  month: 1
  text: ["[травы «мак»]", "[травы «котовник»]", "[травы «мaк»]"]
  expect: [{rolls: []}]
- name: an unknown herb is rolled and flagged
  text: "[травы зверобой, волчья ягода и мох]"
  dice: [1, 1, 1, 1, 1, 1]
  expect: [{labels: [зверобой, волчья ягода, мох]}]
  flags: [unknown, unknown]
- name: a bare mint is asked about
  text: ["[травы мята]", "[травы мох, мяту]"]
  expect: [{status: refused, says: "кошачья мята, водная мята"}]
- name: a part of a herb is that herb
  text: "[травы листья малины, корень окопника, листья дуба]"
  dice: [1, 1, 1, 1, 1, 1]
  expect: [{labels: [малина, окопник, листья дуба]}]
- name: an unknown word beside a known herb is asked about
  text: "[травы красный мак]"
  expect: [{status: refused, says: запятыми}]
- name: the longer name wins
  text: "[травы конский щавель щавель]"
  dice: [1, 1, 1, 1]
  expect: [{labels: [конский щавель, щавель]}]
- name: ten herbs a tag
  text: "[травы мох, хвощ, мак, мёд, пижма, крапива, щавель, малина, вереск, лопух]"
  dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6]
  expect: [{amount: 1}]
- name: not eleven
  text: "[травы мох, хвощ, мак, мёд, пижма, крапива, щавель, малина, вереск, лопух, ромашка]"
  expect: [{status: refused, says: не больше 10}]
- {name: no herb named, text: ["[травы]", "[сбор трав нюх=2]"], expect: [{status: refused, action: herbs}]}
- {name: a misspelt key is no herb, text: "[травы мак нюз 2]", expect: [{status: refused, fix: "[травы мак нюх 2]"}]}
