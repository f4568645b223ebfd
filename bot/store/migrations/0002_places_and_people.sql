-- A server can have the application without the bot, so only one that had the bot can lose it.
ALTER TABLE servers ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET has_bot = 1 WHERE removed_at IS NULL;
-- When a room last opened a table there.
ALTER TABLE servers ADD COLUMN used_at DOUBLE PRECISION;

ALTER TABLE players ADD COLUMN locale TEXT NOT NULL DEFAULT '';
-- A place in the line, from 0. The role is 'waiting' for someone who has had no other.
ALTER TABLE players ADD COLUMN line INTEGER;
-- The place of someone who was voted out.
ALTER TABLE players ADD COLUMN standing INTEGER;

-- A room that cannot be read has the status 'shelved'. Schema 1 called such a match 'closed'.
UPDATE rooms SET status = 'shelved'
    WHERE status = 'closed' AND EXISTS (SELECT 1 FROM moves WHERE room = rooms.id);

-- A negative server is a DM, and a negative channel is one person's private message.
-- The latest reminder at a table, which names nobody.
ALTER TABLE tables ADD COLUMN reminder TEXT;
ALTER TABLE preferences ADD COLUMN dm INTEGER NOT NULL DEFAULT 0;

-- For the leaderboards of a day and a week. Schema 1 kept neither, so they are inferred.
ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
UPDATE results SET won = 1 WHERE place = 1;
UPDATE results SET rated = 1
    WHERE room IN (SELECT room FROM results GROUP BY room HAVING count(*) > 1);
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

-- With `organiser`, the only place where a tournament names a person.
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

-- Titles outlive their tournaments.
CREATE TABLE titles (
    tournament TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL
);
CREATE INDEX titles_by_person ON titles (person, server);

-- The house's level, in a match of one person against it.
ALTER TABLE results ADD COLUMN level TEXT;

-- Finished daily deals. Days are counted from 1970, in UTC.
CREATE TABLE dailies (
    person BIGINT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    avatar TEXT NOT NULL,
    score INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person, day)
);

-- The servers in which someone's daily score is listed.
CREATE TABLE daily_boards (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, day, person)
);
CREATE INDEX daily_boards_by_person ON daily_boards (person);
