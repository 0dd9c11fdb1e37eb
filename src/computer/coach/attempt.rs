//! Judges another try at a key moment.

use std::fmt;

use super::Stop;
use super::caption::Caption;
use super::check::{self, holds};
use super::judgement::{SLIP, is_plain_loss};
use super::lesson::{Case, diagnose};
use super::moment::{self, Fault, Moment};
use super::story::Story;
use crate::computer::budget::Effort;
use crate::computer::engine::Engine;
use crate::computer::score::Score;
use crate::game::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub square: Square,
    /// `None` if it is as good as the better move.
    pub fault: Option<Fault>,
    /// From the try on.
    pub story: Story,
    /// What came of it, to follow its name.
    sentence: String,
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.square, self.sentence)
    }
}

impl Moment {
    /// `None` if `square` cannot be played.
    pub(crate) fn attempt(
        &self,
        engine: &mut Engine,
        square: Square,
        stop: Stop,
    ) -> Option<Attempt> {
        // The two moves that the review has judged must get the same answer here.
        if square == self.played {
            let story = self.why.clone().one_move_earlier();
            return Some(Attempt {
                square,
                fault: Some(self.fault),
                story,
                sentence: self.sentence(),
            });
        }
        let (score, line) = if square == self.better {
            (self.better_score, self.better_line.squares().to_vec())
        } else {
            let info = check::verify(engine, &self.before, square, Effort::Prove, stop)?;
            (info.score, info.line)
        };
        let after = self.before.after(square)?;
        let mut story_for = |winner| {
            let first = line.get(1).copied().filter(|_| winner == after.turn());
            let proof = check::prove(engine, &after, winner, first, stop)?;
            Some(Story::proved(&after, &proof).one_move_earlier())
        };
        let proof = match score {
            Score::Win(_) if square == self.better => Some(self.better_line.clone()),
            Score::Win(_) => story_for(self.before.turn()),
            Score::Loss(_) => story_for(after.turn()),
            _ => None,
        };
        let story = proof.unwrap_or_else(|| moment::played_on(engine, &self.before, &line, stop));

        let is_as_good =
            holds(score) && score.expectation() + SLIP > self.better_score.expectation();
        let lasts_longer =
            score >= self.better_score || score > self.played_score && !is_plain_loss(score);
        let caption = Caption::of(&self.before, square);
        let wrong = |fault, words: &str| (Some(fault), caption.despite(words) + ".");
        let does = caption.merit();
        let right = |words: &str| (None, moment::because(words, does));
        let (fault, sentence) = match (score, self.better_score) {
            (Score::Win(_), _) => right("wins"),
            _ if self.was_lost() && lasts_longer => right("lasts longer"),
            (Score::Loss(_), _) => wrong(Fault::Loses, &moment::loses("loses", &story, &[])),
            (Score::Draw, Score::Win(_)) => wrong(Fault::MissesWin, "only draws"),
            (_, Score::Win(_)) => wrong(Fault::MissesWin, "leads to no win that can be found"),
            _ if is_as_good => right("holds"),
            _ => match self.finding((square, score), &story) {
                Some(finding) => (Some(Fault::GivesGround), finding + "."),
                None => wrong(Fault::GivesGround, "another move does more"),
            },
        };
        Some(Attempt { square, fault, story, sentence })
    }

    /// What a lesson would say of the `tried` move, which begins `story`.
    fn finding(&self, tried: (Square, Score), story: &Story) -> Option<String> {
        let why = Story::likely(&story.position(1), story.squares().get(1..)?);
        let case = Case::new(&self.before, tried, (self.better, self.better_score), &why, None);
        Some(diagnose(&case)?.finding)
    }
}
