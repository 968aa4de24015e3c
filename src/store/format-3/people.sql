-- For each league with people in it, what a list needs to say of it. It can be worked out again from the schedule.
CREATE TABLE people_leagues (
    league INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    -- How many of its drawn games have a person in them and no result.
    awaited INTEGER NOT NULL,
    -- Whether it had no other game to play or to draw when it was last counted.
    is_held_up INTEGER NOT NULL
) STRICT;
