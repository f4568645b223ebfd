-- What is known of each message that the bot keeps current, so that a restart carries on with it.
CREATE TABLE messages (
    owner TEXT NOT NULL, -- the id of a room, a tournament or a server
    kind TEXT NOT NULL,
    channel BIGINT NOT NULL, -- a negative one is a person, for a notice by DM
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    room TEXT REFERENCES rooms ON DELETE CASCADE,
    tournament TEXT REFERENCES tournaments ON DELETE CASCADE,
    message BIGINT, -- the current copy
    told TEXT NOT NULL DEFAULT '', -- the latest news that it was posted for
    litter TEXT NOT NULL DEFAULT '', -- the copies to delete, with spaces between
    doubt TEXT, -- a post that was begun, and whose outcome is not known
    PRIMARY KEY (owner, kind, channel)
);
CREATE INDEX messages_by_server ON messages (server, kind);
CREATE INDEX messages_by_room ON messages (room);
CREATE INDEX messages_by_tournament ON messages (tournament);
CREATE INDEX messages_by_person ON messages (channel) WHERE channel < 0;
CREATE INDEX messages_with_litter ON messages (server) WHERE litter <> '';

INSERT INTO messages (owner, kind, channel, server, room, message)
    SELECT room, 'table', channel, server, room, message FROM tables WHERE message IS NOT NULL;
INSERT INTO messages (owner, kind, channel, server, room, message, told)
    SELECT room, 'ping 0', channel, server, room, ping, coalesce(reminder, '') FROM tables
    WHERE ping IS NOT NULL OR reminder IS NOT NULL;
INSERT INTO messages (owner, kind, channel, server, room, message, told)
    SELECT room, 'notice 0 of ' || CAST(p.channel AS TEXT), -person, server, room, n.line, reminder
    FROM notices n JOIN players p USING (room, person) WHERE server IN (SELECT id FROM servers);
INSERT INTO messages (owner, kind, channel, server, room, message, told)
    SELECT room, 'notice 1 of ' || CAST(p.channel AS TEXT), -person, server, room, hand, reminder
    FROM notices n JOIN players p USING (room, person) WHERE server IN (SELECT id FROM servers);
-- A daily post whose outcome was not known counts as posted, since two are worse than none.
INSERT INTO messages (owner, kind, channel, server, told)
    SELECT CAST(server AS TEXT), 'daily', 0, server, CAST(max(day) AS TEXT) FROM daily_days
    WHERE posted = 1 OR tried_at IS NOT NULL GROUP BY server;
-- A server that has the bot already needs no welcome.
INSERT INTO messages (owner, kind, channel, server, told)
    SELECT CAST(id AS TEXT), 'welcome', 0, id, 'once' FROM servers WHERE has_bot = 1;

DROP TABLE notices;

-- SQLite 3.34 cannot drop a column, so two tables are made anew without those that have moved.
CREATE TABLE moving AS SELECT room, channel, server, position, holds, settled FROM tables;
DROP TABLE tables;
CREATE TABLE tables (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    holds INTEGER NOT NULL, -- the room is live, so no other may have the channel
    settled INTEGER NOT NULL DEFAULT 0, -- the room is not live, and its last screen is up
    PRIMARY KEY (room, channel)
);
INSERT INTO tables SELECT * FROM moving;
DROP TABLE moving;
CREATE UNIQUE INDEX tables_holding ON tables (channel) WHERE holds = 1;
CREATE INDEX tables_unsettled ON tables (room) WHERE settled = 0;
CREATE INDEX tables_by_server ON tables (server, channel);

CREATE TABLE moving AS SELECT server, day FROM daily_days;
DROP TABLE daily_days;
CREATE TABLE daily_days (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (server, day)
);
INSERT INTO daily_days SELECT * FROM moving;
DROP TABLE moving;
CREATE INDEX daily_days_by_day ON daily_days (day);
