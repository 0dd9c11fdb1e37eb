-- Version 3 of tictactoe.db: seasons, studies, and what a series needs to know who its players are.

-- A player is new if they had no row in the score file when they sat down. Any other player
-- without a row has been taken out of it.
ALTER TABLE series ADD COLUMN x_is_new INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE series ADD COLUMN o_is_new INTEGER NOT NULL DEFAULT FALSE;
UPDATE series SET (x_is_new, o_is_new) = (
    SELECT x.last_played IS NULL, o.last_played IS NULL
    FROM games JOIN players AS x ON x.id = games.x JOIN players AS o ON o.id = games.o
    WHERE games.number = series.game
);

-- The last rename that changed this player's name.
ALTER TABLE players ADD COLUMN last_rename INTEGER NOT NULL DEFAULT 0;

-- If a rename takes back a merge, these are the ids of the players that it splits off, such as `3,7`.
ALTER TABLE pending_renames ADD COLUMN split TEXT;
ALTER TABLE renames ADD COLUMN split TEXT;
ALTER TABLE renames ADD COLUMN time INTEGER NOT NULL DEFAULT 0;

CREATE TABLE season_ends (
    score_file BLOB NOT NULL,
    time INTEGER NOT NULL,
    -- The name of the file with its table. Null if the score file was emptied by hand.
    archive TEXT
) STRICT;

-- The variations of the game with this id, or a study that belongs to no game.
CREATE TABLE studies (
    number INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    local_time TEXT NOT NULL,
    sgf TEXT NOT NULL,
    -- Its main line was really played, so more moves at the end of that are a variation.
    is_main_fixed INTEGER NOT NULL
) STRICT;

-- The goal of a mistake may now also be `safe`, `close`, `threat` or such as `line-h8-i8`.

-- Each file of an earlier release is now imported only once.
DROP TABLE imported_games;
ALTER TABLE imported_files DROP COLUMN stamp;
ALTER TABLE imported_files DROP COLUMN problems;

-- A card counts one season, so its index needs the time.
DROP INDEX results;
CREATE INDEX results ON games (x, o, level, result, time) WHERE result IS NOT NULL;

DROP VIEW whole_games;
CREATE VIEW whole_games AS
SELECT games.*, x.name AS x_name, o.name AS o_name, x.score_file,
    seed, x_wins, o_wins, draws, x_is_new, o_is_new, series.number AS series_number,
    x.last_rename > o.last_rename AS is_x_renamed_last,
    (SELECT old_name FROM renames WHERE number = max(x.last_rename, o.last_rename) AND split IS NULL) AS former_name
FROM games
JOIN players AS x ON x.id = games.x
JOIN players AS o ON o.id = games.o
LEFT JOIN series ON series.game = games.number;
