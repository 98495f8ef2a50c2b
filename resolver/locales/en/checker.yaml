# The page on which a player checks dice. What is in braces is filled in.
title: Check the dice
lead: Paste the bot's reply and the keys post. Your browser does the working, and sends nothing anywhere.
no_script: To check a roll, turn on JavaScript in your browser.
reply: 1. The reply with the roll
reply_hint: Copy it down to its last line, the one with the § sign. A whole page of the topic will do.
keys_post: 2. The keys post
keys_hint: It is in the keys topic. Best copy that whole page.
round: 3. The beacon's round
round_hint: Open the round by the link below, and copy all that is there.
clear: Clear
limits_title: What this page can't know
limits:
  - Whether the modifiers, skills, thresholds and any advantage are right. It takes them as the reply gives them.
  - Whether the words about the outcome are right, or anything shown in grey italics.
  - Whether a whole roll has gone from the topic, or a whole line was cut from a reply or added to it.
  - Whether the roll came after its key's fingerprint, and before the key itself. Look at the posts' dates, and for marks of editing.
rules: The page knows how many dice each stage takes from the game's rules (“{title}”).
save: Save this page.
save_why: The file works offline, and nobody can change your copy.

# Verdicts
match: Matches
mismatch: Doesn't match
doubt: Not fully checked
waiting: Needs its key
secret: Secret roll
count: "{verdict}: {count}."
diceless: "Answers with no dice: {count}."
nothing: No rolls found. Paste the bot's reply down to its last line, the one with the § sign.
too_long: That is too much text, so nothing was checked. Paste one page of the topic at a time.
failed: The check didn't work. Try pasting only the reply, or opening this page in another browser.

# The key
key_promised: Key {name} agrees with its fingerprint in the keys topic.
key_named: >-
  Key {name} fits its name, but wasn't compared with its full fingerprint. For that, also paste the
  post that announced this key.
key_false: The key or the fingerprint given for {name} is the wrong one. They don't fit each other, or that name.
key_cut: Key {name} or its fingerprint wasn't copied whole. Each has 64 characters.
key_due: Key {name} is published on {day}. Paste the new keys post then. If it can't wait, ask the GM to change the key sooner.
key_secret: Key {name} is published when the next one takes over. If the keys topic already has a newer post, paste that.
key_elsewhere: >-
  Paste the post from the keys topic that publishes key {name}. If there is none yet, paste the
  latest, which says when to expect it.

# The beacon
key_alone: This roll was made with the key alone, without the public beacon. The admin could have known it in advance.
round_unchecked: >-
  Check the beacon's round too, since a made-up one could give any dice. Open it and paste its text into
  box 3, or see for yourself that its randomness begins with {seed}.
round_real: The beacon did publish the number {seed}.
round_false: The reply gives {seed} for this round, but the beacon published {real}.
round_link: Open round {number}
round_time: >-
  The round came out on {when}. That should be a few seconds after the post, its edit or the GM's
  decision. An earlier round could have been known, and a much later one picked.
own_beacon: The beacon at {host} isn't drand's usual one. Whoever runs it can know its rounds in advance.
no_round: No round could be read in box 3. Copy all the text of the round's page.

# A reply's lines
same_faces: "On {notation} the key gives {faces}. The total is {total}."
wrong_faces: "The key gives other dice here: {faces}."
wrong_total: The dice are right, but the total should be {total}.
wrong_count: The key gives {faces}, but these dice are counted wrongly.
wrong_outcome: The words about the outcome contradict the total of {total}.
other_dice: These numbers agree with the key, but the rules roll {asked} here. Ask the GM whether the rules have changed.
unknown_stage: These numbers agree with the key, but this page knows no stage “{stage}”. How many dice it takes, and which, wasn't checked.
altered_name: >-
  The key gives other dice: {faces}. But a reply alters brackets, § and smilies, so the stage may
  have had another name. Show this roll to the GM.
start_cut: The start of this line may be missing. Copy the reply again, from its heading.
stopped_early: It says that the roll reached the limit of dice, but the rules set another limit.
unread: This looks like a roll, but couldn't be read. It wasn't checked.
same_totals: The attack and the defence are carried over correctly. The damage wasn't checked.
same_damage: The attack, the defence and the damage all add up.
wrong_exchange: By the lines above, the attack is {attack} and the defence is {defence}.
other_damage: By the rules, the damage here is {damage}. Ask the GM whether they have changed.

# A whole answer
secret_roll: The reply shows no dice, so there is nothing to check. Only the GM sees them.
no_dice: No dice could be read in this reply. Copy all of it, with its heading.
cut_short: The reply's last line is cut short. Copy it to its end, with the key's name.
part_missing: Some lines of this fight are missing. If the reply runs over several posts, paste them all.
extra_line: The reply has a line of dice too many. It repeats another, or has no request of its own.
other_checksum: >-
  The checksum in the last line doesn't fit these rolls. Either only part of the reply was pasted,
  or it was edited.
stray: These lines lack the reply's last line, the one with the § sign. They can't be checked without it.
by_eye: The dice and sums were checked. The modifiers, the outcome and the number of the post that asked ({posts}) are yours to check.
tell_gm: Make sure that the text was copied unchanged, then show this roll to the GM.
working: Show the working
working_how: >-
  Each die takes the HMAC-SHA256 of its line below. The first four bytes make a number. Its remainder
  on division by the die's sides (mod), plus one, is the face.
working_round: First the key is mixed with the round. The HMAC-SHA256 of “beacon|{number}|{seed}” serves as the key.
