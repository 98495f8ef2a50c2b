# The classic rules in English: hunting, herbs, fights and other rolls.
#
# Every number comes from `classic`. This file gives only names and words, and needs no editing:
# begin a file of your own with `extends: classic-en`, and write what your forum does differently.
#
# The thresholds for finding prey and herbs are stand-ins. Yours go in like this:
#
#   extends: classic-en
#   actions:
#     hunt:  {stages: {Track: {need: {summer: 4, spring: 6, autumn: 6, winter: 8}}}}
#     herbs: {stages: {Search: {need: {summer: 4, spring: 6, autumn: 6, winter: 10}}}}

extends: classic
locale: en
title: Classic rules

translate:
  # Keys and modifiers
  племя: clan
  нюх: scent
  охота: hunting
  ловкость: agility
  маскировка: stealth
  сила: strength
  целительство: healing
  раны: wounds
  возраст: age
  размер: size
  сезон: season
  погода: weather
  температура: temperature
  рост: build
  старшинство: seniority
  бонус: bonus
  приём: approach
  обстоятельства: circumstances
  добыча: quarry
  травы: herbs
  дичь: prey
  навык: skill
  скрытность: cover

  # Options
  мелкий: small
  средний: medium
  крупный: large
  весна: spring
  лето: summer
  осень: autumn
  зима: winter
  солнечно: sunny
  ясно: clear
  хорошая: fair
  облачно: cloudy
  пасмурно: overcast
  туман: fog
  ветер: wind
  дождь: rain
  морось: drizzle
  снег: snow
  сильный ветер: strong wind
  метель: snowstorm
  ливень: heavy rain
  сильный дождь: driving rain
  гроза: thunderstorm
  град: hail
  сильная метель: heavy snowstorm
  буран: blizzard
  крупнее: bigger
  мельче: smaller
  старше: older
  младше: younger
  слежка: stalking
  красться: sneaking
  подслушать: eavesdropping
  ночь: night
  котёнок: kit

  # Herbs
  паутина: cobweb
  мох: moss
  можжевельник: juniper
  кора ольхи: alder bark
  кора ивы: willow bark
  кора тополя: poplar bark
  еловые иголки: fir needles
  мышиная желчь: mouse bile
  грушанка: wintergreen
  лопух: burdock
  окопник: comfrey
  хвощ: horsetail
  подорожник: plantain
  дикий чеснок: wild garlic
  ежевика: blackberry
  листья дуба: oak leaves
  кошачья мята: catmint
  водная мята: watermint
  календула: marigold
  бурачник: borage
  тысячелистник: yarrow
  пижма: tansy
  тимьян: thyme
  крапива: nettle
  щавель: sorrel
  конский щавель: dock
  чистотел: celandine
  чистец: lamb's ear
  одуванчик: dandelion
  маргаритка: daisy
  кервель: chervil
  крестовник: ragwort
  малина: raspberry
  петрушка: parsley
  подмаренник: catchweed
  ракитник: broom
  мать-и-мачеха: coltsfoot
  мак: poppy
  золотарник: goldenrod
  ромашка: chamomile
  пиретрум: feverfew
  лаванда: lavender
  вереск: heather
  кровохлёбка: burnet
  мёд: honey

  # Animals
  лиса: fox
  собака: dog
  барсук: badger

  # Stages and their outcomes
  След: Track
  Прыжок: Pounce
  Поиск: Search
  Атака: Attack
  Защита: Defence
  Проверка: Check
  Дичь не найдена.: No prey found.
  Дичь найдена.: Prey found.
  Дичь не поймана.: It gets away.
  Дичь поймана.: Prey caught.
  Не найдено.: Not found.
  Найдено.: Found.
  Неудача.: Failure.
  Удача.: Success.

