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
INSERT INTO state VALUES ('adopted name:предок', 'null');
INSERT INTO state VALUES ('animals', '["\u0435\u043d\u043e\u0442"]');
INSERT INTO state VALUES ('clocks_apart', 'false');
INSERT INTO state VALUES ('digested', '1798189723.5925906');
INSERT INTO state VALUES ('highest_shown', '11');
INSERT INTO state VALUES ('keys_announced', '2');
INSERT INTO state VALUES ('mark', '[38, 1798189721.995511]');
INSERT INTO state VALUES ('master_secret', '"0bcc3923c73c1d5b6b3c65f8ba65c89df3a49006a289edf2ba91ef8560446c89"');
INSERT INTO state VALUES ('polled', '1798189723.7723298');
INSERT INTO state VALUES ('post_not_before', '0');
INSERT INTO state VALUES ('practice_topics', '[5]');
INSERT INTO state VALUES ('rechecked', '1798189723.219423');
INSERT INTO state VALUES ('watching_since', '1798189722.0');
INSERT INTO sections VALUES (1, 5);
INSERT INTO topics VALUES (1, 1, 'Нагретые камни', 39, 26, 0, 'http://127.0.0.1:36787/viewtopic.php?id=1', 1, 38, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (2, 1, 'Лесная поляна', 10, 2, 0, 'http://127.0.0.1:36787/viewtopic.php?id=2', 2, 9, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (3, 0, '', 0, 0, 0, '', 3, 27, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (4, 0, '', 0, 0, 0, '', 4, 4, 0, 0.0, 1, 0, 0, 0);
INSERT INTO topics VALUES (5, 1, 'Учёба', 14, 4, 0, 'http://127.0.0.1:36787/viewtopic.php?id=5', 5, 13, 0, 0.0, 1, 0, 0, 0);
INSERT INTO accounts VALUES (2, 'Мастер Игры');
INSERT INTO accounts VALUES (3, 'Огнегрив');
INSERT INTO accounts VALUES (4, 'Песчаная Буря');
INSERT INTO accounts VALUES (5, 'Крутобок');
INSERT INTO accounts VALUES (6, 'Сова');
INSERT INTO posts VALUES (6, 4, 0, '', 1.7981897233038220405e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=6#p6', 1.7981897233038220405e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (7, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=7#p7', 1.798189723312246561e+09, '863a81671aa6d76b', NULL, 0);
INSERT INTO posts VALUES (8, 1, 0, '', 1.79818972336998319627e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8', 1.79818972336998319627e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (9, 2, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=9#p9', 1.79818972337862396241e+09, '07b3e677c00f7c2a', NULL, 0);
INSERT INTO posts VALUES (10, 2, 0, '', 1.79818972339152574535e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=10#p10', 1.79818972339152574535e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (11, 5, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=11#p11', 1.79818972340022397047e+09, '88c1b8c86cf00283', NULL, 0);
INSERT INTO posts VALUES (12, 5, 0, '', 1.79818972341191196445e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=12#p12', 1.79818972341191196445e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (13, 5, 3, 'Огнегрив', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=13#p13', 1.79818972342245602608e+09, '7914b3a403e91ce8', NULL, 0);
INSERT INTO posts VALUES (14, 5, 0, '', 1.79818972344049739838e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=14#p14', 1.79818972344049739838e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (15, 1, 3, 'Огнегрив', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=15#p15', 1.79818972344976377489e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (16, 1, 0, '', 1.79818972346656465533e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=16#p16', 1.79818972346656465533e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (17, 1, 4, 'Песчаная Буря', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=17#p17', 1.79818972347585153575e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (18, 1, 0, '', 1.79818972349344158171e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=18#p18', 1.79818972349344158171e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (19, 1, 3, 'Огнегрив', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=19#p19', 1.79818972350230216975e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (20, 1, 0, '', 1.79818972351891660692e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=20#p20', 1.79818972351891660692e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (21, 1, 3, 'Огнегрив', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=21#p21', 1.79818972352817511555e+09, '16e16a73c4212f26', NULL, 0);
INSERT INTO posts VALUES (22, 1, 0, '', 1.79818972354390740398e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=22#p22', 1.79818972354390740398e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (23, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=23#p23', 1.79818972355517721177e+09, '47747f223d87280e', NULL, 0);
INSERT INTO posts VALUES (24, 1, 0, '', 1.7981897235716576576e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=24#p24', 1.7981897235716576576e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (25, 1, 3, 'Огнегрив', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=25#p25', 1.79818972358229470253e+09, '5e7174ba8b283ae0', NULL, 0);
INSERT INTO posts VALUES (26, 1, 0, '', 1.79818972360530567166e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=26#p26', 1.79818972360530567166e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (27, 3, 0, '', 1.7981897236171195507e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=27#p27', 1.7981897236171195507e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (28, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=28#p28', 1.79818972362664318085e+09, 'aba3294f25f678b8', NULL, 0);
INSERT INTO posts VALUES (29, 1, 0, '', 1.7981897236462028027e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=29#p29', 1.7981897236462028027e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (30, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=30#p30', 1.7981897236544613838e+09, '1b770690c1ef8b39', NULL, 0);
INSERT INTO posts VALUES (31, 1, 0, '', 1.79818972367158913614e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=31#p31', 1.79818972367158913614e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (32, 1, 5, 'Крутобок', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=32#p32', 1.79818972368155336385e+09, 'a91cb455953ad4d7', NULL, 0);
INSERT INTO posts VALUES (33, 1, 0, '', 1.7981897237021141052e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=33#p33', 1.7981897237021141052e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (34, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=34#p34', 1.79818972371279191973e+09, 'a92d1d55da14eed4', NULL, 0);
INSERT INTO posts VALUES (35, 1, 0, '', 1.79818972373159527778e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=35#p35', 1.79818972373159527778e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (36, 1, 5, 'Крутобок', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=36#p36', 1.79818972374051022525e+09, 'b7cba745c6d148ca', NULL, 0);
INSERT INTO posts VALUES (37, 1, 0, '', 1.79818972375927639008e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=37#p37', 1.79818972375927639008e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (38, 1, 6, 'Сова', 1798189723.0, 'http://127.0.0.1:36787/viewtopic.php?pid=38#p38', 1.79818972376871538164e+09, '46e637c950fa1426', NULL, 0);
INSERT INTO posts VALUES (39, 1, 0, '', 1.79818972379029083253e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=39#p39', 1.79818972379029083253e+09, NULL, NULL, 0);
INSERT INTO posts VALUES (40, 4, 0, '', 1.79818972380135059358e+09, 'http://127.0.0.1:36787/viewtopic.php?pid=40#p40', 1.79818972380135059358e+09, NULL, NULL, 0);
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
INSERT INTO entries VALUES (1, 13, 5, 3, 1798189723.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"13/hunt/1","request":{"action":"hunt","tag":"[охота]"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=13#p13"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[3,2],"modifiers":[{"name":"нюх","value":10}],"total":15,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[1,3],"modifiers":[{"name":"охота","value":10}],"total":14,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[8],"modifiers":[],"total":8,"drawn":"белка"}],"success":true,"gains":[{"tally":"дичь","item":"белка","amount":1}]}', '3adc11bdeafc', 1, 1, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (2, 15, 1, 3, 1798189723.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"15/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=15#p15"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[5,3],"modifiers":[{"name":"нюх","value":10}],"total":18,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[1,2],"modifiers":[{"name":"охота","value":10}],"total":13,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[10],"modifiers":[],"total":10,"drawn":"дрозд"}],"success":true,"gains":[{"tally":"дичь","item":"дрозд","amount":1}]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (3, 17, 1, 4, 1798189723.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:2","name":"Песчаная Буря","user_id":4,"clan":"Речное"},"identity":"17/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=17#p17"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[5,3],"modifiers":[{"name":"нюх","value":10}],"total":18,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[5,2],"modifiers":[{"name":"охота","value":10}],"total":17,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[3],"modifiers":[],"total":3,"drawn":"мышь"}],"success":true,"gains":[{"tally":"дичь","item":"мышь","amount":1}]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (4, 19, 1, 3, 1798189723.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"19/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=19#p19"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[2,4],"modifiers":[{"name":"нюх","value":10}],"total":16,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[6,6],"modifiers":[{"name":"охота","value":10}],"total":22,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[6],"modifiers":[],"total":6,"drawn":"полёвка"}],"success":true,"gains":[{"tally":"дичь","item":"полёвка","amount":1}]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (5, 21, 1, 3, 1798189723.0, 'hunt', 'void', 1, '{"action":"hunt","status":"void","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"21/hunt/1","request":{"action":"hunt","tag":"[охота на мышь]","stated":{"добыча":"мышь"},"inflected":["добыча"],"about":"на мышь"},"values":{"нюх":{"value":10,"source":"sheet"},"охота":{"value":10,"source":"sheet"},"ловкость":{"value":0,"source":"sheet"},"маскировка":{"value":0,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"добыча":{"value":"мышь","source":"tag"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=21#p21"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[3,2],"modifiers":[{"name":"нюх","value":10}],"total":15,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[3,2],"modifiers":[{"name":"охота","value":10}],"total":15,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[2],"modifiers":[],"total":2,"drawn":"мышь"}],"success":true,"gains":[{"tally":"дичь","item":"мышь","amount":1}]}', '3adc11bdeafc', 1, 0, 'не та тема', NULL, NULL, NULL);
INSERT INTO entries VALUES (6, 25, 1, 3, 1798189723.0, 'herbs', 'void', 1, '{"action":"herbs","status":"void","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/herbs/1","request":{"action":"herbs","tag":"[травы мох, паутина, зверобой нюх=3]","stated":{"нюх":3,"травы":["мох","паутина","зверобой"]}},"values":{"нюх":{"value":10,"source":"sheet","claimed":3},"целительство":{"value":10,"source":"sheet"},"сезон":{"value":"лето","source":"forum"},"травы":{"value":["мох","паутина","зверобой"],"source":"tag"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"мох","side":0,"notation":"2d6","dice":[3,4],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":27,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3},{"label":"паутина","side":0,"notation":"2d6","dice":[4,4],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":28,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3},{"label":"зверобой","side":0,"notation":"2d6","dice":[5,6],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":10}],"total":31,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3}],"success":true,"gains":[{"tally":"травы","item":"мох","amount":3},{"tally":"травы","item":"паутина","amount":3},{"tally":"травы","item":"зверобой","amount":3}],"notes":["По анкете нюх — 10 (в теге 3)."]}', '3adc11bdeafc', 1, 0, 'анкета устарела', NULL, 8, NULL);
INSERT INTO entries VALUES (7, 25, 1, 3, 1798189723.0, 'dice', 'resolved', NULL, '{"action":"dice","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/dice/1","request":{"action":"dice","tag":"[кубик 4d6kh3+1]","dice":"4d6kh3","bonus":1},"url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"4d6kh3","side":0,"notation":"4d6kh3","dice":[1,6,1,6],"modifiers":[{"name":"поправка","value":1}],"total":14}]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (8, 25, 1, 3, 1798189723.0, 'herbs', 'resolved', 1, '{"action":"herbs","status":"resolved","sides":[{"cat":{"id":"sheet:1","name":"Огнегрив","user_id":3,"clan":"Грозовое"},"identity":"25/herbs/1","request":{"action":"herbs","tag":"[травы мох, паутина, зверобой нюх=3]","stated":{"нюх":3,"травы":["мох","паутина","зверобой"]}},"values":{"нюх":{"value":10,"source":"sheet","claimed":3},"сезон":{"value":"лето","source":"forum"},"травы":{"value":["мох","паутина","зверобой"],"source":"tag"},"целительство":{"value":9,"source":"gm"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25"}],"rolls":[{"label":"мох","side":0,"notation":"2d6","dice":[3,4],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":26,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3},{"label":"паутина","side":0,"notation":"2d6","dice":[4,4],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":27,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3},{"label":"зверобой","side":0,"notation":"2d6","dice":[5,6],"modifiers":[{"name":"нюх","value":10},{"name":"целительство","value":9}],"total":30,"success":true,"need":5,"text":"Найдено: 3 порции.","amount":3}],"success":true,"gains":[{"tally":"травы","item":"мох","amount":3},{"tally":"травы","item":"паутина","amount":3},{"tally":"травы","item":"зверобой","amount":3}],"notes":["По анкете нюх — 10 (в теге 3)."]}', '3adc11bdeafc', 1, 0, '', 6, NULL, NULL);
INSERT INTO entries VALUES (9, 32, 1, 5, 1798189723.0, 'hunt', 'resolved', 1, '{"action":"hunt","status":"resolved","sides":[{"cat":{"id":"account:5","name":"Крутобок","user_id":5},"identity":"32/hunt/1","request":{"action":"hunt","tag":"[охота нюх=10 охота=10]","stated":{"нюх":10,"охота":10}},"values":{"нюх":{"value":10,"source":"tag"},"охота":{"value":10,"source":"tag"},"сезон":{"value":"лето","source":"forum"},"территория":{"value":"лес","source":"default"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=32#p32"}],"rolls":[{"label":"След","side":0,"notation":"2d6","dice":[1,1],"modifiers":[{"name":"нюх","value":10}],"total":12,"success":true,"need":5,"text":"Дичь найдена."},{"label":"Прыжок","side":0,"notation":"2d6","dice":[4,3],"modifiers":[{"name":"охота","value":10}],"total":17,"success":true,"need":7,"text":"Дичь поймана.","amount":1},{"label":"Добыча","side":0,"notation":"1d10","dice":[5],"modifiers":[],"total":5,"drawn":"полёвка"}],"success":true,"gains":[{"tally":"дичь","item":"полёвка","amount":1}]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO entries VALUES (10, 34, 1, 6, 1798189723.0, 'fight', 'waiting', NULL, '{"action":"fight","status":"waiting","sides":[{"cat":{"id":"name:бродяга","name":"Бродяга"},"identity":"34/attack/1","request":{"action":"attack","tag":"[атака кто=Бродяга цель=Крутобок сила=10]","stated":{"кто":"Бродяга","цель":"Крутобок","сила":10}},"values":{"кто":{"value":"Бродяга","source":"tag"},"цель":{"value":"Крутобок","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=34#p34"}],"message":"Цель — Крутобок. Кубики будут брошены после защиты.","target":{"id":"account:5","name":"Крутобок","user_id":5}}', '3adc11bdeafc', NULL, 0, '', NULL, NULL, 11);
INSERT INTO entries VALUES (11, 36, 1, 5, 1798189723.0, 'fight', 'resolved', 1, '{"action":"fight","status":"resolved","sides":[{"cat":{"id":"name:бродяга","name":"Бродяга"},"identity":"34/attack/1","request":{"action":"attack","tag":"[атака кто=Бродяга цель=Крутобок сила=10]","stated":{"кто":"Бродяга","цель":"Крутобок","сила":10}},"values":{"кто":{"value":"Бродяга","source":"tag"},"цель":{"value":"Крутобок","source":"tag"},"сила":{"value":10,"source":"tag"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=34#p34"},{"cat":{"id":"account:5","name":"Крутобок","user_id":5},"identity":"36/defence/1","request":{"action":"defence","tag":"[защита раны=1]","stated":{"раны":1}},"values":{"раны":{"value":1,"source":"tag"}},"url":"http://127.0.0.1:36787/viewtopic.php?pid=36#p36"}],"rolls":[{"label":"Атака","side":0,"notation":"2d6","dice":[4,6],"modifiers":[{"name":"сила","value":10}],"total":20},{"label":"Защита","side":1,"notation":"2d6","dice":[1,6],"modifiers":[{"name":"раны","value":-1}],"total":6}],"success":true,"damage":14,"notes":["Крутобок: здоровье — 0 из 10, продолжать бой нельзя."]}', '3adc11bdeafc', 1, 0, '', NULL, NULL, NULL);
INSERT INTO parts VALUES ('name:бродяга', 10, 'Бродяга', 'attack', 1798189723.0, NULL, 0);
INSERT INTO parts VALUES ('name:бродяга', 11, 'Бродяга', 'attack', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 1, 'Огнегрив', 'hunt', 1798189723.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 2, 'Огнегрив', 'hunt', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 4, 'Огнегрив', 'hunt', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:1', 5, 'Огнегрив', 'hunt', 1798189723.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 6, 'Огнегрив', 'herbs', 1798189723.0, 1, 0);
INSERT INTO parts VALUES ('sheet:1', 7, 'Огнегрив', 'dice', 1798189723.0, NULL, 1);
INSERT INTO parts VALUES ('sheet:1', 8, 'Огнегрив', 'herbs', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:2', 3, 'Песчаная Буря', 'hunt', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:4', 9, 'Крутобок', 'hunt', 1798189723.0, 1, 1);
INSERT INTO parts VALUES ('sheet:4', 11, 'Крутобок', 'defence', 1798189723.0, 0, 1);
INSERT INTO gains VALUES (2, 'sheet:1', 'Грозовое', 'дичь', 'дрозд', 1);
INSERT INTO gains VALUES (3, 'sheet:2', 'Речное', 'дичь', 'мышь', 1);
INSERT INTO gains VALUES (4, 'sheet:1', 'Грозовое', 'дичь', 'полёвка', 1);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'мох', 3);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'паутина', 3);
INSERT INTO gains VALUES (8, 'sheet:1', 'Грозовое', 'травы', 'зверобой', 3);
INSERT INTO gains VALUES (NULL, '', 'Грозовое', 'дичь', 'дичь', -1);
INSERT INTO gains VALUES (NULL, '', 'Грозовое', 'травы', 'мох', -1);
INSERT INTO gains VALUES (9, 'sheet:4', 'Грозовое', 'дичь', 'полёвка', 1);
INSERT INTO harm VALUES (1, 'sheet:4', 'hit', 14, 11);
INSERT INTO harm VALUES (2, 'sheet:4', 'set', 3, NULL);
INSERT INTO harm VALUES (3, 'sheet:4', 'heal', 1, NULL);
INSERT INTO dice_keys VALUES (1, 1.79818972328811383246e+09);
INSERT INTO dice_keys VALUES (2, 1.79818972377704381941e+09);
INSERT INTO sheets VALUES (1, 'Огнегрив', '[]', 3, '', 'Грозовое', '{"\u043d\u044e\u0445": 10, "\u043e\u0445\u043e\u0442\u0430": 10, "\u0446\u0435\u043b\u0438\u0442\u0435\u043b\u044c\u0441\u0442\u0432\u043e": 10, "\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 40}', 0);
INSERT INTO sheets VALUES (2, 'Песчаная Буря', '[]', 4, '', 'Речное', '{"\u043d\u044e\u0445": 10, "\u043e\u0445\u043e\u0442\u0430": 10, "\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 30, "\u0440\u0430\u0437\u043c\u0435\u0440": "\u043c\u0435\u043b\u043a\u0438\u0439"}', 0);
INSERT INTO sheets VALUES (3, 'Предок', '[]', NULL, '', 'Грозовое', '{"\u0432\u043e\u0437\u0440\u0430\u0441\u0442": 99}', 1);
INSERT INTO sheets VALUES (4, 'Крутобок', '[]', 5, '', 'Грозовое', '{}', 0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('sheets', 4);
INSERT INTO scenes VALUES (0, 'сезон', '"\u043b\u0435\u0442\u043e"', 1798189723.0);
INSERT INTO scenes VALUES (2, 'сезон', '"\u043e\u0441\u0435\u043d\u044c"', 1798189723.0);
INSERT INTO audit VALUES (1, 1798189723.0, 'Сова', 'forum', 6, 7, 'scene', '[мастер сезон=лето]', 1, 'Теперь на форуме: сезон лето.', NULL);
INSERT INTO audit VALUES (2, 1798189723.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Огнегрив игрок=3 племя=Грозовое нюх=10 охота=10 целительство=10 возраст=40]', 1, 'Заведена новая анкета. Огнегрив, анкета №1: игрок Огнегрив (id 3), племя Грозовое, нюх 10, охота 10, целительство 10, возраст 40, урон 0.', 'sheet:1');
INSERT INTO audit VALUES (3, 1798189723.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Песчаная Буря игрок=4 племя=Речное нюх=10 охота=10 возраст=30 размер=мелкий]', 1, 'Заведена новая анкета. Песчаная Буря, анкета №2: игрок 4, племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0.', 'sheet:2');
INSERT INTO audit VALUES (4, 1798189723.0, 'Сова', 'forum', 6, 7, 'sheet', '[мастер анкета Предок племя=Грозовое возраст=99]', 1, 'Заведена новая анкета. Предок, анкета №3: племя Грозовое, возраст 99, урон 0.', 'sheet:3');
INSERT INTO audit VALUES (5, 1798189723.0, 'Сова', 'forum', 6, 7, 'archive', '[мастер архив Предок]', 1, 'Предок: анкета убрана в архив.', 'sheet:3');
INSERT INTO audit VALUES (6, 1798189723.0, 'Сова', 'forum', 6, 7, 'animal', '[мастер зверь енот]', 1, 'Зверь «енот» в игре, к его броскам прибавляется 5.', NULL);
INSERT INTO audit VALUES (7, 1798189723.0, 'Сова', 'forum', 6, 9, 'scene', '[мастер здесь сезон=осень]', 1, 'Теперь в теме «Лесная поляна»: сезон осень.', NULL);
INSERT INTO audit VALUES (8, 1798189723.0, 'Сова', 'forum', 6, 11, 'practice', '[мастер учебная]', 1, 'Тема «Учёба» теперь учебная. Броски в ней ни на что не влияют.', NULL);
INSERT INTO audit VALUES (9, 1798189723.0, 'Сова', 'forum', 6, 23, 'void', '[мастер отмена 5 причина=не та тема]', 1, 'Бросок № 5 отменён.', NULL);
INSERT INTO audit VALUES (10, 1798189723.0, 'Сова', 'forum', 6, 28, 'recompute', '[мастер пересчёт 6 целительство=9 причина=анкета устарела]', 1, 'Бросок № 6 пересчитан, теперь это № 8.', NULL);
INSERT INTO audit VALUES (11, 1798189723.0, 'Сова', 'forum', 6, 30, 'spend', '[мастер расход Грозовое дичь=1, мох=1]', 1, 'Грозовое, дичь: добыто 2, потрачено 1, в запасе 1 (дрозд 1, полёвка 1). Грозовое, травы: добыто 9, потрачено 1, в запасе 8 (зверобой 3, мох 2, паутина 3).', NULL);
INSERT INTO audit VALUES (12, 1798189723.0, 'Сова', 'forum', 6, 38, 'sheet', '[мастер анкета Крутобок игрок=5 племя=Грозовое урон=3]', 1, 'Заведена новая анкета. Крутобок, анкета №4: игрок Крутобок (id 5), племя Грозовое, урон 3.', 'sheet:4');
INSERT INTO audit VALUES (13, 1798189723.0, 'Сова', 'forum', 6, 38, 'heal', '[мастер лечить Крутобок 1]', 1, 'Крутобок: здоровье — 8 из 10.', 'sheet:4');
INSERT INTO audit VALUES (14, 1798189723.0, 'Сова', 'forum', 6, 38, 'rotate', '[мастер ключ]', 1, 'Теперь действует ключ 2-6542. Прежний можно раскрыть.', NULL);
INSERT INTO flags VALUES (1, 1.79818972358775806428e+09, 'claim', 'Огнегрив: в теге нюх 3, а по анкете 10.', '', '', 6, 'http://127.0.0.1:36787/viewtopic.php?pid=25#p25', NULL, '', 1, 1.79818972363371610643e+09);
INSERT INTO flags VALUES (2, 1.7981897235879135132e+09, 'unknown', 'В справочнике нет названия «зверобой».', '', '', 6, 'http://127.0.0.1:36787/viewtopic.php?pid=25#p25', NULL, '', 1, 1.79818972363376069069e+09);
INSERT INTO outbox VALUES (1, 'keys/1-2391', 4, '{"title":"Ключ кубиков 1-2391","lines":[{"text":"С этого момента действует ключ 1-2391. Его отпечаток SHA-256:"},{"text":"23917532671d143afc051220db74ab9eb4cd26465730062bb3734895ec8be277","code":true},{"text":"Следующим будет ключ 2-6542. Его отпечаток:"},{"text":"6542885c00bfed02b03bd07ab5bf1b6264f8dab7f6027c0de3241922bbd82c57","code":true}],"reference":"keys/1-2391"}', 1, NULL, 1.7981897232894792556e+09, 'sent', 1.79819032330010700228e+09, 0, 4, 6, 'http://127.0.0.1:36787/viewtopic.php?pid=6#p6');
INSERT INTO outbox VALUES (2, '7/gm/1.b6c4', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь на форуме: сезон лето."}],"reference":"7/gm/1.b6c4","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972334677958492e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (3, '7/gm/2.1225', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Огнегрив, анкета №1: игрок Огнегрив (id 3), племя Грозовое, нюх 10, охота 10, целительство 10, возраст 40, урон 0."}],"reference":"7/gm/2.1225","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.7981897233508956432e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (4, '7/gm/3.5e49', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Песчаная Буря, анкета №2: игрок 4, племя Речное, нюх 10, охота 10, возраст 30, размер мелкий, урон 0."}],"reference":"7/gm/3.5e49","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972335356497757e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (5, '7/gm/4.fec0', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Предок, анкета №3: племя Грозовое, возраст 99, урон 0."}],"reference":"7/gm/4.fec0","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972335525441167e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (6, '7/gm/5.c3fe', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Предок: анкета убрана в архив."}],"reference":"7/gm/5.c3fe","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972335598444931e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (7, '7/gm/6.7091', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Зверь «енот» в игре, к его броскам прибавляется 5."}],"reference":"7/gm/6.7091","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=7#p7"}]}', 0, NULL, 1.79818972335659670825e+09, 'sent', 1.79819032336452102661e+09, 0, 7, 8, 'http://127.0.0.1:36787/viewtopic.php?pid=8#p8');
INSERT INTO outbox VALUES (8, '9/gm/1.355b', 2, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь в теме «Лесная поляна»: сезон осень."}],"reference":"9/gm/1.355b","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=9#p9"}]}', 0, NULL, 1.79818972338016724583e+09, 'sent', 1.79819032338731217383e+09, 0, 9, 10, 'http://127.0.0.1:36787/viewtopic.php?pid=10#p10');
INSERT INTO outbox VALUES (9, '11/gm/1.9a91', 5, '{"title":"Распоряжение выполнено","lines":[{"text":"Тема «Учёба» теперь учебная. Броски в ней ни на что не влияют."}],"reference":"11/gm/1.9a91","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=11#p11"}]}', 0, NULL, 1.79818972340165519714e+09, 'sent', 1.79819032340808033945e+09, 0, 11, 12, 'http://127.0.0.1:36787/viewtopic.php?pid=12#p12');
INSERT INTO outbox VALUES (10, '13/hunt/1', 5, '{"title":"Бросок № 1 · Охота · Огнегрив · лето, лес · учебная тема","lines":[{"text":"След: 3 + 2, нюх +10 = 15 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 1 + 3, охота +10 = 14 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 8 на 1d10.","verdict":"Выпало: белка."}],"reference":"13/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=13#p13","identity":"13/hunt/1"}],"key":"ключ 1-2391"}', 0, 1, 1.79818972342839121817e+09, 'sent', 1.79819032343627715109e+09, 0, 13, 14, 'http://127.0.0.1:36787/viewtopic.php?pid=14#p14');
INSERT INTO outbox VALUES (11, '15/hunt/1', 1, '{"title":"Бросок № 2 · Охота · Огнегрив · лето, лес · на мышь","lines":[{"text":"След: 5 + 3, нюх +10 = 18 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 1 + 2, охота +10 = 13 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 10 на 1d10.","verdict":"Выпало: дрозд."}],"reference":"15/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=15#p15","identity":"15/hunt/1"}],"key":"ключ 1-2391"}', 0, 2, 1.79818972345382857317e+09, 'sent', 1.79819032346179604525e+09, 0, 15, 16, 'http://127.0.0.1:36787/viewtopic.php?pid=16#p16');
INSERT INTO outbox VALUES (12, '17/hunt/1', 1, '{"title":"Бросок № 3 · Охота · Песчаная Буря · лето, лес · на мышь","lines":[{"text":"След: 5 + 3, нюх +10 = 18 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 5 + 2, охота +10 = 17 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 3 на 1d10.","verdict":"Выпало: мышь."}],"reference":"17/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=17#p17","identity":"17/hunt/1"}],"key":"ключ 1-2391"}', 0, 3, 1.79818972348094654077e+09, 'sent', 1.79819032348894309995e+09, 0, 17, 18, 'http://127.0.0.1:36787/viewtopic.php?pid=18#p18');
INSERT INTO outbox VALUES (13, '19/hunt/1', 1, '{"title":"Бросок № 4 · Охота · Огнегрив · лето, лес · на мышь","lines":[{"text":"След: 2 + 4, нюх +10 = 16 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 6 + 6, охота +10 = 22 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 6 на 1d10.","verdict":"Выпало: полёвка."}],"reference":"19/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=19#p19","identity":"19/hunt/1"}],"key":"ключ 1-2391"}', 0, 4, 1.79818972350641322131e+09, 'sent', 1.79819032351423907286e+09, 0, 19, 20, 'http://127.0.0.1:36787/viewtopic.php?pid=20#p20');
INSERT INTO outbox VALUES (14, '21/hunt/1', 1, '{"title":"Бросок № 5 · Охота · Огнегрив · лето, лес · на мышь","lines":[{"text":"След: 3 + 2, нюх +10 = 15 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 3 + 2, охота +10 = 15 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 2 на 1d10.","verdict":"Выпало: мышь."}],"reference":"21/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=21#p21","identity":"21/hunt/1"}],"key":"ключ 1-2391"}', 0, 5, 1.79818972353199386599e+09, 'sent', 1.79819032353962850569e+09, 0, 21, 22, 'http://127.0.0.1:36787/viewtopic.php?pid=22#p22');
INSERT INTO outbox VALUES (15, '21/hunt/1.ad6f', 1, '{"title":"Бросок № 5 отменён · Охота · Огнегрив","lines":[{"text":"Причина: не та тема."}],"reference":"21/hunt/1.ad6f","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=21#p21","identity":"21/hunt/1"}]}', 0, 5, 1.79818972355820512771e+09, 'sent', 1.79819032356696724894e+09, 0, 23, 24, 'http://127.0.0.1:36787/viewtopic.php?pid=24#p24');
INSERT INTO outbox VALUES (16, '23/gm/1.0d45', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Бросок № 5 отменён."}],"reference":"23/gm/1.0d45","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=23#p23"}]}', 0, NULL, 1.79818972355838298804e+09, 'sent', 1.79819032356696724894e+09, 0, 23, 24, 'http://127.0.0.1:36787/viewtopic.php?pid=24#p24');
INSERT INTO outbox VALUES (17, '25/herbs/1', 1, '{"title":"Бросок № 6 · Сбор трав · Огнегрив · лето","lines":[{"text":"мох: 3 + 4, нюх +10, целительство +10 = 27 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"паутина: 4 + 4, нюх +10, целительство +10 = 28 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"зверобой: 5 + 6, нюх +10, целительство +10 = 31 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"По анкете нюх — 10 (в теге 3)."}],"reference":"25/herbs/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25","identity":"25/herbs/1"}],"key":"ключ 1-2391"}', 0, 6, 1.79818972358831524844e+09, 'sent', 1.79819032360028600693e+09, 0, 25, 26, 'http://127.0.0.1:36787/viewtopic.php?pid=26#p26');
INSERT INTO outbox VALUES (18, '25/dice/1', 1, '{"title":"Бросок № 7 · Кубики · Огнегрив","lines":[{"text":"4d6kh3: 6 + 6 + 1 (выпало 1, 6, 1, 6), поправка +1 = 14."}],"reference":"25/dice/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25","identity":"25/dice/1"}],"key":"ключ 1-2391"}', 0, 7, 1.79818972359057450299e+09, 'sent', 1.79819032360028600693e+09, 0, 25, 26, 'http://127.0.0.1:36787/viewtopic.php?pid=26#p26');
INSERT INTO outbox VALUES (19, 'digest/d7862a51', 3, '{"title":"Мастеру на заметку","lines":[{"text":"Бросок № 6. Огнегрив: в теге нюх 3, а по анкете 10.","url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25"},{"text":"[мастер проверено 6]","code":true},{"text":"[мастер отмена 6 причина=]","code":true},{"text":"Бросок № 6. В справочнике нет названия «зверобой».","url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25"},{"text":"[мастер проверено 6]","code":true},{"text":"[мастер отмена 6 причина=]","code":true}],"reference":"digest/d7862a51"}', 1, NULL, 1.79818972359323835368e+09, 'sent', 1.79819032361273574826e+09, 0, 3, 27, 'http://127.0.0.1:36787/viewtopic.php?pid=27#p27');
INSERT INTO outbox VALUES (20, '25/herbs/1.e6f7', 1, '{"title":"Бросок № 8 · Сбор трав · Огнегрив · лето","lines":[{"text":"Пересчёт броска № 6 с теми же кубиками. Прежний итог — «Найдено: мох, паутина, зверобой». Исправлено: целительство 9. Причина: анкета устарела."},{"text":"мох: 3 + 4, нюх +10, целительство +9 = 26 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"паутина: 4 + 4, нюх +10, целительство +9 = 27 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"зверобой: 5 + 6, нюх +10, целительство +9 = 30 (нужно 5).","verdict":"Найдено: 3 порции."},{"text":"По анкете нюх — 10 (в теге 3)."}],"reference":"25/herbs/1.e6f7","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=25#p25","identity":"25/herbs/1"}],"key":"ключ 1-2391"}', 0, 8, 1.79818972363285374646e+09, 'sent', 1.79819032364148879057e+09, 0, 28, 29, 'http://127.0.0.1:36787/viewtopic.php?pid=29#p29');
INSERT INTO outbox VALUES (21, '28/gm/1.ee13', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Бросок № 6 пересчитан, теперь это № 8."}],"reference":"28/gm/1.ee13","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=28#p28"}]}', 0, NULL, 1.79818972363390731806e+09, 'sent', 1.79819032364148879057e+09, 0, 28, 29, 'http://127.0.0.1:36787/viewtopic.php?pid=29#p29');
INSERT INTO outbox VALUES (22, '30/gm/1.8865', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Грозовое, дичь: добыто 2, потрачено 1, в запасе 1 (дрозд 1, полёвка 1)."},{"text":"Грозовое, травы: добыто 9, потрачено 1, в запасе 8 (зверобой 3, мох 2, паутина 3)."}],"reference":"30/gm/1.8865","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=30#p30"}]}', 0, NULL, 1.79818972366036725039e+09, 'sent', 1.79819032366744232173e+09, 0, 30, 31, 'http://127.0.0.1:36787/viewtopic.php?pid=31#p31');
INSERT INTO outbox VALUES (23, '32/hunt/1', 1, '{"title":"Бросок № 9 · Охота · Крутобок · лето, лес","lines":[{"text":"След: 1 + 1, нюх +10 = 12 (нужно 5).","verdict":"Дичь найдена."},{"text":"Прыжок: 4 + 3, охота +10 = 17 (нужно 7).","verdict":"Дичь поймана."},{"text":"Добыча: 5 на 1d10.","verdict":"Выпало: полёвка."}],"reference":"32/hunt/1","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=32#p32","identity":"32/hunt/1"}],"key":"ключ 1-2391"}', 0, 9, 1.79818972368850374223e+09, 'sent', 1.79819032369670176504e+09, 0, 32, 33, 'http://127.0.0.1:36787/viewtopic.php?pid=33#p33');
INSERT INTO outbox VALUES (24, '32/help/1.a688', 1, '{"title":"Помощь · Охота","lines":[{"text":"Сначала бросок на след, а если дичь найдена — на прыжок. Кто попался, зависит от территории. В посте может быть только одна охота."},{"text":"След: 2d6, нюх, погода, температура. Нужно набрать: лето — 5, весна — 7, осень — 7, зима — 9."},{"text":"Прыжок: 2d6, охота, ловкость, маскировка, раны. Нужно набрать: 7."},{"text":"Добыча: выпадает по таблице."},{"text":"нюх, охота, ловкость, маскировка: от 0 до 10."},{"text":"кто: чей это бросок, если у вас несколько анкет."},{"text":"раны: от 0 до 5. Это уровень ран, а не очки здоровья. 0 — ран нет, 5 — самые тяжёлые."},{"text":"сезон: весна, лето, осень, зима."},{"text":"погода: солнечно +1, ясно +1, хорошая +1, облачно 0, пасмурно 0, туман 0, ветер 0, дождь −1, морось −1, снег −1, сильный ветер −1, метель −1, ливень −2, сильный дождь −2, гроза −2, град −2, сильная метель −2, буран −2."},{"text":"температура: от −99 до 99."},{"text":"территория: лес, река, пустошь, болото."},{"text":"[охота нюх=2 погода=дождь]","code":true},{"text":"[охота территория=река нюх=1 охота=2 ловкость=1]","code":true}],"reference":"32/help/1.a688","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=32#p32"}]}', 0, NULL, 1.79818972368887495996e+09, 'sent', 1.79819032369670176504e+09, 0, 32, 33, 'http://127.0.0.1:36787/viewtopic.php?pid=33#p33');
INSERT INTO outbox VALUES (25, '34/attack/1.15ad', 1, '{"title":"Атака № 10 · Бродяга","lines":[{"text":"Цель — Крутобок. Кубики будут брошены после защиты."}],"reference":"34/attack/1.15ad","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=34#p34","identity":"34/attack/1"}]}', 0, 10, 1.79818972371972537038e+09, 'sent', 1.79819032372729659076e+09, 0, 34, 35, 'http://127.0.0.1:36787/viewtopic.php?pid=35#p35');
INSERT INTO outbox VALUES (26, '36/defence/1', 1, '{"title":"Бросок № 11 · Бой · Бродяга — Крутобок","lines":[{"text":"Атака (Бродяга): 4 + 6, сила +10 = 20."},{"text":"Защита (Крутобок): 1 + 6, раны −1 = 6."},{"text":"Атака 20 против защиты 6.","verdict":"Урон: 14."},{"text":"Крутобок: здоровье — 0 из 10, продолжать бой нельзя."}],"reference":"36/defence/1","sources":[{"label":"Бродяга","url":"http://127.0.0.1:36787/viewtopic.php?pid=34#p34","identity":"34/attack/1"},{"label":"Крутобок","url":"http://127.0.0.1:36787/viewtopic.php?pid=36#p36","identity":"36/defence/1"}],"key":"ключ 1-2391"}', 0, 11, 1.79818972374713468556e+09, 'sent', 1.79819032375479745866e+09, 0, 36, 37, 'http://127.0.0.1:36787/viewtopic.php?pid=37#p37');
INSERT INTO outbox VALUES (27, '38/gm/1.cd4f', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Заведена новая анкета. Крутобок, анкета №4: игрок Крутобок (id 5), племя Грозовое, урон 3."}],"reference":"38/gm/1.cd4f","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.79818972377511763572e+09, 'sent', 1.79819032378601145749e+09, 0, 38, 39, 'http://127.0.0.1:36787/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (28, '38/gm/2.ba3b', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Крутобок: здоровье — 8 из 10."}],"reference":"38/gm/2.ba3b","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.79818972377667737005e+09, 'sent', 1.79819032378601145749e+09, 0, 38, 39, 'http://127.0.0.1:36787/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (29, '38/gm/3.37bb', 1, '{"title":"Распоряжение выполнено","lines":[{"text":"Теперь действует ключ 2-6542. Прежний можно раскрыть."}],"reference":"38/gm/3.37bb","sources":[{"label":"пост","url":"http://127.0.0.1:36787/viewtopic.php?pid=38#p38"}]}', 0, NULL, 1.7981897237772254944e+09, 'sent', 1.79819032378601145749e+09, 0, 38, 39, 'http://127.0.0.1:36787/viewtopic.php?pid=39#p39');
INSERT INTO outbox VALUES (30, 'keys/2-6542', 4, '{"title":"Ключ кубиков 2-6542","lines":[{"text":"С этого момента действует ключ 2-6542. Его отпечаток SHA-256:"},{"text":"6542885c00bfed02b03bd07ab5bf1b6264f8dab7f6027c0de3241922bbd82c57","code":true},{"text":"Следующим будет ключ 3-de89. Его отпечаток:"},{"text":"de894b7c25d0bcd089bfb6473014564c2866a9193016f3e26b3c82a343aef0e4","code":true},{"text":"Ключ 1-2391 больше не используется. Вот он сам — с ним можно проверить любой бросок, где он указан:"},{"text":"ad70098ff8fa76052ade892badae252406eceeedcc1e9b34bfa2710184865e96","code":true}],"reference":"keys/2-6542"}', 1, NULL, 1.79818972377911376952e+09, 'sent', 1.79819032379695796963e+09, 0, 4, 40, 'http://127.0.0.1:36787/viewtopic.php?pid=40#p40');
INSERT INTO days VALUES (20812, 1, 11);
DELETE FROM search_data;
INSERT INTO search_data VALUES (1, X'0B50');
INSERT INTO search_data VALUES (10, X'00000000010E0E000E0101010201010301010401010501010601010701010801010901010A01010B01010C01010D01010E0101');
INSERT INTO search_data VALUES (137438953473, X'0000008B0B30D0B1D0B5D0BBD0BAD0B001020FBED0B3D0BDD0B5D0B3D180D0B8D0B2010308D185D0BED182D0B001000731D0B1D0B5D0BB010205BED0B3D0BD010304D185D0BE01000932D0B1D0B5D0BBD0BA010207BED0B3D0BDD0B5010306D185D0BED18201000B33D0B1D0B5D0BBD0BAD0B0010209BED0B3D0BDD0B5D0B3010308D185D0BED182D0B001040D120B0A08070C0A090E0C');
INSERT INTO search_data VALUES (274877906945, X'000000AD0B30D0B4D180D0BED0B7D0B4020207BCD18BD188D18C020203BDD0B002020FBED0B3D0BDD0B5D0B3D180D0B8D0B2020308D185D0BED182D0B002000731D0B4D180D0BE020205BCD18BD188020205BED0B3D0BD020304D185D0BE02000932D0B4D180D0BED0B7020207BCD18BD188D18C020207BED0B3D0BDD0B5020306D185D0BED18202000B33D0B4D180D0BED0B7D0B4020209BED0B3D0BDD0B5D0B3020308D185D0BED182D0B002040D0A06120B0A0808070C0A0A090E0C');
INSERT INTO search_data VALUES (412316860417, X'000000A30930D0B1D183D180D18F030207BCD18BD188D18C030203BDD0B0030209BED185D0BED182D0B003020FBFD0B5D181D187D0B0D0BDD0B0D18F03000731D0B1D183D180030205BCD18BD188030205BED185D0BE030205BFD0B5D18103000932D0B1D183D180D18F030207BCD18BD188D18C030207BED185D0BED182030207BFD0B5D181D18703000B33D0BED185D0BED182D0B0030209BFD0B5D181D187D0B003040B0A060C120A0808080C0A0A0A0E');
INSERT INTO search_data VALUES (549755813889, X'000000B10930D0BCD18BD188D18C040203BDD0B004020FBED0B3D0BDD0B5D0B3D180D0B8D0B2040308D185D0BED182D0B004020DBFD0BED0BBD0B5D0B2D0BAD0B004000731D0BCD18BD188040205BED0B3D0BD040304D185D0BE040205BFD0BED0BB04000932D0BCD18BD188D18C040207BED0B3D0BDD0B5040306D185D0BED182040207BFD0BED0BBD0B504000B33D0BED0B3D0BDD0B5D0B3040308D185D0BED182D0B0040209BFD0BED0BBD0B5D0B204040B06120B100A0807080C0A090A0E0B');
INSERT INTO search_data VALUES (687194767361, X'000000830930D0BCD18BD188D18C050203BDD0B005020FBED0B3D0BDD0B5D0B3D180D0B8D0B2050308D185D0BED182D0B005000731D0BCD18BD188050205BED0B3D0BD050304D185D0BE05000932D0BCD18BD188D18C050207BED0B3D0BDD0B5050306D185D0BED18205000B33D0BED0B3D0BDD0B5D0B3050308D185D0BED182D0B005040B06120B0A08070C0A090E');
INSERT INTO search_data VALUES (824633720833, X'000000C20930D0BCD18BD188D18C0500000203BDD0B00500000401B505020FBED0B3D0BDD0B5D0B3D180D0B8D0B20500000308D185D0BED182D0B00500000104D182D0B0050405B5D0BCD0B005000731D0BCD18BD1880500000205BED0B3D0BD0500000304D185D0BE0500000106D182D0B5D0BC05000932D0BCD18BD188D18C0500000207BED0B3D0BDD0B50500000306D185D0BED1820500000108D182D0B5D0BCD0B005000B33D0BED0B3D0BDD0B5D0B30500000308D185D0BED182D0B0050000040D0804140D07080C0A09090E0C0B0B10');
INSERT INTO search_data VALUES (962072674305, X'000000EB023033060110D0B7D0B2D0B5D180D0BED0B1D0BED0B9060205BCD0BED185060205BDD18ED18506020FBED0B3D0BDD0B5D0B3D180D0B8D0B206020DBFD0B0D183D182D0B8D0BDD0B006010AD182D180D0B0D0B2D18B06000731D0B7D0B2D0B5060205BCD0BED185060205BDD18ED185060205BED0B3D0BD060205BFD0B0D183060106D182D180D0B006000932D0B7D0B2D0B5D180060207BED0B3D0BDD0B5060207BFD0B0D183D182060108D182D180D0B0D0B206000B33D0B7D0B2D0B5D180D0BE060209BED0B3D0BDD0B5D0B3060209BFD0B0D183D182D0B806010AD182D180D0B0D0B2D18B06040413080812100D0A08080808090C0A0A0B0E0C0C');
INSERT INTO search_data VALUES (1099511627777, X'000000870230310701063464366B683307010AD0BAD183D0B1D0B8D0BA07020FBED0B3D0BDD0B5D0B3D180D0B8D0B207000431346436070106D0BAD183D0B1070205BED0B3D0BD070005323464366B070108D0BAD183D0B1D0B8070207BED0B3D0BDD0B5070006333464366B6807010AD0BAD183D0B1D0B8D0BA070209BED0B3D0BDD0B5D0B3070404090D12070908080B0A090D');
INSERT INTO search_data VALUES (1236950581249, X'000000EB023033080110D0B7D0B2D0B5D180D0BED0B1D0BED0B9080205BCD0BED185080205BDD18ED18508020FBED0B3D0BDD0B5D0B3D180D0B8D0B208020DBFD0B0D183D182D0B8D0BDD0B008010AD182D180D0B0D0B2D18B08000731D0B7D0B2D0B5080205BCD0BED185080205BDD18ED185080205BED0B3D0BD080205BFD0B0D183080106D182D180D0B008000932D0B7D0B2D0B5D180080207BED0B3D0BDD0B5080207BFD0B0D183D182080108D182D180D0B0D0B208000B33D0B7D0B2D0B5D180D0BE080209BED0B3D0BDD0B5D0B3080209BFD0B0D183D182D0B808010AD182D180D0B0D0B2D18B08040413080812100D0A08080808090C0A0A0B0E0C0C');
INSERT INTO search_data VALUES (1374389534721, X'00000171023033060000010CD0B0D0BDD0BAD0B5D182D0B006020FB7D0B2D0B5D180D0BED0B1D0BED0B90600000205BCD0BED1850600000205BDD18ED185060000020FBED0B3D0BDD0B5D0B3D180D0B8D0B2060000020DBFD0B0D183D182D0B8D0BDD0B0060000010AD182D180D0B0D0B2D18B060000020F83D181D182D0B0D180D0B5D0BBD0B006000731D0B0D0BDD0BA060205B7D0B2D0B50600000205BCD0BED1850600000205BDD18ED1850600000205BED0B3D0BD0600000205BFD0B0D1830600000106D182D180D0B0060000020583D181D18206000932D0B0D0BDD0BAD0B5060207B7D0B2D0B5D1800600000207BED0B3D0BDD0B50600000207BFD0B0D183D1820600000108D182D180D0B0D0B2060000020783D181D182D0B006000B33D0B0D0BDD0BAD0B5D182060209B7D0B2D0B5D180D0BE0600000209BED0B3D0BDD0B5D0B30600000209BFD0B0D183D182D0B8060000010AD182D180D0B0D0B2D18B060000020983D181D182D0B0D1800604060F140A0A14120F120A0A0A0A0A0A0B080C0C0C0C0D0A0E0E0E0E0F');
INSERT INTO search_data VALUES (1511828488193, X'000000A803303130090110D0BAD180D183D182D0BED0B1D0BED0BA090205BDD18ED185090209BED185D0BED182D0B009020DBFD0BED0BBD0B5D0B2D0BAD0B009000731D0BAD180D183090205BDD18ED185090205BED185D0BE090205BFD0BED0BB09000932D0BAD180D183D182090207BED185D0BED182090207BFD0BED0BBD0B509000B33D0BAD180D183D182D0BE090209BED185D0BED182D0B0090209BFD0BED0BBD0B5D0B209040513080C100A0808080C0A0A0E0C');
INSERT INTO search_data VALUES (1649267441665, X'000000DF033031300A010AD0B0D182D0B0D0BAD0B00A020DB1D180D0BED0B4D18FD0B3D0B00A020FBAD180D183D182D0BED0B1D0BED0BA0A040382D0BE0A0108D181D0B8D0BBD0B00A020786D0B5D0BBD18C0A000731D0B0D182D0B00A0205B1D180D0BE0A0205BAD180D1830A040382D0BE0A0106D181D0B8D0BB0A020586D0B5D0BB0A000932D0B0D182D0B0D0BA0A0207B1D180D0BED0B40A0207BAD180D183D1820A0108D181D0B8D0BBD0B00A020786D0B5D0BBD18C0A000B33D0B0D182D0B0D0BAD0B00A0209B1D180D0BED0B4D18F0A0209BAD180D183D182D0BE0A04050D1012060B0A0A08080609080C0A0A0B0A0E0C');
INSERT INTO search_data VALUES (1786706395137, X'0000012A0230310B0201300B010AD0B0D182D0B0D0BAD0B00B020DB1D180D0BED0B4D18FD0B3D0B00B020BB7D0B0D189D0B8D182D0B00B020FBAD180D183D182D0BED0B1D0BED0BA0B040382D0BE0B0108D180D0B0D0BDD18B0B020781D0B8D0BBD0B00B020786D0B5D0BBD18C0B000731D0B0D182D0B00B0205B1D180D0BE0B0205B7D0B0D1890B0205BAD180D1830B040382D0BE0B0106D180D0B0D0BD0B020581D0B8D0BB0B020586D0B5D0BB0B000932D0B0D182D0B0D0BA0B0207B1D180D0BED0B40B0207B7D0B0D189D0B80B0207BAD180D183D1820B0108D180D0B0D0BDD18B0B020781D0B8D0BBD0B00B020786D0B5D0BBD18C0B000B33D0B0D182D0B0D0BAD0B00B0209B1D180D0BED0B4D18F0B0209B7D0B0D189D0B8D1820B0209BAD180D183D182D0BE0B0404040D100E12060B0A0A0A080808060908080C0A0A0A0B0A0A0E0C0C');
INSERT INTO search_data VALUES (1924145348609, X'00000109033031300A0000010AD0B0D182D0B0D0BAD0B00A0000020DB1D180D0BED0B4D18FD0B3D0B00A0000020FBAD180D183D182D0BED0B1D0BED0BA0A0000040382D0BE0A00000108D181D0B8D0BBD0B00A0000020786D0B5D0BBD18C0A0000000731D0B0D182D0B00A00000205B1D180D0BE0A00000205BAD180D1830A0000040382D0BE0A00000106D181D0B8D0BB0A0000020586D0B5D0BB0A0000000932D0B0D182D0B0D0BA0A00000207B1D180D0BED0B40A00000207BAD180D183D1820A00000108D181D0B8D0BBD0B00A0000020786D0B5D0BBD18C0A0000000B33D0B0D182D0B0D0BAD0B00A00000209B1D180D0BED0B4D18F0A00000209BAD180D183D182D0BE0A000004070F1214080D0C0C0A0A080B0A0E0C0C0D0C100E');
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
INSERT INTO search_idx VALUES (11, X'', 2);
INSERT INTO search_idx VALUES (12, X'', 2);
INSERT INTO search_idx VALUES (13, X'', 2);
INSERT INTO search_idx VALUES (14, X'', 2);
DELETE FROM search_config;
INSERT INTO search_config VALUES ('version', 4);
INSERT INTO throws VALUES ('2d6', 0, 10, 1);
INSERT INTO throws VALUES ('2d6', 3, 3, 1);
INSERT INTO throws VALUES ('2d6', 3, 4, 1);
INSERT INTO throws VALUES ('2d6', 3, 5, 3);
INSERT INTO throws VALUES ('2d6', 3, 6, 1);
INSERT INTO throws VALUES ('2d6', 3, 7, 1);
INSERT INTO throws VALUES ('2d6', 3, 8, 2);
INSERT INTO throws VALUES ('2d6', 3, 11, 1);
INSERT INTO throws VALUES ('2d6', 3, 12, 1);
INSERT INTO throws VALUES ('2d6', 4, 7, 1);
INSERT INTO throws VALUES ('2d6', 4, 8, 1);
INSERT INTO throws VALUES ('2d6', 5, 2, 1);
INSERT INTO throws VALUES ('2d6', 5, 7, 2);
INSERT INTO throws VALUES ('4d6kh3', 3, 13, 1);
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
