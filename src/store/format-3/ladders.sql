-- Format version 3: challenges. They stay in this store: a merge or a saved file takes only their leagues.

-- A practice league of one game, which an entrant of a night asked for.
CREATE TABLE challenges (
    league INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    challenger INTEGER NOT NULL REFERENCES night_entrants ON DELETE CASCADE,
    opponent_seat INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_night ON challenges (night);
