-- Version 1 of tictactoe.db. A later version gets a file of its own, which changes this one's tables.

-- A name in one score file. After a merge, two rows have the same name and are one player.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name without its letter case. The computer has none, so that no person is taken for it.
    identity TEXT,
    -- The bytes of the path. Empty if an imported game did not say.
    score_file BLOB NOT NULL,
    -- The time of their last finished game.
    last_played INTEGER
) STRICT;
CREATE INDEX players_by_identity ON players (identity);

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    -- The random id by which the score file knows the game.
    id INTEGER NOT NULL UNIQUE,
    -- When the last move was made: in milliseconds since 1970, and by the clock where it was played.
    time INTEGER NOT NULL,
    local_time TEXT NOT NULL,
    x INTEGER NOT NULL REFERENCES players,
    o INTEGER NOT NULL REFERENCES players,
    -- The computer's level, if it played O.
    level TEXT,
    size INTEGER NOT NULL,
    win INTEGER NOT NULL,
    first TEXT NOT NULL,
    starter TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- Null until the game has ended.
    result TEXT,
    -- It has ended, and the score file may not have it yet.
    is_uncounted INTEGER NOT NULL DEFAULT FALSE
) STRICT;
-- These two have all that a list is filtered by and a card counts, so those read no game itself.
CREATE INDEX finished_games ON games (time, number, x, o, level, size, win, result)
    WHERE result IS NOT NULL;
CREATE INDEX results ON games (x, o, level, result) WHERE result IS NOT NULL;
CREATE INDEX unfinished_games ON games (time) WHERE result IS NULL;
CREATE INDEX uncounted_games ON games (time) WHERE is_uncounted;

-- Where a game stands in its series. Each move renews the row, so the last row is the latest series.
CREATE TABLE series (
    number INTEGER PRIMARY KEY,
    game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    -- The tally before that game.
    x_wins INTEGER NOT NULL,
    o_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL
) STRICT;

CREATE VIEW whole_games AS
SELECT games.*, x.name AS x_name, o.name AS o_name, x.score_file, seed, x_wins, o_wins, draws
FROM games
JOIN players AS x ON x.id = games.x
JOIN players AS o ON o.id = games.o
LEFT JOIN series ON series.game = games.number;

-- A rename is pending until the score file has it.
CREATE TABLE pending_renames (
    number INTEGER PRIMARY KEY,
    score_file BLOB NOT NULL,
    old_name TEXT NOT NULL,
    new_name TEXT NOT NULL
) STRICT;

-- Then it moves here, where open windows learn of it.
CREATE TABLE renames (
    number INTEGER PRIMARY KEY,
    score_file BLOB NOT NULL,
    old_name TEXT NOT NULL,
    new_name TEXT NOT NULL
) STRICT;

CREATE TABLE solved_puzzles (
    number INTEGER PRIMARY KEY,
    -- Such as `3 3 X a1b2c3c1`: the size, the line, who started, and the moves.
    position TEXT NOT NULL UNIQUE
) STRICT;

-- The files of earlier releases. One is read again when its size or its time has changed.
CREATE TABLE imported_files (
    name TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    -- What was left out, one message to a line.
    problems TEXT NOT NULL
) STRICT;

-- A hash of each game that came from those files, so that none comes twice.
CREATE TABLE imported_games (fingerprint INTEGER PRIMARY KEY) STRICT;
