# What is said of a faulty rulebook, on the command line and to the GM of an English forum.
# These aren't among a rulebook's texts, since a broken rulebook can't be asked for its words.

file: file {name}
line: line {line}
more: And {count:more fault|more faults}, which the command resolver check will show.
meant: Did you mean “{meant}”?
through: It comes in through the formula “{through}”.

# The YAML reader's faults.
unreadable: the file is missing, or can't be opened.
tabs: this line is indented with a tab. Use spaces.
twice: this section already has that name. Join the two entries into one.
too_large: the rulebook is too large. Shorten its lists and repeats.
too_deep: there are too many levels of indent, or an entry refers to itself.
not_yaml: this can't be read. Here and on the line above, check the indent, the space after the colon and that brackets are paired. Put a text in quotes if it holds a colon or starts with a bracket.

amendments_extend: this line isn't needed here and has no effect. Amendments always lie over “{name}”.

# The shape of a value.
too_many: has too many entries; the limit is {limit}.
too_many_in_all: the rulebook has too many entries in all; the limit is {limit}.
unknown_field: unknown key.
split_text: unknown key. If it is the rest of a text with a comma in it, put that text in quotes.
glued: put a space after the colon.
missing: this key is required.
empty: has no value. Give it one, or check the spelling of what it should remove.
blank: 'has nothing after it. Give it a value, delete the line, or write null to remove it from the rules. Inside braces, names that share a value go in quotes: "spring, autumn".'
no_by: "these cases need a line that says what chooses among them, such as `by: season`."
deep_by: "`by` nests no more than three deep. Move the inner choice under `formulas`, and name it here."
no_by_here: "`by` can't choose this. If it is a number, put the choice under `formulas`, and name it here."
not_mapping: "should hold indented `key: value` lines."
not_list: should be a list, with a dash before each item or all of them in square brackets.
too_short: should not be empty.
not_number: should be a whole number.
not_formula: should be a whole number, or a formula with no dice, such as need+3 or min(strength * 2, 10).
cut_formula: this formula breaks off at a comma. Put the whole of it in quotes.
not_faces: should be a number, or a list of them such as [1, 2, 3].
too_low: is too small; the limit is {limit}.
too_high: is too large; the limit is {limit}.
not_text: should be a text. Put it in quotes if it starts with a bracket or holds a colon.
not_bool: should be true or false.
not_one_of: "should be one of: {names}."
not_dice: should be dice, such as 2d6, 2d6+1d4, 4d6kh3, 5d10!>=8 or (strength)d6, that can be rolled to an end.
bad_value: this value can't be used here.

# References.
no_key: there is no “{name}” under `keys`.
no_key_or_stage: “{name}” is neither under `keys` nor an earlier stage of this action.
no_name: “{name}” is no number, and no name that a formula can use here.
no_modifier: “{name}” is neither under `modifiers` nor under `keys`.
no_option: "“{owner}” is never “{name}”. It can be: {names}."
no_case: nothing is given for {names}. Add a line for each, or one for `else`.
case_twice: “{name}” is given twice.
no_else: “{name}” can have other values than these. Add a line for `else`.
wrong_type: "“{name}” has to be a key of type: {names}."
needs_range: "“{name}” is a number: write one, or a range such as {range}."
out_of_place: has no effect together with `{other}`. Remove one of them.
needs: this needs `{other}` too.
backwards: runs from {low} down to {high}, so nothing fits it{case}.
service: the referee needs this. It can be given other words, but not removed.
role_taken: “{name}” already has this role.
month_taken: month {month} already belongs to “{name}”.
bad_action_name: an action's name is one word of letters, digits and _, other than “{name}”.
half_a_fight: "a fight needs an action of `kind: {kind}` too. Add one, or remove this one as well."
one_stage: an attack or a defence has exactly one stage, with no conditions and no draw.
bad_blank: "nothing can be put in for “{name}”. This text's blanks, in braces: {names}."
bad_forms: the noun in “{name}” has the wrong number of forms. This rulebook's language takes {count}, as in {example}.
noun_forms: amount:feather|feathers

one_measure: "give exactly one of rolls, posts and days, as in `posts: 3`. Set an inherited one to null."
no_conditions: "only a condition runs out. “{name}” needs `type: choice`, `many: true` and `record: sheet`."
cannot_heal: "healing resets only what is on the sheet: a number, or a choice with `many: true`."
plain_max: "only a number with `record: sheet` can have a formula or a choice here. Write a plain number."
two_healths: "damage comes off “{name}”, so `hit_points` would do nothing. Write `hit_points: null` under `fights`."
no_season: "the rules have no seasons. Give a scene's choice `role: season`, or give its options `months`."
no_limit: there is no limit to count for. Add per_post, per_day, per_week or per_season.
always_forbidden: a ban with no `when` or `unless` would forbid every tag. Say when it holds.

