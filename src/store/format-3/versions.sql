-- Format version 3.

-- The leagues that were played to improve a bot. Lists leave them out unless they are asked for.
CREATE TABLE practice_leagues (
    league INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    bot INTEGER REFERENCES bots ON DELETE SET NULL
) STRICT;

CREATE TABLE version_notes (
    bot INTEGER NOT NULL,
    number INTEGER NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (bot, number),
    FOREIGN KEY (bot, number) REFERENCES versions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- JSON: the opponents, seeds and number of games that each version of a bot plays.
CREATE TABLE fields (bot INTEGER PRIMARY KEY REFERENCES bots ON DELETE CASCADE, body TEXT NOT NULL) STRICT;

-- The league in which a program of a bot meets a field. `field` is a digest of all that makes two results comparable.
CREATE TABLE field_leagues (
    bot INTEGER NOT NULL REFERENCES bots ON DELETE CASCADE,
    field TEXT NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    league INTEGER NOT NULL UNIQUE REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (bot, field, program)
) STRICT, WITHOUT ROWID;
