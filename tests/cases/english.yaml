# English as people type it. The tags and what they should mean are model-written.

- name: a hunt in a sentence
  rules: classic-en
  text: ["[Hunt for a mouse in the rain]", "[I’m hunting a mouse, it's raining]", "[hunt a mouse, weather is rainy]"]
  dice: [1, 1]
  expect: [{action: hunt, modifiers: [{rain: -1}], says: a mouse}]
- name: a hunt as a list
  rules: classic-en
  text: ["[hunting, scent 2, heavy rain, leaf-bare]", "[hunt roll: scent of two, downpour, leaf bare]"]
  dice: [1, 1]
  expect: [{modifiers: [{scent: 2, heavy rain: -2}], says: winter}]
- name: an article before the target
  rules: classic-en
  text: ["[attack the fox]", "[she attacks a vixen!]", "[attack roll vs the fox]", "[attack target=‘fox’]"]
  dice: [1, 1, 1, 1]
  expect: [{cats: [Player, fox], notes: []}]
- name: what is said of the target isn't the attacker's
  rules: classic-en
  text: ["[attack the big fox]", "[I attack the fox’s big paw]"]
  dice: [1, 1, 1, 1]
  expect: [{cats: [Player, fox], totals: [2, 7], says: [Taken as description, “big]}]
- name: a possessive names the target
  rules: classic-en
  text: "[I attack Flint's paw][defend who=Flint]"
  dice: [1, 1, 1, 1]
  expect: [{cats: [Player, Flint], says: “paw”}]
- {name: another fox, rules: classic-en, text: ["[attack the second fox]", "[attack the 2nd fox]"], dice: [1, 1, 1, 1], expect: [{cats: [Player, "fox #2"]}]}
- {name: an ally, rules: classic-en, text: "[attack the badger with Flint]", expect: [{status: waiting, says: "allies: “Flint”"}]}
- {name: a defence, rules: classic-en, text: ["[defend against the fox]", "[dodge the fox]"], dice: [1, 1, 1, 1], expect: [{cats: [fox, Player]}]}
- name: herbs in the plural
  rules: classic-en
  text: ["[herbs: poppy seeds and moss]", "[gather herbs: poppies & some moss please]"]
  dice: [6, 6, 6, 6]
  expect: [{says: ["poppy: 6", "moss: 6"]}]
- {name: an apostrophe in a herb, rules: classic-en, text: "[herbs lamb’s ears]", dice: [6, 6], expect: [{says: "ear: 6"}]}
- {name: the setting counts, rules: classic-en, text: "[check sneak past the guard at night]", dice: [1, 1], expect: [{modifiers: [{night: 1}]}]}
- name: a word of prose doesn't
  rules: classic-en
  text: ["[check dig through the snow]", "[check clear the path]", "[check look at the sun]", "[check carry the kit]"]
  dice: [1, 1]
  expect: [{totals: [2], says: Taken as description}]
- {name: the worse die, rules: classic-en, text: ["[roll d20 with disadvantage]", "[roll 2d20 keep the lowest]"], dice: [3, 17], expect: [{totals: [3]}]}
- {name: a die in words, rules: classic-en, text: ["[roll a die]", "[roll a six-sided die]", "[rolls a d6]"], dice: [4], expect: [{totals: [4]}]}
- {name: a key that is a word of prose, rules: classic-en, text: "[attack the fox who is bigger]", expect: [{status: refused, fix: ""}]}
- {name: a slip, rules: classic-en, text: ["[hnut]", "[hunr]", "[roll to hunt]", "[hunt after the rain]"], expect: [{status: refused, fix: "[hunt]"}]}
- {name: a slip that is a word, rules: classic-en, text: "[attach the fox]", expect: [{status: refused, fix: "[attack the fox]"}]}
- {name: a word that sounds the same, rules: classic-en, text: "[role d20]", expect: [{status: refused, fix: "[roll d20]"}]}
- {name: the skill first, rules: classic-en, text: "[stealth check]", expect: [{status: refused, says: “check”}]}
- {name: a blow at a cat, rules: classic-en, text: ["[bites Flint]", "[swipes at Flint]"], expect: [{status: refused, fix: "[attack Flint]"}]}
- {name: a blow at an animal, rules: classic-en, text: "[lunges at the fox]", expect: [{status: refused, fix: "[attack the fox]"}]}
- {name: tracking prey, rules: classic-en, text: "[track a rabbit]", expect: [{status: refused, fix: "[hunt a rabbit]"}]}
- {name: using a herb, rules: extended-en, text: "[use cobwebs on Bob]", expect: [{status: refused, says: “treat”}]}
- {name: a saving throw, rules: armour-en, text: "[dex save DC 15]", expect: [{status: refused, says: “check”}]}
- {name: a saving throw first, rules: armour-en, text: "[saving throw dex 1 DC 15]", dice: [13], expect: [{action: check, success: false}]}
- {name: another game's skill, rules: armour-en, text: "[perception check]", expect: [{status: refused, fix: "[check]"}]}
- name: a rest
  rules: armour-en
  text: ["[gm sheet Martha health=1] [long rest who=Martha]", "[gm sheet Martha health=1] [take a short rest who=Martha]"]
  dice: [3]
  expect: [{action: rest, says: health 1 → 4}]
- {name: a potion, rules: armour-en, text: "[gm sheet Martha health=1] [drink a healing potion who=Martha]", dice: [1, 3], expect: [{says: health 1 → 7}]}
- {name: a verb in two parts, rules: moves-en, text: "[gm sheet Bob health=1] [patch Bob up]", dice: [4, 4], expect: [{action: patch, says: "Bob: health 1 → 2"}]}
- {name: a coin, rules: dice-en, text: ["[flip a coin]", "[tosses a coin]", "[r 1d2]"], dice: [2], expect: [{totals: [2]}]}
- {name: a chat bot's roll, rules: classic-en, text: ["[r 1d20]", "[/r d20]"], dice: [17], expect: [{totals: [17]}]}
- {name: a herb out of season, rules: classic-en, text: "[herbs poppy winter]", expect: [{says: You won't find any poppy right now}]}
- {name: a dropped die, rules: dice-en, text: "[roll 2d6dl1+1d4]", dice: [1, 5, 2], expect: [{says: "1 (dropped), 5"}]}
- name: a catch, and one hunt too many
  rules: extended-en
  text: "[hunt territory=river] [hunt]"
  dice: [4, 4, 4, 4, 1]
  expect: [{says: "You get: fish."}, {status: refused, says: The rules allow 1 try at “Hunt” per post.}]
