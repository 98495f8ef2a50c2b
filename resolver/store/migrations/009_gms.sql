-- The GMs' own logins, and their amendments to the rules.

CREATE TABLE gms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, so an old page can't reach a newcomer
    name TEXT NOT NULL,
    password TEXT NOT NULL,    -- its hash; empty until the invitation is taken up
    invitation TEXT NOT NULL,  -- empty once used. The link holds it signed, so it is no secret here
    invited REAL NOT NULL
);

-- One row for each browser that is logged in.
CREATE TABLE logins (
    token TEXT PRIMARY KEY,
    gm_id INTEGER,             -- null for the shared password
    until REAL NOT NULL
) WITHOUT ROWID;

-- Each row holds all the amendments as they then stood. The last is in force.
CREATE TABLE amendments (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    who TEXT NOT NULL,
    via TEXT NOT NULL,
    text TEXT NOT NULL,        -- YAML, laid over the configured rulebook
    changes TEXT NOT NULL      -- JSON: how the rules differed from those before
);
