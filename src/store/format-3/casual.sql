-- Format version 3: games that people play at this machine.

-- The casual games of one kind are a league whose players are only names, as an import's are. These names are people.
CREATE TABLE casual_people (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (league, name)
) STRICT, WITHOUT ROWID;

-- A game until it has ended, written after each turn. It does not travel with a league.
CREATE TABLE unfinished_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Rises each time that the game is taken up, and only the latest sitting may write.
    sitting INTEGER NOT NULL DEFAULT 0,
    -- Both are null for a casual game.
    league INTEGER REFERENCES leagues ON DELETE CASCADE,
    game INTEGER UNIQUE,
    -- JSON: a casual game's players and clock. A league's game has its league's.
    terms TEXT NOT NULL,
    sheet TEXT NOT NULL,
    touched INTEGER NOT NULL
) STRICT;
