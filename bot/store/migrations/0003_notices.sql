-- The direct messages that tell someone of a match, so that the next can take their place.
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
