//! The one record of what is known about each position of a game. Whatever a review says, it reads here.

use crate::coach::length::WORTH_SHORTENING;
use crate::computer::{Score, SearchInfo};
use crate::game::Square;

/// How far the search for a position's shortest win has come. It is made once.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Proof {
    NotSought,
    NotFound,
    Found(SearchInfo),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct KnownPosition {
    /// The best move, and its score for the player to move.
    look: SearchInfo,
    /// The move that was made, unless this is the last position.
    played: Option<Square>,
    proof: Proof,
}

/// It has an entry for each position in which the game goes on, by ply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge(Vec<KnownPosition>);

impl Knowledge {
    /// From a first look at each position, and the `moves` that were made in them.
    pub(super) fn new(looks: Vec<SearchInfo>, moves: &[Square]) -> Self {
        let entry = |(ply, look)| KnownPosition {
            look,
            played: moves.get(ply).copied(),
            proof: Proof::NotSought,
        };
        let mut knowledge = Self(looks.into_iter().enumerate().map(entry).collect());
        for ply in 0..knowledge.0.len() {
            knowledge.carry(ply);
        }
        knowledge
    }

    pub(super) fn look(&self, ply: usize) -> Option<&SearchInfo> {
        Some(&self.0.get(ply)?.look)
    }

    /// The win that is told and shown for this position, with its line.
    pub(super) fn proof(&self, ply: usize) -> Option<&SearchInfo> {
        let Proof::Found(proof) = &self.0.get(ply)?.proof else { return None };
        Some(proof)
    }

    /// Whether the player to move may have a win to show, and nobody has looked for the shortest way yet.
    pub(super) fn lacks_proof(&self, ply: usize) -> bool {
        let is_unsought = self.0.get(ply).is_some_and(|entry| entry.proof == Proof::NotSought);
        is_unsought
            && match self.look(ply).map(|look| look.score) {
                Some(Score::Win(plies)) => plies <= WORTH_SHORTENING,
                _ => self.follows_a_loss(ply),
            }
    }

    /// The positions that must be won, since the one before is lost, and where no win has been found.
    pub(super) fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&ply| self.lacks_proof(ply) && !self.is_won(ply))
    }

    pub(super) fn add_proof(&mut self, ply: usize, proof: Option<SearchInfo>) {
        if let Some(entry) = self.0.get_mut(ply) {
            entry.proof = proof.clone().map_or(Proof::NotFound, Proof::Found);
        }
        if let Some(proof) = proof {
            self.learn_of_move(ply, &proof);
        }
    }

    /// Takes in what a search has found about one move, `info.best`, in the position at `ply`.
    pub(super) fn learn_of_move(&mut self, ply: usize, info: &SearchInfo) {
        if info.score.is_win() {
            self.learn(ply, info.clone());
            self.carry_forwards(ply, info);
        }
    }

    /// Takes in the best move of a position, if its score is proved and tells more than was known.
    pub(super) fn learn(&mut self, ply: usize, info: SearchInfo) {
        let Some(entry) = self.0.get_mut(ply) else { return };
        let is_news = match (entry.look.score, info.score) {
            (Score::Win(known), Score::Win(plies)) | (Score::Loss(known), Score::Loss(plies)) => {
                plies < known
            }
            (known, score) => !known.is_proved() && score.is_proved(),
        };
        if is_news {
            entry.look = info;
            self.carry(ply);
        }
    }

    /// Passes what is proved at `ply` on to its neighbours.
    fn carry(&mut self, ply: usize) {
        let Some(look) = self.look(ply).cloned() else { return };
        self.carry_forwards(ply, &look);
        // Whoever has led the opponent into a lost position had a win.
        if let (Score::Loss(_), Some(before)) = (look.score, ply.checked_sub(1))
            && let Some(square) = self.0.get(before).and_then(|entry| entry.played)
        {
            self.learn(before, SearchInfo { is_exact: false, ..look.before(square) });
        }
    }

    /// If `info` is a win at `ply` and its move was played, the next position is lost.
    fn carry_forwards(&mut self, ply: usize, info: &SearchInfo) {
        let was_played = self.0.get(ply).is_some_and(|entry| entry.played == Some(info.best));
        if was_played
            && info.score.is_win()
            && let Some(next) = self.look(ply + 1)
        {
            // Where the line ends here, any move will do as the best: they all lose.
            let lost =
                SearchInfo { score: info.score.after_the_move(), is_exact: false, ..next.clone() };
            self.learn(ply + 1, info.after_its_move().unwrap_or(lost));
        }
    }

    fn is_won(&self, ply: usize) -> bool {
        self.look(ply).is_some_and(|look| look.score.is_win())
    }

    fn follows_a_loss(&self, ply: usize) -> bool {
        let before = ply.checked_sub(1).and_then(|before| self.look(before));
        before.is_some_and(|look| look.score.is_loss())
    }
}
