//! Judges a try at a puzzle, or at a mistake in a review.

use std::fmt;

use super::goal::Goal;
use super::position::Puzzle;
use crate::coach::caption::Caption;
use crate::coach::length::is_within_sight;
use crate::coach::shape::Shape;
use crate::coach::story::Story;
use crate::coach::{Stop, lookahead};
use crate::computer::{Effort, Engine, Score, SearchInfo};
use crate::game::{Game, Outcome, Square};

/// A try at a win is told that it loses only if that takes no more plies than this. A longer line
/// would hide the simple reason why it fails to win.
const PLAIN_LOSS: u16 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub square: Square,
    pub ruling: Ruling,
    /// What came of it, to follow its name.
    sentence: String,
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.square, self.sentence)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Solved,
    /// The opponent has replied, and this is what is left to do.
    GoesOn(Puzzle),
    Slower,
    /// It does not win in the moves that were asked for, though it may in more.
    Unclear(Story),
    Wrong(Story),
}

impl Ruling {
    /// How the opponent answers a try that has failed, from the try on.
    pub(crate) fn story(&self) -> Option<&Story> {
        match self {
            Self::Unclear(story) | Self::Wrong(story) => Some(story),
            Self::Solved | Self::GoesOn(_) | Self::Slower => None,
        }
    }
}

/// A move that is being judged.
struct Try<'a> {
    puzzle: &'a Puzzle,
    square: Square,
    after: Game,
    caption: Caption,
    engine: Engine,
    stop: Stop<'a>,
}

impl Puzzle {
    /// `None` if `square` cannot be played.
    pub(crate) fn judge(&self, square: Square, stop: Stop) -> Option<Feedback> {
        let (after, caption) = (self.game.after(square)?, Caption::of(&self.game, square));
        let mut tried =
            Try { puzzle: self, square, after, caption, engine: Engine::default(), stop };
        let (ruling, sentence) = match self.goal {
            Goal::Win(moves) => tried.at_a_win(moves)?,
            goal => match goal.judge(&self.game, square) {
                Some(Ok(does)) => (Ruling::Solved, does + "."),
                Some(Err(fault)) => tried.at_another_plan(&fault)?,
                None if square == self.answer => tried.holds(),
                None => tried.at_a_defence()?,
            },
        };
        Some(Feedback { square, ruling, sentence })
    }
}

