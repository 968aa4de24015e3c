-- Format version 3: club nights. They stay in this store: a merge or a saved file takes only their leagues.

CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Rises with each change of its rules, players or uploads, which its host must notice.
    revision INTEGER NOT NULL DEFAULT 0,
    opened INTEGER NOT NULL,
    code TEXT NOT NULL,
    ladder INTEGER REFERENCES leagues ON DELETE SET NULL,
    league INTEGER REFERENCES leagues ON DELETE SET NULL,
    rules TEXT NOT NULL,
    -- The league file that it came from, and as JSON the `[host]` that this had when it was last read.
    file TEXT,
    host_table TEXT,
    -- Last, since its openings can be many.
    settings TEXT NOT NULL
) STRICT;

-- The organizer's own players.
CREATE TABLE night_players (
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    terms TEXT NOT NULL,
    PRIMARY KEY (night, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE night_entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- SHA-256. The token itself is never stored.
    token_hash TEXT UNIQUE,
    is_approved INTEGER NOT NULL,
    -- The row stays, so that its games are still known and the watched folder does not bring it back.
    is_removed INTEGER NOT NULL DEFAULT 0,
    -- The name of its item in the watched folder, if it came that way.
    folder_item TEXT,
    -- JSON: why the league has not taken its newest ready upload.
    left_out TEXT
) STRICT;
CREATE INDEX night_entrants_by_night ON night_entrants (night);

CREATE TABLE night_uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant INTEGER NOT NULL REFERENCES night_entrants ON DELETE CASCADE,
    version INTEGER NOT NULL,
    file_name TEXT NOT NULL,
    received INTEGER NOT NULL,
    -- In bytes, with what was built from it.
    size INTEGER NOT NULL,
    -- SHA-256 of the file.
    digest TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'waiting',
    -- Whether the organizer lets this very upload run where the system cannot confine it.
    is_approved INTEGER NOT NULL DEFAULT 0,
    -- The night's revision when its check ended. The entrant who was served longest ago is next.
    checked INTEGER,
    program INTEGER REFERENCES programs,
    vetting TEXT,
    UNIQUE (entrant, version)
) STRICT;

-- Apart from `night_uploads`, so that lists read few pages. The trial game is stored as in `records`.
CREATE TABLE night_files (
    upload INTEGER PRIMARY KEY REFERENCES night_uploads ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;
CREATE TABLE night_trials (
    upload INTEGER PRIMARY KEY REFERENCES night_uploads ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;

-- Whose seat it is, in a night's ladder, league or challenge, and which version plays there now.
CREATE TABLE night_seats (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    entrant INTEGER NOT NULL REFERENCES night_entrants ON DELETE CASCADE,
    version INTEGER NOT NULL,
    PRIMARY KEY (league, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_seats_by_entrant ON night_seats (entrant);

CREATE TRIGGER night_changed AFTER UPDATE OF ladder, league, rules, settings ON nights BEGIN
    UPDATE nights SET revision = revision + 1 WHERE id = new.id;
END;
CREATE TRIGGER night_entrant_changed AFTER UPDATE OF name, is_approved, is_removed ON night_entrants BEGIN
    UPDATE nights SET revision = revision + 1 WHERE id = new.night;
END;
CREATE TRIGGER night_upload_came AFTER INSERT ON night_uploads BEGIN
    UPDATE nights SET revision = revision + 1 WHERE id = (SELECT night FROM night_entrants WHERE id = new.entrant);
END;
CREATE TRIGGER night_upload_changed AFTER UPDATE OF state ON night_uploads BEGIN
    UPDATE nights SET revision = revision + 1 WHERE id = (SELECT night FROM night_entrants WHERE id = new.entrant);
END;
