# The words by which a table of sheets is read. Capitals and punctuation don't matter.

# Headings beyond those that the rules name. Of two columns, the one listed earlier is read.
headings:
  name: [char name, full name, characters, cats, names, char, oc, oc name]
  former: [previous names, past names, old names, former name]
  owner:
    [profile link, profile url, player profile, profile, account number, account id, user id,
     username, user name, player username, forum name, played by, roleplayer, rper, user, handle,
     player name]
  clan: [affiliation, allegiance, faction]
  age: [years, years old]
  wounds: [health, hp, hit points]
  health: [health, hp, hit points]
  # A sheet has none of these, but they show which row holds the headings.
  other: [rank, position, role, gender, sex, pronouns, pelt, colour, color, appearance, personality,
    description, notes, comments, status, mentor, apprentice, bio, born]
# Words of a heading that change nothing: “Current age”.
padding: [in, the, level, skill, skills, current, now, score]
# These, in brackets, say that the column is about something else: “Age (player)”.
not_own: [player, ooc, irl, mother, father, parents, mentor, apprentice, former, previous, birth]
status: [status, state]

moons: [moon, moons, months]
years: [year, years, yr, yrs]
other_times: [season, seasons, weeks, days, winters]
hit_points: [health, hp, hit, life]

# A heading may say what digits in the player's column are.
nicks: [username, name, nick, handle]
numbers: [id, number]
links: [link, profile, here, click]

nothing: [n/a, na, nil, no clan, unknown]
nobody: [npc, open, vacant, unplayed, adoptable, tbd, tba]

# The rows between the sheets.
ranks:
  [leader, leaders, deputy, deputies, medicine, healer, healers, mediator, mediators, warriors,
   apprentice, apprentices, queens, kits, elders, senior, junior, high ranks]
clanless: [loners, rogues, kittypets, outsiders, exiles, outside clans]
gone: [archive, archived, dead, deceased, inactive, former, departed, graveyard]
totals: [average, maximum, minimum, updated]
# Who is counted in a row of totals, and listed in a title.
counted: [cat, cats, characters, players, sheets, members, of, list, grand, last]
# Labels such as “Guards” end like this, and names seldom do.
label_endings: [s]
