# The practice forum's rules: the extended ones, but with tougher cats and a fox that can be beaten.

extends: extended-en
title: The practice forum's rules

# Prey doesn't depend on the territory: players say for themselves what they are after.
keys:
  territory: null

actions:
  hunt:
    help: First a roll to find prey, and if there is some, a roll to pounce. A post may hold only one hunt.
    examples: ["[hunt scent=2 weather=rain]", "[hunt for a squirrel]"]
    stages:
      Catch: null

fights:
  hit_points:
    max: 30
    wounds:
      - {from: 21, value: 0}
      - {from: 11, to: 20, value: 1}
      - {to: 10, value: 2}
  animals:
    fox: {health: 6, bonus: 2}
