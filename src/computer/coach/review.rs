//! Judges a game in rounds: a look at every position, then hard looks from the end backwards.
//!
//! A move is a mistake only if another is found that holds. If none does, the position was lost
//! already, and that makes the player's move before it doubtful in turn. Every task has an engine of
//! its own and a budget in nodes, so the same game always gets the same review.

use std::collections::{BTreeMap, BTreeSet};

use super::caption::Caption;
use super::check::{self, holds};
use super::judgement::{Check, Judgement, Sign};
use super::knowledge::Knowledge;
use super::moment::{self, Moment};
use super::{Stop, threads};
use crate::computer::budget::Effort;
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::{Game, Mark, Outcome, Square};

const KEY_MOMENTS_EACH: usize = 3;
/// Until the turning point is known, a round has at most this many checks.
const ROUND: usize = 4;

#[derive(Clone, Copy)]
enum Task {
    Check(usize),
    /// Find the shortest win in the position at this ply.
    Prove(usize),
    Explain(usize),
}

enum Answer {
    Check(usize, Check),
    Prove(usize, Option<SearchInfo>),
    Explain(usize, Box<Moment>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    knowledge: Knowledge,
    /// One for each move, once the first round is done.
    judgements: Vec<Judgement>,
    /// The key moments that have been explained, by ply.
    moments: BTreeMap<usize, Moment>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            knowledge: Knowledge::default(),
            judgements: Vec::new(),
            moments: BTreeMap::new(),
        }
    }

    /// The whole review at once.
    pub fn of(game: Game) -> Self {
        let mut review = Self::new(game);
        while !review.is_done() {
            review.advance(&|| false);
        }
        review
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.has_looked() && self.tasks().is_empty()
    }

    /// Does the next round.
    pub fn advance(&mut self, stop: Stop) {
        if !self.has_looked() {
            self.look_at_every_position(stop);
        } else {
            for answer in threads::map(&self.tasks(), |&task| self.work(task, stop)) {
                match answer {
                    Some(Answer::Check(ply, check)) => self.add_check(ply, check),
                    Some(Answer::Prove(ply, proof)) => self.knowledge.add_proof(ply, proof),
                    Some(Answer::Explain(ply, moment)) => _ = self.moments.insert(ply, *moment),
                    None => {}
                }
            }
        }
        self.back_up_scores();
        let judgements = &self.judgements;
        self.moments.retain(|&ply, moment| {
            judgements.get(ply).is_some_and(|found| moment.agrees_with(found))
        });
    }

    pub fn sign(&self, ply: usize) -> Option<Sign> {
        let judgement = self.judgements.get(ply)?;
        judgement.sign().or(judgement.sign_when_lost())
    }

    /// How far X is ahead after the move at `ply`, from -1 to 1.
    pub fn lead(&self, ply: usize) -> Option<f64> {
        let lead = 2.0 * self.judgements.get(ply)?.played.expectation() - 1.0;
        Some(if self.game.mover(ply) == Mark::X { lead } else { -lead })
    }

    /// The mistakes that are explained, by ply.
    pub fn moments(&self) -> &BTreeMap<usize, Moment> {
        &self.moments
    }

    /// The ply of the mistake that decided the game, once that is known and explained.
    pub fn turning_point(&self) -> Option<usize> {
        self.losers_last_mistake().filter(|ply| self.moments.contains_key(ply))
    }

    /// The ply to show first. If only one `person` played, it is a move of theirs.
    pub fn first_to_show(&self, person: Option<Mark>) -> Option<usize> {
        let is_theirs = |&ply: &usize| person.is_none_or(|mark| mark == self.game.mover(ply));
        match self.turning_point() {
            // If the computer went wrong, it is the reply that turned the game.
            Some(ply) => (ply..self.game.moves().len()).find(is_theirs),
            None => self.moments.keys().copied().rfind(is_theirs),
        }
    }

    /// Such as `6. j8??`.
    pub fn move_name(&self, ply: usize) -> String {
        let name = self.game.moves().get(ply).map(|&square| moment::move_name(ply, square));
        name.unwrap_or_default() + self.sign(ply).map_or("", Sign::as_str)
    }

    /// What there is to say of the move at `ply`, to follow its player's mark.
    pub fn sentence(&self, ply: usize) -> Option<String> {
        if let Some(moment) = self.moments.get(&ply) {
            return Some(moment.sentence());
        }
        let (before, square) = self.move_at(ply)?;
        let caption = Caption::of(&before, square);
        let wins = Engine::glance(&before).wins;
        let played = self.judgements.get(ply).map(|judgement| judgement.played);
        let fault = match (wins.first(), self.sign(ply), played) {
            (Some(win), ..) if !wins.contains(&square) => format!("misses the win at {win}"),
            (_, Some(Sign::Blunder), Some(Score::Loss(_))) => "loses by force".to_owned(),
            (_, Some(Sign::Blunder), _) => "misses a forced win".to_owned(),
            _ => return Some(caption.full().unwrap_or("makes no threat".to_owned()) + "."),
        };
        Some(moment::despite(&caption, &fault))
    }

    /// The position before the move at `ply`, and that move.
    pub fn move_at(&self, ply: usize) -> Option<(Game, Square)> {
        Some((self.game.rewound_to(ply), *self.game.moves().get(ply)?))
    }

    /// Who has lost on the board, or is as good as lost there.
    pub(super) fn loser(&self) -> Option<Mark> {
        let (mover, score) = (self.game.turn().opponent(), self.judgements.last()?.played);
        let behind = [(mover, score), (mover.opponent(), score.before_the_move())];
        let (loser, _) = behind.into_iter().find(|&(_, score)| !holds(score))?;
        (self.game.outcome() != Some(Outcome::Win(loser))).then_some(loser)
    }

    /// The loser's last move that brought the end much nearer, when nothing held any more.
    pub(super) fn last_oversight(&self) -> Option<usize> {
        let since = self.turning_point().unwrap_or(0);
        let later = self.moves_of(self.loser()?).filter(|&(ply, _)| ply > since);
        later
            .filter(|(_, judgement)| judgement.sign_when_lost().is_some())
            .map(|(ply, _)| ply)
            .next_back()
    }

    /// Whether `mark` ever had a position that was not proved lost.
    pub(super) fn had_a_chance(&self, mark: Mark) -> bool {
        self.moves_of(mark).any(|(_, judgement)| !matches!(judgement.best(), Score::Loss(_)))
    }

    fn has_looked(&self) -> bool {
        self.judgements.len() == self.game.moves().len()
    }

    fn moves_of(&self, mark: Mark) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.judgements.iter().enumerate().filter(move |&(ply, _)| self.game.mover(ply) == mark)
    }

    fn losers_last_mistake(&self) -> Option<usize> {
        let (ply, _) =
            self.moves_of(self.loser()?).rfind(|(_, judgement)| judgement.sign().is_some())?;
        Some(ply)
    }

    /// The plies of a player's worst mistakes. The one that decided the game is always among them.
    fn key_plies(&self, mark: Mark) -> Vec<usize> {
        let deciding = self.losers_last_mistake().filter(|&ply| self.game.mover(ply) == mark);
        let lessons = self.moves_of(mark).filter_map(|(ply, found)| Some((found.lesson()?, ply)));
        let mut lessons = Vec::from_iter(lessons);
        lessons.sort_unstable();
        let others =
            lessons.into_iter().rev().map(|(_, ply)| ply).filter(|&ply| Some(ply) != deciding);
        deciding.into_iter().chain(others).take(KEY_MOMENTS_EACH).collect()
    }

    /// What the next round is to do.
    fn tasks(&self) -> Vec<Task> {
        let judgements = self.judgements.iter().enumerate().rev();
        let doubtful: Vec<_> =
            judgements.filter(|(_, found)| found.needs_check()).map(|(ply, _)| ply).collect();
        let unexplained =
            self.settled_key_plies(doubtful.first()).filter(|ply| !self.moments.contains_key(ply));
        let checks = if self.turning_point().is_some() { doubtful.len() } else { ROUND };
        let checks = doubtful.iter().copied().take(checks).map(Task::Check);
        // A mistake is explained once the wins before and after it have been sought.
        let (mut unproved, mut ready) = (BTreeSet::from_iter(self.knowledge.gaps()), Vec::new());
        for ply in unexplained {
            let lacking = Vec::from_iter(
                [ply, ply + 1].into_iter().filter(|&ply| self.knowledge.lacks_proof(ply)),
            );
            ready.extend(lacking.is_empty().then_some(Task::Explain(ply)));
            unproved.extend(lacking);
        }
        unproved.into_iter().map(Task::Prove).chain(ready).chain(checks).collect()
    }

    /// The key moments that are ready to be explained. What is found about one move seldom changes a
    /// later one, so the deciding move is ready as soon as the `latest_doubt` is before it.
    fn settled_key_plies(&self, latest_doubt: Option<&usize>) -> impl Iterator<Item = usize> {
        let plies = match latest_doubt {
            Some(doubt) => Vec::from_iter(self.losers_last_mistake().filter(|ply| ply > doubt)),
            None => Mark::ALL.into_iter().flat_map(|mark| self.key_plies(mark)).collect(),
        };
        plies.into_iter()
    }

    fn work(&self, task: Task, stop: Stop) -> Option<Answer> {
        let (Task::Check(ply) | Task::Prove(ply) | Task::Explain(ply)) = task;
        let (engine, before) = (&mut Engine::default(), self.game.rewound_to(ply));
        let judgement = self.judgements.get(ply);
        Some(match task {
            Task::Check(_) => Answer::Check(ply, judgement?.look_hard(engine, &before, stop)),
            Task::Prove(_) => {
                let first = self
                    .knowledge
                    .look(ply)
                    .filter(|look| look.score.is_proved())
                    .map(|look| look.best);
                Answer::Prove(ply, check::prove(engine, &before, before.turn(), first, stop))
            }
            Task::Explain(_) => Answer::Explain(
                ply,
                Box::new(Moment::explain(&before, judgement?, &self.knowledge, stop)?),
            ),
        })
    }

    fn add_check(&mut self, ply: usize, check: Check) {
        if let Some(other) = &check.alternative {
            self.knowledge.learn_of_move(ply, other);
        }
        if let Some(reply) = check.played.as_ref().and_then(SearchInfo::after_its_move) {
            self.knowledge.learn(ply + 1, reply);
        }
        let Some(judgement) = self.judgements.get_mut(ply) else { return };
        let played = check.played.as_ref().map_or(judgement.played, |hard| hard.score);
        // If the move loses and so do all the others, the position is lost.
        if let (Some(other @ SearchInfo { score: Score::Loss(_), .. }), Score::Loss(_)) =
            (&check.alternative, played)
        {
            self.knowledge.learn(
                ply,
                SearchInfo { score: other.score.max(played), is_exact: false, ..other.clone() },
            );
        }
        judgement.check = Some(check);
    }

    fn look_at_every_position(&mut self, stop: Stop) {
        let moves = self.game.moves();
        let look = |&ply: &usize| {
            let (engine, game) = (&mut Engine::default(), self.game.rewound_to(ply));
            match self.game.resigned().filter(|_| ply == moves.len()) {
                Some(mark) => check::resignation(engine, &game, mark, stop),
                None => check::look(engine, &game, Effort::Look, stop),
            }
        };
        let looks = threads::map(&Vec::from_iter(0..=moves.len()), look);
        self.knowledge = Knowledge::new(looks.into_iter().flatten().collect(), moves);
        let at_the_end =
            if self.game.winning_squares().is_empty() { Score::Draw } else { Score::Win(1) };
        let judgement = |(ply, &square)| {
            let played = self
                .knowledge
                .look(ply + 1)
                .map_or(at_the_end, |next| next.score.before_the_move());
            let look = self.knowledge.look(ply)?.clone();
            Some(Judgement { square, look, check: None, played, is_last_chance: false })
        };
        self.judgements = moves.iter().enumerate().map_while(judgement).collect();
    }

    /// Lets each move's score follow from what is known of its position and from the moves after it.
    fn back_up_scores(&mut self) {
        for (ply, judgement) in self.judgements.iter_mut().enumerate() {
            if let Some(look) = self.knowledge.look(ply) {
                judgement.look.clone_from(look);
            }
        }
        let last_position = self.knowledge.look(self.judgements.len());
        let mut from_the_end = self.judgements.iter_mut().rev();
        let Some(mut later) = from_the_end.next() else { return };
        match (last_position, &later.check) {
            (Some(look), _) if look.score.is_proved() || self.game.resigned().is_some() => {
                later.played = look.score.before_the_move();
            }
            (_, Some(Check { played: Some(hard), .. })) => later.played = hard.score,
            _ => {}
        }
        for judgement in from_the_end {
            judgement.played = judgement.score_given(later);
            later = judgement;
        }
        let holding = self
            .loser()
            .and_then(|loser| self.moves_of(loser).rfind(|(_, found)| holds(found.best())));
        let last_chance = holding.map(|(ply, _)| ply);
        for (ply, judgement) in self.judgements.iter_mut().enumerate() {
            judgement.is_last_chance = Some(ply) == last_chance;
        }
    }
}
