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
