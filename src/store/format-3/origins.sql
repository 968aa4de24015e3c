-- The file or folder that a bot follows. The hashes are those of the last time that the two agreed.
CREATE TABLE origins (
    bot INTEGER PRIMARY KEY REFERENCES bots ON DELETE CASCADE,
    path TEXT NOT NULL,
    files_hash TEXT NOT NULL,
    version_hash TEXT NOT NULL
) STRICT;
