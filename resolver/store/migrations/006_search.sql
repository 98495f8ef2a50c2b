-- One index answers every filter of the log, and another finds a whole fight.

-- ── Defences owed ──

INSERT OR IGNORE INTO entry_cats
SELECT
    CASE WHEN target GLOB 'animal:*' THEN substr(target, 1, instr(target || '/', '/') - 1)
        ELSE ifnull((SELECT 'sheet:' || sheet_id FROM adoptions WHERE cat = target), target) END,
    id, 1,
    iif(target GLOB 'animal:*', substr(target, 8, instr(target || '/', '/') - 8), name),
    ifnull(clan_id, 0)
FROM (
    SELECT id, json_extract(result, '$.target.id') AS target,
        json_extract(result, '$.target.name') AS name,
        json_extract(result, '$.target.clan_id') AS clan_id
    FROM entries WHERE action = 'fight' AND status != 'resolved' AND merged_into IS NULL
) WHERE target IS NOT NULL;

-- ── Search ──

DROP TRIGGER entries_forgotten;
DROP TRIGGER entries_indexed;
DROP TABLE search;
DROP INDEX entries_by_action;

-- Beside its words, an entry has a term for each filter that it meets, as search.py writes them.
-- They all begin with the same five signs, which keeps them out of the indexes of prefixes.
-- In a fight, the last side is the defender, who succeeds when the blow fails.
CREATE VIEW entry_terms AS
SELECT id, replace(words, '§', ' ') || replace(
    ' §action' || hex(action) || ' §status' || hex(status) || ' §topic' || hex(topic_id)
    || ' §user' || hex(user_id)
    || iif(status = 'resolved' AND success IS NOT NULL, iif(success, ' §won', ' §lost'), '')
    || iif(EXISTS (SELECT 1 FROM flags WHERE entry_id = e.id AND settled IS NULL), ' §flagged', '')
    || ifnull((
        SELECT group_concat(' §cat' || hex(cat) || CASE
            WHEN status != 'resolved' OR success IS NULL THEN ''
            WHEN side >= json_array_length(result, '$.sides') THEN ''
            WHEN success != (side > 0 AND side = json_array_length(result, '$.sides') - 1)
                THEN ' §won' || hex(cat)
            ELSE ' §lost' || hex(cat) END, '')
        FROM entry_cats WHERE entry_id = e.id
    ), ''), '§', '§§§§§') AS terms
FROM entries e JOIN entry_words USING (id) WHERE merged_into IS NULL;

CREATE VIRTUAL TABLE search USING fts5 (
    terms, columnsize = 0, detail = none, prefix = '3 4 5', tokenize = "unicode61 tokenchars '§'"
);

INSERT INTO search (rowid, terms) SELECT id, terms FROM entry_terms;

-- A roll number put in here has its entry indexed anew.
CREATE VIEW to_index (id) AS SELECT NULL;

CREATE TRIGGER indexed_anew INSTEAD OF INSERT ON to_index
WHEN new.id IN (SELECT id FROM entries) BEGIN
    DELETE FROM search WHERE rowid = new.id;
    INSERT INTO search (rowid, terms) SELECT id, terms FROM entry_terms WHERE id = new.id;
END;

CREATE TRIGGER entry_saved AFTER INSERT ON entries BEGIN
    INSERT INTO to_index VALUES (new.id);
END;

CREATE TRIGGER cat_filed AFTER INSERT ON entry_cats BEGIN
    INSERT INTO to_index VALUES (new.entry_id);
END;

CREATE TRIGGER cat_unfiled AFTER DELETE ON entry_cats BEGIN
    INSERT INTO to_index VALUES (old.entry_id);
END;

CREATE TRIGGER cat_refiled AFTER UPDATE OF cat ON entry_cats BEGIN
    INSERT INTO to_index VALUES (new.entry_id);
END;

CREATE TRIGGER flag_saved AFTER INSERT ON flags BEGIN
    INSERT INTO to_index VALUES (new.entry_id);
END;

CREATE TRIGGER flag_changed AFTER UPDATE OF entry_id, settled ON flags BEGIN
    INSERT INTO to_index VALUES (old.entry_id), (new.entry_id);
END;

-- ── Fights ──

-- How long each exchange lasted: from the first attack that it answers until its dice.
CREATE TABLE exchanges (
    entry_id INTEGER PRIMARY KEY,
    topic_id INTEGER NOT NULL,
    begun REAL NOT NULL,
    ended REAL NOT NULL        -- infinite while it waits for a defence or for the GM
);
CREATE INDEX exchanges_in_time ON exchanges (topic_id, ended, begun);
CREATE INDEX exchanges_long ON exchanges (topic_id) WHERE ended - begun > 604800;

CREATE VIEW entry_exchanges AS
SELECT id, topic_id,
    min(at, ifnull((
        SELECT min(attack.at)
        FROM json_each(e.result, '$.answers') AS answered JOIN entries attack ON attack.id = value
    ), at)) AS begun,
    iif(status IN ('waiting', 'held'), 9e999, at) AS ended
FROM entries e WHERE action = 'fight' AND status != 'refused' AND merged_into IS NULL;

INSERT INTO exchanges SELECT * FROM entry_exchanges;

-- An attack that the GM forces or approves keeps its number and its time, but ends only then.
CREATE TRIGGER exchange_saved AFTER INSERT ON entries BEGIN
    DELETE FROM exchanges
    WHERE entry_id = new.id AND NOT EXISTS (SELECT 1 FROM entry_exchanges WHERE id = new.id);
    INSERT INTO exchanges SELECT * FROM entry_exchanges WHERE id = new.id
    ON CONFLICT (entry_id) DO UPDATE SET ended = max(excluded.ended, CASE
        WHEN ended < 9e999 THEN ended
        WHEN new.status = 'resolved' THEN 0 + strftime('%s')
        ELSE 0 END);
END;
