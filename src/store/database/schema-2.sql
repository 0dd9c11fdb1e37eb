-- Version 2 of tictactoe.db: puzzles that come back, and the mistakes of games that were reviewed.

-- One visit to a puzzle. Progress follows from these rows, in order.
CREATE TABLE puzzle_tries (
    number INTEGER PRIMARY KEY,
    -- Such as `3 3 X a1b2c3c1`: the size, the line, who started, and the moves.
    position TEXT NOT NULL,
    -- In milliseconds since 1970, or 0 if that is not known.
    time INTEGER NOT NULL,
    is_right INTEGER NOT NULL
) STRICT;
INSERT INTO puzzle_tries SELECT number, position, 0, TRUE FROM solved_puzzles;
DROP TABLE solved_puzzles;

-- The games whose mistakes are in the next table.
CREATE TABLE reviewed_games (game INTEGER PRIMARY KEY REFERENCES games) STRICT;

-- The key moments of people.
CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES reviewed_games,
    -- How many moves came before it.
    ply INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    -- Such as `ignored-threat`.
    lesson TEXT,
    -- If it makes a puzzle: `hold`, `block` or such as `win-in-3`, and a right move.
    goal TEXT,
    answer TEXT,
    PRIMARY KEY (game, ply)
) STRICT;
