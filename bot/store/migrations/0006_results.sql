-- Whether a person left the match, in which case their place is only for the ratings.
ALTER TABLE results ADD COLUMN left_early INTEGER NOT NULL DEFAULT 0;
UPDATE results SET left_early = 1 WHERE EXISTS (
    SELECT 1 FROM players p WHERE p.room = results.room AND p.person = results.person
    AND p.role NOT IN ('host', 'seated') AND p.standing IS NULL
);
