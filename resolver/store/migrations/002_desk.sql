-- What lets the desk search, filter and chart a long log without reading all of it.
-- Triggers keep it current. An entry is rewritten by INSERT OR REPLACE, which fires no
-- delete trigger, so the old row is dealt with before the insert.

CREATE INDEX entries_by_action ON entries (action);
CREATE INDEX entries_unrolled ON entries (status) WHERE status != 'resolved';
CREATE INDEX flags_open_by_entry ON flags (entry_id) WHERE settled IS NULL;

-- ── Dates ──

-- Roll numbers only roughly follow time, so each UTC day keeps the range that its entries lie in.
CREATE TABLE days (day INTEGER PRIMARY KEY, first INTEGER NOT NULL, last INTEGER NOT NULL);

INSERT INTO days SELECT CAST(at / 86400 AS INTEGER), min(id), max(id) FROM entries GROUP BY 1;

CREATE TRIGGER entries_dated AFTER INSERT ON entries BEGIN
    INSERT INTO days VALUES (CAST(new.at / 86400 AS INTEGER), new.id, new.id)
    ON CONFLICT (day) DO UPDATE SET first = min(first, new.id), last = max(last, new.id);
END;

-- ── Search ──

CREATE VIEW entry_words AS
SELECT id, replace(replace(reason || ' ' || ifnull((
    SELECT group_concat(
        json_extract(value, '$.cat.name') || ' ' || json_extract(value, '$.request.tag'), ' ')
    FROM json_each(resolution, '$.sides')
), '') || ' ' || ifnull((
    SELECT group_concat(json_extract(value, '$.item'), ' ') FROM json_each(resolution, '$.gains')
), ''), 'ё', 'е'), 'Ё', 'Е') AS words
FROM entries;

-- Words are looked up by their first three to five letters, which passes for Russian stemming.
CREATE VIRTUAL TABLE search USING fts5 (
    words, content = '', columnsize = 0, detail = none, prefix = '3 4 5'
);

INSERT INTO search (rowid, words) SELECT id, words FROM entry_words;

CREATE TRIGGER entries_forgotten BEFORE INSERT ON entries BEGIN
    INSERT INTO search (search, rowid, words)
    SELECT 'delete', id, words FROM entry_words WHERE id = new.id;
END;

CREATE TRIGGER entries_indexed AFTER INSERT ON entries BEGIN
    INSERT INTO search (rowid, words) SELECT id, words FROM entry_words WHERE id = new.id;
END;

-- ── Dice ──

-- What the dice alone showed. A voided roll was thrown all the same, and a recomputed one
-- only once. An animal, or a cat that nobody owns, is player 0.
CREATE VIEW entry_throws AS
SELECT
    entries.id,
    json_extract(roll.value, '$.notation') AS notation,
    ifnull(json_extract(
        resolution, '$.sides[' || json_extract(roll.value, '$.side') || '].cat.user_id'
    ), 0) AS player,
    json_extract(roll.value, '$.total') - (
        SELECT ifnull(sum(json_extract(bonus.value, '$.value')), 0)
        FROM json_each(roll.value, '$.modifiers') AS bonus
    ) AS total
FROM entries, json_each(resolution, '$.rolls') AS roll
WHERE replaces IS NULL AND json_extract(roll.value, '$.drawn') IS NULL;

CREATE TABLE throws (
    notation TEXT NOT NULL,
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (notation, player, total)
) WITHOUT ROWID;

INSERT INTO throws SELECT notation, player, total, count(*) FROM entry_throws GROUP BY 1, 2, 3;

CREATE TRIGGER entries_uncounted BEFORE INSERT ON entries BEGIN
    INSERT INTO throws SELECT notation, player, total, -1 FROM entry_throws WHERE id = new.id
    ON CONFLICT (notation, player, total) DO UPDATE SET times = times - 1;
END;

CREATE TRIGGER entries_counted AFTER INSERT ON entries BEGIN
    INSERT INTO throws SELECT notation, player, total, 1 FROM entry_throws WHERE id = new.id
    ON CONFLICT (notation, player, total) DO UPDATE SET times = times + 1;
END;
