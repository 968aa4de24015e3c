-- A search for better values of one version's parameters. It stays in this store: a merge or a saved file takes none.
CREATE TABLE tunes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    bot INTEGER NOT NULL,
    version INTEGER NOT NULL,
    spsa TEXT NOT NULL,
    -- What its games are played under.
    settings TEXT NOT NULL,
    -- The hash of the tuned program, and its match against the untuned one.
    tuned TEXT,
    test INTEGER REFERENCES leagues ON DELETE SET NULL,
    -- NULL until it has ended.
    outcome TEXT,
    FOREIGN KEY (bot, version) REFERENCES versions ON DELETE CASCADE
) STRICT;

CREATE TABLE tune_steps (
    tune INTEGER NOT NULL REFERENCES tunes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tune, number)
) STRICT, WITHOUT ROWID;