# Names in formulas, choices and conditions.
not_a_number: “{name}” holds words, so a formula can't count with it. Choose a number `by` it.
no_values: “{name}” always counts as 0, since none of its options has a `value`.
not_rolled: “{name}” hasn't been rolled at this point. Only an earlier stage of the same action can be named.
no_total_here: “{name}” is known only once a stage is rolled, in its `amount` and `add`. Elsewhere, name an earlier stage.
need_unknown: “need” has no value here. It is known only to the bands, modifiers and `add` of a stage that has one.
only_in_damage: “{name}” has a value only in `fights.damage`.
no_target_here: there is no target here, so “{name}” means nothing.
no_target_key: "“{name}” needs a target, and no key has `role: target`."
not_the_targets: "a target has no “{name}”: only what is on its sheet can be read."
targets_target: “{name}” itself reads the target, and a target has no target of its own.
not_on_sheet: "only what is on the sheet can be used here, and “{name}” has no `record: sheet`."
reserved_name: “{name}” already means something in formulas. Choose another name.
bad_formula_name: “{name}” can't be written in a formula. Use letters only, with _ between words.
circle: "this can't be worked out, since it depends on itself: {names}."
deep_formulas: more than {limit} formulas each name the next. Join some of them.
endless_then: "these conditions would follow each other for ever: {names}."
zero_divisor: divides by {divisor}, which may be zero. Write max(1, {divisor}), or give the key a `min`.
outside: is outside the limits of “{name}”, which are {low} to {high}. Change it, or the key's `min` or `max`.
starts_beaten: health starts at its `min`, so everyone would be out from the start.

# Cases and tests.
needs_case: "“{name}” is a number, so a case is a number or a range: 7, 6..11, ..5 or 12.."
outcome_not_total: here “{name}” means that stage's outcome ({names}). To test its total, give it a name under `formulas`.
cases_overlap: "an overlap: two cases hold {span}."
cases_gap: nothing is given for “{name}” of {span}. Add a line for `else`, or widen a range.
never_so: "this never matches: “{name}” is always from {low} to {high}."
never_applies: "this never applies: `unless` rules out every case."
bare_clan: this never matches. Write just “{name}”.

# What is changed.
no_place: “{name}” is neither a key of the sheet nor a store. A new store is listed under `stores`.
cannot_change: "“{name}” can't be changed. That takes `record: sheet`, and a number or a choice with `many: true`."
which_condition: say which of them, as in “{name}.{option}”.
names_no_item: “{name}” never names anything that could stand after this dot.
no_item: no roll puts “{name}” in “{store}”.
never_found: no roll puts “{name}” in “{store}”, so only the GM can.
adds_nothing: adding 0 changes nothing.
cost_of_damage: damage can't be paid with. To hurt the one who rolls, put it under `add`.
damage_beside_health: health is kept in “{name}” under these rules, so this would do nothing. Change “{name}” instead.
idle_promotion: this promotion changes nothing. Give it `add` or `set`.
cannot_set: "`set` takes a choice with `record: sheet` and no `many`, and “{name}” isn't one. The rest is changed by `add`."
one_value: “{name}” takes one value, not a list.

# What would do nothing.
unused_formula: nothing uses this formula. Name it where it is needed, or remove it.
unused_store: no `cost` or `add` uses the store “{name}”. Use it, or remove it.
unused_key: no action uses this key. Name it in a stage's `modifiers`, a condition or an action's `keys`.
unused_modifier: no stage adds this. Name it in a stage's `modifiers`.
unused_need: "no band is measured from `need`, so it changes nothing. Write `from: need` and `to: need-1`."
no_each: "this counts only in an action with `each: {name}`, and there is none."
no_opponent: only an attack or a defence has an opponent to compare with, so this adds nothing.
nothing_to_pick: "`pick` chooses among a key's options, and this modifier has none to choose from."
no_amount: nothing ever goes to this store. Give a band an `amount`.
no_tally: this amount goes nowhere. Give the action a `tally`, or show the amount in the band's text.
amount_in_fight: this amount goes nowhere. A fight's damage is set in `fights.damage`.
no_item_yet: "`item` is always empty here: the action has no `each`, and no `draw` comes before."
damage_takes_no_notice: "the damage is the same whichever band comes. To make it matter, choose `fights.damage` with `by: {name}`."
never_hurt: "nothing can lower this health: there is no attack, and no `add` takes from it."
never_aimed_at: "nothing reads these values: there is no attack, and no action has a target."
no_fights: "this does nothing, since no action has `kind: attack`."
nothing_to_forget: animals have nothing to forget under these rules. Give one a `health`, or remove this.
nothing_rolled: no stage applies{case}, so such a tag is refused. Add a stage, or a `forbid` that says why.

