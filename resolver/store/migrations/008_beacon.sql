-- Dice that take in a round of a public beacon.

ALTER TABLE posts ADD COLUMN revised REAL;  -- when it was last edited, by the board or first sight
ALTER TABLE entries ADD COLUMN beacon TEXT NOT NULL DEFAULT '';  -- a mark; see model/beacon.py

CREATE TABLE rounds (
    mark TEXT PRIMARY KEY,
    signature TEXT NOT NULL,   -- in hex; empty until fetched, for a round known only from a reply
    public_key TEXT NOT NULL,  -- of its chain
    url TEXT NOT NULL          -- where it was found
) WITHOUT ROWID;

-- The rolls that wait for their rounds, in the order of their moments.
CREATE TABLE pending (
    moment INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    post_id INTEGER NOT NULL,  -- which holds its tag
    fight INTEGER NOT NULL,
    asked REAL NOT NULL,       -- its round is the first after this
    joined REAL NOT NULL,      -- by this machine's clock
    roll TEXT NOT NULL         -- JSON
);
