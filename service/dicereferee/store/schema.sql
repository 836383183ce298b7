-- A deleted game stays for a while as a row with no document.
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, head TEXT NOT NULL, document BLOB, expires REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_expiry ON games (expires);

CREATE TABLE IF NOT EXISTS parts (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL, value BLOB NOT NULL,
    PRIMARY KEY (game_id, name)
);

-- Claims and counters.
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value NOT NULL, expires REAL NOT NULL);
CREATE INDEX IF NOT EXISTS notes_by_expiry ON notes (expires);

-- The latest changes, which tell other workers whom to wake.
CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY, game_id TEXT NOT NULL);
