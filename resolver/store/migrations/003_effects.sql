-- Identity apart from wording, and one ledger of effects in place of harm, gains and parts.

-- ── Messages ──

-- These now hold JSON: a message's id and blanks, or a string of somebody's own words.
UPDATE flags SET text = json_quote(text);
UPDATE audit SET answer = json_quote(answer);
UPDATE entries SET reason = json_quote(reason);

ALTER TABLE entries RENAME COLUMN resolution TO result;

DROP VIEW entry_words;
CREATE VIEW entry_words AS
SELECT id, replace(replace(
    iif(json_type(reason) = 'text', json_extract(reason, '$'), '') || ' ' || ifnull((
    SELECT group_concat(
        json_extract(value, '$.cat.name') || ' ' || json_extract(value, '$.request.tag'), ' ')
    FROM json_each(result, '$.sides')
), '') || ' ' || ifnull((
    SELECT group_concat(json_extract(value, '$.item'), ' ') FROM json_each(result, '$.gains')
), ''), 'ё', 'е'), 'Ё', 'Е') AS words
FROM entries;

-- ── Dice and rules ──

-- Each roll gets the address that its label used to stand for, and its item.
UPDATE entries SET result = json_set(result, '$.rolls', (
    SELECT json_group_array(json_set(
        roll.value,
        '$.address', json_object(
            'request',
            json_extract(result, '$.sides[' || json_extract(roll.value, '$.side') || '].identity'),
            'stage', json_extract(roll.value, '$.label')),
        '$.item', ifnull((
            SELECT item.value
            FROM json_each(result, '$.sides[0].values') AS key, json_each(key.value, '$.value') AS item
            WHERE json_type(key.value, '$.value') = 'array'
                AND instr(json_extract(roll.value, '$.label') || ' · ', item.value || ' · ') = 1
            ORDER BY length(item.value) DESC
        ), '')))
    FROM json_each(result, '$.rolls') AS roll
)) WHERE json_valid(result) AND json_array_length(result, '$.rolls');

-- The rulebooks that entries name. Those from before this format are known by version alone.
CREATE TABLE revisions (version TEXT PRIMARY KEY, rulebook TEXT NOT NULL);

-- ── Posts and requests ──

ALTER TABLE posts ADD COLUMN edited REAL;   -- when its latest edit was seen
DROP INDEX posts_unjudged;
CREATE INDEX posts_unjudged ON posts (edited IS NULL AND misses < 2, misses >= 2, id)
    WHERE unjudged IS NOT NULL;

ALTER TABLE requests ADD COLUMN home INTEGER NOT NULL DEFAULT 0;  -- the post that now has its tag
ALTER TABLE requests ADD COLUMN at REAL NOT NULL DEFAULT 0;       -- when its tag first appeared
UPDATE requests SET home = post_id, at = ifnull((SELECT at FROM posts WHERE id = post_id), 0);
CREATE INDEX requests_by_home ON requests (home);

ALTER TABLE topics RENAME COLUMN doubts TO short_reads;
-- An old post that a moderator merges in from another topic is history too.
UPDATE topics SET old_id = max(old_id, ifnull((SELECT floor FROM sections WHERE id = section_id), 0));

ALTER TABLE shown RENAME TO found_answers;
ALTER TABLE found_answers ADD COLUMN checksum TEXT NOT NULL DEFAULT '';

-- ── Clans and cats ──

CREATE TABLE clans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    founded_from INTEGER NOT NULL DEFAULT 0  -- the clan that its first cat came from
);

-- Spellings that differ only in capitals are one clan, spelt as a sheet in play has it.
CREATE TEMP TABLE spellings AS
SELECT clan, casefold(clan) AS folded, min(rank) AS rank
FROM (SELECT clan, archived AS rank FROM sheets UNION SELECT clan, 2 FROM gains)
WHERE clan != '' GROUP BY clan;
INSERT INTO clans (name) SELECT clan FROM (SELECT clan, min(rank) FROM spellings GROUP BY folded);
CREATE TEMP TABLE clan_ids AS
SELECT clan, id FROM spellings JOIN clans ON casefold(name) = folded UNION SELECT '', 0;

