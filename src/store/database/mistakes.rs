//! What reviews have found in people's games: their lessons, and the puzzles that they make.

use std::collections::HashMap;

use rusqlite::params;
use strum::VariantArray;

use super::{Database, DatabaseError, Result, all_rows, rows};
use crate::coach::Lesson;
use crate::coach::puzzle::{Goal, Motif, Puzzle, Takeaway};
use crate::game::Mark;
use crate::scores::Name;
use crate::session::PastGame;

/// So many of the latest games are reviewed for puzzles, and so many of the latest with puzzles are kept in play.
const GAMES_TO_REVIEW: u32 = 20;
const GAMES_WITH_PUZZLES: u32 = 100;
/// A player's commonest lesson is that of so many of their latest mistakes.
const RECENT_MISTAKES: u32 = 20;

impl Database {
    /// Notes that the game with this id has been reviewed, with what was found.
    pub(in crate::store) fn add_review(&self, id: u64, takeaways: &[Takeaway]) -> Result<()> {
        self.write(|connection| {
            let id = id.cast_signed();
            let sql = "INSERT OR IGNORE INTO reviewed_games
                       SELECT number FROM games WHERE id = ? AND result IS NOT NULL";
            if connection.execute(sql, [id])? == 0 {
                return Ok(());
            }
            for Takeaway { lesson, puzzle: Puzzle { game, goal, answer, .. } } in takeaways {
                let sql = "INSERT INTO mistakes SELECT number, ?2, iif(?3, x, o), ?4, ?5, ?6
                           FROM games WHERE id = ?1";
                let (ply, is_x) = (game.moves().len() as u32, game.turn() == Mark::X);
                connection.execute(
                    sql,
                    params![id, ply, is_x, word(*lesson), goal.to_string(), answer.to_string()],
                )?;
            }
            Ok(())
        })
    }

    pub(crate) fn is_reviewed(&self, id: u64) -> Result<bool> {
        let sql = "SELECT 1 FROM reviewed_games JOIN games ON number = game WHERE id = ?";
        self.read(|connection| Ok(connection.prepare(sql)?.exists([id.cast_signed()])?))
    }

    /// Those of the latest games that have not been reviewed, oldest first.
    pub(crate) fn unreviewed_games(&self) -> Result<Vec<PastGame>> {
        let condition = "number NOT IN reviewed_games AND number IN
                             (SELECT number FROM games WHERE result IS NOT NULL ORDER BY time DESC, number DESC LIMIT ?)
                         ORDER BY time, number";
        self.read(|connection| {
            rows::select(connection, condition, [GAMES_TO_REVIEW], rows::past_game)
        })
    }

    /// Each with the game that it comes from, newest first.
    pub(crate) fn own_puzzles(&self) -> Result<Vec<(Puzzle, PastGame)>> {
        self.read(|connection| {
            let condition = "number IN (SELECT game FROM mistakes WHERE goal IS NOT NULL)
                             ORDER BY time DESC, number DESC LIMIT ?";
            let mut puzzles = Vec::new();
            for past in rows::select(connection, condition, [GAMES_WITH_PUZZLES], rows::past_game)?
            {
                let sql = "SELECT ply, goal, answer FROM mistakes JOIN games ON number = game
                           WHERE id = ? AND goal IS NOT NULL ORDER BY ply";
                for row in all_rows(connection, sql, [past.id.cast_signed()])? {
                    let puzzle = puzzle(&past, row)
                        .ok_or(DatabaseError::bad_row("a puzzle", "it does not fit its game"))?;
                    puzzles.push((puzzle, past.clone()));
                }
            }
            Ok(puzzles)
        })
    }

    /// The lessons of each of the latest games that have been reviewed, newest first.
    pub(crate) fn latest_lessons(&self) -> Result<Vec<Vec<Lesson>>> {
        let sql = "SELECT (SELECT group_concat(lesson) FROM mistakes WHERE game = number)
                   FROM reviewed_games JOIN games ON number = game ORDER BY time DESC, number DESC LIMIT ?";
        let games: Vec<(Option<String>,)> =
            self.read(|connection| all_rows(connection, sql, [GAMES_TO_REVIEW]))?;
        games
            .iter()
            .map(|(words,)| words.iter().flat_map(|words| words.split(',')).map(lesson).collect())
            .collect()
    }

    /// The lesson that comes most often in the latest mistakes of `name` against the computer.
    /// Of two, the more recent.
    pub(crate) fn commonest_lesson(&self, name: &Name) -> Result<Option<Lesson>> {
        let sql = "SELECT lesson FROM mistakes JOIN games ON number = game
                   WHERE lesson IS NOT NULL AND level IS NOT NULL AND player IN (SELECT id FROM players WHERE identity = ?)
                   ORDER BY time DESC, ply DESC LIMIT ?";
        let rows: Vec<(String,)> =
            self.read(|connection| all_rows(connection, sql, (name.identity(), RECENT_MISTAKES)))?;
        let lessons: Vec<_> = rows.iter().map(|(stored,)| lesson(stored)).collect::<Result<_>>()?;
        let mut counts = HashMap::<Lesson, usize>::new();
        for &lesson in &lessons {
            *counts.entry(lesson).or_default() += 1;
        }
        Ok(lessons.into_iter().rev().max_by_key(|lesson| counts.get(lesson)))
    }
}

/// How a lesson is stored. These words never change, though its name on the screen may.
fn word(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::IgnoredThreat => "ignored-threat",
        Lesson::MissedWin => "missed-win",
        Lesson::WastedForcingMove => "wasted-forcing-move",
        Lesson::OpenLine => "open-line",
        Lesson::WeakSquare => "weak-square",
        Lesson::DoubleThreat => "double-threat",
    }
}

/// A database may have four more lessons, each of which is now part of another.
fn lesson(stored: &str) -> Result<Lesson> {
    let found = match stored {
        "wrong-end" => Some(Lesson::DoubleThreat),
        "crossing-square" => Some(Lesson::OpenLine),
        "away-from-the-fight" | "missed-attack" => Some(Lesson::WeakSquare),
        _ => Lesson::VARIANTS.iter().copied().find(|&lesson| word(lesson) == stored),
    };
    found.ok_or_else(|| DatabaseError::bad_row("a lesson", "its name is unknown"))
}

/// `None` if the row does not fit the game.
fn puzzle(past: &PastGame, (ply, goal, answer): (u32, String, String)) -> Option<Puzzle> {
    let (game, answer) = (past.game.rewound_to(ply as usize), answer.parse().ok()?);
    game.after(answer)?;
    Some(Puzzle { motif: Motif::OwnGame, goal: Goal::parse(&goal)?, game, answer })
}
