//! Judges a game in rounds: a look at every position, then hard looks from the end backwards.
//!
//! A move is a mistake only if another is found that holds. If none does, the position was lost
//! already, and that makes the player's move before it doubtful in turn. Every task has an engine of
//! its own and a budget in nodes, so the same game always gets the same review.

use std::collections::{BTreeSet, HashSet};

use super::knowledge::Knowledge;
use super::summary::worth;
use super::{Review, threads};
use crate::coach::Stop;
use crate::coach::judgement::{Doubt, HardLook, Judgement, Sign};
use crate::coach::lesson::{Lesson, Suspect};
use crate::coach::lookahead::{self, holds};
use crate::coach::moment::Moment;
use crate::coach::praise::Praise;
use crate::coach::story::Story;
use crate::computer::{Effort, Engine, Score, SearchInfo};

/// Until the turning point is known, a round has at most this many hard looks.
const ROUND: usize = 4;

#[derive(Clone, Copy)]
enum Task {
    HardLook(usize),
    /// Find the shortest win in the position at this ply.
    Prove(usize),
    /// Find the best of the moves that a lesson would advise.
    Examine(usize),
    Praise(usize),
}

enum TaskResult {
    HardLook(usize, HardLook),
    Prove(usize, Option<SearchInfo>),
    Examine(usize, Doubt, Option<Box<Moment>>),
    Praise(usize, Option<Praise>),
}

