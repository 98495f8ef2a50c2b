-- Times are Unix seconds. A cat is named by its id, such as sheet:7 or account:12.

CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- ── What was read from the forum ──

CREATE TABLE sections (
    id INTEGER PRIMARY KEY,
    floor INTEGER NOT NULL  -- its newest post when it was first watched
);

CREATE TABLE topics (
    id INTEGER PRIMARY KEY,
    section_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    last_post_id INTEGER NOT NULL,
    replies INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    url TEXT NOT NULL,
    floor INTEGER NOT NULL,       -- posts up to here are never read
    cursor INTEGER NOT NULL,      -- posts up to here have been read
    old_id INTEGER NOT NULL,      -- posts up to this id, or before this time,
    old_time REAL NOT NULL,       --   were written before the topic came into view
    uncounted INTEGER,            -- its posts less those we hold; changes if one comes or goes unseen
    unread INTEGER NOT NULL,
    failures INTEGER NOT NULL,    -- reads in a row that failed
    doubts INTEGER NOT NULL       -- reads in a row that lacked a post which the list promised
);
CREATE INDEX topics_to_read ON topics (id) WHERE unread OR doubts;

CREATE TABLE accounts (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    topic_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    username TEXT NOT NULL,
    at REAL NOT NULL,
    url TEXT NOT NULL,
    seen REAL NOT NULL,
    digest TEXT,                        -- of its text; null for the daemon's own replies
    unjudged TEXT,                      -- its text, until the referee has seen it
    misses INTEGER NOT NULL DEFAULT 0   -- reads in a row that lacked it; two mean deleted
);
CREATE INDEX posts_by_topic ON posts (topic_id, id);
CREATE INDEX posts_by_time ON posts (at);
CREATE INDEX posts_by_sight ON posts (seen);
CREATE INDEX posts_unjudged ON posts (id) WHERE unjudged IS NOT NULL;
CREATE INDEX posts_missed ON posts (topic_id) WHERE misses = 1;

CREATE TABLE requests (
    post_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    ordinal INTEGER NOT NULL,
    place INTEGER NOT NULL,    -- among the post's tags
    tag TEXT NOT NULL,         -- as last seen; empty once it is gone from the post
    fault TEXT,
    state TEXT NOT NULL,       -- paused, open, done, dropped
    late INTEGER NOT NULL,     -- added after the post's dice were known
    entry_id INTEGER,
    PRIMARY KEY (post_id, action, ordinal)
) WITHOUT ROWID;
CREATE INDEX requests_by_entry ON requests (entry_id);
CREATE INDEX requests_paused ON requests (post_id) WHERE state = 'paused';

-- ── The log ──

CREATE TABLE entries (
    id INTEGER PRIMARY KEY,    -- the roll number
    post_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    action TEXT,
    status TEXT NOT NULL,
    success INTEGER,
    resolution TEXT NOT NULL,  -- JSON
    rules TEXT NOT NULL,       -- the rulebook's version
    key_number INTEGER,
    practice INTEGER NOT NULL,
    reason TEXT NOT NULL,      -- why it was voided
    replaces INTEGER,
    replaced_by INTEGER,
    merged_into INTEGER        -- a waiting attack, once its fight has an entry
);
CREATE INDEX entries_by_post ON entries (post_id);
CREATE INDEX entries_by_topic ON entries (topic_id, id);
CREATE INDEX entries_by_user ON entries (user_id, topic_id, id);
CREATE INDEX entries_open ON entries (status, topic_id, at)
    WHERE status IN ('waiting', 'held', 'refused') AND merged_into IS NULL;

-- Each cat in each entry.
CREATE TABLE parts (
    cat TEXT NOT NULL,
    entry_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    action TEXT NOT NULL,
    at REAL NOT NULL,
    success INTEGER,
    counts INTEGER NOT NULL,   -- resolved, and neither practice nor sparring
    PRIMARY KEY (cat, entry_id)
) WITHOUT ROWID;
CREATE INDEX parts_by_entry ON parts (entry_id);

