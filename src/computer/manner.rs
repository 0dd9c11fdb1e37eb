//! How a level that is less than the whole engine comes by a move: as a person does.
//!
//! A few moves catch its eye, and it reads those out a little. So its mistakes are threats that it
//! overlooks, and never a move in a far corner.

use fastrand::Rng;

use super::budget::{Effort, Limits};
use super::engine::{Candidate, Engine};
use crate::game::{Game, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Skill {
    /// A novice who likes weak squares. At 3×3 mere chance would beat a small child too often.
    Toddler,
    /// May overlook a four, or a double threat of its own.
    Novice,
    /// Never overlooks those.
    Player,
}

pub(super) struct Manner {
    pub skill: Skill,
    /// In how many moves of a hundred it overlooks what the opponent threatens.
    pub oversight: u32,
    /// How far chance may lift a move in its eye, in the policy's units.
    pub noise: i32,
    /// How many of the moves that catch its eye it reads out, and how far.
    pub candidates: usize,
    pub depth: u8,
}

impl Manner {
    /// It keeps to the `safe` squares, if any are known.
    pub(super) fn choose(
        &self,
        game: &Game,
        safe: &[Square],
        rng: &mut Rng,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        let glance = Engine::glance(game);
        let (is_player, is_alert) = (self.skill == Skill::Player, rng.u32(..100) >= self.oversight);
        let block = glance.blocks.first().filter(|_| is_player || is_alert);
        let win = glance.quick_win.filter(|&(_, plies)| is_player || is_alert && plies <= 3);
        if let Some(square) =
            glance.wins.first().or(block).copied().or(win.map(|(square, _)| square))
        {
            return Some(square);
        }

        let mut moves = glance.candidates;
        narrow(&mut moves, |candidate| safe.contains(&candidate.square));
        narrow(&mut moves, |candidate| is_alert && candidate.is_defence);
        narrow(&mut moves, |candidate| candidate.is_near);
        let mut appeal = |candidate: &Candidate| {
            let policy = match self.skill {
                Skill::Toddler => -candidate.attack_policy,
                _ if is_alert => candidate.policy,
                _ => candidate.attack_policy,
            };
            policy + rng.i32(0..=self.noise)
        };
        let mut moves: Vec<_> =
            moves.iter().map(|candidate| (appeal(candidate), candidate.square)).collect();
        moves.sort_unstable();
        let only: Vec<_> =
            moves.iter().rev().take(self.candidates).map(|&(_, square)| square).collect();
        if self.depth == 0 || !is_alert {
            return only.first().copied();
        }
        let budget = Effort::Half.budget(game.rules(), stop);
        let limits = Limits { budget: &budget, depth: self.depth, only: &only };
        Some(Engine::default().search(game, limits)?.best)
    }
}

/// Keeps the `moves` that are `wanted`, unless that would leave none.
fn narrow(moves: &mut Vec<Candidate>, wanted: impl Fn(&Candidate) -> bool) {
    if moves.iter().any(&wanted) {
        moves.retain(wanted);
    }
}