impl Try<'_> {
    /// For a try that does not do what was asked. It may still win, or only put the question off.
    fn at_another_plan(&mut self, fault: &str) -> Option<(Ruling, String)> {
        let info = self.search()?;
        match info.score {
            Score::Win(_) if is_within_sight(info.score) => {
                Some((Ruling::Solved, because("even wins", self.caption.merit())))
            }
            _ if self.puzzle.goal == Goal::Block && self.caption.only_delays() => {
                self.go_on(Goal::Block)
            }
            _ => {
                let lost = self.loses(&info).map(|(ruling, _)| ruling);
                Some((lost.unwrap_or(Ruling::Wrong(self.with_reply(&info))), format!("{fault}.")))
            }
        }
    }

    /// The try that `info` is about, and the reply to it.
    fn with_reply(&self, info: &SearchInfo) -> Story {
        Story::likely(&self.puzzle.game, info.line.get(..2).unwrap_or(&info.line))
    }

    fn holds(&self) -> (Ruling, String) {
        let achieves = if self.puzzle.goal == Goal::Safe { "allows no quick win" } else { "holds" };
        (Ruling::Solved, because(achieves, self.caption.merit()))
    }

    fn at_a_win(&mut self, moves: u8) -> Option<(Ruling, String)> {
        let (game, left) = (&self.puzzle.game, moves.saturating_sub(1));
        let budget = Effort::Verify.budget(game.rules(), self.stop);
        let is_plain = self.after.outcome() == Some(Outcome::Win(game.turn()))
            || left > 0 && Engine::loses_within(&self.after, 1, &budget);
        if is_plain {
            let meaning = self.caption.shape()?.meaning(game.rules().win());
            return Some((Ruling::Solved, format!("{}. {meaning}", self.caption.makes_words()?)));
        }
        if left > 0 && self.square == self.puzzle.answer
            || Engine::loses_within(&self.after, left, &budget)
        {
            return self.go_on(Goal::Win(left));
        }
        let mut info = self.search()?;
        // The search's win may not be the shortest, and it may miss one altogether.
        let is_late = matches!(info.score, Score::Win(plies) if plies > 2 * u16::from(moves));
        let may_win = matches!(info.score, Score::Guess(0..));
        if left > 1 && (is_late && !info.is_exact || may_win) {
            let win = lookahead::prove(&mut self.engine, &self.after, game.turn(), None, self.stop);
            info = win.map_or(info, |win| win.before(self.square));
        }
        let quicker = if left == 0 { "at once".to_owned() } else { format!("in {moves}") };
        if let Score::Loss(..=PLAIN_LOSS) = info.score
            && left > 0
            && let Some(lost) = self.loses(&info)
        {
            return Some(lost);
        }
        match info.score {
            // With many moves left, the search may see what the solver had no time for.
            Score::Win(plies) if plies < 2 * u16::from(moves) => self.go_on(Goal::Win(left)),
            Score::Win(_) => {
                let sentence = self.falls_short("wins more slowly");
                Some((Ruling::Slower, format!("{sentence} You can win {quicker}.")))
            }
            _ => {
                let opponent = self.after.turn();
                let is_four = self.caption.made() == Some(Shape::Four);
                let fault = match info.line.get(1) {
                    _ if left == 0 => "misses the win".to_owned(),
                    Some(reply) if is_four => format!("{opponent} blocks it at {reply}"),
                    Some(reply) => format!("gives {opponent} time to answer at {reply}"),
                    None => "does not win".to_owned(),
                };
                let story = self.with_reply(&info);
                // Only a proof makes a try wrong: some that look hopeless win in twenty moves.
                let (ruling, rest) = match info.score {
                    Score::Guess(..0) => {
                        (Ruling::Unclear(story), format!(" You can win {quicker}."))
                    }
                    Score::Guess(_) => (
                        Ruling::Unclear(story),
                        format!(" You may still win later, but you can win {quicker}."),
                    ),
                    Score::Loss(_) => {
                        (Ruling::Wrong(story), format!(" {opponent} then wins by force."))
                    }
                    _ => (Ruling::Wrong(story), String::new()),
                };
                Some((ruling, self.falls_short(&fault) + &rest))
            }
        }
    }

    /// What the try makes, and its `fault`. What it stops is beside the point when a win is asked for.
    fn falls_short(&self, fault: &str) -> String {
        let made =
            self.caption.makes_words().filter(|_| self.caption.made() > Some(Shape::OpenTwo));
        made.map_or(format!("{fault}."), |made| format!("{made}, but {fault}."))
    }

    fn at_a_defence(&mut self) -> Option<(Ruling, String)> {
        let (mut info, Puzzle { goal, game, .. }) = (self.search()?, self.puzzle);
        if let Score::Guess(..0) = info.score {
            let budget = Effort::Full.budget(game.rules(), self.stop);
            let loss = self.engine.find_win(&self.after, self.after.turn(), None, &budget);
            info = loss.map_or(info, |loss| loss.before(self.square));
        }
        if let Some(lost) = self.loses(&info) {
            return Some(lost);
        }
        let fault = match (goal, info.score) {
            (Goal::Hold, Score::Loss(_)) => "loses in the long run".to_owned(),
            (Goal::Hold, score) if !lookahead::holds(score) => {
                format!("leaves {} as good as lost", game.turn())
            }
            (_, Score::Guess(_) | Score::Loss(_)) if self.caption.only_delays() => {
                return self.go_on(*goal);
            }
            _ => return Some(self.holds()),
        };
        Some((Ruling::Wrong(self.with_reply(&info)), self.caption.despite(&fault) + "."))
    }

    fn search(&mut self) -> Option<SearchInfo> {
        let game = &self.puzzle.game;
        lookahead::verify(&mut self.engine, game, self.square, Effort::Verify, self.stop)
    }

    /// `None` unless `info` proves that the try loses, and the loss is within sight.
    fn loses(&mut self, info: &SearchInfo) -> Option<(Ruling, String)> {
        if !info.score.is_loss() {
            return None;
        }
        let (winner, reply) = (self.after.turn(), info.line.get(1).copied());
        let proof = lookahead::prove(&mut self.engine, &self.after, winner, reply, self.stop)?;
        let story = Story::proved(&self.after, &proof)?.one_move_earlier();
        let sentence =
            self.caption.despite(&format!("loses: {winner} {}", story.win_words(&[])?)) + ".";
        Some((Ruling::Wrong(story), sentence))
    }

    /// The block of a four, or else the reply that the proof of the win takes longest to beat.
    fn longest_defence(&mut self) -> Option<Square> {
        if let Some(&block) = Engine::glance(&self.after).blocks.first() {
            return Some(block);
        }
        let (engine, winner) = (&mut self.engine, self.puzzle.game.turn());
        let proof = lookahead::prove(engine, &self.after, winner, None, self.stop);
        let look = || lookahead::look(engine, &self.after, Effort::SecondLook, self.stop);
        Some(proof.or_else(look)?.best)
    }

    /// Answers the try with the best defence, which leaves `goal` to reach.
    fn go_on(&mut self, goal: Goal) -> Option<(Ruling, String)> {
        let reply = self.longest_defence()?;
        let game = self.after.after(reply)?;
        let (engine, stop) = (&mut self.engine, self.stop);
        let known = match goal {
            Goal::Win(moves) => lookahead::quickest_win(&game, moves, stop)
                .map(|(_, first)| first)
                .or_else(|| Some(lookahead::prove(engine, &game, game.turn(), None, stop)?.best)),
            Goal::Block => {
                game.empty_squares().find(|&square| Caption::of(&game, square).stopped().is_some())
            }
            _ => None,
        };
        let best = || Some(lookahead::look(engine, &game, Effort::SecondLook, stop)?.best);
        let Some(answer) = known.or_else(best) else {
            // The reply has filled the board.
            return Some(self.holds());
        };
        let does = self.caption.clone().without_blame().brief().unwrap_or("is right".to_owned());
        let sentence = format!("{does}, and {} answers at {reply}.", self.after.turn());
        Some((Ruling::GoesOn(Puzzle { goal, game, answer, ..*self.puzzle }), sentence))
    }
}

/// What a move `achieves`, and what it `does` to that end.
fn because(achieves: &str, does: Option<String>) -> String {
    does.map_or(format!("{achieves}."), |does| format!("{achieves}: it {does}."))
}
