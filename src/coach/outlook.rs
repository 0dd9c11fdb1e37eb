//! The best few moves in a position, found again in rounds of ever longer searches.

use super::caption::Caption;
use super::length::Length;
use super::story::Story;
use super::{Stop, lookahead};
use crate::computer::{Effort, Engine, Score, SearchInfo};
use crate::game::{Game, Mark, Square};

const MOVES: usize = 3;
/// What each search gets in each round. After the last, nothing more is done.
const ROUNDS: [Effort; 3] = [Effort::Look, Effort::SecondLook, Effort::Full];
/// A loss in more plies than this is only a rough bound, and no measure of how long a defence lasts.
const LONGEST_MEASURED: u16 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub square: Square,
    score: Score,
    /// How long it takes, if it is a win or a loss.
    length: Option<Length>,
    pub caption: Caption,
    /// How play may go on, from this move.
    pub line: Vec<Square>,
}

impl Advice {
    /// What is proved of it, or else the mover's chances by the search's estimate.
    pub(crate) fn prospects(&self) -> String {
        match (self.score, self.length) {
            (Score::Win(..=1), _) => "wins now".to_owned(),
            (Score::Win(_), Some(length)) => format!("wins {length}"),
            (Score::Loss(..=LONGEST_MEASURED), Some(length)) => format!("loses {length}"),
            (Score::Loss(_), _) => "loses".to_owned(),
            (Score::Draw, _) => "holds the draw".to_owned(),
            (score, _) => format!("{:.0}% chance", (100.0 * score.expectation()).clamp(1.0, 99.0)),
        }
    }

    /// What is proved of it, and what it does on the board.
    pub(crate) fn reason(&self) -> String {
        let does = self.caption.full().unwrap_or_else(|| self.caption.deed());
        match self.score {
            Score::Guess(_) | Score::Win(..=1) => does,
            _ => format!("{}: it {does}", self.prospects()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    game: Game,
    rounds_done: usize,
    /// The best first.
    moves: Vec<Advice>,
}

impl Outlook {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, rounds_done: 0, moves: Vec::new() }
    }

    pub(crate) fn moves(&self) -> &[Advice] {
        &self.moves
    }

    pub(crate) fn mover(&self) -> Mark {
        self.game.turn()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rounds_done >= ROUNDS.len() || self.game.outcome().is_some()
    }

    /// Does the next round.
    pub(crate) fn advance(&mut self, engine: &mut Engine, stop: Stop) {
        let Some(&effort) = ROUNDS.get(self.rounds_done) else { return };
        let found = self
            .search(engine, effort, stop)
            .into_iter()
            .map(|info| self.advice(engine, &info, stop));
        let mut all = Vec::from_iter(found);
        // What an earlier round has proved stays, unless this one has proved as much.
        for old in self.moves.iter().filter(|old| old.score.is_proved()).cloned() {
            match all.iter_mut().find(|new| new.square == old.square) {
                Some(new) if uncertainty(&old) < uncertainty(new) => *new = old,
                Some(_) => {}
                None => all.push(old),
            }
        }
        all.sort_by_key(|advice| std::cmp::Reverse(advice.score));
        all.truncate(MOVES);
        (self.moves, self.rounds_done) = (all, self.rounds_done + 1);
    }

    /// Picks the moves one after another, and judges each by a search for the best reply to it.
    fn search(&self, engine: &mut Engine, effort: Effort, stop: Stop) -> Vec<SearchInfo> {
        let (game, mut found) = (&self.game, Vec::<SearchInfo>::new());
        while found.len() < MOVES {
            let only = Vec::from_iter(
                game.empty_squares().filter(|&square| found.iter().all(|info| info.best != square)),
            );
            let choice = match found.as_slice() {
                [] => lookahead::look(engine, game, effort, stop),
                _ => lookahead::search_among(engine, game, &only, effort, stop),
            };
            let Some(choice) = choice.filter(|choice| only.contains(&choice.best)) else { break };
            let is_settled = found.is_empty() && choice.score.is_proved();
            let verified = (!is_settled)
                .then(|| lookahead::verify(engine, game, choice.best, effort, stop))
                .flatten();
            found.push(
                verified
                    .filter(|info| info.score.is_proved() || !choice.score.is_proved())
                    .unwrap_or(choice),
            );
        }
        found
    }

    fn advice(&self, engine: &mut Engine, info: &SearchInfo, stop: Stop) -> Advice {
        let shown = played_on(engine, &self.game, &info.line, stop);
        let line = if info.line.len() > shown.steps().len() { &info.line } else { shown.squares() };
        let caption = Caption::of(&self.game, info.best);
        Advice {
            square: info.best,
            score: info.score,
            length: Length::of(info),
            caption: if info.score.is_win() { caption.without_blame() } else { caption },
            line: line.to_vec(),
        }
    }
}

/// A likely story that starts with `line`. The solver gives only a move, so the search goes on from it.
fn played_on(engine: &mut Engine, start: &Game, line: &[Square], stop: Stop) -> Story {
    let mut story = Story::likely(start, line);
    while story.has_room()
        && let Some(info) =
            lookahead::look(engine, &story.position(story.steps().len()), Effort::Look, stop)
    {
        story = Story::likely(start, &[story.squares(), &info.line].concat());
    }
    story
}

/// Of two answers for one move, the lesser tells more: a proof, a shorter one, or an exact one.
fn uncertainty(advice: &Advice) -> (u16, bool) {
    let plies = match advice.score {
        Score::Win(plies) | Score::Loss(plies) => plies,
        Score::Draw => 0,
        Score::Guess(_) => u16::MAX,
    };
    (plies, !matches!(advice.length, Some(Length::Exactly(_))))
}
