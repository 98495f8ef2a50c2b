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
