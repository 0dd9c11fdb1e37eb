//! Judges a game in rounds: a look at every position, then hard looks from the end backwards.
//!
//! A move is a mistake only if another is found that holds. If none does, the position was lost
//! already, and that makes the player's move before it doubtful in turn. Every task has an engine of
//! its own and a budget in nodes, so the same game always gets the same review.

use std::collections::{BTreeMap, BTreeSet};

use super::caption::Caption;
use super::check::{self, holds};
use super::judgement::{Check, Judgement, Mistake, Sign};
use super::knowledge::Knowledge;
use super::moment::{self, Moment};
use super::{Stop, threads};
use crate::computer::budget::Effort;
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::{Game, Mark, Outcome, Square};

/// Until the turning point is known, a round has at most this many checks.
const ROUND: usize = 4;

#[derive(Clone, Copy)]
enum Task {
    Check(usize),
    /// Find the shortest win in the position at this ply.
    Prove(usize),
    Explain(usize),
}

enum TaskResult {
    Check(usize, Check),
    Prove(usize, Option<SearchInfo>),
    Explain(usize, Mistake, Option<Box<Moment>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    knowledge: Knowledge,
    /// One for each move, once the first round is done.
    judgements: Vec<Judgement>,
    /// The mistakes that have been matched against the lessons, by ply.
    examined: BTreeMap<usize, Mistake>,
    /// Those of them that have a lesson.
    moments: BTreeMap<usize, Moment>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            knowledge: Knowledge::default(),
            judgements: Vec::new(),
            examined: BTreeMap::new(),
            moments: BTreeMap::new(),
        }
    }

    /// The whole review at once.
    pub(crate) fn of(game: Game) -> Self {
        let mut review = Self::new(game);
        while !review.is_done() {
            review.advance(&|| false);
        }
        review
    }

    pub(crate) fn game(&self) -> &Game {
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
                    Some(TaskResult::Check(ply, check)) => self.add_check(ply, check),
                    Some(TaskResult::Prove(ply, proof)) => self.knowledge.add_proof(ply, proof),
                    Some(TaskResult::Explain(ply, mistake, moment)) => {
                        self.examined.insert(ply, mistake);
                        self.moments.extend(moment.map(|moment| (ply, *moment)));
                    }
                    None => {}
                }
            }
        }
        self.back_up_scores();
        let mistake = |ply: usize| self.judgements.get(ply)?.mistake();
        self.examined.retain(|&ply, examined| mistake(ply) == Some(*examined));
        self.moments.retain(|ply, _| self.examined.contains_key(ply));
        if self.is_done() {
            self.drop_hopeless_moments();
        }
    }

    /// A long loss in a position where nothing held teaches little. It keeps its sign only if its
    /// player has no other mistake to learn from.
    fn drop_hopeless_moments(&mut self) {
        let teaching = self.moments.values().filter(|moment| !moment.is_hopeless());
        let taught = Vec::from_iter(teaching.map(|moment| moment.before.turn()));
        self.moments
            .retain(|_, moment| !moment.is_hopeless() || !taught.contains(&moment.before.turn()));
    }

    /// A move has a sign only if it has a lesson.
    pub(crate) fn sign(&self, ply: usize) -> Option<Sign> {
        Some(self.moments.get(&ply)?.sign)
    }

    /// How far X is ahead after the move at `ply`, from -1 to 1.
    pub(crate) fn lead(&self, ply: usize) -> Option<f64> {
        let lead = 2.0 * self.judgements.get(ply)?.played.expectation() - 1.0;
        Some(if self.game.mover(ply) == Mark::X { lead } else { -lead })
    }

    /// Every move that has a sign, by ply.
    pub(crate) fn moments(&self) -> &BTreeMap<usize, Moment> {
        &self.moments
    }

    /// The ply of the mistake that decided the game, once that is known and explained.
    pub fn turning_point(&self) -> Option<usize> {
        self.losers_last_mistake().filter(|ply| self.moments.contains_key(ply))
    }

    /// Such as `6. j8??`.
    pub(crate) fn move_name(&self, ply: usize) -> String {
        let name = self.game.moves().get(ply).map(|&square| moment::move_name(ply, square));
        name.unwrap_or_default() + self.sign(ply).map_or("", Sign::as_str)
    }

    /// What there is to say of the move at `ply`, to follow its player's mark.
    pub(crate) fn sentence(&self, ply: usize) -> Option<String> {
        if let Some(moment) = self.moments.get(&ply) {
            return Some(moment.sentence());
        }
        let (before, square) = self.move_at(ply)?;
        let caption = Caption::of(&before, square);
        let wins = Engine::glance(&before).wins;
        if let Some(win) = wins.first().filter(|_| !wins.contains(&square)) {
            return Some(caption.despite(&format!("misses the win at {win}")) + ".");
        }
        let deed = caption.full().unwrap_or("makes no threat".to_owned());
        Some(match self.win_not_taken(ply) {
            Some(first) => format!("{deed}. There was a forced win with {first}."),
            None => format!("{deed}."),
        })
    }

    /// The first move of a proved win at `ply`, unless the move that was made is proved to win too.
    fn win_not_taken(&self, ply: usize) -> Option<Square> {
        let judgement = self.judgements.get(ply)?;
        let win = self.knowledge.proof(ply).unwrap_or(&judgement.look);
        let is_win = |score| matches!(score, Score::Win(_));
        (is_win(win.score) && !is_win(judgement.played)).then_some(win.best)
    }

    /// All that there is to say of the move at `ply`, as one line of text.
    pub(crate) fn comment(&self, ply: usize) -> Option<String> {
        let teaching = self.moments.get(&ply).map(|moment| {
            let lesson = moment.diagnosis.lesson;
            format!(" {} Lesson: {lesson}. {}", moment.advice(), lesson.rule_of_thumb())
        });
        let (name, mover) = (self.move_name(ply), self.game.mover(ply));
        Some(format!("{name} {mover} {}{}", self.sentence(ply)?, teaching.unwrap_or_default()))
    }

    /// The position before the move at `ply`, and that move.
    pub(crate) fn move_at(&self, ply: usize) -> Option<(Game, Square)> {
        Some((self.game.rewound_to(ply), *self.game.moves().get(ply)?))
    }

    /// Who has lost on the board, or is as good as lost there.
    pub(super) fn loser(&self) -> Option<Mark> {
        let (mover, score) = (self.game.turn().opponent(), self.judgements.last()?.played);
        let behind = [(mover, score), (mover.opponent(), score.before_the_move())];
        let (loser, _) = behind.into_iter().find(|&(_, score)| !holds(score))?;
        (self.game.outcome() != Some(Outcome::Win(loser))).then_some(loser)
    }

    /// Whether the last position is proved to be won for one player.
    pub(super) fn is_decided(&self) -> bool {
        self.judgements
            .last()
            .is_some_and(|last| matches!(last.played, Score::Win(_) | Score::Loss(_)))
    }

    /// The ply of the loser's last move in a position that held, and a move that holds there.
    pub(super) fn last_chance(&self) -> Option<(usize, Square)> {
        let (ply, judgement) =
            self.moves_of(self.loser()?).rfind(|(_, found)| found.is_last_chance)?;
        Some((ply, judgement.better()?.best))
    }

    /// Whether every mistake from `ply` on has been examined.
    pub(super) fn is_explained_from(&self, ply: usize) -> bool {
        self.unexamined().all(|other| other < ply)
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

    fn unexamined(&self) -> impl Iterator<Item = usize> {
        let mistakes =
            self.judgements.iter().enumerate().filter(|(_, found)| found.mistake().is_some());
        mistakes.map(|(ply, _)| ply).filter(|ply| !self.examined.contains_key(ply))
    }

    /// What the next round is to do.
    fn tasks(&self) -> Vec<Task> {
        let judgements = self.judgements.iter().enumerate().rev();
        let doubtful: Vec<_> =
            judgements.filter(|(_, found)| found.needs_check()).map(|(ply, _)| ply).collect();
        // A check seldom changes a later move, so the moves after the last doubtful one are ready.
        let is_ready = |ply: &usize| doubtful.first().is_none_or(|doubt| ply > doubt);
        let deciding = self.losers_last_mistake();
        let has_turned = deciding.is_some_and(|ply| self.examined.contains_key(&ply));
        // The turning point is shown first, so no other mistake may hold it up.
        if let Some(ply) = deciding.filter(|ply| !has_turned && is_ready(ply)) {
            return self.tasks_to_explain([ply]);
        }
        let checks = if has_turned { doubtful.len() } else { ROUND };
        let checks = doubtful.iter().copied().take(checks).map(Task::Check);
        // Checks take longest, so they go first and the threads finish together.
        checks.chain(self.tasks_to_explain(self.unexamined().filter(is_ready))).collect()
    }

    /// A mistake is explained once the wins before and after it have been sought.
    fn tasks_to_explain(&self, plies: impl IntoIterator<Item = usize>) -> Vec<Task> {
        let (mut unproved, mut ready) = (BTreeSet::from_iter(self.knowledge.gaps()), Vec::new());
        for ply in plies {
            let lacking = Vec::from_iter(
                [ply, ply + 1].into_iter().filter(|&ply| self.knowledge.lacks_proof(ply)),
            );
            ready.extend(lacking.is_empty().then_some(Task::Explain(ply)));
            unproved.extend(lacking);
        }
        ready.into_iter().chain(unproved.into_iter().map(Task::Prove)).collect()
    }

    fn work(&self, task: Task, stop: Stop) -> Option<TaskResult> {
        let (Task::Check(ply) | Task::Prove(ply) | Task::Explain(ply)) = task;
        let (before, judgement) = (self.game.rewound_to(ply), self.judgements.get(ply));
        Some(match task {
            Task::Check(_) => TaskResult::Check(
                ply,
                judgement?.look_hard(&mut Engine::for_review(), &before, stop),
            ),
            Task::Prove(_) => {
                let first = self
                    .knowledge
                    .look(ply)
                    .filter(|look| look.score.is_proved())
                    .map(|look| look.best);
                let engine = &mut Engine::for_review_proof();
                TaskResult::Prove(ply, check::prove(engine, &before, before.turn(), first, stop))
            }
            Task::Explain(_) => {
                let moment = Moment::explain(&before, judgement?, &self.knowledge, stop);
                TaskResult::Explain(ply, judgement?.mistake()?, moment.map(Box::new))
            }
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
            let (engine, game) = (&mut Engine::for_review(), self.game.rewound_to(ply));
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