ALTER TABLE sheets RENAME TO old_sheets;
CREATE TABLE sheets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    former TEXT NOT NULL,      -- JSON list
    owner_id INTEGER,
    owner_name TEXT NOT NULL,
    clan_id INTEGER NOT NULL,  -- 0 for none
    facts TEXT NOT NULL,       -- JSON, by the rulebook's keys
    archived INTEGER NOT NULL
);
CREATE INDEX sheets_by_owner ON sheets (owner_id);
CREATE INDEX sheets_by_clan ON sheets (clan_id);
INSERT INTO sheets
SELECT s.id, name, former, owner_id, owner_name, c.id, facts, archived
FROM old_sheets s JOIN clan_ids c USING (clan);
DROP TABLE old_sheets;

-- The sheet that has taken over from an account or a name that played without one.
CREATE TABLE adoptions (cat TEXT PRIMARY KEY, sheet_id INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX adoptions_by_sheet ON adoptions (sheet_id);
INSERT INTO adoptions
SELECT substr(name, 9), value FROM state WHERE name GLOB 'adopted *' AND value != 'null';
DELETE FROM state WHERE name GLOB 'adopted *';

-- Whose each entry is, and for which clan. An adoption changes this, and never the entry.
CREATE TABLE entry_cats (
    cat TEXT NOT NULL,
    entry_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    name TEXT NOT NULL,
    clan_id INTEGER NOT NULL,
    PRIMARY KEY (cat, entry_id)
) WITHOUT ROWID;
CREATE INDEX entry_cats_by_entry ON entry_cats (entry_id);
INSERT OR IGNORE INTO entry_cats
SELECT p.cat, p.entry_id, side.key, p.name, coalesce(
    (SELECT c.id FROM gains g JOIN clan_ids c USING (clan) WHERE g.entry_id = p.entry_id),
    (SELECT id FROM clan_ids WHERE clan = json_extract(side.value, '$.cat.clan')),
    (SELECT clan_id FROM sheets WHERE p.cat GLOB 'sheet:*' AND id = substr(p.cat, 7)),
    0)
FROM parts p JOIN entries e ON e.id = p.entry_id AND json_valid(result), json_each(result, '$.sides') side
WHERE json_extract(side.value, '$.cat.name') = p.name
    AND json_extract(side.value, '$.request.action') = p.action;

-- ── The ledger ──

-- Damage, stores and counts are these rows, added up by moment. model/effects.py has the columns.
CREATE TABLE effects (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    owner TEXT NOT NULL,
    change INTEGER NOT NULL,
    field TEXT NOT NULL DEFAULT '',
    item TEXT NOT NULL DEFAULT '',
    sets INTEGER NOT NULL DEFAULT 0,
    entry_id INTEGER,                   -- its cause; null for a GM's order
    moment INTEGER NOT NULL DEFAULT 0,  -- its place in the game's order of events
    at REAL NOT NULL DEFAULT 0
);
CREATE INDEX effects_by_owner ON effects (kind, owner, field, at);
CREATE INDEX effects_by_entry ON effects (entry_id);

INSERT INTO effects (kind, owner, change, field, item, entry_id, at)
SELECT 'count', cat, 1, action,
    CASE success WHEN 1 THEN 'success' WHEN 0 THEN 'failure' ELSE '' END, entry_id, at
FROM parts WHERE counts;

INSERT INTO effects (kind, owner, change, field, item, entry_id)
SELECT 'stock', cat, amount, tally, item, entry_id FROM gains WHERE entry_id IS NOT NULL
UNION ALL
SELECT 'stock', 'clan:' || c.id, amount, tally, item, entry_id
FROM gains JOIN clan_ids c USING (clan) WHERE entry_id IS NOT NULL OR item != tally;

-- What was spent of a tally in general, beyond its unnamed stock, now comes off its items in turn.
CREATE TEMP TABLE general AS
SELECT 'clan:' || c.id AS owner, tally AS field, -sum(min(amount, 0)) AS spent,
    max(0, -sum(amount)) AS owed
FROM gains JOIN clan_ids c USING (clan) WHERE item = tally GROUP BY 1, 2 HAVING spent;
CREATE TEMP TABLE taken AS
SELECT owner, field, item,
    min(have, owed + have - sum(have) OVER (PARTITION BY owner, field ORDER BY have DESC, item))
    AS amount
FROM general JOIN (
    SELECT owner, field, item, sum(change) AS have FROM effects
    WHERE kind = 'stock' AND item != field GROUP BY 1, 2, 3 HAVING have > 0
) USING (owner, field);
INSERT INTO effects (kind, owner, change, field, item)
SELECT 'stock', owner, -amount, field, item FROM (
    SELECT * FROM taken
    UNION ALL
    SELECT owner, field, field, spent - (
        SELECT total(amount) FROM taken t WHERE (t.owner, t.field) = (g.owner, g.field) AND amount > 0)
    FROM general g
) WHERE amount > 0;

-- Even moments keep the old order of harm, and leave room for the bouts that did none.
INSERT INTO effects (kind, owner, change, sets, entry_id, moment)
SELECT 'damage', cat, iif(kind = 'heal', -amount, amount), kind = 'set', entry_id, 2 * id
FROM harm WHERE amount OR kind = 'set';
INSERT INTO state SELECT 'moment', 2 * ifnull(max(id), 0) + 2 FROM harm;

-- Harm had no times. A blow's is its entry's. A cat's nth change by hand goes with the nth order
-- that healed it or named its damage, which is as near as the old data can tell.
CREATE TEMP TABLE harm_times (id INTEGER PRIMARY KEY, cat TEXT, at REAL, post_id INTEGER);
INSERT INTO harm_times
SELECT harm.id, cat, at, post_id FROM harm JOIN entries ON entries.id = entry_id
UNION ALL
SELECT id, cat, at, ifnull(post_id, 1e18) FROM (
    SELECT id, cat, row_number() OVER (PARTITION BY cat ORDER BY id) AS nth
    FROM harm WHERE entry_id IS NULL
) JOIN (
    SELECT cat, at, post_id, row_number() OVER (PARTITION BY cat ORDER BY id) AS nth FROM (
        SELECT id, at, post_id, ifnull('sheet:' || sheet_id, cat) AS cat
        FROM audit LEFT JOIN adoptions USING (cat)
        WHERE accepted AND (verb = 'heal' OR verb = 'sheet'
            AND (instr(casefold(text), 'урон') OR instr(casefold(text), 'damage'))))
) USING (cat, nth);

ALTER TABLE entries ADD COLUMN moment INTEGER NOT NULL DEFAULT 0;  -- of its effects, if it had any
UPDATE entries SET moment = coalesce(
    (SELECT 2 * id FROM harm WHERE entry_id = entries.id),
    (SELECT 2 * id - 1 FROM harm_times t
     WHERE json_extract(result, '$.sparring') AND (t.at, t.post_id) > (entries.at, entries.post_id)
         AND t.cat IN (SELECT cat FROM entry_cats WHERE entry_id = entries.id)
     ORDER BY id),
    (SELECT 2 * ifnull(max(id), 0) + 1 FROM harm))
WHERE action = 'fight' AND status = 'resolved' AND json_valid(result);

DROP TABLE harm;
DROP TABLE gains;
DROP TABLE parts;
DROP TABLE spellings;
DROP TABLE clan_ids;
DROP TABLE general;
DROP TABLE taken;
DROP TABLE harm_times;