impl Review {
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
                    Some(TaskResult::HardLook(ply, hard_look)) => {
                        self.add_hard_look(ply, hard_look)
                    }
                    Some(TaskResult::Prove(ply, proof)) => self.knowledge.add_proof(ply, proof),
                    Some(TaskResult::Examine(ply, doubt, moment)) => {
                        self.examined.insert(ply, doubt);
                        self.moments.extend(moment.map(|moment| (ply, *moment)));
                    }
                    Some(TaskResult::Praise(ply, praise)) => _ = self.praised.insert(ply, praise),
                    None => {}
                }
            }
        }
        self.back_up_scores();
        let doubt = |ply: usize| self.judgements.get(ply)?.doubt();
        self.examined.retain(|&ply, examined| doubt(ply) == Some(*examined));
        self.moments.retain(|ply, _| self.examined.contains_key(ply));
        if self.is_done() {
            self.keep_the_best_lessons();
        }
    }

    /// A player who is lost gets one lesson for that, apart from threats that they ignore. A long win
    /// that is missed again and again is told once. A faint lesson is only for a loser who has no other.
    fn keep_the_best_lessons(&mut self) {
        let losers =
            self.moments.values().filter(|moment| Some(moment.before.turn()) == self.loser());
        let best = losers
            .max_by_key(|moment| (!moment.diagnosis.is_faint, worth(moment)))
            .map(Moment::ply);
        self.moments.retain(|&ply, moment| !moment.diagnosis.is_faint || Some(ply) == best);
        let (mut hopeless, mut missed) = (HashSet::new(), HashSet::new());
        self.moments.retain(|_, moment| match (moment.diagnosis.lesson, moment.before.turn()) {
            (Lesson::IgnoredThreat, _) => true,
            (Lesson::MissedWin, mover) => {
                missed.insert((mover, moment.better)) || moment.sign == Sign::Blunder
            }
            (_, mover) => !moment.was_lost || hopeless.insert(mover),
        });
    }

    fn has_looked(&self) -> bool {
        self.judgements.len() == self.game.moves().len()
    }

    /// What the next round is to do.
    fn tasks(&self) -> Vec<Task> {
        let judgements = self.judgements.iter().enumerate().rev();
        let doubtful: Vec<_> =
            judgements.filter(|(_, found)| found.needs_hard_look()).map(|(ply, _)| ply).collect();
        // A hard look seldom changes a later move, so the moves after the last doubtful one are ready.
        let is_ready = |ply: &usize| doubtful.first().is_none_or(|doubt| ply > doubt);
        let deciding = self.losers_last_mistake();
        let has_turned = deciding.is_some_and(|ply| self.examined.contains_key(&ply));
        // The turning point is shown first, so no other mistake may hold it up.
        if let Some(ply) = deciding.filter(|ply| !has_turned && is_ready(ply)) {
            return self.tasks_to_explain([ply]);
        }
        let hard_looks = if has_turned { doubtful.len() } else { ROUND };
        let hard_looks = doubtful.iter().copied().take(hard_looks).map(Task::HardLook);
        // Hard looks take longest, so they go first and the threads finish together.
        let tasks = Vec::from_iter(
            hard_looks.chain(self.tasks_to_explain(self.unexamined().filter(is_ready))),
        );
        if !tasks.is_empty() {
            return tasks;
        }
        (0..self.judgements.len())
            .filter(|ply| !self.praised.contains_key(ply))
            .map(Task::Praise)
            .collect()
    }

    /// A mistake is explained once the wins before and after it have been sought.
    fn tasks_to_explain(&self, plies: impl IntoIterator<Item = usize>) -> Vec<Task> {
        let (mut unproved, mut ready) = (BTreeSet::from_iter(self.knowledge.gaps()), Vec::new());
        for ply in plies {
            let lacking = Vec::from_iter(
                [ply, ply + 1].into_iter().filter(|&ply| self.knowledge.lacks_proof(ply)),
            );
            ready.extend(lacking.is_empty().then_some(Task::Examine(ply)));
            unproved.extend(lacking);
        }
        ready.into_iter().chain(unproved.into_iter().map(Task::Prove)).collect()
    }

    fn work(&self, task: Task, stop: Stop) -> Option<TaskResult> {
        let (Task::HardLook(ply) | Task::Prove(ply) | Task::Examine(ply) | Task::Praise(ply)) =
            task;
        let (before, judgement) = (self.game.rewound_to(ply), self.judgements.get(ply));
        Some(match task {
            Task::HardLook(_) => TaskResult::HardLook(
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
                TaskResult::Prove(
                    ply,
                    lookahead::prove(engine, &before, before.turn(), first, stop),
                )
            }
            Task::Examine(_) => {
                let (judgement, played) = (judgement?, self.suspect(ply)?);
                let only = played.plain_moves();
                let known = judgement
                    .sign()
                    .and(judgement.better())
                    .filter(|better| only.contains(&better.best));
                let plain = known.cloned().or_else(|| {
                    lookahead::best_of(&mut Engine::for_review(), &before, &only, stop)
                });
                let win = self.knowledge.proof(ply).and_then(|proof| Story::proved(&before, proof));
                let moment = Moment::explain(&played, judgement, win, plain.as_ref());
                TaskResult::Examine(ply, judgement.doubt()?, moment.map(Box::new))
            }
            Task::Praise(_) => {
                let earlier = ply.checked_sub(2).and_then(|ply| self.score(ply));
                TaskResult::Praise(ply, Praise::of(&before, judgement?, earlier, stop))
            }
        })
    }

    /// The move at `ply`, with what is known to follow it.
    fn suspect(&self, ply: usize) -> Option<Suspect> {
        let (judgement, after) = (self.judgements.get(ply)?, self.game.rewound_to(ply + 1));
        let proof = self.knowledge.proof(ply + 1);
        let looked_at = judgement
            .hard_look
            .as_ref()
            .and_then(|hard_look| hard_look.played.as_ref()?.after_its_move());
        let reply = proof.or(looked_at.as_ref()).or(self.knowledge.look(ply + 1));
        let likely = || Story::likely(&after, reply.map_or(&[], |reply| &reply.line));
        let sequel = proof.and_then(|proof| Story::proved(&after, proof)).unwrap_or_else(likely);
        Some(Suspect::new(self.game.rewound_to(ply), judgement.square, sequel))
    }

    fn add_hard_look(&mut self, ply: usize, hard_look: HardLook) {
        if let Some(other) = &hard_look.alternative {
            self.knowledge.learn_of_move(ply, other);
        }
        if let Some(reply) = hard_look.played.as_ref().and_then(SearchInfo::after_its_move) {
            self.knowledge.learn(ply + 1, reply);
        }
        let Some(judgement) = self.judgements.get_mut(ply) else { return };
        let played = hard_look.played.as_ref().map_or(judgement.played, |hard| hard.score);
        // If the move loses and so do all the others, the position is lost.
        if let (Some(other @ SearchInfo { score: Score::Loss(_), .. }), Score::Loss(_)) =
            (&hard_look.alternative, played)
        {
            self.knowledge.learn(
                ply,
                SearchInfo { score: other.score.max(played), is_exact: false, ..other.clone() },
            );
        }
        judgement.hard_look = Some(hard_look);
    }

    fn look_at_every_position(&mut self, stop: Stop) {
        let moves = self.game.moves();
        let look = |&ply: &usize| {
            let (engine, game) = (&mut Engine::for_review(), self.game.rewound_to(ply));
            match self.game.resigned().filter(|_| ply == moves.len()) {
                Some(mark) => lookahead::resignation(engine, &game, mark, stop),
                None => lookahead::look(engine, &game, Effort::Look, stop),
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
            Some(Judgement { ply, square, look, hard_look: None, played, is_last_chance: false })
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
        match (last_position, &later.hard_look) {
            (Some(look), _) if look.score.is_proved() || self.game.resigned().is_some() => {
                later.played = look.score.before_the_move();
            }
            (_, Some(HardLook { played: Some(hard), .. })) => later.played = hard.score,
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
