//! A mistake as a review explains it: its lesson, what it allowed, and what was better.

use super::judgement::{Judgement, Sign, is_plain_loss};
use super::knowledge::Knowledge;
use super::length::Length;
use super::lesson::{Case, Diagnosis, LONGEST_WIN_MOVES, Lesson, diagnose};
use super::story::Story;
use super::{Stop, better, check};
use crate::computer::budget::Effort;
use crate::computer::engine::Engine;
use crate::computer::score::Score;
use crate::game::{Game, Square, move_number};

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Proved.
    Loses,
    MissesWin,
    /// By the search's estimate.
    GivesGround,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub before: Game,
    pub played: Square,
    pub sign: Sign,
    pub fault: Fault,
    pub diagnosis: Diagnosis,
    /// What the move allowed, from the reply on.
    pub why: Story,
    pub better: Square,
    /// From the better move on.
    pub better_line: Story,
    pub(super) played_score: Score,
    pub(super) better_score: Score,
}

impl Moment {
    /// Tells what `knowledge` has of a move. `None` if it is no mistake, or has no lesson.
    pub(super) fn explain(
        before: &Game,
        judgement: &Judgement,
        knowledge: &Knowledge,
        stop: Stop,
    ) -> Option<Self> {
        let (ply, played) = (before.moves().len(), (judgement.square, judgement.played));
        let (sign, best) = (judgement.mistake()?.sign, judgement.better()?);
        let (engine, after) = (&mut Engine::for_review(), before.after(judgement.square)?);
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
        let is_missed_win = matches!(best.score, Score::Win(_));
        let clearer =
            (!is_missed_win).then(|| better::clearer(engine, before, played, best, &why, stop));
        let found = clearer.flatten().unwrap_or_else(|| best.clone());
        let (better, better_line) = match knowledge.proof(ply) {
            Some(proof) => (proof.best, Story::proved(before, proof)),
            None => (found.best, played_on(engine, before, &found.line, stop)),
        };
        let win = is_missed_win.then_some(&better_line);
        let diagnosis = diagnose(&Case::new(before, played, (better, found.score), &why, win))?;
        Some(Self {
            before: before.clone(),
            played: judgement.square,
            sign,
            fault: match judgement.played {
                Score::Loss(_) => Fault::Loses,
                _ if is_missed_win => Fault::MissesWin,
                _ => Fault::GivesGround,
            },
            diagnosis,
            why,
            better,
            better_line,
            played_score: judgement.played,
            better_score: found.score,
        })
    }

    pub(crate) fn ply(&self) -> usize {
        self.before.moves().len()
    }

    /// Such as `6. j8`.
    pub(crate) fn move_name(&self) -> String {
        move_name(self.ply(), self.played)
    }

    /// Whether the better move wins by force.
    pub(crate) fn is_missed_win(&self) -> bool {
        matches!(self.better_score, Score::Win(_))
    }

    /// Whether the position was as good as lost, so that the better move only puts off the end.
    pub(crate) fn was_lost(&self) -> bool {
        !check::holds(self.better_score)
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.was_lost() && self.depth().is_none_or(|moves| moves > LONGEST_WIN_MOVES)
    }

    /// How many moves the win takes that it missed, or else the one that it allowed.
    pub(super) fn depth(&self) -> Option<u16> {
        let lengths = [self.better_line.length(), self.why.length()];
        lengths.into_iter().flatten().map(Length::moves).min()
    }

    /// What is wrong with the move and what is proved of it, to follow its name or its player's.
    pub(crate) fn sentence(&self) -> String {
        let Diagnosis { lesson, finding, squares, .. } = &self.diagnosis;
        let mut words = format!("{finding}.");
        if self.fault == Fault::Loses {
            let was_proved_lost = matches!(self.better_score, Score::Loss(_));
            let verb = if was_proved_lost { "loses sooner" } else { "loses" };
            words += &format!(" That {}.", loses(verb, &self.why, squares));
        }
        if self.is_missed_win() && *lesson != Lesson::MissedWin {
            words += &format!(" The move also {}.", self.better_line.missed_words());
        }
        words
    }

    /// The better move, and what it does that the played one does not.
    pub(crate) fn advice(&self) -> String {
        let better = self.better;
        let reason = self.reason();
        if self.was_lost() {
            format!("No safe move was found, but the best try is {better}, which {reason}.")
        } else {
            format!("Better: {better}, which {reason}.")
        }
    }

    /// What the better move does, to follow "which" or "it".
    fn reason(&self) -> String {
        let win = || match self.better_line.length() {
            Some(Length::Exactly(1)) => "wins at once".to_owned(),
            _ => self.better_line.win_words(&[]).unwrap_or("wins by force".to_owned()),
        };
        match (self.diagnosis.remedy.clone(), self.better_score) {
            (Some(remedy), Score::Win(_)) if self.diagnosis.claim.is_some() => {
                format!("{remedy}, and {}", win())
            }
            (_, Score::Win(_)) => win(),
            (Some(remedy), Score::Draw) => format!("{remedy}, and holds the draw"),
            (None, Score::Draw) => "holds the draw".to_owned(),
            (Some(remedy), _) => remedy,
            (None, _) if self.was_lost() && is_plain_loss(self.played_score) => {
                "lasts longer".to_owned()
            }
            // The length of a long loss is only a bound, so two of them cannot be compared.
            (None, _) if self.was_lost() => "may last longer".to_owned(),
            (None, _) => {
                format!("leaves {} no win that can be found", self.before.turn().opponent())
            }
        }
    }
}

pub(super) fn move_name(ply: usize, square: Square) -> String {
    format!("{}. {square}", move_number(ply))
}

/// What a move `achieves`, and what it `does` to that end.
pub(super) fn because(achieves: &str, does: Option<String>) -> String {
    does.map_or(format!("{achieves}."), |does| format!("{achieves}: it {does}."))
}

/// For a move that is proved to lose. The shape that decides it is left out if its square was `named`.
pub(super) fn loses(verb: &str, refutation: &Story, named: &[Square]) -> String {
    match refutation.winner().zip(refutation.win_words(named)) {
        Some(((winner, _), words)) => format!("{verb}: {winner} {words}"),
        None => format!("{verb} by force"),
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
