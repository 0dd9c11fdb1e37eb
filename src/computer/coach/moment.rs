//! A key moment of a review: a mistake, what it allowed, and what was better.

use std::cmp::Ordering;

use super::Stop;
use super::caption::Caption;
use super::check;
use super::judgement::Judgement;
use super::knowledge::Knowledge;
use super::length::Length;
use super::shape::Shape;
use super::story::Story;
use crate::computer::budget::Effort;
use crate::computer::engine::Engine;
use crate::computer::score::Score;
use crate::game::{Game, Mark, Square};

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Proved.
    Loses,
    MissesWin,
    /// By the search's estimate.
    GivesGround,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub before: Game,
    pub played: Square,
    pub fault: Fault,
    /// What the move allowed, from the reply on.
    pub why: Story,
    pub better: Square,
    /// From the better move on.
    pub better_line: Story,
    pub(super) played_score: Score,
    pub(super) better_score: Score,
}

impl Moment {
    /// Tells what `knowledge` has of a move. `None` if no other move is known.
    pub(super) fn explain(
        before: &Game,
        judgement: &Judgement,
        knowledge: &Knowledge,
        stop: Stop,
    ) -> Option<Self> {
        let (ply, played) = (before.moves().len(), judgement.square);
        let found = judgement.better()?;
        let fault = match (judgement.played, found.score) {
            (Score::Loss(_), _) => Fault::Loses,
            (_, Score::Win(_)) => Fault::MissesWin,
            _ => Fault::GivesGround,
        };
        let (engine, after) = (&mut Engine::default(), before.after(played)?);
        let why = match knowledge.proof(ply + 1) {
            Some(proof) => Story::proved(&after, proof),
            None => {
                let checked = judgement
                    .check
                    .as_ref()
                    .and_then(|check| check.played.as_ref()?.after_its_move());
                let reply = checked.as_ref().or(knowledge.look(ply + 1));
                played_on(engine, &after, reply.map_or(&[], |reply| &reply.line), stop)
            }
        };
        let (better, better_line) = match knowledge.proof(ply) {
            Some(proof) => (proof.best, Story::proved(before, proof)),
            None => (found.best, played_on(engine, before, &found.line, stop)),
        };
        Some(Self {
            played_score: judgement.played,
            before: before.clone(),
            played,
            fault,
            why,
            better,
            better_line,
            better_score: found.score,
        })
    }

    /// Whether nothing has been found out since it was explained.
    pub(super) fn agrees_with(&self, judgement: &Judgement) -> bool {
        self.played_score == judgement.played
            && judgement.better().is_some_and(|better| better.score == self.better_score)
    }

    /// Such as `6. j8`.
    pub fn move_name(&self) -> String {
        move_name(self.before.moves().len(), self.played)
    }

    /// Whether the better move wins by force.
    pub fn is_missed_win(&self) -> bool {
        matches!(self.better_score, Score::Win(_))
    }

    /// Whether the position was as good as lost, so that the better move only puts off the end.
    pub fn was_lost(&self) -> bool {
        !check::holds(self.better_score)
    }

    /// What the move does and what is wrong with it, to follow its player's mark.
    pub fn sentence(&self) -> String {
        let missed = match self.better_line.length() {
            Some(Length::Exactly(1)) => "misses a win on the spot".to_owned(),
            Some(length) => format!("misses a forced win {length}"),
            None => "misses a forced win".to_owned(),
        };
        let fault = match (self.fault, self.better_score) {
            (Fault::Loses, Score::Win(_)) => format!("{missed} and {}", loses(&self.why)),
            (Fault::Loses, _) => loses(&self.why),
            (Fault::MissesWin, _) => missed,
            (Fault::GivesGround, _) => {
                // The better move is for the reader to find.
                let reply = self.why.squares().first().filter(|&&reply| reply != self.better);
                let reply = reply.map(|reply| format!(" after {reply}"));
                gives_ground(self.played_score, self.before.turn().opponent())
                    + &reply.unwrap_or_default()
            }
        };
        despite(&Caption::of(&self.before, self.played), &fault)
    }
}

pub(super) fn move_name(ply: usize, square: Square) -> String {
    format!("{}. {square}", ply / 2 + 1)
}

/// What a move does, and then its `fault`.
pub(super) fn despite(caption: &Caption, fault: &str) -> String {
    match caption.full().filter(|_| caption.shape() != Some(Shape::OpenTwo)) {
        Some(words) if caption.is_negative() => format!("{words}, and {fault}."),
        Some(words) => format!("{words}, but {fault}."),
        None => format!("{fault}."),
    }
}

/// What a move `achieves`, and what it `does` to that end.
pub(super) fn because(achieves: &str, does: Option<String>) -> String {
    does.map_or(format!("{achieves}."), |does| format!("{achieves}: it {does}."))
}

/// For a move that is worth only `score`, by the search's estimate.
pub(super) fn gives_ground(score: Score, opponent: Mark) -> String {
    match score.cmp(&Score::Draw) {
        Ordering::Greater => "gives up much of the lead".to_owned(),
        Ordering::Equal => "only draws".to_owned(),
        Ordering::Less => format!("gives {opponent} the better game"),
    }
}

/// For a move that is proved to lose, with the length that the `refutation` shows.
pub(super) fn loses(refutation: &Story) -> String {
    match refutation.winner().zip(refutation.win_words(None)) {
        Some(((winner, _), words)) => format!("loses: {winner} {words}"),
        None => "loses by force".to_owned(),
    }
}

/// A likely story that starts with `line`. The solver gives only a move, so the search goes on from it.
pub(super) fn played_on(engine: &mut Engine, start: &Game, line: &[Square], stop: Stop) -> Story {
    let mut story = Story::likely(start, line);
    while story.has_room()
        && let Some(info) =
            check::look(engine, &story.position(story.steps().len()), Effort::Step, stop)
    {
        story = Story::likely(start, &[story.squares(), &info.line].concat());
    }
    story
}
