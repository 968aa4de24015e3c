-- Format version 2.

-- What tells a league in every store and file that it travels to. `identity.rs` fills it in.
ALTER TABLE leagues ADD COLUMN identity TEXT NOT NULL DEFAULT '';
CREATE INDEX leagues_by_identity ON leagues (identity);

-- JSON: how a busy machine affected the league. Null if it did not.
ALTER TABLE leagues ADD COLUMN crowding TEXT;

-- Whether the player came with a merge, and the user has not yet agreed to what it starts.
ALTER TABLE entrants ADD COLUMN received INTEGER NOT NULL DEFAULT 0;

-- The versions that a seat had before it was mended, the oldest first. They show which of two copies is the later.
CREATE TABLE replaced_programs (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    place INTEGER NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    PRIMARY KEY (league, seat, place)
) STRICT, WITHOUT ROWID;

-- Format 1 has them only in the games that they played.
INSERT INTO replaced_programs
SELECT league, seat, row_number() OVER (PARTITION BY league, seat ORDER BY min(game)) - 1, played
FROM (SELECT id AS game, id / 10000000 AS league, first AS seat, first_program AS played FROM games
      UNION ALL SELECT id, id / 10000000, second, second_program FROM games)
JOIN entrants USING (league, seat)
WHERE played != program GROUP BY league, seat, played;

-- How many replays of the game had been ordered before the playing that was ruled on.
ALTER TABLE rulings ADD COLUMN replays INTEGER NOT NULL DEFAULT 0;
-- One more than that of every ruling on the game that the arbiter could see. Clocks cannot tell this order.
-- It is 0 where no arbiter, but a merge, set aside a second playing of the game.
ALTER TABLE rulings ADD COLUMN step INTEGER NOT NULL DEFAULT 0;
UPDATE rulings SET (replays, step) = (
    SELECT count(*) FILTER (WHERE earlier.result IS NULL), count(*) + 1
    FROM rulings AS earlier WHERE earlier.game = rulings.game AND earlier.id < rulings.id);

-- From here on `games.detail` is the JSON of a typed explanation. A sentence of format 1 stays as it is.

-- An event's key holds no words. Its other values tell it from every other event of its season.
UPDATE events SET event = json_remove(event, '$.title');
