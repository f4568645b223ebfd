-- Days that were begun before Ocho's daily took leftovers off keep the scoring that they had.
INSERT INTO notes
    SELECT 'last daily without leftovers', CAST(day AS TEXT)
    FROM (SELECT day FROM dailies UNION SELECT day FROM daily_boards) AS begun
    ORDER BY begun.day DESC LIMIT 1;

-- A deal that was finished after its day, when its cards were no longer secret.
ALTER TABLE dailies ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- What outlasts a person's daily scores. Par was not stored with earlier ones, so they add nothing.
CREATE TABLE daily_records (
    person BIGINT PRIMARY KEY,
    best_streak INTEGER NOT NULL,
    beaten INTEGER NOT NULL,
    matched INTEGER NOT NULL,
    missed INTEGER NOT NULL
);
INSERT INTO daily_records SELECT person, max(streak), 0, 0, 0 FROM dailies GROUP BY person;

-- Where each morning's post goes.
ALTER TABLE servers ADD COLUMN daily_channel BIGINT;

-- The days on which someone in a server finished the daily deal, and the post about each.
CREATE TABLE daily_days (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    -- When a post was first tried, unless that is known to have failed.
    tried_at DOUBLE PRECISION,
    posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day)
);
CREATE INDEX daily_days_by_day ON daily_days (day);
INSERT INTO daily_days (server, day)
    SELECT DISTINCT server, day FROM daily_boards JOIN dailies USING (day, person);
