CREATE TABLE ochos_schema (version INTEGER PRIMARY KEY);
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    removed_at DOUBLE PRECISION
, has_bot INTEGER NOT NULL DEFAULT 0, used_at DOUBLE PRECISION, daily_channel BIGINT);
CREATE TABLE bans (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, person)
);
CREATE TABLE preferences (
    person BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL,
    text_only INTEGER NOT NULL
, dm INTEGER NOT NULL DEFAULT 0);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    follows TEXT UNIQUE,
    status TEXT NOT NULL, -- live, paused, over or closed
    status_at DOUBLE PRECISION NOT NULL,
    revision INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE status IN ('live', 'paused');
CREATE INDEX rooms_by_status ON rooms (status, status_at);
CREATE INDEX rooms_by_server ON rooms (server);
CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE players (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    seat INTEGER,
    role TEXT NOT NULL, -- host, seated, left or kicked
    position INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    caught INTEGER NOT NULL,
    playing INTEGER NOT NULL,
    status TEXT NOT NULL, -- the room's, so that finding someone's match reads one index
    status_at DOUBLE PRECISION NOT NULL, locale TEXT NOT NULL DEFAULT '', line INTEGER, standing INTEGER,
    PRIMARY KEY (room, person)
);
CREATE INDEX players_by_person ON players (person, status, status_at);
CREATE TABLE tables (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    holds INTEGER NOT NULL, -- the room is live, so no other may have the channel
    settled INTEGER NOT NULL DEFAULT 0, -- the room is not live, and its last screen is up
    message BIGINT,
    ping BIGINT, reminder TEXT,
    PRIMARY KEY (room, channel)
);
CREATE UNIQUE INDEX tables_holding ON tables (channel) WHERE holds = 1;
CREATE INDEX tables_unsettled ON tables (room) WHERE settled = 0;
CREATE INDEX tables_by_server ON tables (server, channel);
CREATE TABLE results (
    room TEXT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL, rated INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0, level TEXT,
    PRIMARY KEY (room, person)
);
CREATE INDEX results_by_person ON results (person, server, season, game, ended_at);
CREATE INDEX results_by_server ON results (server);
CREATE TABLE standings (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    caught INTEGER NOT NULL,
    rated_matches INTEGER NOT NULL,
    rated_wins INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (server, season, game, person)
);
CREATE INDEX standings_by_rating ON standings (server, season, game, rating DESC, person)
    WHERE rated_matches > 0;
CREATE INDEX standings_by_person ON standings (person);
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    note TEXT NOT NULL
);
CREATE INDEX results_by_time ON results (server, season, game, ended_at) WHERE rated = 1;
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    organiser BIGINT,
    follows TEXT UNIQUE,
    settled INTEGER NOT NULL,
    status_at DOUBLE PRECISION NOT NULL,
    revision INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE INDEX tournaments_by_state ON tournaments (settled, status_at);
CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    locale TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_person ON entrants (person);
CREATE TABLE titles (
    tournament TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL
);
CREATE INDEX titles_by_person ON titles (person, server);
CREATE TABLE dailies (
    person BIGINT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    score INTEGER NOT NULL,
    streak INTEGER NOT NULL, late INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, day)
);
CREATE TABLE daily_boards (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, day, person)
);
CREATE INDEX daily_boards_by_person ON daily_boards (person);
CREATE TABLE notices (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    reminder TEXT NOT NULL,
    line BIGINT,
    hand BIGINT,
    PRIMARY KEY (room, person)
);
CREATE INDEX notices_by_person ON notices (person);
CREATE TABLE daily_records (
    person BIGINT PRIMARY KEY,
    best_streak INTEGER NOT NULL,
    beaten INTEGER NOT NULL,
    matched INTEGER NOT NULL,
    missed INTEGER NOT NULL
);
CREATE TABLE daily_days (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    -- When a post was first tried, unless that is known to have failed.
    tried_at DOUBLE PRECISION,
    posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day)
);
CREATE INDEX daily_days_by_day ON daily_days (day);
INSERT INTO ochos_schema VALUES
(1),
(2),
(3),
(4);
INSERT INTO servers VALUES
(0,'{}',1,NULL,0,0.0,NULL);
INSERT INTO rooms VALUES
('309d34aa3b1ea7af','UNMKGA',0,0,NULL,'live',0.0,3,'{"version":3,"game":"ocho","house_rules":[],"length":"rounds 1","level":"hard","private":false,"turn_time":null,"seats":[[null,false,0],[7,false,0]],"host":0,"since":1.0,"sheet":[],"earlier_rounds":0,"cut":[],"showing_cut":false,"lapse":null,"step":3,"entries":3,"dealt_at":0,"seed":"abf3cf0518f92a9a04679857fbde84395c0ce797ed72cba47a5e2b0590167181","totals_at_deal":[0,0],"round_ends":[],"pace":"normal","turns":[[1,0,0],[0,0,0]],"next_move":null,"laid_at":3,"house_jump":null,"events":[],"tournament":null,"leg":null,"daily":null,"forgotten":0,"host_wait":null,"vote":null,"last_round":false,"stopped_by":[],"pause_agreed":false}');
INSERT INTO moves VALUES
('309d34aa3b1ea7af',0,'deal 1
hand 1 R1 R3 R4
hand 2 R2 Y4 Y5 Y6 Y7
top R5
stock G8 G9 B8 B9'),
('309d34aa3b1ea7af',1,'1 play R1'),
('309d34aa3b1ea7af',2,'2 play R2');
INSERT INTO players VALUES
('309d34aa3b1ea7af',1,'Ana','','',0,0,0,'host',0,0,0,0,1,'live',0.0,'',NULL,NULL);
INSERT INTO tables VALUES
('309d34aa3b1ea7af',0,0,0,1,0,NULL,NULL,NULL);
