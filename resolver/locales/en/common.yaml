# What every English rulebook stands on: the service keys, the GM's orders and all that the bot says.
# No one game's words are here. A rulebook may replace any line under the same name.

keys:
  who: {type: name, role: actor, hint: "whose roll it is, if you play several characters"}
  target: {type: name, role: target, hint: the name of a character or a foe}
  from: {type: name, role: attacker, words: [against, vs], hint: the foe that is attacking}
  together: {type: name, role: allies, many: true, words: [ally, allies], hint: "whom to wait for, so as to attack a foe together"}
  sparring:
    type: choice
    role: sparring
    hint: add this word to an attack, and no damage is recorded
    options:
      sparring: {words: [training], synonyms: [spar, practice, playfully, for fun, claws sheathed]}
  reason: {type: text, role: reason, words: [because]}

  # These are needed only in the GM's orders and in a table of sheets.
  name: {type: name, role: name, headings: [character, character name, cat, cat name]}
  former: {type: name, role: former, many: true, headings: [former names]}
  player: {type: name, role: owner, words: [account, owner], headings: [player id]}
  # A key of your own with this role takes its place: `pack: {type: name, role: clan}`.
  group: {type: name, role: clan, words: [clan]}
  damage: {type: number, role: damage, max: 9999}
  topic: {type: number, role: topic, min: 1, words: [thread]}
  flag: {type: number, role: flag, min: 1}

actions:
  help:
    kind: help
    title: Help
    words: [help]
    help: Add the name of an action to learn more about it.
  show_sheet:
    kind: help
    shows: sheet
    optional: true
    title: Sheet
    words: [sheet, sheet for]
    synonyms: [my sheet, stats, my stats, show sheet, show my sheet]
    help: Your values as they stand now.
  show_stores:
    kind: help
    shows: stores
    optional: true
    title: Stores
    words: [stores, stores for, stores of]
    synonyms: [our stores, clan stores]
    help: What is in the shared stores now.
  gm:
    kind: order
    title: The GM's orders
    words: [gm]
    help: These tags work only in a GM's post.

orders:
  scene:
    words: [set]
    help: Set the scene for the whole forum, or for one topic with the word “here”. Write values as a player would. With none, it shows the present ones.
    example: "[gm here]"
  clear:
    words: [clear, reset]
    help: Forget what was set, either all of it or what you name.
    example: "[gm here clear]"
  sheet:
    words: [sheet, sheet for, sheet of, new sheet, create sheet, edit sheet, show sheet]
    help: Create, change or show a sheet. The key “name” renames it.
    example: "[gm sheet Mira player=7]"
  heal:
    words: [heal, cure]
    help: Restore all health, or only so much with a number after the name. “Everyone” may stand for the name.
    example: "[gm heal Mira]"
  moon:
    words: [age everyone, moon, new moon]
    help: Add one to the age on every sheet.
    example: "[gm age everyone]"
  archive:
    words: [archive, retire]
    help: Take a sheet out of the game (editing it brings it back), or a foe that you added.
    example: "[gm archive Mira]"
  animal:
    words: [foe, animal, creature]
    help: Add a foe whose dice the bot rolls.
    example: "[gm foe bandit]"
  approve:
    words: [approve, approve roll]
    help: Approve a held roll, with other values if you like, or a find that isn't in the catalogue.
    example: "[gm approve 214]"
  decline:
    words: [decline, reject, decline roll]
    help: Decline a held roll.
    example: "[gm decline 214 reason=the bonus is too high]"
  force:
    words: [force, force the defence, force defence, force defense, defend]
    help: Roll the defence, from the sheet, for someone who doesn't answer an attack.
    example: "[gm force 214]"
  void:
    words: [void, cancel, undo, void roll, cancel roll, cancel attack]
    help: Void a roll or a waiting attack.
    example: "[gm void 214 reason=posted in the wrong topic]"
  recompute:
    words: [recompute, recalculate, recompute roll]
    help: Work a roll out again with the same dice, from new values or a corrected sheet.
    example: "[gm recompute 214 reason=the sheet was out of date]"
  dismiss:
    words: [dismiss, checked]
    help: Clear a roll's flags and change nothing.
    example: "[gm dismiss 214]"
  alike:
    words: [dismiss alike]
    help: Clear a flag together with all its repeats.
    example: "[gm dismiss alike flag=12]"
  pause:
    words: [pause, pause rolls, pause the game]
    help: Stop the rolls. Requests wait until the pause is over.
    example: "[gm pause]"
  resume:
    words: [resume, unpause, resume rolls, resume the game]
    help: End the pause.
    example: "[gm resume]"
  practice:
    words: [practice, practice topic]
    help: Make this a practice topic, where rolls count for nothing.
    example: "[gm practice]"
  play:
    words: [play, game topic]
    help: Make this a game topic again.
    example: "[gm play]"
  spend:
    words: [spend]
    help: Take from the stores what was used without a roll.
    example: "[gm spend North supplies=3]"
  stock:
    words: [stock, restock]
    help: Add to the stores what came without a roll.
    example: "[gm stock North supplies=3]"
  fights:
    words: [fights, open fights]
    help: List the unfinished fights, with who is hurt and who has yet to defend.
    example: "[gm fights]"
  promote:
    words: [promote, promotion, promotions]
    help: Show who is due a promotion. With a name, confirm it.
    example: "[gm promotions]"
  clan:
    words: [rename, rename group, rename clan]
    help: Change a name that several sheets share. Its members and stores stay.
    example: "[gm rename North name=West]"
  summary:
    words: [summary, summary for, summary of]
    help: Show stores and successes, for all or for the one you name. You may add a period, such as “for the week” or “from 2026-12-01 to 2026-12-15”.
    example: "[gm summary]"
  rotate:
    words: [rotate, new key]
    help: Change the dice key and reveal the old one.
    example: "[gm rotate]"