keys:
  target: {hint: the name of a cat or an animal}
  from: {hint: the animal that is attacking}
  together: {hint: "whom to wait for, so as to attack an animal together"}
  scent: {words: [smell, nose]}
  strength: {words: [str]}
  agility: {words: [agi, dex]}
  wounds:
    words: [injuries]
    headings: [wound level]
    hint: This is how badly you are hurt, not hit points. 0 is unhurt, and 5 is the worst.
  age: {units: [moon, moons], headings: [moons, age in moons]}
  size:
    options:
      small: {words: [little]}
      large: {words: [big]}
  season:
    options:
      spring: {words: [newleaf, new-leaf]}
      summer: {words: [greenleaf, green-leaf]}
      autumn: {words: [fall, leaf-fall, leaffall]}
      winter: {words: [leaf-bare, leafbare]}
  weather:
    options:
      sunny: {words: [sun, sunshine]}
      cloudy: {words: [clouds]}
      fog: {words: [foggy, mist, misty]}
      wind: {words: [windy, breeze]}
      rain: {words: [rainy, raining, its raining]}
      drizzle: {words: [light rain]}
      snow: {words: [snowy, snowing, its snowing, snowfall]}
      snowstorm: {words: [heavy snow]}
      strong wind: {words: [gale]}
      heavy rain: {words: [downpour, pouring rain]}
      thunderstorm: {words: [storm, thunder]}
  temperature: {words: [temp], units: [degree, degrees, C]}
  build:
    options:
      bigger: {words: [larger]}
  approach:
    options:
      stalking: {words: [stalk, stalks, follow, follows, following, tailing]}
      sneaking: {words: [sneak, sneaks, creep, creeps, creeping]}
      eavesdropping: {words: [eavesdrop, eavesdrops, overhear, listen in]}
  circumstances:
    options:
      night: {words: [nighttime, at night, by night, tonight, in the dark]}
      kit: {words: [kitten]}
  quarry: {words: [prey]}
  herbs:
    parts: [leaf, leaves, root, roots, flower, flowers, petals, seed, seeds, berries, stem, stems, stalks, juice, fresh]
    unclear:
      mint: [catmint, watermint]
    options:
      cobweb: {words: [spiderweb, spider web]}
      fir needles: {words: [pine needles]}
      catmint: {words: [catnip, cat mint]}
      watermint: {words: [water mint]}
      nettle: {words: [stinging nettle]}
      chamomile: {words: [camomile]}

actions:
  hunt:
    title: Hunt
    words: [hunt, hunt roll, hunt check]
    synonyms: [hunts, hunting]
    hinted: [catch, fishing, pounce, track]
    help: First a roll to find prey, and if there is some, a roll to pounce.
    examples:
      - "[hunt scent=2 weather=rain]"
      - "[hunt for a squirrel scent=1 hunting=2 agility=1 stealth=1 wounds=1]"
    prepositions: {for: quarry}
  herbs:
    title: Gathering herbs
    words: [herbs]
    synonyms: [herb, gather herbs, gathering herbs, find herbs, collect herbs, pick herbs, picking herbs,
      collecting herbs, herb gathering, herb hunt]
    hinted: [gather, gathering, forage, foraging, collect, look for, looking for, search for, searching for]
    help: One roll for each herb that you name. Not everything grows in winter.
    examples: ["[herbs moss, catmint, cobweb scent=1 healing=2]"]
  attack:
    title: Attack
    words: [attack, attack roll]
    synonyms: [attacks, attacking, counterattack]
    hinted: [atk, fight, fight with, bite, claw, swipe, spar, lunge, strike at, pounce on, tackle, slash,
      bites, swipes at, lunges at, strikes at, slashes at]
    help: >-
      The dice wait until the target defends in the same topic. The damage is the difference between
      the rolls. Several cats' blows at one target add up. An animal's roll is made at once.
    examples:
      - "[attack Flint strength=2 bigger age=30]"
      - "[attack the fox with Flint, strength=2]"
    prepositions: {at: target, "on": target, against: target, vs: target}
  defence:
    title: Defence
    words: [defend, defence, defense, dodge, defend myself, dodge the attack, dodge it]
    synonyms: [defends, defending, dodges, dodging, defends herself, defends himself]
    hinted: [def, block, parry, evade]
    help: The answer to an attack. You may strike back in the same post.
    examples:
      - "[defend agility=1 age=60]"
      - "[defend against the fox agility=2]"
    prepositions: {against: from}
  other:
    title: Check
    words: [check]
    synonyms: [skill check]
    hinted: [sneak, sneak past, sneak up, stalk, eavesdrop]
    help: Any other attempt. Only what the tag names counts, and one skill at most.
    examples:
      - "[check stalking night kit]"
      - '[check agility=2 bonus=+1 reason="the wind is in my face"]'
  dice:
    title: Dice
    words: [roll, dice, roll dice, dice roll, roll the dice]
    synonyms: [rolls, rolling, r, flip a, flips a, toss a, tosses a]
    hinted: [throw]
    help: Plain dice, with no rules.
    examples: ["[roll 2d6+1]", "[roll 1d20]"]
  help:
    help: More about any action.
    examples: ["[help hunt]"]

