-- Format version 3: what games are searched by. All of it can be worked out again, so it does not travel with a league.

-- Text is empty where a game has none. A date is a span of days, written as 19971116, since many give only a year.
CREATE TABLE game_facts (
    game INTEGER PRIMARY KEY,
    event TEXT NOT NULL,
    first_day INTEGER,
    last_day INTEGER,
    code TEXT NOT NULL,
    opening TEXT NOT NULL
) STRICT;

-- The positions of some of a league's games, in the order of their keys. A run never changes once it is whole.
CREATE TABLE position_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    -- Of the keys and the names of openings. Null while the run is being written or removed.
    edition INTEGER,
    games INTEGER NOT NULL DEFAULT 0,
    -- JSON: the first and the last of each stretch of its games' numbers.
    numbers TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX position_runs_by_league ON position_runs (league);

-- A run, cut into pieces that each fill a page. `index/postings.rs` describes the bytes.
CREATE TABLE position_blocks (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES position_runs ON DELETE CASCADE,
    last_key INTEGER NOT NULL,
    body BLOB NOT NULL
) STRICT;
CREATE INDEX position_blocks_by_key ON position_blocks (run, last_key);

-- JSON: the results after each move, for the positions that many games of a run have reached.
CREATE TABLE position_sums (
    run INTEGER NOT NULL REFERENCES position_runs ON DELETE CASCADE,
    key INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (run, key)
) STRICT, WITHOUT ROWID;

-- The games that a run may hold as they no longer are.
CREATE TABLE outdated_games (
    id INTEGER PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL
) STRICT;

CREATE TRIGGER outdate_deleted_game AFTER DELETE ON games
WHEN EXISTS (SELECT 1 FROM position_runs WHERE league = old.id / 10000000) BEGIN
    INSERT INTO outdated_games VALUES (NULL, old.id / 10000000, old.id % 10000000);
END;

CREATE TRIGGER outdate_ruled_game AFTER UPDATE OF result ON games
WHEN EXISTS (SELECT 1 FROM position_runs WHERE league = old.id / 10000000) BEGIN
    INSERT INTO outdated_games VALUES (NULL, old.id / 10000000, old.id % 10000000);
END;