language:
  everyday: true
  direct_objects: true
  day_first: false
  fillers: [a, an, the, some, my, in, "on", at, with, under, during, for, of, to, from, near, by, around, along, roll]
  conjunctions: [and]
  here: [here]
  nothing: [none, "no"]
  cat: [character, cat]
  animal: [foe, animal, creature]
  asides: [without, if, unless, after, before, until, not, "no", despite]
  signs: [plus, minus, penalty, dc, subtract, highest, lowest, best, worst, higher, lower, reroll, double, half, sided]
  totals: [total, totals, sum]
  id_headings: [sheet number, sheet id]
  not_ours: [attach, attaching, bunting, cheek, chick, chock, chuck, collects, defenses, depend, depending, depends,
    diced, dices, dicey, dick, die, dike, dime, dine, dire, dishing, dive, dodged, dodger, dodgers, dodgy, dogging,
    dolling, eavesdrops, fathering, foraged, forager, forages, foraying, forging, gatherings, haunt, haunting, heap,
    held, hell, helm, hemp, herds, heres, heros, hers, hinting, hun, hung, hunk, hurt, hurting, hut, kelp,
    lathering, lodging, lolling, polling, pounced, pounces, punting, rill, rofl, roil, roiling, role, scores, sheen,
    sheep, sheer, shores, shunting, skeet, sleet, snores, sores, spores, stares, stokes, stoles, stones, stored,
    storey, storeys, stories, storks, storms, stoves, sweet, tolling, trolling, whelp, wishing, yelp,
    attack of, attack on titan, defence of, defense of, dodge ball, bite sized, dodges the question, r, throw,
    gathering, hunt of, save, saves, saving, risk of, rest of, rest in peace, rest assured, patch notes, patches of, patch of,
    bite the dust, bites the dust, bite the bullet, bites the bullet, bites my, swipes at my,
    track of, track 1, track 2, track 3, track one, track two, track three,
    time jump, jump in time, jump to the next, jump to next, jump to the present, jump to present,
    check this, check that, check it, check out, check in, check on, check up, check back, check below, check above,
    check mark, check please, check check, check mate, checks, check the server, check the chat, check chat,
    check my page, check page, check the tags, check tags, check notes, check my notes,
    roll over, rolls over, rolling over, roll of, roll call, roll credits, roll eyes, roll my eyes, rolling my eyes,
    roll her eyes, roll his eyes,
    roll their eyes, roll around, roll away, roll out, roll up, rolls up, rolling up, roll play,
    roll in, rolls in, rolling in, roll on, rolls on,
    rolling on, rolls to her, rolls to his, rolls with, rolling with, roll with it, roll with the, rolls a, rolling the,
    hunting patrol, hunting party, hunting grounds, hunting season, hunting dog,
    help desk, help wanted, help needed, helps, sheet of, sheet music, sheets, store,
    gm npc, gm note, gm notes, gm post, gm edit, gm only, gm comment, gm announcement, gm voice, gm hat, gm approved,
    gm says]
  chatter: [you, your, yours, ur, tomorrow, yesterday, later, soon, sorry, ooc, irl, post, posts, thread, reply, edit,
    link, discord, pm, pms, dm, dms, inbox, scene, below, incoming, list, npc, spelling, everyone, guys, anyone,
    someone, somebody, profile, profiles, bio, bios, signature, sig, siggy, avatar, ref, refs, app, tracker, plotter,
    rules, guidelines, faq, wiki, forum, forums, threads, topic, replies, edits, links, announcement, announcements,
    allegiances, timeline, timeskip, admin, admins, mods, typo, typos, grammar, formatting, spoiler, spoilers, tw, cw,
    pending, tba, tbd, tbc, wip, placeholder, brb, afk, hiatus]
  negations: [not, "no"]
  polite: [please, pls, plz, plox, thanks, thank you, thx, ty, kindly, lol, again,
    a bit of, a few, a bunch of]
  openers: [i, im, ill, we, he, she, they, will, wanna, gonna, want, wants, would, like, to, try, tries, trying, go,
    goes, going, let, lets, me,
    time, another, now, roll, rolling, make, makes, look, looks, looking, search, searches, searching, gather,
    gathers, gathering]
  sequels: [then, also, next, afterwards]
  pronouns: [i, me, my, mine, you, your, he, hes, him, his, she, shes, im, her, it, its, we, us, our, they, them,
    their, this, that, these,
    those, there, is, was, are, were, be, been, will, has, had, have, what, who, how, where, when, if, only, very, all, any,
    more, lots, many, too, etc, alone, behind, up, down, out, away, back, off, through, into, over]
  weather_in: [in, under, during]
  before_names: [at, "on", against, vs, from, with, alongside, as, together]
  for_whom: [as]
  equals: [is, to, of, at]
  with_whom: [with, alongside]
  at: [at, "on", against]
  oneself: [myself, self, me, himself, herself, themselves]
  everyone: [everyone, everybody, all, all characters]
  ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, other: 2}
  periods: {day: 1, week: 7, fortnight: 14, month: 30}
  during: [for the last, for the past, of the last, over the last, in the last, for last, for this, for the, for a,
    for, last, past, this]
  since: [from, since]
  until: [to, until, till]
  numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, hundred: 100}
  times: {twice: 2, thrice: 3, times: null, rolls: null, tries: null, attempts: null}
  notation:
    plus: +
    add: +
    minus: "-"
    multiplied by: "*"
    divided by: /
    halved: /2
    doubled: "*2"
    a die: d6
    four sided: d4
    six sided: d6
    eight sided: d8
    ten sided: d10
    twelve sided: d12
    twenty sided: d20
    coin: d2
    percentile: d100
    exploding: "!"
    reroll ones: r1
    keep highest: kh1
    keep best: kh1
    keep lowest: kl1
    keep worst: kl1
    keep the highest: kh1
    keep the best: kh1
    take highest: kh1
    take the best: kh1
    take the worst: kl1
    take the highest: kh1
    take the higher: kh1
    keep the lowest: kl1
    take lowest: kl1
    take the lowest: kl1
    take the lower: kl1
    drop the lowest: dl1
    drop the highest: dh1
    and keep the highest: kh1
    and drop the lowest: dl1
    drop lowest: dl1
    drop highest: dh1
    advantage: advantage
    adv: advantage
    disadvantage: disadvantage
    disadv: disadvantage
    dis: disadvantage