-- What counted entries brought in, and, with no entry and below zero, what a clan used up.
CREATE TABLE gains (
    entry_id INTEGER,
    cat TEXT NOT NULL,
    clan TEXT NOT NULL,
    tally TEXT NOT NULL,
    item TEXT NOT NULL,
    amount INTEGER NOT NULL
);
CREATE INDEX gains_by_entry ON gains (entry_id);
CREATE INDEX gains_by_cat ON gains (cat);

-- A cat's damage is these rows played in order.
CREATE TABLE harm (
    id INTEGER PRIMARY KEY,
    cat TEXT NOT NULL,
    kind TEXT NOT NULL,        -- hit, heal, set
    amount INTEGER NOT NULL,
    entry_id INTEGER
);
CREATE INDEX harm_by_cat ON harm (cat, id);
CREATE INDEX harm_by_entry ON harm (entry_id);

CREATE TABLE dice_keys (number INTEGER PRIMARY KEY, started REAL NOT NULL);

-- ── The GM's records ──

CREATE TABLE sheets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    former TEXT NOT NULL,      -- JSON list
    owner_id INTEGER,
    owner_name TEXT NOT NULL,
    clan TEXT NOT NULL,
    facts TEXT NOT NULL,       -- JSON, by the rulebook's keys
    archived INTEGER NOT NULL
);

CREATE TABLE scenes (
    topic_id INTEGER NOT NULL, -- 0 is the whole forum
    key TEXT NOT NULL,
    fact TEXT NOT NULL,        -- JSON
    at REAL NOT NULL,
    PRIMARY KEY (topic_id, key)
) WITHOUT ROWID;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    who TEXT NOT NULL,
    via TEXT NOT NULL,         -- forum, desk, cli
    user_id INTEGER,
    post_id INTEGER,
    verb TEXT NOT NULL,
    text TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    answer TEXT NOT NULL,
    cat TEXT
);
CREATE INDEX audit_by_cat ON audit (cat) WHERE cat IS NOT NULL;

CREATE TABLE flags (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    entry_id INTEGER,
    url TEXT NOT NULL,
    subject TEXT,              -- of a trouble, which is open once at a time and clears by itself
    detail TEXT NOT NULL,      -- for the admin, in English
    told INTEGER NOT NULL,     -- it has been in a digest
    settled REAL
);
CREATE INDEX flags_by_entry ON flags (entry_id);
CREATE INDEX flags_open ON flags (id) WHERE settled IS NULL;
CREATE INDEX flags_troubles ON flags (kind, subject) WHERE settled IS NULL AND subject IS NOT NULL;

-- ── Replies ──

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    topic_id INTEGER NOT NULL,
    block TEXT NOT NULL,       -- JSON
    rank INTEGER NOT NULL,     -- lower goes first
    entry_id INTEGER,
    created REAL NOT NULL,
    state TEXT NOT NULL,       -- pending, sending, sent, moderated, dropped
    not_before REAL NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    after_post INTEGER NOT NULL DEFAULT 0,  -- where to look for it if its fate is unknown
    post_id INTEGER,
    url TEXT NOT NULL DEFAULT ''
);
CREATE INDEX outbox_waiting ON outbox (topic_id, id) WHERE state IN ('pending', 'sending');
CREATE INDEX outbox_by_entry ON outbox (entry_id);
CREATE INDEX outbox_by_post ON outbox (post_id);

-- Replies that the forum shows and the outbox doesn't know: the data came from a backup.
CREATE TABLE shown (
    reference TEXT PRIMARY KEY,
    post_id INTEGER NOT NULL,
    url TEXT NOT NULL,
    number INTEGER,
    key_number INTEGER,
    text TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX shown_by_post ON shown (post_id);