# Files that extend each other.
bad_extends: "should be one of: {names}; or the name of a file in the same folder, such as base.yaml."
no_base: there is no file “{name}” beside this one.
extends_circle: "these files extend each other in a circle: {files}."
extends_too_far: "no more than {limit} files may extend each other: {files}."
left_out: "the inherited action “{title}” doesn't fit this file, and is left out. `{name}: null` under `actions` ends this warning. The reason: {why}"

# Other names, and another language.
no_edition: "“{name}” is written for `locale: {theirs}`. For `locale: {own}`, extend one of: {names}; or give its names under `translate`."
nothing_to_translate: the inherited rules have no name, title or text “{name}”. An action's words are changed under `actions`, and the bot's phrases under `texts`.
translated_alike: “{name}” and “{other}” would both be called “{word}”. Give them different names.
bad_new_name: "“{word}” can't be a name. A name has no comma or full stop, and isn't one of: {names}."
needs_words: "words aren't inherited from another language. Give `words` to these under `actions`: {names}."
untranslated: "players will see these in the old language: {names}. Add them under `translate`. To keep one, give it as its own translation."
left_behind: "these were written in the old language, and aren't inherited: {names}. Write them again in this file."

# Examples.
example_differs: "the example expects {wanted}, and {found} came. The answer: {answer}"
example_no_fight: "`damage` is compared only in an attack and its defence. Use `says` here. The answer: {answer}"
example_says: "the example expects “{found}” in the answer, which is: {answer}"
example_refused: "the example expects its tag to be taken, and it was refused: {answer}"
example_not_refused: "the example expects a refusal, and its tag was taken: {answer}"
example_dice: "the faces {wanted} don't fit the example's rolls: there are too few dice, or a die has no such face. List one for each die, in order."
example_spare: "the example's rolls leave these faces unused: {found}."
example_no_tag: the example holds no tag that these rules know.

# Stages.
dice_may_be_many: with the highest {names} this is over `limits`, which allow {dice} dice of {sides} sides. Give the key a `max`, or write the count as min(…, 10).
gap: "a gap: no band holds {span}{case}."
open_end: "a gap: the total can reach {total}, and no band holds that{case}. Leave `{end}` out here."
overlap: "an overlap: two bands hold {span}{case}."
too_many_dice: is over `limits`, which allow {dice} dice of {sides} sides.
stage_repeats: a stage is rolled once, so it takes no repeats. Add another stage.
stage_target: "{target} compares the sum with a target. A stage does that with `need` and `bands`."
dice_none: "{typed} has no dice in it."
dice_zero: divides by {divisor}, which may be zero.
dice_bad_count: the number of dice in {group} may be negative, or is always zero.
dice_too_large: may come to more than {limit}.
heavy_draw: the weights add up to more than {limit}.
bad_natural: these dice never add up to {roll}, or it is listed twice.
unreachable: "this stage is unreachable: no tag and no earlier roll meets its conditions."
later_stage: "this stage is unreachable: it waits for “{name}”, which isn't rolled before it."
cannot_fail: "this roll can't fail, even with no skill{case}. If it decides nothing, write `success: null`."
unmarked_success: "the band that starts at `need` is a failure. Did you mean to give it `success: true`?"
cannot_succeed: this roll can't succeed, even with every bonus{case}.

# Words.
two_meanings: "“{word}” has two meanings: it is also in {other}."
two_bare_meanings: "“{word}” has two meanings: it is also in {other}. Rename one, or give this key `bare: false`."
bad_action_word: a tag can't begin with “{word}”. Use up to five words of letters that are no BBCode.
bad_key_word: “{word}” can't be typed in a tag. Use one word, of letters only.
bad_option_word: “{word}” can't be typed in a tag. Use a few words, of letters and hyphens only.
no_tag: holds no tag of this action.
bad_example: "this example would be refused: {message}"
