//! A line of play with a caption for each step, and how a forced win is played out for one.

use super::Stop;
use super::caption::{Caption, Response};
use super::shape::Shape;
use super::threat::Sketch;
use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::Engine;
use crate::computer::score::Score;
use crate::game::{Game, Mark, Outcome, Square};

/// How much of a line is shown where it proves nothing.
const LIKELY_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub square: Square,
    pub mark: Mark,
    pub caption: Caption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// The position after its last step.
    end: Game,
    steps: Vec<Step>,
}

impl Story {
    /// The start of a `line` that might follow from `start`.
    pub(super) fn likely(start: &Game, line: &[Square]) -> Self {
        let mut story = Self { end: start.clone(), steps: Vec::new() };
        line.iter().take(LIKELY_PLIES).for_each(|&square| story.push(square));
        story
    }

    /// A win for the player to move at `start`, played out. `None` if its proof is not found again.
    ///
    /// A `known` line, whose every move by that player is proved to win, stands in for the search.
    pub(super) fn win(
        engine: &mut Engine,
        start: &Game,
        known: &[Square],
        stop: Stop,
    ) -> Option<Self> {
        Self::likely(start, &[]).played_out(engine, known, stop)
    }

    /// The same for a win that is proved to start on `square`.
    pub(super) fn win_from(
        engine: &mut Engine,
        start: &Game,
        square: Square,
        stop: Stop,
    ) -> Option<Self> {
        Self::likely(start, &[square]).played_out(engine, &[], stop)
    }

    fn played_out(self, engine: &mut Engine, known: &[Square], stop: Stop) -> Option<Self> {
        let (winner, mut story) = (self.position(0).turn(), self);
        while story.end.outcome().is_none() {
            let game = &story.end;
            let on_path =
                known.get(story.steps.len()).filter(|_| known.starts_with(story.squares()));
            let square = if game.turn() == winner {
                let mut attack = |effort| winning_move(engine, game, effort, stop);
                attack(Effort::Step).or(on_path.copied()).or_else(|| attack(Effort::Prove))?
            } else {
                defence(engine, game, on_path.copied(), stop)?
            };
            story.push(square);
        }
        (story.end.outcome() == Some(Outcome::Win(winner))).then_some(story)
    }

    /// The same story, begun with the move that led to its start.
    pub(super) fn one_move_earlier(mut self) -> Self {
        let mut before = self.position(0);
        if let Some(square) = before.undo() {
            self.steps.insert(
                0,
                Step { square, mark: before.turn(), caption: Caption::of(&before, square) },
            );
        }
        self
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn squares(&self) -> &[Square] {
        self.end.moves().get(self.real_plies()..).unwrap_or_default()
    }

    /// How many moves had been made before it.
    pub fn real_plies(&self) -> usize {
        self.end.moves().len() - self.steps.len()
    }

    /// The board after so many of its `steps`.
    pub fn position(&self, steps: usize) -> Game {
        self.end.rewound_to(self.real_plies() + steps)
    }

    /// Who wins at its end, and with how many moves in it.
    pub fn winner(&self) -> Option<(Mark, usize)> {
        let Outcome::Win(mark) = self.end.outcome()? else { return None };
        Some((mark, self.steps.iter().filter(|step| step.mark == mark).count()))
    }

    /// How many steps show the point of it: up to the move that cannot be answered, or else all.
    pub fn crux(&self) -> usize {
        let place =
            self.key_step().and_then(|(key, _)| self.squares().iter().position(|&at| at == key));
        place.map_or(self.steps.len(), |place| place + 1)
    }

    /// Whether a line that proves nothing could be shown further.
    pub(super) fn has_room(&self) -> bool {
        self.steps.len() < LIKELY_PLIES
    }

    /// The winner's first move that could not be answered.
    pub(super) fn key_step(&self) -> Option<(Square, Shape)> {
        let (winner, _) = self.winner()?;
        let own = self.steps.iter().filter(|step| step.mark == winner);
        let made: Vec<_> = own.filter_map(|step| step.caption.makes.as_ref()).collect();
        // A double threat that was answered did not decide it, so only the last few moves count.
        let ending = made.iter().skip(made.len().saturating_sub(3));
        ending
            .filter(|threat| threat.shape.is_double())
            .map(|threat| (threat.square, threat.shape))
            .next()
    }

    /// Such as `wins in 4, with a four-three at j4`. The length is the one that is shown, and a
    /// square that was just `named` is not repeated.
    pub(super) fn win_words(&self, named: Option<Square>) -> Option<String> {
        Some(match (self.winner()?, self.key_step()) {
            ((_, 1), _) => format!("wins at {}", self.squares().last()?),
            ((_, moves), Some((square, shape))) => {
                let name = shape.name(self.end.rules().win());
                let place =
                    if Some(square) == named { String::new() } else { format!(" at {square}") };
                format!("wins in {moves}, with {name}{place}")
            }
            ((_, moves), None) => format!("wins in {moves}"),
        })
    }

    fn push(&mut self, square: Square) {
        let step = Step { square, mark: self.end.turn(), caption: Caption::of(&self.end, square) };
        if self.end.play(square).is_ok() {
            self.steps.push(step);
        }
    }
}

fn winning_move(engine: &mut Engine, game: &Game, effort: Effort, stop: Stop) -> Option<Square> {
    let info = engine.best_move(game, &effort.budget(game.rules(), stop))?;
    matches!(info.score, Score::Win(_)).then_some(info.best)
}

/// The longest defence of a player who is lost, apart from fours that only put off the end.
///
/// If the search cannot tell, it is the `known` move, against which a win has been found.
pub(super) fn defence(
    engine: &mut Engine,
    game: &Game,
    known: Option<Square>,
    stop: Stop,
) -> Option<Square> {
    if let Some(&block) = Engine::glance(game).blocks.first() {
        return Some(block);
    }
    let sketch = Sketch::of(game);
    let has_a_point = |&square: &Square| {
        let is_four =
            sketch.threat(square, game.turn()).is_some_and(|threat| threat.shape >= Shape::Four);
        !is_four || matches!(Caption::of(game, square).response, Some(Response::Stops(_)))
    };
    let only: Vec<_> = game.empty_squares().filter(has_a_point).collect();
    let budget = Effort::Step.budget(game.rules(), stop);
    let info = engine.search(game, Limits { only: &only, ..Limits::new(&budget) })?;
    Some(match info.score {
        // When nothing helps any more, a person would still take a square that is needed.
        Score::Loss(..=4) => {
            let dangers = sketch.dangers(game.turn().opponent());
            let mut needed = dangers.iter().map(|danger| danger.square);
            needed.find(|square| only.contains(square)).unwrap_or(info.best)
        }
        Score::Loss(_) => info.best,
        _ => known.filter(has_a_point).unwrap_or(info.best),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn the_losers_pointless_fours_are_left_out() {
        // O has a closed three along the top, and X is about to make two threes.
        let start = game(15, 5, "h8 a1 i8 b1 j9 c1 j10 o1");
        let story =
            Story::win_from(&mut Engine::default(), &start, "j8".parse().unwrap(), &|| false)
                .unwrap();
        assert_eq!((story.winner(), story.steps().len()), (Some((Mark::X, 3)), 5));
        assert_eq!(story.win_words(None).unwrap(), "wins in 3, with two threes at j8");
    }
}
