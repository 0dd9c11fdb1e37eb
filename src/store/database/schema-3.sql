-- Version 3 of tictactoe.db: seasons, and what a series needs to know who its players are.

-- Such a player had no row in the score file when they sat down. Otherwise a player with no row has gone from it.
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

-- When a score file was emptied by hand, which starts a season and leaves no archive.
CREATE TABLE restarts (
    score_file BLOB NOT NULL,
    -- That of the last game before it.
    time INTEGER NOT NULL
) STRICT;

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
