//! The board as a manager gives it: stones in any order, which must be made into a game.

use crate::game::{ByMark, Game, Mark, Rules, Square};
use crate::text;

/// The brain is X whoever started, so that its table holds from one move to the next.
pub(super) const OWN: Mark = Mark::X;
pub(super) const OPPONENT: Mark = Mark::O;

pub(super) const OVER: &str = "the game is over";

pub(super) struct Stones {
    rules: Rules,
    placed: ByMark<Vec<Square>>,
}

impl Stones {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, placed: ByMark::default() }
    }

    pub(super) fn clear(&mut self) {
        self.placed = ByMark::default();
    }

    pub(super) fn add(&mut self, point: &str, mark: Mark) -> Result<(), String> {
        let square = self.square(point)?;
        if self.owner(square).is_some() {
            return Err(format!("{} is filled", text::excerpt(point)));
        }
        self.put(square, mark);
        Ok(())
    }

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        self.placed.get_mut(mark).push(square);
    }

    pub(super) fn remove(&mut self, point: &str) -> Result<(), String> {
        let square = self.square(point)?;
        let mark =
            self.owner(square).ok_or_else(|| format!("{} is empty", text::excerpt(point)))?;
        self.placed.get_mut(mark).retain(|&other| other != square);
        Ok(())
    }

    /// A game that comes to these stones with the brain to move.
    pub(super) fn game(&self) -> Result<Game, String> {
        let (own, theirs) = (self.placed.get(OWN).len(), self.placed.get(OPPONENT).len());
        let starter = match theirs.checked_sub(own) {
            Some(0) => OWN,
            Some(1) => OPPONENT,
            _ => return Err(format!("with {own} stones against {theirs} it is not my turn")),
        };
        let mut game = Game::new(self.rules, starter);
        while let Some(&square) = self.placed.get(game.turn()).get(game.moves().len() / 2) {
            game.play(square).map_err(|_| OVER)?;
        }
        Ok(game)
    }

    fn owner(&self, square: Square) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.placed.get(mark).contains(&square))
    }

    /// A point is `column,row`, both from 0.
    fn square(&self, point: &str) -> Result<Square, String> {
        let square = point.split_once(',').and_then(|(column, row)| {
            self.rules.square(row.trim().parse().ok()?, column.trim().parse().ok()?)
        });
        square.ok_or_else(|| format!("{:?} is not a point of the board", text::excerpt(point)))
    }
}
