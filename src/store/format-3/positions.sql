-- Format version 3: test positions.

CREATE TABLE test_positions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    bot INTEGER NOT NULL REFERENCES bots ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- The game up to the position.
    sheet TEXT NOT NULL,
    goal TEXT NOT NULL,
    judge INTEGER REFERENCES bots ON DELETE SET NULL,
    -- What that judge has said.
    appraisal TEXT NOT NULL
) STRICT;

-- What each version did. Its grade is worked out from this, so another goal needs no new attempt.
CREATE TABLE test_attempts (
    position INTEGER NOT NULL REFERENCES test_positions ON DELETE CASCADE,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (position, version)
) STRICT, WITHOUT ROWID;
