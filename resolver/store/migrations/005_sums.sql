-- What keeps a roll as cheap after years of play as in the first week.
-- Both tables follow from `effects`, and the triggers keep them so.

-- A summary for a period goes by the time of each effect.
UPDATE effects SET at = (SELECT at FROM entries WHERE id = entry_id)
WHERE at = 0 AND entry_id IN (SELECT id FROM entries);

CREATE TABLE sums (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    field TEXT NOT NULL,
    item TEXT NOT NULL,
    times INTEGER NOT NULL,
    gained INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    PRIMARY KEY (owner, kind, field, item)
) WITHOUT ROWID;
INSERT INTO sums
SELECT owner, kind, field, item, count(*), sum(max(change, 0)), -sum(min(change, 0))
FROM effects GROUP BY 1, 2, 3, 4;

-- A number stops at its limits, so it is no plain sum. This is how far its replay has come.
CREATE TABLE levels (
    owner TEXT NOT NULL,
    field TEXT NOT NULL,
    terms TEXT NOT NULL,  -- the start and the limits that it was replayed with
    moment INTEGER NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (owner, field)
) WITHOUT ROWID;

CREATE TRIGGER effect_added AFTER INSERT ON effects BEGIN
    INSERT INTO sums
    VALUES (new.owner, new.kind, new.field, new.item, 1, max(new.change, 0), -min(new.change, 0))
    ON CONFLICT (owner, kind, field, item) DO UPDATE
    SET times = times + 1, gained = gained + excluded.gained, spent = spent + excluded.spent;
    DELETE FROM levels WHERE owner = new.owner AND field = new.field AND moment >= new.moment;
END;

CREATE TRIGGER effect_undone AFTER DELETE ON effects BEGIN
    UPDATE sums
    SET times = times - 1, gained = gained - max(old.change, 0), spent = spent + min(old.change, 0)
    WHERE owner = old.owner AND kind = old.kind AND field = old.field AND item = old.item;
    DELETE FROM sums
    WHERE owner = old.owner AND kind = old.kind AND field = old.field AND item = old.item
        AND times = 0;
    DELETE FROM levels WHERE owner = old.owner AND field = old.field AND moment >= old.moment;
END;

-- When a sheet adopts an account, a clan joins another, or the rules rename what it changed.
CREATE TRIGGER effect_moved AFTER UPDATE ON effects BEGIN
    UPDATE sums
    SET times = times - 1, gained = gained - max(old.change, 0), spent = spent + min(old.change, 0)
    WHERE owner = old.owner AND kind = old.kind AND field = old.field AND item = old.item;
    DELETE FROM sums
    WHERE owner = old.owner AND kind = old.kind AND field = old.field AND item = old.item
        AND times = 0;
    INSERT INTO sums
    VALUES (new.owner, new.kind, new.field, new.item, 1, max(new.change, 0), -min(new.change, 0))
    ON CONFLICT (owner, kind, field, item) DO UPDATE
    SET times = times + 1, gained = gained + excluded.gained, spent = spent + excluded.spent;
    DELETE FROM levels WHERE owner IN (old.owner, new.owner) AND field IN (old.field, new.field);
END;

CREATE INDEX effects_in_order ON effects (owner, field, item, moment)
    WHERE kind IN ('damage', 'number', 'condition');

-- For conditions and rests that last so many rolls or posts.
CREATE INDEX effects_rolls ON effects (owner, at, moment) WHERE kind = 'count';
CREATE INDEX posts_by_author ON posts (user_id, at);
