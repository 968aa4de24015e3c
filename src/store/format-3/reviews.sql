-- Format version 3: reviews.

-- A game's latest review, as JSON. It can be worked out again, so it does not travel with a league.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The judge and its time for a position. Both are null for the built-in judge.
    program INTEGER REFERENCES programs,
    ms INTEGER,
    body TEXT NOT NULL
) STRICT;