fights:
  animals:
    fox: {words: [vixen]}
    dog: {words: [hound]}

# The cats' words, in place of the general ones.
orders:
  scene:
    help: Set the season and the weather for the whole forum, or for one topic with the word “here”.
    example: "[gm season=winter weather=snowstorm temperature=-12]"
  clear: {example: "[gm here clear weather]"}
  sheet: {example: "[gm sheet Alder player=7 clan=Thunder scent=2 age=30]"}
  heal:
    help: Take away all damage and wounds, or only so much damage with a number after the name. “Everyone” may stand for the name.
    example: "[gm heal Alder]"
  moon: {words: [moon, new moon], help: Make every cat a moon older., example: "[gm moon]"}
  archive:
    help: Take a sheet out of the game (editing it brings it back), or an animal that you added.
    example: "[gm archive Alder]"
  animal: {words: [foe, add animal], help: Add an animal whose dice the bot rolls., example: "[gm animal raccoon]"}
  recompute: {example: "[gm recompute 214 scent=3 reason=the sheet was out of date]"}
  spend: {help: Take out what a clan has eaten or used., example: "[gm spend Thunder prey=3, cobweb=1]"}
  stock: {example: "[gm stock Thunder prey=3, cobweb=1]"}
  clan:
    words: [rename, rename clan]
    help: Change a clan's name. Its cats and stores stay with it.
    example: "[gm rename clan Thunder name=Storm]"

language:
  everyone: [everyone, everybody, all, all cats, every cat]
  cat: [cat]
  animal: [animal]

texts:
  empty_list: "List what to look for, with commas between, such as: moss, cobweb."
  animal_bonus: animal
  not_prey: In these rules the {animal} is a foe and not prey, so this has to be an attack.
  no_attack: "This topic has no attack to answer. If an animal is attacking, name it, as in “defend against the fox”."
  unknown_clan: No sheet has the clan “{name}”.
  scene_unset: nothing, so the calendar gives the season and the players give the weather
  healed: "Healed of all damage and wounds: {cat}."
  moon: A moon has passed. The age went up on {count:sheet|sheets}.
  animal_is_cat: A cat or a player already goes by “{name}”.
  animal_removed: The animal “{name}” is out of the game.
  animal_joined: The animal “{name}” is in the game.
  animal_added: "The animal “{name}” is in the game, and adds {bonus} to its rolls."
  no_clan: No clan
  log_columns: "No.;Time;Topic;Cat;Action;Tag;Roll;Result;Damage;Note;Flags;Post"
  desk_cat: Cat
  desk_scene: Weather
  desk_scene_title: Season and weather
  desk_scene_same: It is the same everywhere for now. A cave or a mountain, say, can have weather of its own.
  desk_moon: A moon has passed
  desk_moon_about: Every cat that has an age gets a moon older.
  desk_moon_confirm: Add a moon for everyone
  desk_rename: Rename the clan
  desk_animals: Animals
  desk_animal_add: Add an animal
  desk_animal_example: raccoon