# Braces mark what is filled in. {count:day|days} makes the word agree with its number.
texts:
  # Rolls
  title_resolved: "Roll #{number}"
  title_refused: "Request #{number} not accepted"
  title_waiting: "Attack #{number}"
  title_held: "Roll #{number} awaits the GM"
  title_void: "Request #{number} withdrawn"
  status_resolved: Rolled
  status_refused: Tag not accepted
  status_waiting: Awaiting defence
  status_held: Awaiting the GM
  status_void: Voided
  post: post
  offline_author: Player
  key: key {name}
  practice: practice topic
  need: (needs {need})
  kept: "{kept} (rolled {all})"
  draw: "{face} on {notation}"
  drawn: "You get: {item}."
  cap: modifier cap
  plain_bonus: modifier
  found: "Found: {items}."
  found_nothing: Nothing found.
  no_rolls: No roll.
  labelled: "{name}: {value}"
  item_absent: "You won't find any {item} right now ({reason})."
  unstated: "{key} not given"
  only_description: "Taken as description, with no effect on the roll: {words}."
  uncatalogued: "Not in the catalogue: {items}. A find goes into the stores if the GM approves it."
  items_merged: "Already looked for in this post: {items}."
  unused: "No effect on this roll: {keys}."
  overruled_by_sheet: "The sheet has {key} {value} (the tag says {claimed})."
  overruled_by_topic: "In this topic, {key} is set to {value} (the tag says {claimed})."
  overruled_by_forum: "For the whole forum, {key} is set to {value} (the tag says {claimed})."
  overruled_by_damage: "The damage taken gives {key} {value} (the tag says {claimed})."
  claim_compared: "The “{key}” comparison uses the known values (the tag says “{claimed}”)."
  held: "{reason} The dice will be rolled once the GM approves."
  held_above: "The tag has {key} {value}, and anything above {limit} needs the GM."
  held_late: This tag was added after the post's dice were known.
  restored: This request already has its answer in the topic.
  already_settled: This tag has been dealt with, and editing it changes nothing. Write a new post.

  # Fights
  fight: Fight
  animal_bonus: foe
  exchange: "Attack {attack} against defence {defence}."
  damage: "Damage: {damage}."
  no_damage: No damage.
  total_damage: "{cat} has taken {damage} damage in all."
  points_left: "{cat} has {left} of {most} health."
  no_points_left: "{cat} has {left} of {most} health and can't fight on."
  waits_for: "Target: {cat}. The dice will be rolled after the defence."
  waits_for_anyone: No target was named. The dice will be rolled after the next defence in this topic.
  waits_for_stranger: "The attack awaits a defence, but nobody here goes by “{name}” yet."
  waits_for_allies: "Target: {cat}. Waiting for allies: {allies}."
  perhaps: Did you mean “{meant}”?
  attack_replaces: "The earlier attack #{number} is withdrawn."
  attack_changed: "The attack has changed. It was {before}, and is now {after}."
  not_sparring: A fight counts as sparring only when every attack says so.
  forced: The defence was rolled on the GM's order.
  void_replaced: replaced by a new attack
  void_edited: the tag was edited before the GM decided
  void_withdrawn: the tag or its post was deleted

  # What changed
  changes: "{whose}: {changes}."
  change: "{what} {was} → {now}"
  no_change: "{what} still {now}"
  nothing_changed: Nothing has changed.
  condition_on: now {name}
  condition_for: now {name} ({spell})
  condition_off: no longer {name}
  health: health
  nothing: none
  stores: Stores
  stores_of: Stores ({clan})
  beaten: "Beaten: {cat}."
  fallen: "{cat} is out of the fight until healed."
  rolls: "{count:roll|rolls}"
  posts: "{count:post|posts}"
  days: "{count:day|days}"
  hours: "{count:hour|hours}"
  secret: secret
  no_beacon: The drand beacon didn't come in time, so this was rolled with the key alone.
  secret_roll: This roll is secret. Only the GM sees how it went.
  no_dice: no dice to roll

  # Hints
  value_needed: This roll needs “{key}”, and neither the sheet nor the tag gives it.
  target_needed: This needs a target. Add a name to the tag, or “{key}=Name”.
  target_or_oneself: This needs a target. Add a name to the tag, or “{key}=Name”, or “myself”.
  target_lacks: The target has no “{key}” on record, and the roll needs it. Ask the GM to add it.
  in_archive: "{cat}'s sheet is archived, so rolls can't change it."
  cost_unmet: "Not enough {what}: this takes {cost}, and you have {have}."
  store_lacks: "Not enough {what} in the stores: this takes {cost}, and they hold {have}."
  store_empty: "The stores are out of {what}."
  no_stage: "There is nothing to roll in these circumstances. Check: {keys}."
  gm_only: "Only the GM rolls “{action}”."
  cooling_down: "“{action}” can't be done again yet. Still to wait: {left}."
  animal_out: "That fight ({cat}) is already won. If this is another one, number it: “second”, “third” or #2."
  limit_per_week: "The rules allow {limit:try|tries} at “{action}” per week."
  limit_per_season: "The rules allow {limit:try|tries} at “{action}” per season."
  limit_items: "“{action}” allows {limit:item|items} {period}, and you have {left} left."
  limit_item: "The rules allow {limit:try|tries} for “{item}” {period}."
  per_post: per post
  per_day: per day
  per_week: per week
  per_season: per season
  misspelt: Did you mean “{meant}” by “{word}”? If so, edit the tag in your post.
  unclosed: The tag has no closing square bracket. Add it in your post.
  too_long: The tag is longer than {limit:character|characters}. Please shorten it.
  too_many_tags: This post has more than {limit:tag|tags}, and the rest weren't read. Move them to a new post.
  over_limit: You can send at most {limit:tag|tags} an hour. This one and those after it won't be rolled, so write them again later.
  stray_quotes: The quote tags in this post don't match up, so it isn't clear whose words these are. If the tag is yours, write it in a new post.
  unknown_key: "“{word}” isn't a word the bot knows. This tag takes: {keys}"
  unknown_word: It isn't clear what “{word}” means here. Keep the story outside the brackets.
  wrong_layout: The tag seems to be typed in the wrong keyboard layout.
  number_needs_key: “{typed}” needs the word “{key}” before it.
  action_first: A tag has to begin with its action, “{meant}”.
  needs_preposition: “{word}” needs “{preposition}” before it.
  one_action: A tag holds one action. Give each its own brackets.
  one_roll: A tag holds one roll. Give each its own brackets, or add the dice up with a plus.
  one_attempt: One tag is one try. Take out “{words}”, and write another tag to try again.
  one_target: You can attack only one target. Leave one name in the tag.
  repeat_first: To roll several times, write x{count} before the dice.
  own_dice: The rules set the dice here, so leave out “{typed}”.
  has_rules: That has a tag of its own, “{action}”. For plain dice, say which, such as 2d6.
  not_prey: In these rules the {animal} is a foe, so this has to be an attack.
  for_whom: Say whose roll it is with “{key}=”.
  ally_how: Name an ally with “{key}=”.
  edge_of_one: “{words}” goes only with a single die, such as 1d20.
  not_an_item: “{word}” doesn't look like the name of a thing. List what to look for with commas, and put an unusual name in quotes.
  unclear_key: "“{word}” could be short for several words: {keys}. Write it in full."
  repeated: “{key}” is given twice. Keep one.
  no_value: “{key}” needs a value after it.
  bad_number: "“{key}” is a whole number from {low} to {high}, not “{typed}”."
  bad_value: "“{typed}” can't be read as a value of “{key}”."
  negative: “{key}” is never below zero. Take out the minus.
  bad_option: "“{typed}” isn't a kind of “{key}”. You can write: {options}"
  bad_name: A name can't be empty, or longer than {longest:character|characters}.
  stray_number: "It isn't clear what “{typed}” is for. Put one of these before the number: {keys}"
  one_skill: "Only one skill counts in this roll, and the tag names several: {skills}."
  choice_needed: "This roll needs “{key}”. You can write: {options}."
  bad_dice: Dice are written like 2d6+1 or 1d20. A roll may have up to {dice} dice, of 2 to {sides} sides.
  bad_plain_bonus: A modifier can't be more than {limit} either way.
  empty_list: List what to look for, with commas between.
  nothing_to_spend: List what to take from the stores, with commas between.
  long_list: One tag can look for at most {limit:thing|things}.
  near_item: >-
    The catalogue has no “{word}”, but it has “{meant}”. If that wasn't a typo, put the name in
    quotes, and it will be taken as written.
  unclear_item: "There is more than one kind of “{word}”. Which is it: {items}?"
  mixed_item: >-
    It isn't clear whether “{word}” is one name or several. Put commas between them, or one name in quotes.
  limit_per_post: "The rules allow {limit:try|tries} at “{action}” per post."
  limit_per_day: "The rules allow {limit:try|tries} at “{action}” per day."
  rolled_since: "You made the same request later in this topic, #{number}. Another try needs a new post."
  action_gone: The rules no longer have this action.
  unclear_name: "“{name}” could mean more than one. Say which: {cats}."
  by_number: "#{number} ({cat})"
  several_sheets: "You have several sheets: {cats}. Say whose roll this is."
  not_your_cat: "“{name}” isn't your character, and only the GM rolls for others. Yours: {cats}."
  own_target: You can't attack yourself. Name another target.
  no_attack: "This topic has no attack to answer. If a foe from the rules is attacking, name it with “from=”."
  no_attack_from: This topic has no attack by “{name}”. Check the name, or leave it out.
  attack_gone: "Attack #{number} was made under earlier rules and can't be rolled. The attacker has to write it again, and the GM can void it."
  out_of_fight: "{cat} has no health left, and can't fight until healed."

  # Dice notation
  dice_unclear: “{place}” after “{before}” isn't dice notation. Dice are written like 2d6+1.
  dice_unclear_start: Dice can't begin with “{place}”. They are written like 2d6+1.
  dice_unfinished: “{typed}” breaks off. Add a number at the end, or take out the last sign.
  dice_unclosed: “{typed}” has a round bracket that isn't closed.
  dice_name: The word “{name}” doesn't belong among dice. Only dice, numbers and signs can go there.
  dice_none: “{typed}” has no dice in it. They are written like 2d6+1.
  dice_mark_twice: “{group}” has the same rule (rerolling, exploding or keeping) twice. Keep one.
  dice_bad_keep: “{group}” can't keep or drop that many dice. At least one has to stay, and no more than were rolled.
  dice_bad_count: “{group}” may leave nothing to roll. Check the number of dice.
  dice_endless: “{group}” would never stop, and a roll may have up to {dice} dice.
  dice_zero: “{divisor}” may come to zero, and nothing can be divided by zero.
  dice_too_long: The dice are longer than {limit:character|characters}. Please shorten them. A roll may have up to {dice} dice.
  dice_too_deep: Brackets can go at most {limit:level|levels} deep.
  dice_too_many: A roll may have up to {dice} dice, and this could take more.
  dice_too_many_extra: A roll may have up to {dice} dice, and with rerolls and explosions this would take more.
  dice_too_large: This could come to more than {limit}, which is the limit. Use smaller numbers.
  dice_repeats: A roll can be repeated from 1 to {limit:time|times}.

  # What was rolled
  thrown: "{sum} (rolled {groups})"
  thrown_group: "on {die}: {faces}"
  thrown_fudge: "{face} as {value}"
  thrown_marked: "{face} ({marks})"
  die_added: extra
  die_replacement: new
  die_rerolled: rerolled
  die_dropped: dropped
  at_least: "{number} or more"
  at_most: "{number} or less"
  more_than: more than {number}
  less_than: less than {number}
  exactly: exactly {number}
  hits_counted: counting dice that show {test}
  hits: "Successes: {count}."
  target: (needs {test})
  target_met: Success.
  target_missed: Failure.
  dice_stopped: The roll reached its limit of dice, so rerolls and explosions stopped there.
  odds_places: Dice can explode or be rerolled many times over, so the odds are right to {places} decimal places.
  odds_repeats: The totals are for one roll of the {count}. It is a success if any of them succeeds.

  # Dice in the button
  button_more: Keeping, rerolls, target, repeats
  button_keep: keep
  button_highest: the highest
  button_lowest: the lowest
  button_kept: how many to keep
  button_reroll: reroll ones
  button_explode: an extra die for each top face
  button_compare: compare
  button_at_least: total at least
  button_at_most: total at most
  button_hits: count dice of at least
  button_target: with what number
  button_repeat: how many rolls
  button_bad_hits: Counting dice takes at least two of them, and no modifier.

  # Help
  help_title: Help · {about}
  help_intro: Write a tag in your post, and the answer appears in the same topic. If you have a sheet, you needn't give your skills.
  help_unknown: The rules have no action called “{word}”.
  help_need: "Needs: {need}."
  help_need_under: "Needs at most: {need}."
  help_from: "{low} or more."
  help_draw: "{stage}: drawn from a table."
  help_skills: "{keys}: 0 to {high}."
  help_range: "{low} to {high}."
  else: otherwise

  # Odds
  odds_none: There is no tag with a roll here.
  odds_many: Odds are for one roll or one exchange of blows, and this has several.
  odds_too_big: There are too many outcomes to count exactly. Use fewer dice or fewer sides.
  trial_no_sheet: There is no sheet for “{name}”, so only the tag's values and the starting ones are used.
  trial_done: "Only a trial: nothing has changed in the game"
  trial_order: A trial can set only the scene, a sheet or the stores. Other orders can't be tried, so nothing has changed.
  odds_fighter: Fighter {number}

  # The button on the reply form
  button_open: Roll
  button_insert: Insert the tag
  button_close: Cancel
  button_intro: Fill in only what you need. The bot rolls the dice once you have posted.
  button_search: Search, or type your own
  button_add: Add “{item}”
  button_count: dice
  button_sides: sides
  button_needed: "Please fill in: {key}."
  button_range: "“{key}” is a whole number from {low} to {high}."

  # The GM's orders
  order_done: Order carried out
  order_refused: Order not carried out
  not_gm: Only GMs can give orders.
  planted: A player hid this very order in a post, and it may have come to you in a quote. If it is yours, dismiss flag {number} and write it in a new post.
  order_unknown: It isn't clear what “{word}” means in this order. The tag “help gm” lists them all.
  order_incomplete: Something is missing from this order. Here is an example.
  order_extra: "“{word}” doesn't belong in this order. Here is an example."
  one_order: There are several orders here. Give them one at a time.
  reason_needed: Give a reason, which the players will see. Here is an example.
  unknown_topic: The bot isn't watching a topic numbered {topic}.
  which_topic: Give the topic's number, such as topic=12.
  unknown_roll: "The log has no roll #{number}."
  unknown_flag: There is no flag {number}.
  unknown_sheet: There is no sheet for “{name}”. To create one, give its player or a skill as well.
  similar_sheet: >-
    There is no sheet for “{name}”, but there is one for “{cat}”. Spell the name as the sheet does, or
    for a new character give the player (or player=none).
  signed_value: "The sheet has {key} {value}. Write the new value in full, with no plus or minus."
  sheet_was: "It was: {fields}."
  nothing_to_recompute: "With the same values, roll #{number} comes out the same. Say what to correct."
  unknown_cat: Nobody here goes by “{name}”.
  unknown_clan: No sheet has the group “{name}”.
  roll_moved: "#{number} has been replaced by roll #{successor}."
  wrong_status: "That can't be done to #{number} ({status})."
  being_rolled: "Request #{number} is waiting for the drand beacon and is about to be rolled. Give the order once the reply is there."
  request_changed: "The player has edited the tag of request #{number}. Look at it again first."
  out_of_date: Something here changed while the page was open. Nothing was done, so look again and repeat it if you still want to.
  stage_changed: "The stage “{stage}” has changed in the rules since roll #{number}. It can't be recomputed with the same dice, only voided."
  key_gone: "Request #{number} gives “{key}”, which the rules no longer have. Decline it, and the player can write it again."
  still_held: "Roll #{number} awaits your decision. Approve it or decline it."
  no_dice_kept: "The log doesn't hold the dice of roll #{number}, so it can only be voided."
  force_whom: "Attack #{number} has no known target. Add one to the order with “target=”."
  whose_value: "Use “who=” to say whose “{key}” to correct: {cats}."
  not_in_roll: "“{key}” has no effect on this roll. You can correct: {keys}."
  one_skill_more: "Only one skill counts in this roll, and that would make several: {skills}. Empty the one you don't want, or write {key}=none."
  items_all_gone: With no “{key}” there is nothing to roll for. Leave at least one.
  not_on_sheet: "A sheet doesn't hold “{key}”. It has: {keys}."
  not_in_store: "{clan}: that is more than there is. “{item}” in store: {left}."
  scene_forum: "Set for the whole forum: {scene}."
  scene_topic: "Set for the topic “{topic}”: {scene}."
  scene_unset: nothing
  sheet: "{cat}, sheet #{number}: {fields}."
  sheet_created: New sheet created.
  owner_unseen: The account “{name}” hasn't posted in a game topic yet. It gets the sheet with its first post.
  player_known: "{name} (id {id})"
  player_unseen: id {id} (no post in a game topic yet)
  record_returned: All that {player} had before this sheet is theirs again, with whatever those rolls gave or took.
  record_left: "The rolls that {player} made as this sheet stay on it: {numbers}. Void any that shouldn't count."
  record_handed_over: "{player} rolled as this sheet for over a week, so it keeps its whole history."
  sheet_revived: This sheet was archived, and is now back in the game.
  sheet_in_archive: This sheet is archived, and takes no part in rolls.
  name_shared: "Someone else has this name too, so tags will have to say #{number}."
  archived: "{cat}'s sheet is archived."
  healed: "Back to full health: {cat}."
  moon: Time has passed. The age went up on {count:sheet|sheets}.
  moon_oldest: "Already at the highest age: {cats}."
  clan_renamed: “{was}” is now “{clan}”, and keeps its stores.
  clan_merged: “{was}” and its stores are now part of “{clan}”.
  clan_empty: Nobody is left in “{clan}”, but it still has stores. If it has only changed its name, use the order “rename”.
  animal_is_cat: A character or a player already goes by “{name}”.
  animal_removed: The foe “{name}” is out of the game.
  animal_joined: The foe “{name}” is in the game.
  animal_added: "The foe “{name}” is in the game, and adds {bonus} to its rolls."
  approved: "Request #{number} is approved."
  confirmed: "The find from roll #{number} is now in the stores: {items}."
  cancelled_resolved: "Roll #{number} voided"
  cancelled_waiting: "Attack #{number} cancelled"
  cancelled_held: "Request #{number} declined"
  reason: "Reason: {reason}."
  recomputed: "Roll #{number}, recomputed with the same dice. It had been “{was}”."
  recomputed_as_then: The rules have changed since, so it was recomputed under the old ones.
  recomputed_further: "Newly rolled, with the same key: {stages}."
  recomputed_now: "Here is how things stand now. {changes}"
  promoted: "{cat}'s promotion “{name}” is confirmed."
  promotions_none: Nobody is due a promotion.
  to_copy: "{tag}"
  promotion_not_due: "{cat} isn't due that promotion."
  promotion_which: "{cat} is due several promotions. Choose one."
  promoted_to: "Now: {values}."
  corrected: "Corrected: {changes}."
  recompute_done: "Roll #{number} was recomputed, and is now #{successor}."
  force_pending: "The defence against attack #{number} will be rolled as soon as the drand beacon comes."
  force_done: "The defence against attack #{number} has been rolled."
  dismissed_roll: "The flags on roll #{number} are cleared."
  dismissed_but: "The earlier flags on roll #{number} are cleared, but there are new ones: {flags}"
  dismissed_flag: Flag {number} is cleared.
  dismissed_alike: "Flags cleared: {count}."
  paused: Rolls are paused. New requests will be answered when the GM resumes.
  resumed: The pause is over.
  queued: "Requests in the queue: {count}. They are rolled under the sheets and orders in force when the pause ends."
  practice_on: “{topic}” is now a practice topic. Rolls in it count for nothing.
  practice_off: “{topic}” is a game topic again.
  rotated: Key {name} is now in use. The one before it can be revealed.
  summary_empty: Nothing to count yet.
  summary_store: "{clan}, {tally}: {gained} gained, {spent} spent, {left} in store"
  store_short: "Short by: {items}. It had been spent before its roll was voided or recomputed."
  spent_items: "Taken out: {items}."
  summary_records: Successful rolls
  summary_record: "{action} {won} of {of}"
  summary_period: "From {first} to {last}."
  summary_flow: "{clan}, {tally}: {gained} gained, {spent} spent."
  bad_date: “{typed}” isn't a date that the bot can be sure of. Write it like 2026-12-01.
  backward_period: That period ends before it begins.
  healed_all: "Healed: {cats}."
  healed_nobody: Nobody needs healing.
  unknown_store: "The rules have no store or item called “{item}”. The stores are: {stores}."
  which_clan: "Say whose stores these are: {clans}."
  fights_none: There are no unfinished fights.
  fight_open: "In “{topic}”: {cats}."
  fight_waiting: "Attack #{number} ({cat}) awaits a defence."
  own_sheet: "{fields}."
  own_sheet_none: You have no sheet yet. The GM creates it.
  out_of: "{value} of {most}"
  left_of: "{name} ({left} left)"
  resting: "“{action}” needs a rest: {left} left."
  stores_empty: The stores are empty.
  store_holds: "{tally}: {left}"
  not_yours: You can name only your own character here.
  not_your_stores: Only the GM can see others' stores.
  own_sheet_blank: The sheet has nothing on it yet.
  help_cost: "Cost: {cost}."
  help_limit: "At most {limit} {period}."
  help_cooldown: "It needs a rest afterwards: {spell}."
  of_target: "the target's {what}"
  help_target: "It needs a target: “{key}=Name”."
  no_clan: No group

  # Flags for the GM
  flag_claim: "{cat}: the tag says {key} {claimed}, but the sheet has {value}."
  flag_calendar: The tag says {key} {value}, but by the calendar it is {usual}.
  flag_bonus: "The player gave themselves {key} {value}."
  flag_unknown: The catalogue has no “{item}”.
  flag_repeat: "{cat}: “{action}” more than once in a post."
  flag_afterthought: "The tag was added or mended when the player already knew how roll #{number}, of the same kind, had gone."
  flag_secret: "Not shown to the players: {roll}"
  flag_promotion: "{cat} is due the promotion “{name}”."
  flag_edited: The tag was edited after the roll.
  flag_returned: A deleted tag is back in its post.
  flag_reordered: The tags were reordered after the roll.
  flag_removed: The tag was taken out of its post after the roll.
  flag_deleted: The post was deleted after the roll.
  flag_repost: "The post with roll #{first} was deleted, and the same player made the same roll nearby, #{second}."
  flag_stale: "{cat}'s attack has waited over {hours:hour|hours} for a defence."
  flag_crossed: "{cat}'s attack was edited or added, and the defence was written before the bot had said so."
  flag_limit: "Approved beyond the limit. {limit}"
  flag_late_limit: "{cat}'s attack met its defence when the limit was already used up. {limit}"
  flag_unkeyed: "“{key}” has changed in the rules, so these no longer count: {values}. They are kept, and will count again if the old name comes back."
  flag_over_limit: "{name} sent more than {limit:tag|tags} in an hour. The rest got no answer."
  flag_bound: The sheet “{cat}” went to the account “{name}” (id {id}), because the name matched. Check that it is the right player.
  flag_renamed: The account “{was}” (id {id}) is now called “{name}”, like the player on the sheet “{cat}”. If it is that player, give them the sheet yourself.
  flag_topic_gone: "The topic with roll #{first} was deleted or hidden, and the same player made the same roll in another, #{second}."
  flag_not_gm: "{name} tried to give an order, and isn't a GM."
  flag_planted: "{name} put an order in a post with stray quote tags. Don't quote that post, or the order could pass for yours."
  flag_broken: An error in the bot kept it from reading this post. Check it yourself, and tell the admin.
  flag_history: The topic “{topic}” turned up with old tags in it. No dice were rolled for them.
  flag_moderated: A reply in “{topic}” is waiting for a moderator. Approve it on the forum.
  flag_no_beacon: The drand beacon didn't come in time, so this was rolled with the key alone. The admin could have foreseen such a roll. If it keeps happening, tell them.
  flag_forged_round: A forged round came in place of the drand beacon, so this was rolled with the key alone. The admin could have foreseen such a roll. Tell them about the forgery.
  flag_overtaken: Your order wasn't carried out, because an earlier roll changed the fight first. Look at it again.
  flag_restored: The data was restored from a backup. The reply was already in the topic, and the log agrees with it.
  flag_restored_bare: The data was restored from a backup. The reply was already in the topic, but its result isn't in the log, so check the damage and the stores.
  trouble_forum: The forum isn't responding. No request is lost, and each will be answered when it is back.
  trouble_login: The forum won't let the bot log in. The admin has to check its password.
  trouble_blocked: The forum won't let the bot post. There is a captcha, or the reply form has changed. The replies are kept. Tell the admin.
  trouble_section: The forum won't let the bot into section {id}. Tags there get no answer for now.
  trouble_unreadable: The topic “{topic}” can't be read.
  trouble_undeliverable: >-
    The bot can't reply in “{topic}”: it is locked or deleted, or won't take the post. Unlock it, and
    the replies will go out. If you dismiss this flag, they never will.
  trouble_refused: >-
    The forum won't take one of the replies in “{topic}”. The others aren't held up, and its text is in
    the log. If you dismiss this flag, the bot gives up on that one alone.
  trouble_moderated: "{which} Players can't see the bot's posts while they wait for a moderator. Ask the admin to exempt the bot."
  trouble_stuck: Replies are ready, but the bot hasn't managed to post one for a long time. None is lost. Tell the admin.
  trouble_challenge: The forum's bot protection is keeping our bot out. No request is lost, but this needs the admin.
  trouble_daemon: The bot has hit an error, and replies may be late. No request is lost. Tell the admin.
  trouble_cut_short: >-
    So many topics changed while the bot was down that it didn't reach the oldest. Tags in such a topic
    are answered when it gets a new post. Dismiss this flag once you have told the players.
  trouble_rules: "The rules file has a fault, so the earlier rules stay in force. {faults}"
  trouble_amendments: "The GMs' amendments no longer fit the rules file, so the earlier rules stay in force. Mend them on the desk, under “Rules”. {faults}"
  digest_title: For the GM
  digest_roll: "Roll #{number}."
  digest_flag: Flag {number}.
  digest_before: "Before: {tag}"
  digest_after: "After: {tag}"
  digest_tag: "Tag: {tag}"
  digest_alike: "And {count:more like it|more like it}."
  digest_rolls: "Rolls: #{numbers}."
  digest_more: The remaining {count:flag|flags} will come next time.

  # The desk's logins and amendments, in the audit trail
  login_act: logins to the desk
  gm_invited: A link to choose a password is made for {name}.
  gm_password: "{name} has chosen a password."
  gm_removed: "{name} can no longer log in."
  rules_act: an amendment to the rules
  rules_amended: Revision {number} of the amendments is in force.

  # Tables
  log_columns: "No.;Time;Topic;Character;Action;Tag;Roll;Result;Damage;Note;Flags;Post"
  log_not_counted: Not counted
  import_act: import of a table of sheets
  import_fault: "Row {row}, column “{column}”. {problem}"
  import_not_csv: "This file can't be read as a table: it is damaged, or of another kind. It has to be .xlsx, .ods or CSV."
  import_no_headings: The table doesn't begin with a row of headings that has a “{key}” column. If you typed the rows, put commas between the cells. If it is a CSV, check that the right tab was saved.
  import_too_long: The table has more than {limit:row|rows}.
  import_twice: "Row {row}: the column “{column}” appears twice."
  import_misspelt: "Row {row}: a sheet has no “{column}”. Did you mean “{meant}”?"
  import_beside: If these are two tables side by side, put one under the other, or paste them one at a time.
  import_extra_cells: "Row {row} has more cells than there are headings."
  import_repeated: The sheet “{cat}” was already in row {row}.
  import_other_cat: Number {number} belongs to the sheet “{cat}”, and this name to another. Correct the number or clear it.
  import_fault_across: Column {row}, row “{column}”. {problem}
  import_twice_across: "Column {row}: the row “{column}” appears twice."
  import_misspelt_across: "Column {row}: a sheet has no “{column}”. Did you mean “{meant}”?"
  import_repeated_across: The sheet “{cat}” was already in column {row}.
  import_place: Row {row}, “{label}”
  import_place_across: Column {row}, “{label}”
  import_tab: Tab “{tab}”
  import_on_tab: Tab “{tab}”. {text}
  import_old_excel: This is Excel's old format, or a file with a password. Save the table as .xlsx with no password.
  import_locked: The file has a password. Save the table without one.
  import_unpacks_big: Unpacked, the file is over {limit} MB. Copy the table of sheets into a new file, without the other tabs.
  import_too_heavy: The file is too much to read. Copy the table of sheets into a new file, without the other tabs.
  import_too_wide: Counting to its last value, the table has more than {limit:cell|cells}. Remove the columns that aren't needed.
  import_far_cell: "The tab “{tab}” is too big: its values reach row {row} and column {column}. Delete what is far from the table, or copy the table into a new file."
  import_no_reader: The server can't start its reader of .xlsx and .ods. Tell the admin, and meanwhile paste the rows or use CSV.
  import_open_quote: Row {row} opens a quote and doesn't close it, so the rows after it would all go into one cell.
  import_no_name: It isn't clear which column holds the names. Say which one is “{key}”.
  import_empty: There are no rows under the headings. Each sheet needs a row or a column of its own.
  import_undoes: "Play has changed “{key}”, and the table would undo that: {cats}. If it shouldn't, set that column to “new sheets only”."
  import_failed_formula: This is a formula with an error, or with no saved value. Mend it, or type the value.
  import_date: "This is a date: {typed}. The spreadsheet may have turned what you typed into one."
  import_years: “{typed}” is in years, and “{key}” isn't counted in years. Convert this value.
  import_bad_points: “{typed}” can't be the hit points left, which are from 0 to {most}.
  import_bad_link: “{typed}” doesn't tell the account. Give the username, the account's number or the address of its forum profile.
  import_two_players: “{typed}” is someone's username, and also the number of {name}'s account. Say what digits mean in this column.
  import_doubt_tab: Is the tab “{tab}” wanted? It seems to hold sheets.
  import_doubt_hidden: The tab “{tab}” is hidden. Should it be imported?
  import_doubt_hidden_cats: "Some sheets in the table are hidden, by hand or by a filter: {cats}. Should they be imported?"
  import_doubt_row: "Row {row}: is “{label}” a name or a label?"
  import_doubt_row_across: "Column {row}: is “{label}” a name or a label?"
  import_doubt_digits: In the column “{column}”, is “{typed}” a username or an account's number?
  import_doubt_units: The column “{column}” isn't in the units that the rules use for “{key}”. How should it be read?
  import_doubt_health: The column “{column}” looks like hit points, where more is better. But “{key}” is a level, where 0 is unhurt. Which does it hold?
  import_doubt_blanks: The column “{column}” has each name once with empty cells under it, as merged cells leave it. What do the empty ones mean?
  import_as_nothing: leave out
  import_as_years: "{key} in years (× 12)"
  import_as_left: hit points left
  import_as_nicks: "{key}; digits are a username"
  import_as_numbers: "{key}; digits are an id"
  import_as_down: "{key}; empty is as above"
  import_as_new: "{key}, new sheets only"
  import_row_sheet: a sheet
  import_row_skip: skip it
  import_row_group: the {key} of those below
  import_row_section: skip it and those below
  import_tab_read: import it
  import_tab_group: import it; its name is the {key}
  import_tab_skip: skip it
  import_hidden_read: import them too
  import_hidden_skip: skip them
  import_archived_skip: leave in the archive
  import_archived_revive: bring back from the archive
  import_archived_new: a namesake, with a new sheet
  import_skip_label: a label, not a sheet
  import_skip_implies: a label; the {key} of those below is {value}
  import_skip_total: a total or a note
  import_skip_above: above the headings
  import_skip_nameless: no name
  import_skip_gone: listed as “{label}”
  import_skip_archived: the sheet is archived
  import_skip_told: as you chose
  import_skip_no_table: no table of sheets
  import_skip_hidden: the tab is hidden
  import_skip_hidden_cat: hidden in the table
  import_skip_archive_tab: it looks like an archive

  # The desk's words that depend on the game's world
  desk_cat: Character
  desk_scene: Scene
  desk_scene_title: The scene
  desk_scene_same: It is the same everywhere for now. Any topic can have a scene of its own.
  desk_moon: Time has passed
  desk_moon_about: Every sheet that has an age gets one older.
  desk_moon_confirm: Age everyone
  desk_rename: Rename
  desk_animals: Foes
  desk_animal_add: Add a foe
  desk_animal_example: bandit

  # Dice keys
  keys_title: Dice key {name}
  keys_current: "Key {name} is in use from now on. Its SHA-256 fingerprint:"
  keys_next: "The next key will be {name}. Its fingerprint:"
  keys_retired: "Key {name} is retired. Here it is, to check any roll that names it:"
  keys_due: Key {name} will be published here on {day}.
  keys_checker: Check a roll in your browser
