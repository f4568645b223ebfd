-- A casual match's home channel, and the room of the first match of its evening there.
ALTER TABLE results ADD COLUMN channel BIGINT;
ALTER TABLE results ADD COLUMN evening TEXT;
CREATE INDEX results_by_channel ON results (channel, ended_at) WHERE channel IS NOT NULL;
CREATE INDEX results_by_evening ON results (evening) WHERE evening IS NOT NULL;

-- Partners share a team, and are not each other's rivals.
ALTER TABLE results ADD COLUMN team INTEGER;

-- The rating after a rated match, and what it gained.
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN gained INTEGER;

-- Each feat that was the best of its server's season when it was done.
CREATE TABLE feats (
    room TEXT NOT NULL,
    kind TEXT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    size INTEGER NOT NULL,
    beaten INTEGER, -- the size of the best before it
    PRIMARY KEY (room, kind)
);
CREATE INDEX feats_by_server ON feats (server, season);
CREATE INDEX feats_by_person ON feats (person);

-- Those who have asked to be pinged for games.
CREATE TABLE game_pings (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    person BIGINT NOT NULL,
    pinged_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (server, person)
);
CREATE INDEX game_pings_by_person ON game_pings (person);

ALTER TABLE preferences ADD COLUMN draw_for_me INTEGER NOT NULL DEFAULT 0;

-- A finished table can be joined by its code.
CREATE INDEX rooms_ended_by_code ON rooms (code, status_at) WHERE status = 'over';

-- The channels and threads of a tournament's tables, which no other room may take meanwhile.
CREATE TABLE kept_channels (
    channel BIGINT PRIMARY KEY,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE
);
CREATE INDEX kept_channels_by_tournament ON kept_channels (tournament);

-- The UTC days on which the bot was off throughout, so that nobody could play the daily deal.
CREATE TABLE days_off (
    day INTEGER PRIMARY KEY
);
