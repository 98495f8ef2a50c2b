-- What lets accounts be served in turn, and names be found without reading every sheet.

ALTER TABLE outbox ADD COLUMN user_id INTEGER NOT NULL DEFAULT -1;  -- whose turn it takes; -1 for staff
ALTER TABLE outbox ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;  -- replies with it that didn't take
ALTER TABLE outbox ADD COLUMN refused_alone INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET user_id = ifnull((SELECT user_id FROM posts WHERE id = CAST(reference AS INTEGER)), 0)
WHERE rank = 0 AND state IN ('pending', 'sending');
CREATE INDEX outbox_moderated ON outbox (topic_id) WHERE state = 'moderated';
-- These had flags of their own, which the GM may have dealt with long ago.
UPDATE outbox SET state = 'sent' WHERE state = 'moderated' AND created < strftime('%s') - 7 * 86400;

ALTER TABLE posts ADD COLUMN stray_quotes INTEGER NOT NULL DEFAULT 0;  -- its quotes don't balance
ALTER TABLE posts ADD COLUMN deferred REAL NOT NULL DEFAULT 0;  -- its edit waits until then
ALTER TABLE posts ADD COLUMN hinted REAL;  -- when its author was last told to mend it
CREATE INDEX posts_hinted ON posts (hinted) WHERE hinted IS NOT NULL;

-- Each request answered lately, by its post's own time. A row that is `over` is the notice.
CREATE TABLE asked (user_id INTEGER NOT NULL, at REAL NOT NULL, over INTEGER NOT NULL);
CREATE INDEX asked_by_user ON asked (user_id, over, at);

-- `filed` is model/names.py's key, the same for a name in every grammatical case.
CREATE TABLE sheet_names (
    filed TEXT NOT NULL,
    sheet_id INTEGER NOT NULL,
    name TEXT NOT NULL,        -- its own, a former one, or that of an owner not yet seen
    PRIMARY KEY (filed, sheet_id, name)
) WITHOUT ROWID;
CREATE INDEX sheet_names_by_sheet ON sheet_names (sheet_id);
INSERT INTO sheet_names SELECT filed_under(name), id, name FROM (
    SELECT id, name FROM sheets
    UNION SELECT id, owner_name FROM sheets WHERE owner_name != ''
    UNION SELECT sheets.id, value FROM sheets, json_each(former));

DELETE FROM accounts WHERE id = 0;  -- a guest is nobody's account
ALTER TABLE accounts ADD COLUMN filed TEXT NOT NULL DEFAULT '';
UPDATE accounts SET filed = filed_under(name);
CREATE INDEX accounts_by_name ON accounts (filed);

CREATE INDEX flags_open_by_kind ON flags (kind, id) WHERE settled IS NULL;
