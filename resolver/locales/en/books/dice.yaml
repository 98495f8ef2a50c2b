# Dice and nothing else: no skills, hunts or fights. It suits any forum that wants rolls which
# can't be faked.
#
# This file gives `dice` its English words, and needs no editing: begin a file of your own with
# `extends: dice-en`.

extends: dice
locale: en

translate:
  Просто кубики: Plain dice
  Кубики: Dice

actions:
  dice:
    words: [roll, dice]
    synonyms: [rolls, rolling, r, flip a, flips a, toss a, tosses a]
    help: >-
      2d6 means two six-sided dice. After them you may put a modifier (+1), how many of the highest
      to keep (kh3), a total to reach (>=15) and what the roll is for. Begin with x3 for three rolls.
    examples:
      - "[roll 2d6+1]"
      - "[roll 1d20 jumping the stream]"
  help:
    help: More about the dice.
    examples: ["[help roll]"]

orders:
  # An order with an empty help is of no use here.
  scene: {help: ""}
  clear: {help: ""}
  heal: {help: ""}
  moon: {help: ""}
  animal: {help: ""}
  force: {help: ""}
  recompute: {help: ""}
  spend: {help: ""}
  clan: {help: ""}
  sheet: {help: "Create, change or show a character. Nobody needs a sheet to roll."}
  archive: {help: Take a sheet out of the game (editing it brings it back).}
  approve: {help: Approve a held roll.}
  decline: {example: "[gm decline 214 reason=the tag was edited in later]"}
  void: {help: Void a roll.}
  summary: {help: Show how many rolls reached their target.}

texts:
  help_intro: Write a tag in your post, and the answer appears in the same topic.

examples:
  - {tag: "[roll 2d6+1]", dice: [3, 4], totals: [8]}
  - {tag: "[roll 4d6kh3]", dice: [1, 4, 5, 6], totals: [15]}
  - {tag: "[roll 1d20+2>=15 jumping the stream]", dice: [13], success: true}
