PRAGMA user_version = 2;
CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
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
CREATE TABLE shown (
    reference TEXT PRIMARY KEY,
    post_id INTEGER NOT NULL,
    url TEXT NOT NULL,
    number INTEGER,
    key_number INTEGER,
    text TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX shown_by_post ON shown (post_id);
CREATE INDEX entries_by_action ON entries (action);
CREATE INDEX entries_unrolled ON entries (status) WHERE status != 'resolved';
CREATE INDEX flags_open_by_entry ON flags (entry_id) WHERE settled IS NULL;
CREATE TABLE days (day INTEGER PRIMARY KEY, first INTEGER NOT NULL, last INTEGER NOT NULL);
CREATE VIEW entry_words AS
SELECT id, replace(replace(reason || ' ' || ifnull((
    SELECT group_concat(
        json_extract(value, '$.cat.name') || ' ' || json_extract(value, '$.request.tag'), ' ')
    FROM json_each(resolution, '$.sides')
), '') || ' ' || ifnull((
    SELECT group_concat(json_extract(value, '$.item'), ' ') FROM json_each(resolution, '$.gains')
), ''), 'ё', 'е'), 'Ё', 'Е') AS words
FROM entries;
CREATE VIRTUAL TABLE search USING fts5 (
    words, content = '', columnsize = 0, detail = none, prefix = '3 4 5'
);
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
INSERT INTO state VALUES ('adopted account:3', '1');
INSERT INTO state VALUES ('adopted account:4', '2');
INSERT INTO state VALUES ('adopted account:5', '4');
INSERT INTO state VALUES ('adopted name:крутобок', '4');
INSERT INTO state VALUES ('adopted name:огнегрив', '1');
INSERT INTO state VALUES ('adopted name:песчаная буря', '2');
INSERT INTO state VALUES ('adopted name:песчинка', '2');
INSERT INTO state VALUES ('adopted name:предок', 'null');
INSERT INTO state VALUES ('animals', '["\u0435\u043d\u043e\u0442"]');
INSERT INTO state VALUES ('clocks_apart', 'false');
INSERT INTO state VALUES ('digested', '1798189722.176403');
INSERT INTO state VALUES ('highest_shown', '19');
INSERT INTO state VALUES ('keys_announced', '2');
INSERT INTO state VALUES ('mark', '[63, 1798189720.9970481]');
INSERT INTO state VALUES ('master_secret', '"5c3ea7e79e64243cfca7ce5654ecb703aa06304f004fc1654799226ea554c33e"');
INSERT INTO state VALUES ('polled', '1798189722.1922796');
INSERT INTO state VALUES ('post_not_before', '0');
INSERT INTO state VALUES ('practice_topics', '[5]');
INSERT INTO state VALUES ('rechecked', '1798189722.1008317');
INSERT INTO state VALUES ('swept', '2');
INSERT INTO state VALUES ('watching_since', '1798189720.0');
INSERT INTO sections VALUES (1, 5);
INSERT INTO topics VALUES (1, 1, 'Нагретые камни', 61, 34, 0, 'http://127.0.0.1:45443/viewtopic.php?id=1', 1, 60, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (2, 1, 'Лесная поляна', 63, 15, 0, 'http://127.0.0.1:45443/viewtopic.php?id=2', 2, 63, 0, 0.0, 0, 0, 0, 0);
INSERT INTO topics VALUES (3, 0, '', 0, 0, 0, '', 3, 62, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (4, 0, '', 0, 0, 0, '', 4, 4, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (5, 1, 'Учёба', 14, 4, 0, 'http://127.0.0.1:45443/viewtopic.php?id=5', 5, 13, 0, 0.0, 1, 0, 0, 0);
INSERT INTO accounts VALUES (2, 'Мастер Игры');
INSERT INTO accounts VALUES (3, 'Огнегрив');
INSERT INTO accounts VALUES (4, 'Песчаная Буря');
INSERT INTO accounts VALUES (5, 'Крутобок');
INSERT INTO accounts VALUES (6, 'Сова');
INSERT INTO accounts VALUES (7, 'Мошка');
INSERT INTO posts VALUES (6, 4, 0, '', 1.7981897215080237389e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=6#p6', 1.7981897215080237389e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (7, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=7#p7', 1.79818972151593828205e+09, '863a81671aa6d76b', NULL, 0);
INSERT INTO posts VALUES (8, 1, 0, '', 1.79818972156944251062e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8', 1.79818972156944251062e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (9, 2, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=9#p9', 1.79818972157615637776e+09, '07b3e677c00f7c2a', NULL, 0);
INSERT INTO posts VALUES (10, 2, 0, '', 1.79818972158744311328e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=10#p10', 1.79818972158744311328e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (11, 5, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=11#p11', 1.79818972159463763235e+09, '88c1b8c86cf00283', NULL, 0);
INSERT INTO posts VALUES (12, 5, 0, '', 1.79818972160354113585e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=12#p12', 1.79818972160354113585e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (13, 5, 3, 'Огнегрив', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=13#p13', 1.79818972161034202573e+09, '7914b3a403e91ce8', NULL, 0);
INSERT INTO posts VALUES (14, 5, 0, '', 1.79818972162515163426e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=14#p14', 1.79818972162515163426e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (15, 1, 3, 'Огнегрив', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=15#p15', 1.79818972163207840917e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (16, 1, 0, '', 1.79818972164483761788e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=16#p16', 1.79818972164483761788e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (17, 1, 4, 'Песчаная Буря', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=17#p17', 1.79818972165100884443e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (18, 1, 0, '', 1.79818972166354513163e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=18#p18', 1.79818972166354513163e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (19, 1, 3, 'Огнегрив', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=19#p19', 1.79818972167057657238e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (20, 1, 0, '', 1.79818972168401288985e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=20#p20', 1.79818972168401288985e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (21, 1, 3, 'Огнегрив', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=21#p21', 1.79818972169079089162e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (22, 1, 0, '', 1.79818972170300555224e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=22#p22', 1.79818972170300555224e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (23, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=23#p23', 1.79818972171076893809e+09, '47747f223d87280e', NULL, 0);
INSERT INTO posts VALUES (24, 1, 0, '', 1.79818972172187876695e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=24#p24', 1.79818972172187876695e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (25, 1, 3, 'Огнегрив', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=25#p25', 1.79818972172773385042e+09, '5e7174ba8b283ae0', NULL, 0);
INSERT INTO posts VALUES (26, 1, 0, '', 1.79818972174524760246e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=26#p26', 1.79818972174524760246e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (27, 3, 0, '', 1.79818972175358462333e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=27#p27', 1.79818972175358462333e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (28, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=28#p28', 1.79818972176403927805e+09, 'aba3294f25f678b8', NULL, 0);
INSERT INTO posts VALUES (29, 1, 0, '', 1.79818972178104591374e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=29#p29', 1.79818972178104591374e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (30, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=30#p30', 1.79818972178785562517e+09, '1b770690c1ef8b39', NULL, 0);
INSERT INTO posts VALUES (31, 1, 0, '', 1.79818972179994702336e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=31#p31', 1.79818972179994702336e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (32, 1, 5, 'Крутобок', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=32#p32', 1.79818972181050372124e+09, 'a91cb455953ad4d7', NULL, 0);
INSERT INTO posts VALUES (33, 1, 0, '', 1.79818972182727146143e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=33#p33', 1.79818972182727146143e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (34, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=34#p34', 1.79818972183480048181e+09, 'a92d1d55da14eed4', NULL, 0);
INSERT INTO posts VALUES (35, 1, 0, '', 1.79818972184866094589e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=35#p35', 1.79818972184866094589e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (36, 1, 5, 'Крутобок', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=36#p36', 1.79818972185495710375e+09, 'b7cba745c6d148ca', NULL, 0);
INSERT INTO posts VALUES (37, 1, 0, '', 1.79818972187036871905e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=37#p37', 1.79818972187036871905e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (38, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=38#p38', 1.79818972187633872037e+09, '46e637c950fa1426', NULL, 0);
INSERT INTO posts VALUES (39, 1, 0, '', 1.79818972189361143106e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=39#p39', 1.79818972189361143106e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (40, 4, 0, '', 1.7981897219022827148e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=40#p40', 1.7981897219022827148e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (41, 2, 7, 'Мошка', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=41#p41', 1.79818972192683887477e+09, '6340ded99d5137fb', NULL, 0);
INSERT INTO posts VALUES (42, 2, 0, '', 1.79818972194209074971e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=42#p42', 1.79818972194209074971e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (43, 2, 4, 'Песчаная Буря', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=43#p43', 1.79818972195164060597e+09, 'b7cba745c6d148ca', NULL, 0);
INSERT INTO posts VALUES (44, 2, 0, '', 1.7981897219665517807e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=44#p44', 1.7981897219665517807e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (45, 1, 6, 'Сова', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=45#p45', 1.79818972197294807435e+09, 'ee4fdddf5d1cafba', NULL, 0);
INSERT INTO posts VALUES (46, 1, 0, '', 1.79818972198823976513e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=46#p46', 1.79818972198823976513e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (47, 2, 4, 'Песчаная Буря', 1798189721.0, 'http://127.0.0.1:45443/viewtopic.php?pid=47#p47', 1.79818972199547171594e+09, 'a67ffb089640ed27', NULL, 0);
INSERT INTO posts VALUES (48, 2, 0, '', 1.79818972201002311704e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=48#p48', 1.79818972201002311704e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (49, 1, 6, 'Сова', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=49#p49', 1.79818972201794576642e+09, 'b808c3041f7f67df', NULL, 0);
INSERT INTO posts VALUES (50, 1, 0, '', 1.79818972203168153762e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=50#p50', 1.79818972203168153762e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (51, 1, 6, 'Сова', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=51#p51', 1.7981897220411980152e+09, '52f5e793f12aba95', NULL, 0);
INSERT INTO posts VALUES (52, 1, 0, '', 1.79818972205751705173e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=52#p52', 1.79818972205751705173e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (53, 2, 7, 'Мошка', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=53#p53', 1798189722.06285, '3e962c6bde732ee5', NULL, 0);
INSERT INTO posts VALUES (54, 2, 7, 'Мошка', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=54#p54', 1.79818972206280684473e+09, '0f6bd5bbb965fd4e', NULL, 2);
INSERT INTO posts VALUES (55, 2, 0, '', 1.79818972207648158077e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=55#p55', 1.79818972207648158077e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (56, 2, 7, 'Мошка', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=56#p56', 1.79818972212373089786e+09, 'a340d5fb2e5e103f', NULL, 0);
INSERT INTO posts VALUES (57, 2, 0, '', 1.79818972213642692568e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=57#p57', 1.79818972213642692568e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (58, 2, 4, 'Песчаная Буря', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=58#p58', 1.79818972214272522923e+09, 'ced4cc33b880b5df', NULL, 0);
INSERT INTO posts VALUES (59, 2, 0, '', 1.79818972215454983706e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=59#p59', 1.79818972215454983706e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (60, 1, 7, 'Мошка', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=60#p60', 1.7981897221596767903e+09, '57ec61b0ff677345', NULL, 0);
INSERT INTO posts VALUES (61, 1, 0, '', 1.79818972217121386529e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=61#p61', 1.79818972217121386529e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (62, 3, 0, '', 1.79818972218372344967e+09, 'http://127.0.0.1:45443/viewtopic.php?pid=62#p62', 1.79818972218372344967e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (63, 2, 3, 'Огнегрив', 1798189722.0, 'http://127.0.0.1:45443/viewtopic.php?pid=63#p63', 1.79818972218955659865e+09, '30372c7ba4c77167', NULL, 0);
INSERT INTO requests VALUES (7, 'gm', 1, 0, '[мастер сезон=лето]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (7, 'gm', 2, 1, '[мастер анкета Огнегрив игрок=3 племя=Грозовое нюх=10 охота=10 целительство=10 возраст=40]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (7, 'gm', 3, 2, '[мастер анкета Песчаная Буря игрок=4 племя=Речное нюх=10 охота=10 возраст=30 размер=мелкий]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (7, 'gm', 4, 3, '[мастер анкета Предок племя=Грозовое возраст=99]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (7, 'gm', 5, 4, '[мастер архив Предок]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (7, 'gm', 6, 5, '[мастер зверь енот]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (9, 'gm', 1, 0, '[мастер здесь сезон=осень]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (11, 'gm', 1, 0, '[мастер учебная]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (13, 'hunt', 1, 0, '[охота]', NULL, 'done', 0, 1);
INSERT INTO requests VALUES (15, 'hunt', 1, 0, '[охота на мышь]', NULL, 'done', 0, 2);
INSERT INTO requests VALUES (17, 'hunt', 1, 0, '[охота на мышь]', NULL, 'done', 0, 3);
INSERT INTO requests VALUES (19, 'hunt', 1, 0, '[охота на мышь]', NULL, 'done', 0, 4);
INSERT INTO requests VALUES (21, 'hunt', 1, 0, '[охота на мышь]', NULL, 'done', 0, 5);
INSERT INTO requests VALUES (23, 'gm', 1, 0, '[мастер отмена 5 причина=не та тема]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (25, 'dice', 1, 1, '[кубик 4d6kh3+1]', NULL, 'done', 0, 7);
INSERT INTO requests VALUES (25, 'herbs', 1, 0, '[травы мох, паутина, зверобой нюх=3]', NULL, 'done', 0, 8);
INSERT INTO requests VALUES (28, 'gm', 1, 0, '[мастер пересчёт 6 целительство=9 причина=анкета устарела]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (30, 'gm', 1, 0, '[мастер расход Грозовое дичь=1, мох=1]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (32, 'help', 1, 1, '[помощь охота]', NULL, 'open', 0, NULL);
INSERT INTO requests VALUES (32, 'hunt', 1, 0, '[охота нюх=10 охота=10]', NULL, 'done', 0, 9);
INSERT INTO requests VALUES (34, 'attack', 1, 0, '[атака кто=Бродяга цель=Крутобок сила=10]', NULL, 'done', 0, 11);
INSERT INTO requests VALUES (36, 'defence', 1, 0, '[защита раны=1]', NULL, 'done', 0, 11);
INSERT INTO requests VALUES (38, 'gm', 1, 0, '[мастер анкета Крутобок игрок=5 племя=Грозовое урон=3]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (38, 'gm', 2, 1, '[мастер лечить Крутобок 1]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (38, 'gm', 3, 2, '[мастер ключ]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (41, 'attack', 1, 0, '[атака на Песчаная Буря сила=10 тренировка]', NULL, 'done', 0, 13);
INSERT INTO requests VALUES (43, 'defence', 1, 0, '[защита раны=1]', NULL, 'done', 0, 13);
INSERT INTO requests VALUES (45, 'gm', 1, 0, '[мастер лечить Песчаная Буря]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (45, 'gm', 2, 1, '[мастер анкета Песчаная Буря имя=Песчинка]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (45, 'gm', 3, 2, '[мастер луна]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (45, 'gm', 4, 3, '[мастер расход Грозовое травы=1]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (47, 'attack', 1, 0, '[атака на енота]', NULL, 'done', 0, 14);
INSERT INTO requests VALUES (49, 'attack', 1, 0, '[атака кто=лиса цель=Огнегрив]', NULL, 'done', 0, 15);
INSERT INTO requests VALUES (51, 'gm', 1, 0, '[мастер защита 15]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (51, 'gm', 2, 1, '[мастер лечить Огнегрив 1]', NULL, 'done', 0, NULL);
INSERT INTO requests VALUES (53, 'hunt', 1, 0, '[охота нюх=5]', NULL, 'done', 0, 16);
INSERT INTO requests VALUES (54, 'other', 1, 0, '', NULL, 'done', 0, 17);
INSERT INTO requests VALUES (56, 'hunt', 1, 0, '[ахота]', 'misspelt', 'open', 0, 18);
INSERT INTO requests VALUES (58, 'other', 1, 0, '[проверка слежка бонус=3]', NULL, 'open', 0, 19);
INSERT INTO requests VALUES (60, 'attack', 1, 0, '[атака на Крутобока сила=2]', NULL, 'open', 0, 20);
INSERT INTO requests VALUES (63, 'dice', 1, 0, '[кубик 1к20]', NULL, 'done', 0, 21);
INSERT INTO entries VALUES (1, 13, 5, 3, 1798189721.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"13/hunt/1","request":{"action":"hunt","tag":"[охота]"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=13#p13"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[1,5],"modifiers":[{"name":"нюх","value":10}],"total":16,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[2,4],"modifiers":[{"name":"охота","value":10}],"total":16,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 1, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (2, 15, 1, 3, 1798189721.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"15/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=15#p15"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[6,4],"modifiers":[{"name":"нюх","value":10}],"total":20,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[4,3],"modifiers":[{"name":"охота","value":10}],"total":17,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (3, 17, 1, 4, 1798189721.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:2","name":"Песчаная Буря","user_id":4,"clan":"Речное"},"identity":"17/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=17#p17"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[2,5],"modifiers":[{"name":"нюх","value":10}],"total":17,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[1,2],"modifiers":[{"name":"охота","value":10}],"total":13,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (4, 19, 1, 3, 1798189721.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"19/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=19#p19"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[2,5],"modifiers":[{"name":"нюх","value":10}],"total":17,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[5,6],"modifiers":[{"name":"охота","value":10}],"total":21,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (5, 21, 1, 3, 1798189721.0, 'hunt', 'void', 1, '{"action":"hunt","status":"void","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"21/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=21#p21"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[4,5],"modifiers":[{"name":"нюх","value":10}],"total":19,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[3,6],"modifiers":[{"name":"охота","value":10}],"total":19,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 0, 'не та тема', NULL, NULL, NULL);
INSERT INTO entries VALUES (6, 25, 1, 3, 1798189721.0, 'herbs', 'void', 1, '{"action":"herbs","status":"void","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/herbs/1","request":{"action":"herbs","tag":"[травы мох, паутина, зверобой нюх=3]","stated":{"нюх":3,"травы":["мох","паутина","зверобой"]}},"values":{"нюх":{"value":10,"source":"sheet","claimed":3},"целительство":{"value":10,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"травы":{"value":["мох","паутина","зверобой"],"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"мох","side":0,"notation":"2d6","dice":[4,2],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":26,"success":true,"need":5,"text":"Найдено.","amount":1},{"label":"паутина","side":0,"notation":"2d6","dice":[1,2],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":23,"success":true,"need":5,"text":"Найдено.","amount":1},{"label":"зверобой","side":0,"notation":"2d6","dice":[1,6],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":27,"success":true,"need":5,"text":"Найдено.","amount":1}],"success":true,"gains":[{"tally":"травы","item":"мох","amount":1},{"tally":"травы","item":"паутина","amount":1},{"tally":"травы","item":"зверобой","amount":1}],"notes":["По анкете нюх — 10 (в теге 3)."]}', '65bdbfb398b4', 1, 0, 'анкета устарела', NULL, 8, NULL);
INSERT INTO entries VALUES (7, 25, 1, 3, 1798189721.0, 'dice', 'resolved', NULL, '{"action":"dice","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/dice/1","request":{"action":"dice","tag":"[кубик 4d6kh3+1]","dice":"4d6kh3","bonus":1},"url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"4d6kh3","side":0,"notation":"4d6kh3","dice":[4,1,2,6],"modifiers":[{"name":"поправка","value":1}],"total":13}]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (8, 25, 1, 3, 1798189721.0, 'herbs', 'resolved', 1, '{"action":"herbs","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/herbs/1","request":{"action":"herbs","tag":"[травы мох, паутина, зверобой нюх=3]","stated":{"нюх":3,"травы":["мох","паутина","зверобой"]}},"values":{"нюх":{"value":10,"source":"sheet","claimed":3},"сезон":{"value":"лето","source":"forum"},"травы":{"value":["мох","паутина","зверобой"],"source":"tag"},"целительство":{"value":9,"source":"gm"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"мох","side":0,"notation":"2d6","dice":[4,2],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":25,"success":true,"need":5,"text":"Найдено.","amount":1},{"label":"паутина","side":0,"notation":"2d6","dice":[1,2],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":22,"success":true,"need":5,"text":"Найдено.","amount":1},{"label":"зверобой","side":0,"notation":"2d6","dice":[1,6],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":26,"success":true,"need":5,"text":"Найдено.","amount":1}],"success":true,"gains":[{"tally":"травы","item":"мох","amount":1},{"tally":"травы","item":"паутина","amount":1},{"tally":"травы","item":"зверобой","amount":1}],"notes":["По анкете нюх — 10 (в теге 3)."]}', '65bdbfb398b4', 1, 0, '', 6, NULL, NULL);
INSERT INTO entries VALUES (9, 32, 1, 5, 1798189721.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"account:5","name":"Крутобок","user_id":5},"identity":"32/hunt/1","request":{"action":"hunt","tag":"[охота нюх=10 охота=10]","stated":{"нюх":10,"охота":10}},"values":{"нюх":{"value":10,"source":"tag"},"охота":{"value":10,"source":"tag"},"сезон":{"value":"лето","source":"forum"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=32#p32"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[5,6],"modifiers":[{"name":"нюх","value":10}],"total":21,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[2,4],"modifiers":[{"name":"охота","value":10}],"total":16,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (10, 34, 1, 6, 1798189721.0, 'fight', 'waiting', NULL, '{"action":"fight","status":"waiting","sides":[{"cat":{"id":"name:бродяга","name":"Бродяга"},"identity":"34/attack/1","request":{"action":"attack","tag":"[атака кто=Бродяга цель=Крутобок сила=10]","stated":{"кто":"Бродяга","цель":"Крутобок","сила":10}},"values":{"кто":{"value":"Бродяга","source":"tag"},"цель":{"value":"Крутобок","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=34#p34"}],"message":"Цель — Крутобок. Кубики будут брошены после защиты.","target":{"id":"account:5","name":"Крутобок","user_id":5}}', '65bdbfb398b4', NULL, 0, '', NULL, NULL, 11);
INSERT INTO entries VALUES (11, 36, 1, 5, 1798189721.0, 'fight', 'resolved', 1, '{"action":"fight","status":"resolved","sides":[{"cat":{"id":"name:бродяга","name":"Бродяга"},"identity":"34/attack/1","request":{"action":"attack","tag":"[атака кто=Бродяга цель=Крутобок сила=10]","stated":{"кто":"Бродяга","цель":"Крутобок","сила":10}},"values":{"кто":{"value":"Бродяга","source":"tag"},"цель":{"value":"Крутобок","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=34#p34"},{"cat":{"id":"account:5","name":"Крутобок","user_id":5},"identity":"36/defence/1","request":{"action":"defence","tag":"[защита раны=1]","stated":{"раны":1}},"values":{"раны":{"value":1,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=36#p36"}],"rolls":[{"label":"Атака","side":0,"notation":"2d6","dice":[5,6],"modifiers":[{"name":"сила","value":10}],"total":21},{"label":"Защита","side":1,"notation":"2d6","dice":[6,3],"modifiers":[{"name":"раны","value":-1}],"total":8}],"success":true,"damage":13,"notes":["Крутобок: всего урона — 13."]}', '65bdbfb398b4', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (12, 41, 2, 7, 1798189721.0, 'fight', 'waiting', NULL, '{"action":"fight","status":"waiting","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"41/attack/1","request":{"action":"attack","tag":"[атака на Песчаная Буря сила=10 тренировка]","stated":{"цель":"Песчаная Буря","сила":10,"тренировка":"тренировка"},"inflected":["цель"]},"values":{"цель":{"value":"Песчаная Буря","source":"tag"},"тренировка":{"value":"тренировка","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=41#p41"}],"message":"Цель — Песчаная Буря. Кубики будут брошены после защиты.","target":{"id":"sheet:2","name":"Песчаная Буря","user_id":4,"clan":"Речное"}}', '65bdbfb398b4', NULL, 0, '', NULL, NULL, 13);
INSERT INTO entries VALUES (13, 43, 2, 4, 1798189721.0, 'fight', 'resolved', 1, '{"action":"fight","status":"resolved","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"41/attack/1","request":{"action":"attack","tag":"[атака на Песчаная Буря сила=10 тренировка]","stated":{"цель":"Песчаная Буря","сила":10,"тренировка":"тренировка"},"inflected":["цель"]},"values":{"цель":{"value":"Песчаная Буря","source":"tag"},"тренировка":{"value":"тренировка","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=41#p41"},{"cat":{"id":"sheet:2","name":"Песчаная Буря","user_id":4,"clan":"Речное"},"identity":"43/defence/1","request":{"action":"defence","tag":"[защита раны=1]","stated":{"раны":1}},"values":{"ловкость":{"value":0,"source":"sheet"},"раны":{"value":1,"source":"tag"},"возраст":{"value":30,"source":"sheet"},"размер":{"value":"мелкий","source":"sheet"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=43#p43"}],"rolls":[{"label":"Атака","side":0,"notation":"2d6","dice":[6,4],"modifiers":[{"name":"сила","value":10}],"total":20},{"label":"Защита","side":1,"notation":"2d6","dice":[4,2],"modifiers":[{"name":"раны","value":-1}],"total":5}],"success":true,"damage":15,"sparring":true}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (14, 47, 2, 4, 1798189721.0, 'fight', 'resolved', 0, '{"action":"fight","status":"resolved","sides":[{"cat":{"id":"sheet:2","name":"Песчинка","user_id":4,"clan":"Речное"},"identity":"47/attack/1","request":{"action":"attack","tag":"[атака на енота]","stated":{"цель":"енота"},"inflected":["цель"]},"values":{"цель":{"value":"енота","source":"tag"},"сила":{"value":0,"source":"sheet"},"возраст":{"value":31,"source":"sheet"},"размер":{"value":"мелкий","source":"sheet"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=47#p47"},{"cat":{"id":"animal:енот","name":"енот"},"identity":"47/attack/1","request":{"action":"defence","tag":""}}],"rolls":[{"label":"Атака","side":0,"notation":"2d6","dice":[3,4],"modifiers":[],"total":7},{"label":"Защита","side":1,"notation":"2d6","dice":[3,5],"modifiers":[{"name":"зверь","value":5}],"total":13}],"success":false,"damage":0}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (15, 49, 1, 6, 1798189722.0, 'fight', 'resolved', 1, '{"action":"fight","status":"resolved","sides":[{"cat":{"id":"animal:лиса","name":"лиса"},"identity":"49/attack/1","request":{"action":"attack","tag":"[атака кто=лиса цель=Огнегрив]","stated":{"кто":"лиса","цель":"Огнегрив"}},"values":{"кто":{"value":"лиса","source":"tag"},"цель":{"value":"Огнегрив","source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=49#p49"},{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"49/attack/1","request":{"action":"defence","tag":""},"values":{"ловкость":{"value":0,"source":"sheet"},"возраст":{"value":41,"source":"sheet"}}}],"rolls":[{"label":"Атака","side":0,"notation":"2d6","dice":[4,6],"modifiers":[{"name":"зверь","value":5}],"total":15},{"label":"Защита","side":1,"notation":"2d6","dice":[3,2],"modifiers":[],"total":5}],"success":true,"damage":10,"notes":["Огнегрив: всего урона — 10.","Защита брошена по решению мастера."]}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (16, 53, 2, 7, 1798189722.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"53/hunt/1","request":{"action":"hunt","tag":"[охота]"},"values":{"сезон":{"value":"осень","source":"topic"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=53#p53"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[6,2],"modifiers":[],"total":8,"success":true,"need":7,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[5,3],"modifiers":[],"total":8,"success":true,"need":7,"text":"Дичь поймана.","amount":1}],"success":true,"gains":[{"tally":"дичь","item":"дичь","amount":1}]}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (17, 54, 2, 7, 1798189722.0, 'other', 'resolved', 1, '{"action":"other","status":"resolved","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"54/other/1","request":{"action":"other","tag":"[проверка]"},"url":"http://127.0.0.1:45443/viewtopic.php?pid=54#p54"}],"rolls":[{"label":"Проверка","side":0,"notation":"2d6","dice":[3,5],"modifiers":[],"total":8,"success":true,"need":7,"text":"Удача."}],"success":true}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (18, 56, 2, 7, 1798189722.0, NULL, 'refused', NULL, '{"action":null,"status":"refused","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"56/hunt/1","request":{"action":"hunt","tag":"[ахота]"},"url":"http://127.0.0.1:45443/viewtopic.php?pid=56#p56"}],"message":"Непонятное слово «ахота». Наверное, имелось в виду «охота». Исправьте тег в посте.","fix":"[охота]"}', '65bdbfb398b4', NULL, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (19, 58, 2, 4, 1798189722.0, 'other', 'held', NULL, '{"action":"other","status":"held","sides":[{"cat":{"id":"sheet:2","name":"Песчинка","user_id":4,"clan":"Речное"},"identity":"58/other/1","request":{"action":"other","tag":"[проверка слежка бонус=3]","stated":{"приём":["слежка"],"бонус":3},"about":"слежка"},"values":{"бонус":{"value":3,"source":"tag"},"приём":{"value":["слежка"],"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=58#p58"}],"message":"Указано: бонус 3, а без мастера можно не больше 1. Кубики будут брошены, когда мастер одобрит заявку."}', '65bdbfb398b4', NULL, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (20, 60, 1, 7, 1798189722.0, 'fight', 'waiting', NULL, '{"action":"fight","status":"waiting","sides":[{"cat":{"id":"account:7","name":"Мошка","user_id":7},"identity":"60/attack/1","request":{"action":"attack","tag":"[атака на Крутобока сила=2]","stated":{"цель":"Крутобока","сила":2},"inflected":["цель"]},"values":{"цель":{"value":"Крутобока","source":"tag"},"сила":{"value":2,"source":"tag"}},"url":"http://127.0.0.1:45443/viewtopic.php?pid=60#p60"}],"message":"Цель — Крутобок. Кубики будут брошены после защиты.","target":{"id":"sheet:4","name":"Крутобок","user_id":5,"clan":"Грозовое"}}', '65bdbfb398b4', NULL, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (21, 63, 2, 3, 1798189722.0, 'dice', 'resolved', NULL, '{"action":"dice","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"63/dice/1","request":{"action":"dice","tag":"[кубик 1к20]","dice":"1d20"},"url":"http://127.0.0.1:45443/viewtopic.php?pid=63#p63"}],"rolls":[{"label":"1d20","side":0,"notation":"1d20","dice":[16],"modifiers":[],"total":16}]}', '65bdbfb398b4', 2, 0, '', NULL, NULL, NULL);
INSERT INTO parts VALUES ('account:7', 12, 'Мошка', 'attack', 1798189721.0, NULL, 0);
INSERT INTO parts VALUES ('account:7', 13, 'Мошка', 'attack', 1798189721.0, 1, 0);
INSERT INTO parts VALUES ('account:7', 16, 'Мошка', 'hunt', 1798189722.0, 1, 1);
INSERT INTO parts VALUES ('account:7', 17, 'Мошка', 'other', 1798189722.0, 1, 1);
INSERT INTO parts VALUES ('account:7', 18, 'Мошка', 'hunt', 1798189722.0, NULL, 0);
INSERT INTO parts VALUES ('account:7', 20, 'Мошка', 'attack', 1798189722.0, NULL, 0);
INSERT INTO parts VALUES ('animal:енот', 14, 'енот', 'defence', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('animal:лиса', 15, 'лиса', 'attack', 1798189722.0, 1, 1);
INSERT INTO parts VALUES ('name:бродяга', 10, 'Бродяга', 'attack', 1798189721.0, NULL, 0);
INSERT INTO parts VALUES ('name:бродяга', 11, 'Бродяга', 'attack', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 1, 'Огнегрив', 'hunt', 1798189721.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 2, 'Огнегрив', 'hunt', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 4, 'Огнегрив', 'hunt', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 5, 'Огнегрив', 'hunt', 1798189721.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 6, 'Огнегрив', 'herbs', 1798189721.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 7, 'Огнегрив', 'dice', 1798189721.0, NULL, 1);
INSERT INTO parts VALUES ('sheet:1', 8, 'Огнегрив', 'herbs', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 15, 'Огнегрив', 'defence', 1798189722.0, 0, 1);
INSERT INTO parts VALUES ('sheet:1', 21, 'Огнегрив', 'dice', 1798189722.0, NULL, 1);
INSERT INTO parts VALUES ('sheet:2', 3, 'Песчаная Буря', 'hunt', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:2', 13, 'Песчаная Буря', 'defence', 1798189721.0, 0, 0);
INSERT INTO parts VALUES ('sheet:2', 14, 'Песчинка', 'attack', 1798189721.0, 0, 1);
INSERT INTO parts VALUES ('sheet:2', 19, 'Песчинка', 'other', 1798189722.0, NULL, 0);
INSERT INTO parts VALUES ('sheet:4', 9, 'Крутобок', 'hunt', 1798189721.0, 1, 1);
INSERT INTO parts VALUES ('sheet:4', 11, 'Крутобок', 'defence', 1798189721.0, 0, 1);
INSERT INTO gains VALUES (2, 'sheet:1', 'Грозовое', 'дичь', 'дичь', 1);
INSERT INTO gains VALUES (3, 'sheet:2', 'Речное', 'дичь', 'дичь', 1);
INSERT INTO gains VALUES (4, 'sheet:1', 'Грозовое', 'дичь', 'дичь', 1);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'мох', 1);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'паутина', 1);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'зверобой', 1);
INSERT INTO gains VALUES (NULL, '', 'Грозовое', 'дичь', 'дичь', -1);
INSERT INTO gains VALUES (NULL, '', 'Грозовое', 'травы', 'мох', -1);
INSERT INTO gains VALUES (9, 'sheet:4', 'Грозовое', 'дичь', 'дичь', 1);
INSERT INTO gains VALUES (NULL, '', 'Грозовое', 'травы', 'травы', -1);
INSERT INTO gains VALUES (16, 'account:7', '', 'дичь', 'дичь', 1);
INSERT INTO harm VALUES (1, 'sheet:4', 'hit', 13, 11);
INSERT INTO harm VALUES (2, 'sheet:4', 'set', 3, NULL);
INSERT INTO harm VALUES (3, 'sheet:4', 'heal', 1, NULL);
INSERT INTO harm VALUES (4, 'sheet:2', 'set', 0, NULL);
INSERT INTO harm VALUES (5, 'sheet:1', 'hit', 10, 15);
INSERT INTO harm VALUES (6, 'sheet:1', 'heal', 1, NULL);
INSERT INTO dice_keys VALUES (1, 1.79818972149246788022e+09);
INSERT INTO dice_keys VALUES (2, 1.79818972188284373282e+09);
INSERT INTO sheets VALUES (1, 'Огнегрив', '[]', 3, '', 'Грозовое', '{"\u043d\u044e\u0445": 10, "\u043e\u0445\u043e\u0442\u0430": 10, "\u0446\u0435\u043b\u0438\u0442\u0435\u043b\u044c\u0441\u0442\u0432\u043e": 10, "\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 41}', 0);
INSERT INTO sheets VALUES (2, 'Песчинка', '["\u041f\u0435\u0441\u0447\u0430\u043d\u0430\u044f \u0411\u0443\u0440\u044f"]', 4, '', 'Речное', '{"\u043d\u044e\u0445": 10, "\u043e\u0445\u043e\u0442\u0430": 10, "\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 31, "\u0440\u0430\u0437\u043c\u0435\u0440": "\u043c\u0435\u043b\u043a\u0438\u0439"}', 0);
INSERT INTO sheets VALUES (3, 'Предок', '[]', NULL, '', 'Грозовое', '{"\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 99}', 1);
INSERT INTO sheets VALUES (4, 'Крутобок', '[]', 5, '', 'Грозовое', '{}', 0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('sheets', 4);
INSERT INTO scenes VALUES (0, 'сезон', '"\u043b\u0435\u0442\u043e"', 1798189721.0);
INSERT INTO scenes VALUES (2, 'сезон', '"\u043e\u0441\u0435\u043d\u044c"', 1798189721.0);
INSERT INTO audit VALUES (1, 1798189721.0, 'Сова', 'forum', 6, 7, 'scene', '[мастер сезон=лето]', 1, 'Теперь на форуме: сезон лето.', NULL);
INSERT INTO audit VALUES (2, 1798189721.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Огнегрив игрок=3 племя=Грозовое нюх=10 охота=10 целительство=10 возраст=40]', 1, 'Заведена новая анкета. Огнегрив, анкета №1: игрок Огнегрив (id 3), племя Грозовое, нюх 10, охота 10, целительство 10, возраст 40, урон 0.', 'sheet:1');
INSERT INTO audit VALUES (3, 1798189721.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Песчаная Буря игрок=4 племя=Речное нюх=10 охота=10 возраст=30 размер=мелкий]', 1, 'Заведена новая анкета. Песчаная Буря, анкета №2: игрок 4, племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0.', 'sheet:2');
INSERT INTO audit VALUES (4, 1798189721.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Предок племя=Грозовое возраст=99]', 1, 'Заведена новая анкета. Предок, анкета №3: племя Грозовое, возраст 99, урон 0.', 'sheet:3');
INSERT INTO audit VALUES (5, 1798189721.0, 'Сова', 'forum', 6, 7, 'archive', '[мастер архив Предок]', 1, 'Предок: анкета убрана в архив.', 'sheet:3');
INSERT INTO audit VALUES (6, 1798189721.0, 'Сова', 'forum', 6, 7, 'animal', '[мастер зверь енот]', 1, 'Зверь «енот» в игре, к его броскам прибавляется 5.', NULL);
INSERT INTO audit VALUES (7, 1798189721.0, 'Сова', 'forum', 6, 9, 'scene', '[мастер здесь сезон=осень]', 1, 'Теперь в теме «Лесная поляна»: сезон осень.', NULL);
INSERT INTO audit VALUES (8, 1798189721.0, 'Сова', 'forum', 6, 11, 'practice', '[мастер учебная]', 1, 'Тема «Учёба» теперь учебная. Броски в ней ни на что не влияют.', NULL);
INSERT INTO audit VALUES (9, 1798189721.0, 'Сова', 'forum', 6, 23, 'void', '[мастер отмена 5 причина=не та тема]', 1, 'Бросок № 5 отменён.', NULL);
INSERT INTO audit VALUES (10, 1798189721.0, 'Сова', 'forum', 6, 28, 'recompute', '[мастер пересчёт 6 целительство=9 причина=анкета устарела]', 1, 'Бросок № 6 пересчитан, теперь это № 8.', NULL);
INSERT INTO audit VALUES (11, 1798189721.0, 'Сова', 'forum', 6, 30, 'spend', '[мастер расход Грозовое дичь=1, мох=1]', 1, 'Грозовое, дичь: добыто 2, потрачено 1, в запасе 1. Грозовое, травы: добыто 3, потрачено 1, в запасе 2 (зверобой 1, мох 0, паутина 1).', NULL);
INSERT INTO audit VALUES (12, 1798189721.0, 'Сова', 'forum', 6, 38, 'sheet', '[мастер анкета Крутобок игрок=5 племя=Грозовое урон=3]', 1, 'Заведена новая анкета. Крутобок, анкета №4: игрок Крутобок (id 5), племя Грозовое, урон 3.', 'sheet:4');
INSERT INTO audit VALUES (13, 1798189721.0, 'Сова', 'forum', 6, 38, 'heal', '[мастер лечить Крутобок 1]', 1, 'Крутобок: всего урона — 2.', 'sheet:4');
INSERT INTO audit VALUES (14, 1798189721.0, 'Сова', 'forum', 6, 38, 'rotate', '[мастер ключ]', 1, 'Теперь действует ключ 2-5d7a. Прежний можно раскрыть.', NULL);
INSERT INTO audit VALUES (15, 1798189721.0, 'Сова', 'forum', 6, 45, 'heal', '[мастер лечить Песчаная Буря]', 1, 'Песчаная Буря: урон и раны сняты.', 'sheet:2');
INSERT INTO audit VALUES (16, 1798189721.0, 'Сова', 'forum', 6, 45, 'sheet', '[мастер анкета Песчаная Буря имя=Песчинка]', 1, 'Песчинка, анкета №2: прежние Песчаная Буря, игрок Песчаная Буря (id 4), племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0. Было: имя Песчаная Буря.', 'sheet:2');
INSERT INTO audit VALUES (17, 1798189721.0, 'Сова', 'forum', 6, 45, 'moon', '[мастер луна]', 1, 'Прошла луна. Возраст изменён в 2 анкетах.', NULL);
INSERT INTO audit VALUES (18, 1798189721.0, 'Сова', 'forum', 6, 45, 'spend', '[мастер расход Грозовое травы=1]', 1, 'Грозовое, дичь: добыто 3, потрачено 1, в запасе 2. Грозовое, травы: добыто 3, потрачено 2, в запасе 1 (зверобой 1, мох 0, паутина 1).', NULL);
INSERT INTO audit VALUES (19, 1798189722.0, 'Сова', 'forum', 6, 51, 'force', '[мастер защита 15]', 1, 'На атаку № 15 брошена защита.', NULL);
INSERT INTO audit VALUES (20, 1798189722.0, 'Сова', 'forum', 6, 51, 'heal', '[мастер лечить Огнегрив 1]', 1, 'Огнегрив: всего урона — 9.', 'sheet:1');
INSERT INTO flags VALUES (1, 1.79818972173134899138e+09, 'claim', 'Огнегрив: в теге нюх 3, а по анкете 10.', '', '', 6, 'http://127.0.0.1:45443/viewtopic.php?pid=25#p25', NULL, '', 1, 1.7981897217707080841e+09);
INSERT INTO flags VALUES (2, 1.79818972173157358169e+09, 'unknown', 'В справочнике нет названия «зверобой».', '', '', 6, 'http://127.0.0.1:45443/viewtopic.php?pid=25#p25', NULL, '', 1, 1.79818972177081084248e+09);
INSERT INTO flags VALUES (3, 1.7981897220990054608e+09, 'edited', 'Тег изменён после броска.', '[охота]', '[охота нюх=5]', 16, 'http://127.0.0.1:45443/viewtopic.php?pid=53#p53', NULL, '', 1, NULL);
INSERT INTO flags VALUES (4, 1.79818972211738300321e+09, 'deleted', 'Пост удалён после броска.', '[проверка]', '', 17, 'http://127.0.0.1:45443/viewtopic.php?pid=54#p54', NULL, '', 1, NULL);
INSERT INTO flags VALUES (5, 1.79818972214681196217e+09, 'held', 'Указано: бонус 3, а без мастера можно не больше 1.', '', '', 19, 'http://127.0.0.1:45443/viewtopic.php?pid=58#p58', NULL, '', 1, NULL);
INSERT INTO outbox VALUES (1, 'keys/1-df44', 4, '{"title":"Ключ кубиков 1-df44","lines":[{"text":"С этого момента действует ключ 1-df44. Его отпечаток SHA-256:"},{"text":"df44dedcde8284e0ace1632dc56d1d0cce6ec0a1ae679d0457faeb52b6a52d17","code":true},{"text":"Следующим будет ключ 2-5d7a. Его отпечаток:"},{"text":"5d7a474684ec80f9f613cb4cf316ab35c043436e202b2a8554b95a5e04bf8926","code":true}],"reference":"keys/1-df44"}', 1, NULL, 1.79818972149369788165e+09, 'sent', 1.79819032150442385678e+09, 0, 4, 6, 'http://127.0.0.1:45443/viewtopic.php?pid=6#p6');
INSERT INTO outbox VALUES (2, '7/gm/1.b6c4', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь на форуме: сезон лето."}],"reference":"7/gm/1.b6c4","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972154941773408e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (3, '7/gm/2.1225', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Огнегрив, анкета №1: игрок Огнегрив (id 3), племя Грозовое, нюх 10, охота 10, целительство 10, возраст 40, урон 0."}],"reference":"7/gm/2.1225","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972155277371407e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (4, '7/gm/3.5e49', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Песчаная Буря, анкета №2: игрок 4, племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0."}],"reference":"7/gm/3.5e49","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972155586600299e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (5, '7/gm/4.fec0', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Предок, анкета №3: племя Грозовое, возраст 99, урон 0."}],"reference":"7/gm/4.fec0","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972155701375004e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (6, '7/gm/5.c3fe', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Предок: анкета убрана в архив."}],"reference":"7/gm/5.c3fe","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972155783176423e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (7, '7/gm/6.7091', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Зверь «енот» в игре, к его броскам прибавляется 5."}],"reference":"7/gm/6.7091","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972155840730662e+09, 'sent', 1.79819032156532526015e+09, 0, 7, 8, 'http://127.0.0.1:45443/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (8, '9/gm/1.355b', 2, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь в теме «Лесная поляна»: сезон осень."}],"reference":"9/gm/1.355b","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=9#p9"}]}', 0, NULL, 1.79818972157804393774e+09, 'sent', 1.79819032158370590212e+09, 0, 9, 10, 'http://127.0.0.1:45443/viewtopic.php?pid=10#p10');
INSERT INTO outbox VALUES (9, '11/gm/1.9a91', 5, '{"title":"Распоряжение выполнено","lines":[{"text":"Тема «Учёба» теперь учебная. Броски в ней ни на что не влияют."}],"reference":"11/gm/1.9a91","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=11#p11"}]}', 0, NULL, 1.79818972159586834905e+09, 'sent', 1.79819032160069441797e+09, 0, 11, 12, 'http://127.0.0.1:45443/viewtopic.php?pid=12#p12');
INSERT INTO outbox VALUES (10, '13/hunt/1', 5, '{"title":"Бросок № 1 · Охота · Огнегрив · лето · учебная тема","lines":[{"text":"След: 1 + 5, нюх +10 = 16 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 2 + 4, охота +10 = 16 (нужно 7).","verdict":"Дичь поймана."}],"reference":"13/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=13#p13","identity":"13/hunt/1"}],"key":"ключ 1-df44"}', 0, 1, 1.79818972161569857592e+09, 'sent', 1.79819032162203383444e+09, 0, 13, 14, 'http://127.0.0.1:45443/viewtopic.php?pid=14#p14');
INSERT INTO outbox VALUES (11, '15/hunt/1', 1, '{"title":"Бросок № 2 · Охота · Огнегрив · лето · на мышь","lines":[{"text":"След: 6 + 4, нюх +10 = 20 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 4 + 3, охота +10 = 17 (нужно 7).","verdict":"Дичь поймана."}],"reference":"15/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=15#p15","identity":"15/hunt/1"}],"key":"ключ 1-df44"}', 0, 2, 1.79818972163606500625e+09, 'sent', 1.79819032164179277424e+09, 0, 15, 16, 'http://127.0.0.1:45443/viewtopic.php?pid=16#p16');
INSERT INTO outbox VALUES (12, '17/hunt/1', 1, '{"title":"Бросок № 3 · Охота · Песчаная Буря · лето · на мышь","lines":[{"text":"След: 2 + 5, нюх +10 = 17 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 1 + 2, охота +10 = 13 (нужно 7).","verdict":"Дичь поймана."}],"reference":"17/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=17#p17","identity":"17/hunt/1"}],"key":"ключ 1-df44"}', 0, 3, 1.79818972165454196926e+09, 'sent', 1.79819032166057825089e+09, 0, 17, 18, 'http://127.0.0.1:45443/viewtopic.php?pid=18#p18');
INSERT INTO outbox VALUES (13, '19/hunt/1', 1, '{"title":"Бросок № 4 · Охота · Огнегрив · лето · на мышь","lines":[{"text":"След: 2 + 5, нюх +10 = 17 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 5 + 6, охота +10 = 21 (нужно 7).","verdict":"Дичь поймана."}],"reference":"19/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=19#p19","identity":"19/hunt/1"}],"key":"ключ 1-df44"}', 0, 4, 1.79818972167400360114e+09, 'sent', 1.7981903216805553437e+09, 0, 19, 20, 'http://127.0.0.1:45443/viewtopic.php?pid=20#p20');
INSERT INTO outbox VALUES (14, '21/hunt/1', 1, '{"title":"Бросок № 5 · Охота · Огнегрив · лето · на мышь","lines":[{"text":"След: 4 + 5, нюх +10 = 19 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 3 + 6, охота +10 = 19 (нужно 7).","verdict":"Дичь поймана."}],"reference":"21/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=21#p21","identity":"21/hunt/1"}],"key":"ключ 1-df44"}', 0, 5, 1.79818972169402408597e+09, 'sent', 1.79819032169963407509e+09, 0, 21, 22, 'http://127.0.0.1:45443/viewtopic.php?pid=22#p22');
INSERT INTO outbox VALUES (15, '21/hunt/1.ad6f', 1, '{"title":"Бросок № 5 отменён · Охота · Огнегрив","lines":[{"text":"Причина: не та тема."}],"reference":"21/hunt/1.ad6f","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=21#p21","identity":"21/hunt/1"}]}', 0, 5, 1.79818972171321129799e+09, 'sent', 1.79819032171907973284e+09, 0, 23, 24, 'http://127.0.0.1:45443/viewtopic.php?pid=24#p24');
INSERT INTO outbox VALUES (16, '23/gm/1.0d45', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Бросок № 5 отменён."}],"reference":"23/gm/1.0d45","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=23#p23"}]}', 0, NULL, 1.79818972171342110629e+09, 'sent', 1.79819032171907973284e+09, 0, 23, 24, 'http://127.0.0.1:45443/viewtopic.php?pid=24#p24');
INSERT INTO outbox VALUES (17, '25/herbs/1', 1, '{"title":"Бросок № 6 · Сбор трав · Огнегрив · лето","lines":[{"text":"мох: 4 + 2, нюх +10, целительство +10 = 26 (нужно 5).","verdict":"Найдено."},{"text":"паутина: 1 + 2, нюх +10, целительство +10 = 23 (нужно 5).","verdict":"Найдено."},{"text":"зверобой: 1 + 6, нюх +10, целительство +10 = 27 (нужно 5).","verdict":"Найдено."},{"text":"По анкете нюх — 10 (в теге 3)."}],"reference":"25/herbs/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25","identity":"25/herbs/1"}],"key":"ключ 1-df44"}', 0, 6, 1.79818972173196792597e+09, 'sent', 1.79819032174162054061e+09, 0, 25, 26, 'http://127.0.0.1:45443/viewtopic.php?pid=26#p26');
INSERT INTO outbox VALUES (18, '25/dice/1', 1, '{"title":"Бросок № 7 · Кубики · Огнегрив","lines":[{"text":"4d6kh3: 6 + 4 + 2 (выпало 4, 1, 2, 6), поправка +1 = 13."}],"reference":"25/dice/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25","identity":"25/dice/1"}],"key":"ключ 1-df44"}', 0, 7, 1.7981897217342023849e+09, 'sent', 1.79819032174162054061e+09, 0, 25, 26, 'http://127.0.0.1:45443/viewtopic.php?pid=26#p26');
INSERT INTO outbox VALUES (19, 'digest/688a9620', 3, '{"title":"Мастеру на заметку","lines":[{"text":"Бросок № 6. Огнегрив: в теге нюх 3, а по анкете 10.","url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25"},{"text":"[мастер проверено 6]","code":true},{"text":"[мастер отмена 6 причина=]","code":true},{"text":"Бросок № 6. В справочнике нет названия «зверобой».","url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25"},{"text":"[мастер проверено 6]","code":true},{"text":"[мастер отмена 6 причина=]","code":true}],"reference":"digest/688a9620"}', 1, NULL, 1.79818972173669767381e+09, 'sent', 1.79819032175033593178e+09, 0, 3, 27, 'http://127.0.0.1:45443/viewtopic.php?pid=27#p27');
INSERT INTO outbox VALUES (20, '25/herbs/1.e6f7', 1, '{"title":"Бросок № 8 · Сбор трав · Огнегрив · лето","lines":[{"text":"Пересчёт броска № 6 с теми же кубиками. Прежний итог — «Найдено: мох, паутина, зверобой». Исправлено: целительство 9. Причина: анкета устарела."},{"text":"мох: 4 + 2, нюх +10, целительство +9 = 25 (нужно 5).","verdict":"Найдено."},{"text":"паутина: 1 + 2, нюх +10, целительство +9 = 22 (нужно 5).","verdict":"Найдено."},{"text":"зверобой: 1 + 6, нюх +10, целительство +9 = 26 (нужно 5).","verdict":"Найдено."},{"text":"По анкете нюх — 10 (в теге 3)."}],"reference":"25/herbs/1.e6f7","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=25#p25","identity":"25/herbs/1"}],"key":"ключ 1-df44"}', 0, 8, 1.79818972176982569692e+09, 'sent', 1.79819032177738332744e+09, 0, 28, 29, 'http://127.0.0.1:45443/viewtopic.php?pid=29#p29');
INSERT INTO outbox VALUES (21, '28/gm/1.ee13', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Бросок № 6 пересчитан, теперь это № 8."}],"reference":"28/gm/1.ee13","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=28#p28"}]}', 0, NULL, 1.79818972177098083497e+09, 'sent', 1.79819032177738332744e+09, 0, 28, 29, 'http://127.0.0.1:45443/viewtopic.php?pid=29#p29');
INSERT INTO outbox VALUES (22, '30/gm/1.8865', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Грозовое, дичь: добыто 2, потрачено 1, в запасе 1."},{"text":"Грозовое, травы: добыто 3, потрачено 1, в запасе 2 (зверобой 1, мох 0, паутина 1)."}],"reference":"30/gm/1.8865","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=30#p30"}]}', 0, NULL, 1.79818972179185342791e+09, 'sent', 1.79819032179703378678e+09, 0, 30, 31, 'http://127.0.0.1:45443/viewtopic.php?pid=31#p31');
INSERT INTO outbox VALUES (23, '32/hunt/1', 1, '{"title":"Бросок № 9 · Охота · Крутобок · лето","lines":[{"text":"След: 5 + 6, нюх +10 = 21 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 2 + 4, охота +10 = 16 (нужно 7).","verdict":"Дичь поймана."}],"reference":"32/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=32#p32","identity":"32/hunt/1"}],"key":"ключ 1-df44"}', 0, 9, 1.79818972181711339954e+09, 'sent', 1.79819032182357406617e+09, 0, 32, 33, 'http://127.0.0.1:45443/viewtopic.php?pid=33#p33');
INSERT INTO outbox VALUES (24, '32/help/1.a688', 1, '{"title":"Помощь · Охота","lines":[{"text":"Сначала бросок на след, а если дичь найдена — на прыжок."},{"text":"След: 2d6, нюх, погода, температура. Нужно набрать: лето — 5, весна — 7, осень — 7, зима — 9."},{"text":"Прыжок: 2d6, охота, ловкость, маскировка, раны. Нужно набрать: 7."},{"text":"нюх, охота, ловкость, маскировка: от 0 до 10."},{"text":"кто: чей это бросок, если у вас несколько анкет."},{"text":"раны: от 0 до 5. Это уровень ран, а не очки здоровья. 0 — ран нет, 5 — самые тяжёлые."},{"text":"сезон: весна, лето, осень, зима."},{"text":"погода: солнечно +1, ясно +1, хорошая +1, облачно 0, пасмурно 0, туман 0, ветер 0, дождь −1, морось −1, снег −1, сильный ветер −1, метель −1, ливень −2, сильный дождь −2, гроза −2, град −2, сильная метель −2, буран −2."},{"text":"температура: от −99 до 99."},{"text":"[охота нюх=2 погода=дождь]","code":true},{"text":"[охота на белку нюх=1 охота=2 ловкость=1 маскировка=1 раны=1]","code":true}],"reference":"32/help/1.a688","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=32#p32"}]}', 0, NULL, 1.79818972181751394277e+09, 'sent', 1.79819032182357406617e+09, 0, 32, 33, 'http://127.0.0.1:45443/viewtopic.php?pid=33#p33');
INSERT INTO outbox VALUES (25, '34/attack/1.15ad', 1, '{"title":"Атака № 10 · Бродяга","lines":[{"text":"Цель — Крутобок. Кубики будут брошены после защиты."}],"reference":"34/attack/1.15ad","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=34#p34","identity":"34/attack/1"}]}', 0, 10, 1.79818972183961629874e+09, 'sent', 1.79819032184591102597e+09, 0, 34, 35, 'http://127.0.0.1:45443/viewtopic.php?pid=35#p35');
INSERT INTO outbox VALUES (26, '36/defence/1', 1, '{"title":"Бросок № 11 · Бой · Бродяга — Крутобок","lines":[{"text":"Атака (Бродяга): 5 + 6, сила +10 = 21."},{"text":"Защита (Крутобок): 6 + 3, раны −1 = 8."},{"text":"Атака 21 против защиты 8.","verdict":"Урон: 13."},{"text":"Крутобок: всего урона — 13."}],"reference":"36/defence/1","sources":[{"label":"Бродяга","url":"http://127.0.0.1:45443/viewtopic.php?pid=34#p34","identity":"34/attack/1"},{"label":"Крутобок","url":"http://127.0.0.1:45443/viewtopic.php?pid=36#p36","identity":"36/defence/1"}],"key":"ключ 1-df44"}', 0, 11, 1.79818972186002659792e+09, 'sent', 1.79819032186723089215e+09, 0, 36, 37, 'http://127.0.0.1:45443/viewtopic.php?pid=37#p37');
INSERT INTO outbox VALUES (27, '38/gm/1.cd4f', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Крутобок, анкета №4: игрок Крутобок (id 5), племя Грозовое, урон 3."}],"reference":"38/gm/1.cd4f","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.79818972188064408294e+09, 'sent', 1.79819032189017176631e+09, 0, 38, 39, 'http://127.0.0.1:45443/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (28, '38/gm/2.ba3b', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Крутобок: всего урона — 2."}],"reference":"38/gm/2.ba3b","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.79818972188246631619e+09, 'sent', 1.79819032189017176631e+09, 0, 38, 39, 'http://127.0.0.1:45443/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (29, '38/gm/3.37bb', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь действует ключ 2-5d7a. Прежний можно раскрыть."}],"reference":"38/gm/3.37bb","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.79818972188298344615e+09, 'sent', 1.79819032189017176631e+09, 0, 38, 39, 'http://127.0.0.1:45443/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (30, 'keys/2-5d7a', 4, '{"title":"Ключ кубиков 2-5d7a","lines":[{"text":"С этого момента действует ключ 2-5d7a. Его отпечаток SHA-256:"},{"text":"5d7a474684ec80f9f613cb4cf316ab35c043436e202b2a8554b95a5e04bf8926","code":true},{"text":"Следующим будет ключ 3-05e7. Его отпечаток:"},{"text":"05e72f98186c5f06d47d38d2b1ce55d8d34abb90dcc28fb4bf2c78372743243f","code":true},{"text":"Ключ 1-df44 больше не используется. Вот он сам — с ним можно проверить любой бросок, где он указан:"},{"text":"99de1a4e0a640cf0c86f3091461e38dd0494fa73fa7dd684d768545f5190915f","code":true}],"reference":"keys/2-5d7a"}', 1, NULL, 1.79818972188498568537e+09, 'sent', 1.79819032189912104613e+09, 0, 4, 40, 'http://127.0.0.1:45443/viewtopic.php?pid=40#p40');
INSERT INTO outbox VALUES (31, '41/attack/1.2cc6', 2, '{"title":"Атака № 12 · Мошка","lines":[{"text":"Цель — Песчаная Буря. Кубики будут брошены после защиты."}],"reference":"41/attack/1.2cc6","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=41#p41","identity":"41/attack/1"}]}', 0, 12, 1.79818972193195366856e+09, 'sent', 1.79819032193882060053e+09, 0, 41, 42, 'http://127.0.0.1:45443/viewtopic.php?pid=42#p42');
INSERT INTO outbox VALUES (32, '43/defence/1', 2, '{"title":"Бросок № 13 · Бой · Мошка — Песчаная Буря · тренировка","lines":[{"text":"Атака (Мошка): 6 + 4, сила +10 = 20."},{"text":"Защита (Песчаная Буря): 4 + 2, раны −1 = 5."},{"text":"Атака 20 против защиты 5.","verdict":"Урон: 15."}],"reference":"43/defence/1","sources":[{"label":"Мошка","url":"http://127.0.0.1:45443/viewtopic.php?pid=41#p41","identity":"41/attack/1"},{"label":"Песчаная Буря","url":"http://127.0.0.1:45443/viewtopic.php?pid=43#p43","identity":"43/defence/1"}],"key":"ключ 2-5d7a"}', 0, 13, 1.79818972195683741566e+09, 'sent', 1.79819032196300196651e+09, 0, 43, 44, 'http://127.0.0.1:45443/viewtopic.php?pid=44#p44');
INSERT INTO outbox VALUES (33, '45/gm/1.b504', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Песчаная Буря: урон и раны сняты."}],"reference":"45/gm/1.b504","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=45#p45"}]}', 0, NULL, 1.79818972197682476043e+09, 'sent', 1.79819032198458337787e+09, 0, 45, 46, 'http://127.0.0.1:45443/viewtopic.php?pid=46#p46');
INSERT INTO outbox VALUES (34, '45/gm/2.16b5', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Песчинка, анкета №2: прежние Песчаная Буря, игрок Песчаная Буря (id 4), племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0. Было: имя Песчаная Буря."}],"reference":"45/gm/2.16b5","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=45#p45"}]}', 0, NULL, 1.79818972197825145721e+09, 'sent', 1.79819032198458337787e+09, 0, 45, 46, 'http://127.0.0.1:45443/viewtopic.php?pid=46#p46');
INSERT INTO outbox VALUES (35, '45/gm/3.89e9', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Прошла луна. Возраст изменён в 2 анкетах."}],"reference":"45/gm/3.89e9","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=45#p45"}]}', 0, NULL, 1.79818972197865223879e+09, 'sent', 1.79819032198458337787e+09, 0, 45, 46, 'http://127.0.0.1:45443/viewtopic.php?pid=46#p46');
INSERT INTO outbox VALUES (36, '45/gm/4.9988', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Грозовое, дичь: добыто 3, потрачено 1, в запасе 2."},{"text":"Грозовое, травы: добыто 3, потрачено 2, в запасе 1 (зверобой 1, мох 0, паутина 1)."}],"reference":"45/gm/4.9988","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=45#p45"}]}', 0, NULL, 1.79818972197940349583e+09, 'sent', 1.79819032198458337787e+09, 0, 45, 46, 'http://127.0.0.1:45443/viewtopic.php?pid=46#p46');
INSERT INTO outbox VALUES (37, '47/attack/1', 2, '{"title":"Бросок № 14 · Бой · Песчинка — енот","lines":[{"text":"Атака (Песчинка): 3 + 4 = 7."},{"text":"Защита (енот): 3 + 5, зверь +5 = 13."},{"text":"Атака 7 против защиты 13.","verdict":"Урона нет."}],"reference":"47/attack/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=47#p47","identity":"47/attack/1"}],"key":"ключ 2-5d7a"}', 0, 14, 1.79818972200092029567e+09, 'sent', 1.79819032200667214393e+09, 0, 47, 48, 'http://127.0.0.1:45443/viewtopic.php?pid=48#p48');
INSERT INTO outbox VALUES (38, '49/attack/1.7221', 1, '{"title":"Атака № 15 · лиса","lines":[{"text":"Цель — Огнегрив. Кубики будут брошены после защиты."}],"reference":"49/attack/1.7221","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=49#p49","identity":"49/attack/1"}]}', 0, 15, 1.79818972202255439761e+09, 'sent', 1.79819032202852869032e+09, 0, 49, 50, 'http://127.0.0.1:45443/viewtopic.php?pid=50#p50');
INSERT INTO outbox VALUES (39, '49/attack/1', 1, '{"title":"Бросок № 15 · Бой · лиса — Огнегрив","lines":[{"text":"Атака (лиса): 4 + 6, зверь +5 = 15."},{"text":"Защита (Огнегрив): 3 + 2 = 5."},{"text":"Атака 15 против защиты 5.","verdict":"Урон: 10."},{"text":"Огнегрив: всего урона — 10."},{"text":"Защита брошена по решению мастера."}],"reference":"49/attack/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=49#p49","identity":"49/attack/1"}],"key":"ключ 2-5d7a"}', 0, 15, 1.79818972204662895202e+09, 'sent', 1.79819032205412936207e+09, 0, 51, 52, 'http://127.0.0.1:45443/viewtopic.php?pid=52#p52');
INSERT INTO outbox VALUES (40, '51/gm/1.06b7', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"На атаку № 15 брошена защита."}],"reference":"51/gm/1.06b7","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=51#p51"}]}', 0, NULL, 1.79818972204694628716e+09, 'sent', 1.79819032205412936207e+09, 0, 51, 52, 'http://127.0.0.1:45443/viewtopic.php?pid=52#p52');
INSERT INTO outbox VALUES (41, '51/gm/2.35d2', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Огнегрив: всего урона — 9."}],"reference":"51/gm/2.35d2","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=51#p51"}]}', 0, NULL, 1.79818972204787707333e+09, 'sent', 1.79819032205412936207e+09, 0, 51, 52, 'http://127.0.0.1:45443/viewtopic.php?pid=52#p52');
INSERT INTO outbox VALUES (42, '53/hunt/1', 2, '{"title":"Бросок № 16 · Охота · Мошка · осень","lines":[{"text":"След: 6 + 2 = 8 (нужно 7).","verdict":"Дичь найдена."},{"text":"Прыжок: 5 + 3 = 8 (нужно 7).","verdict":"Дичь поймана."}],"reference":"53/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=53#p53","identity":"53/hunt/1"}],"key":"ключ 2-5d7a"}', 0, 16, 1.79818972206698369977e+09, 'sent', 1.79819032207282042496e+09, 0, 54, 55, 'http://127.0.0.1:45443/viewtopic.php?pid=55#p55');
INSERT INTO outbox VALUES (43, '54/other/1', 2, '{"title":"Бросок № 17 · Проверка · Мошка","lines":[{"text":"Проверка: 3 + 5 = 8 (нужно 7).","verdict":"Удача."}],"reference":"54/other/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=54#p54","identity":"54/other/1"}],"key":"ключ 2-5d7a"}', 0, 17, 1.79818972206817197798e+09, 'sent', 1.79819032207282042496e+09, 0, 54, 55, 'http://127.0.0.1:45443/viewtopic.php?pid=55#p55');
INSERT INTO outbox VALUES (44, '56/hunt/1.5b31', 2, '{"title":"Заявка № 18 не принята · Мошка","lines":[{"text":"Непонятное слово «ахота». Наверное, имелось в виду «охота». Исправьте тег в посте."},{"text":"[охота]","code":true}],"reference":"56/hunt/1.5b31","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=56#p56","identity":"56/hunt/1"}]}', 0, 18, 1798189722.12718, 'sent', 1.79819032213295435908e+09, 0, 56, 57, 'http://127.0.0.1:45443/viewtopic.php?pid=57#p57');
INSERT INTO outbox VALUES (45, '58/other/1.cd04', 2, '{"title":"Бросок № 19 ждёт мастера · Проверка · Песчинка · слежка","lines":[{"text":"Указано: бонус 3, а без мастера можно не больше 1. Кубики будут брошены, когда мастер одобрит заявку."}],"reference":"58/other/1.cd04","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=58#p58","identity":"58/other/1"}]}', 0, 19, 1.79818972214713835721e+09, 'sent', 1.79819032215220785141e+09, 0, 58, 59, 'http://127.0.0.1:45443/viewtopic.php?pid=59#p59');
INSERT INTO outbox VALUES (46, '60/attack/1.5c9a', 1, '{"title":"Атака № 20 · Мошка","lines":[{"text":"Цель — Крутобок. Кубики будут брошены после защиты."}],"reference":"60/attack/1.5c9a","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=60#p60","identity":"60/attack/1"}]}', 0, 20, 1.79818972216340255739e+09, 'sent', 1.79819032216875314715e+09, 0, 60, 61, 'http://127.0.0.1:45443/viewtopic.php?pid=61#p61');
INSERT INTO outbox VALUES (47, 'digest/6d2a91ce', 3, '{"title":"Мастеру на заметку","lines":[{"text":"Бросок № 16. Тег изменён после броска.","url":"http://127.0.0.1:45443/viewtopic.php?pid=53#p53"},{"text":"Было: [охота]"},{"text":"Стало: [охота нюх=5]"},{"text":"[мастер проверено 16]","code":true},{"text":"[мастер отмена 16 причина=]","code":true},{"text":"Бросок № 17. Пост удалён после броска.","url":"http://127.0.0.1:45443/viewtopic.php?pid=54#p54"},{"text":"Было: [проверка]"},{"text":"[мастер проверено 17]","code":true},{"text":"[мастер отмена 17 причина=]","code":true},{"text":"Бросок № 19. Указано: бонус 3, а без мастера можно не больше 1.","url":"http://127.0.0.1:45443/viewtopic.php?pid=58#p58"},{"text":"[мастер одобрить 19]","code":true},{"text":"[мастер отклонить 19]","code":true}],"reference":"digest/6d2a91ce"}', 1, NULL, 1.79818972217684555051e+09, 'sent', 1.79819032218094372751e+09, 0, 27, 62, 'http://127.0.0.1:45443/viewtopic.php?pid=62#p62');
INSERT INTO outbox VALUES (48, '63/dice/1', 2, '{"title":"Бросок № 21 · Кубики · Огнегрив","lines":[{"text":"1d20: 16."}],"reference":"63/dice/1","sources":[{"label":"пост","url":"http://127.0.0.1:45443/viewtopic.php?pid=63#p63","identity":"63/dice/1"}],"key":"ключ 2-5d7a"}', 0, 21, 1.79818972219362354283e+09, 'pending', 0.0, 0, 0, NULL, '');
INSERT INTO days VALUES (20812, 1, 21);
DELETE FROM search_data;
INSERT INTO search_data VALUES (1, X'158106');
INSERT INTO search_data VALUES (10, X'00000000020B1A000B1101010101010201010301010401010501010601010701010801010901010A01010000');
INSERT INTO search_data VALUES (137438953473, X'0000013A033031300C0000010AD0B0D182D0B0D0BAD0B00C00000207B1D183D180D18F0C00000209BCD0BED188D0BAD0B00C00000203BDD0B00C0000020FBFD0B5D181D187D0B0D0BDD0B0D18F0C00000108D181D0B8D0BBD0B00C0000021382D180D0B5D0BDD0B8D180D0BED0B2D0BAD0B00C0000000731D0B0D182D0B00C00000205B1D183D1800C00000205BCD0BED1880C00000205BFD0B5D1810C00000106D181D0B8D0BB0C0000020582D180D0B50C0000000932D0B0D182D0B0D0BA0C00000207B1D183D180D18F0C00000207BCD0BED188D0BA0C00000207BFD0B5D181D1870C00000108D181D0B8D0BBD0B00C0000020782D180D0B5D0BD0C0000000B33D0B0D182D0B0D0BAD0B00C00000209BCD0BED188D0BAD0B00C00000209BFD0B5D181D187D0B00C0000010AD182D180D0B5D0BDD0B80C000004070F0C0E08140D180C0A0A0A0B0A0E0C0C0C0D0C100E0E');
INSERT INTO search_data VALUES (274877906945, X'000000980B30D0B0D182D0B0D0BAD0B00E0207B5D0BDD0BED1820E0902D0B00E0203BDD0B00E020FBFD0B5D181D187D0B8D0BDD0BAD0B00E000731D0B0D182D0B00E0205B5D0BDD0BE0E0205BFD0B5D1810E000932D0B0D182D0B0D0BA0E0207B5D0BDD0BED1820E0207BFD0B5D181D1870E000B33D0B0D182D0B0D0BAD0B00E0209B5D0BDD0BED182D0B00E0209BFD0B5D181D187D0B80E040D0A0506120A08080C0A0A0E0C');
INSERT INTO search_data VALUES (412316860417, X'000000B00B30D0B0D182D0B0D0BAD0B00F0205BAD182D0BE0F0207BBD0B8D181D0B00F020FBED0B3D0BDD0B5D0B3D180D0B8D0B20F0108D186D0B5D0BBD18C0F000731D0B0D182D0B00F0205BAD182D0BE0F0205BBD0B8D1810F0205BED0B3D0BD0F0106D186D0B5D0BB0F000932D0B0D182D0B0D0BA0F0207BBD0B8D181D0B00F0207BED0B3D0BDD0B50F0108D186D0B5D0BBD18C0F000B33D0B0D182D0B0D0BAD0B00F0209BED0B3D0BDD0B5D0B30F040D080A120B0A080808090C0A0A0B0E');
INSERT INTO search_data VALUES (549755813889, X'000000D00B30D0B0D182D0B0D0BAD0B00F00000205BAD182D0BE0F00000207BBD0B8D181D0B00F0000020FBED0B3D0BDD0B5D0B3D180D0B8D0B20F00000108D186D0B5D0BBD18C0F0000000731D0B0D182D0B00F00000205BAD182D0BE0F00000205BBD0B8D1810F00000205BED0B3D0BD0F00000106D186D0B5D0BB0F0000000932D0B0D182D0B0D0BA0F00000207BBD0B8D181D0B00F00000207BED0B3D0BDD0B50F00000108D186D0B5D0BBD18C0F0000000B33D0B0D182D0B0D0BAD0B00F00000209BED0B3D0BDD0B5D0B30F0000040F0A0C140D0C0A0A0A0B0E0C0C0D10');
INSERT INTO search_data VALUES (687194767361, X'0000007B0930D0B4D0B8D187D18C100209BCD0BED188D0BAD0B0100209BED185D0BED182D0B010000731D0B4D0B8D187100205BCD0BED188100205BED185D0BE10000932D0B4D0B8D187D18C100207BCD0BED188D0BA100207BED185D0BED18210000B33D0BCD0BED188D0BAD0B0100209BED185D0BED182D0B010040B0C0C0A08080C0A0A0E');
INSERT INTO search_data VALUES (824633720833, X'000000650B30D0BCD0BED188D0BAD0B011020FBFD180D0BED0B2D0B5D180D0BAD0B011000731D0BCD0BED188110205BFD180D0BE11000932D0BCD0BED188D0BA110207BFD180D0BED0B211000B33D0BCD0BED188D0BAD0B0110209BFD180D0BED0B2D0B511040D120A080C0A0E');
INSERT INTO search_data VALUES (962072674305, X'0000005F0B30D0B0D185D0BED182D0B0120209BCD0BED188D0BAD0B012000731D0B0D185D0BE120205BCD0BED18812000932D0B0D185D0BED182120207BCD0BED188D0BA12000B33D0B0D185D0BED182D0B0120209BCD0BED188D0BAD0B012040D0C0A080C0A0E');
INSERT INTO search_data VALUES (1099511627777, X'000000C502303313010AD0B1D0BED0BDD183D18113020FBFD0B5D181D187D0B8D0BDD0BAD0B013030ED180D0BED0B2D0B5D180D0BAD0B013010CD181D0BBD0B5D0B6D0BAD0B013000731D0B1D0BED0BD130205BFD0B5D181130304D180D0BE130106D181D0BBD0B513000932D0B1D0BED0BDD183130207BFD0B5D181D187130306D180D0BED0B2130108D181D0BBD0B5D0B613000B33D0B1D0BED0BDD183D181130209BFD0B5D181D187D0B8130308D180D0BED0B2D0B513010AD181D0BBD0B5D0B6D0BA1304040D12110F0A0807090C0A090B0E0C0B');
INSERT INTO search_data VALUES (1236950581249, X'000000BA02303214010AD0B0D182D0B0D0BAD0B0140211BAD180D183D182D0BED0B1D0BED0BAD0B0140209BCD0BED188D0BAD0B0140203BDD0B0140108D181D0B8D0BBD0B014000731D0B0D182D0B0140205BAD180D183140205BCD0BED188140106D181D0B8D0BB14000932D0B0D182D0B0D0BA140207BAD180D183D182140207BCD0BED188D0BA140108D181D0B8D0BBD0B014000B33D0B0D182D0B0D0BAD0B0140209BAD180D183D182D0BE140209BCD0BED188D0BAD0B01404040D140C060B0A0808090C0A0A0B0E0C');
INSERT INTO search_data VALUES (1374389534721, X'0000007C063031D0BA323015010AD0BAD183D0B1D0B8D0BA15020FBED0B3D0BDD0B5D0B3D180D0B8D0B21500053131D0BA32150106D0BAD183D0B1150205BED0B3D0BD1500063231D0BA3230150108D0BAD183D0B1D0B8150207BED0B3D0BDD0B515000B33D0BAD183D0B1D0B8D0BA150209BED0B3D0BDD0B5D0B31504080D12080908090B0A0E');
INSERT INTO search_data VALUES (2336462209025, X'000004410230310704020201300901010101010133060201063464366B683307010CD0B0D0BDD0BAD0B5D182D0B0060308D182D0B0D0BAD0B00A010101020DB1D180D0BED0B4D18FD0B3D0B00A01040583D180D18F0309010207B4D0B8D187D18C010101010104020BB7D0B0D189D0B8D182D0B00B02040DB2D0B5D180D0BED0B1D0BED0B90602020FBAD180D183D182D0BED0B1D0BED0BA090101040382D0BE0A01040783D0B1D0B8D0BA070205BCD0BED1850602060588D0BAD0B00C010306D18BD188D18C020101010203BDD0B00201010107010401B5050304D18ED185060201020FBED0B3D0BDD0B5D0B3D180D0B8D0B2010102010101010308D185D0BED182D0B0010101010104020DBFD0B0D183D182D0B8D0BDD0B00602040DB5D181D187D0B0D0BDD0B0D18F0309010108D180D0B0D0BDD18B0B02020781D0B8D0BBD0B00A010101020382D0B0050405B5D0BCD0B0050308D180D0B0D0B2D18B0602060FB5D0BDD0B8D180D0BED0B2D0BAD0B00C01020F83D181D182D0B0D180D0B5D0BBD0B006020786D0B5D0BBD18C0A01000431346436070106D0B0D0BDD0BA060304D182D0B00A0101010205B1D180D0BE0A01040383D1800309010205B4D0B8D1870101010101040205B7D0B0D1890B020403B2D0B506020205BAD180D183090101040382D0BE0A01040383D0B1070205BCD0BED18506020601880C010304D18BD188020101010205BDD18ED1850602010205BED0B3D0BD010102010101010304D185D0BE0101010101040205BFD0B0D18306020403B5D1810309010106D180D0B0D0BD0B02020581D0B8D0BB0A010101020582D0B5D0BC050304D180D0B006020601B50C01020583D181D18206020586D0B5D0BB0A010005323464366B070108D0B0D0BDD0BAD0B5060306D182D0B0D0BA0A0101010207B1D180D0BED0B40A01040583D180D18F0309010207B4D0B8D187D18C0101010101040207B7D0B0D189D0B80B020405B2D0B5D18006020207BAD180D183D182090101040583D0B1D0B8070207BCD0BED188D0BA0C010306D18BD188D18C020101010207BED0B3D0BDD0B5010102010101010306D185D0BED1820101010101040207BFD0B0D183D18206020405B5D181D1870309010108D180D0B0D0BDD18B0B02020781D0B8D0BBD0B00A010101020782D0B5D0BCD0B0050306D180D0B0D0B206020603B5D0BD0C01020783D181D182D0B006020786D0B5D0BBD18C0A010006333464366B6807010AD0B0D0BDD0BAD0B5D182060308D182D0B0D0BAD0B00A0101010209B1D180D0BED0B4D18F0A010209B7D0B0D189D0B8D1820B020407B2D0B5D180D0BE06020209BAD180D183D182D0BE090101040783D0B1D0B8D0BA070209BCD0BED188D0BAD0B00C010209BED0B3D0BDD0B5D0B3010102010101010308D185D0BED182D0B00101010101040209BFD0B0D183D182D0B806020407B5D181D187D0B0030901010AD182D180D0B0D0B2D18B06020605B5D0BDD0B80C01020983D181D182D0B0D1800604060805090F0E110A0F0F1114070A09090C0B0409181011120C0D06080C13120B07090A09080D09070A070609050A0A0E0C09080A0B0808050809080B0C0B0A0F0B090C080B0C100E0B0A0C0D0A0A070A0B090D0E0D0D0B0E0A0D12100D0C0E09');
DELETE FROM search_idx;
INSERT INTO search_idx VALUES (1, X'', 2);
INSERT INTO search_idx VALUES (2, X'', 2);
INSERT INTO search_idx VALUES (3, X'', 2);
INSERT INTO search_idx VALUES (4, X'', 2);
INSERT INTO search_idx VALUES (5, X'', 2);
INSERT INTO search_idx VALUES (6, X'', 2);
INSERT INTO search_idx VALUES (7, X'', 2);
INSERT INTO search_idx VALUES (8, X'', 2);
INSERT INTO search_idx VALUES (9, X'', 2);
INSERT INTO search_idx VALUES (10, X'', 2);
INSERT INTO search_idx VALUES (17, X'', 2);
DELETE FROM search_config;
INSERT INTO search_config VALUES ('version', 4);
INSERT INTO throws VALUES ('1d20', 3, 16, 1);
INSERT INTO throws VALUES ('2d6', 0, 8, 1);
INSERT INTO throws VALUES ('2d6', 0, 10, 1);
INSERT INTO throws VALUES ('2d6', 0, 11, 1);
INSERT INTO throws VALUES ('2d6', 3, 3, 1);
INSERT INTO throws VALUES ('2d6', 3, 5, 1);
INSERT INTO throws VALUES ('2d6', 3, 6, 3);
INSERT INTO throws VALUES ('2d6', 3, 7, 3);
INSERT INTO throws VALUES ('2d6', 3, 9, 2);
INSERT INTO throws VALUES ('2d6', 3, 10, 1);
INSERT INTO throws VALUES ('2d6', 3, 11, 1);
INSERT INTO throws VALUES ('2d6', 4, 3, 1);
INSERT INTO throws VALUES ('2d6', 4, 6, 1);
INSERT INTO throws VALUES ('2d6', 4, 7, 2);
INSERT INTO throws VALUES ('2d6', 5, 6, 1);
INSERT INTO throws VALUES ('2d6', 5, 9, 1);
INSERT INTO throws VALUES ('2d6', 5, 11, 1);
INSERT INTO throws VALUES ('2d6', 7, 8, 3);
INSERT INTO throws VALUES ('2d6', 7, 10, 1);
INSERT INTO throws VALUES ('4d6kh3', 3, 12, 1);
CREATE TRIGGER entries_dated AFTER INSERT ON entries BEGIN
    INSERT INTO days VALUES (CAST(new.at / 86400 AS INTEGER), new.id, new.id)
    ON CONFLICT (day) DO UPDATE SET first = min(first, new.id), last = max(last, new.id);
END;
CREATE TRIGGER entries_forgotten BEFORE INSERT ON entries BEGIN
    INSERT INTO search (search, rowid, words)
    SELECT 'delete', id, words FROM entry_words WHERE id = new.id;
END;
CREATE TRIGGER entries_indexed AFTER INSERT ON entries BEGIN
    INSERT INTO search (rowid, words) SELECT id, words FROM entry_words WHERE id = new.id;
END;
CREATE TRIGGER entries_uncounted BEFORE INSERT ON entries BEGIN
    INSERT INTO throws SELECT notation, player, total, -1 FROM entry_throws WHERE id = new.id
    ON CONFLICT (notation, player, total) DO UPDATE SET times = times - 1;
END;
CREATE TRIGGER entries_counted AFTER INSERT ON entries BEGIN
    INSERT INTO throws SELECT notation, player, total, 1 FROM entry_throws WHERE id = new.id
    ON CONFLICT (notation, player, total) DO UPDATE SET times = times + 1;
END;
