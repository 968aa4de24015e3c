-- The variations and comments of a game, as JSON. It does not refer to `games`, since it outlives an order to replay.
CREATE TABLE variations (
    game INTEGER PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    -- Rises by one with each edit, so that a window can tell its own edits from those of others.
    revision INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX variations_by_league ON variations (league);
