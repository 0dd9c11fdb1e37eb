//! A node of the playing search, and how much of the depth that is left each of its moves gets.
//!
//! The numbers were set by matches of the engine against itself.

use super::pattern::ThreatLevel;

/// Depth is counted in parts of a ply, so that a move can cost more or less than one.
pub(super) const PLY: i32 = 16;

/// An open three has few answers, so each costs little depth, and one is searched even with none left.
const DEFENCE_COST: i32 = 2;
const OVERDRAFT: i32 = 12;
/// A quiet move against a four-three that is about to be made, and a four that leads nowhere.
const FOUR_THREE_COST: i32 = 9;
const PLAIN_FOUR_COST: i32 = 12;
/// The margins for reverse futility and for razoring, for each ply that is left.
const FUTILITY: i32 = 31;
const RAZOR: i32 = 150;
/// What reverse futility allows on top of that against a four-three, and what razoring always does.
const FOUR_THREE_FUTILITY: i32 = 120;
const RAZOR_BASE: i32 = 88;
/// What a null move costs, besides a quarter of the depth, and the least depth at which one is tried.
const NULL_MOVE_COST: i32 = 36;
const NULL_MOVE_DEPTH: i32 = 2 * PLY;
/// How many moves are tried: so many, more on the principal variation, and sixteenths for each ply.
const MOVES: i32 = 3;
const PV_MOVES: i32 = 3;
const MOVES_PER_PLY: i32 = 27;
/// How unlikely a move may be and still be tried.
const POLICY_GAP: i32 = 310;
const POLICY_GAP_PER_PLY: i32 = 38;
/// How much a move is reduced for being unlikely, for coming late, and for being a second defence.
const POLICY_GAP_REDUCTION: i32 = 14;
const LATE_REDUCTION: i32 = 4;
const DEFENCE_REDUCTION: i32 = 14;

/// The worst that the opponent could make with the next move, short of a five.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Danger {
    None,
    FourThree,
    /// A four that cannot be blocked, as after an open three.
    DoubleFour,
}

impl Danger {
    /// The depth that a move costs which makes `threat`.
    pub(super) fn cost(self, threat: ThreatLevel) -> i32 {
        match (self, threat) {
            (Self::DoubleFour, _) => DEFENCE_COST,
            (Self::FourThree, ThreatLevel::None) => FOUR_THREE_COST,
            (_, ThreatLevel::Four) => PLAIN_FOUR_COST,
            _ => PLY,
        }
    }
}

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
}

impl Node {
    /// Whether it may lie on the principal variation. Any other only has to beat one score.
    pub(super) fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn is_leaf(self, danger: Danger) -> bool {
        self.depth <= if danger == Danger::DoubleFour { -OVERDRAFT } else { 0 }
    }

    /// The node after a move that costs so much depth.
    pub(super) fn child(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Reverse futility: `guess` is too far above the window for the depth that is left to bring it back.
    pub(super) fn is_far_above(self, guess: i32, danger: Danger) -> bool {
        let margin = FUTILITY * self.depth / PLY;
        match danger {
            Danger::None => guess - margin >= self.beta,
            Danger::FourThree => guess - margin - FOUR_THREE_FUTILITY >= self.beta,
            Danger::DoubleFour => false,
        }
    }

    /// Razoring: the same below the window.
    pub(super) fn is_far_below(self, guess: i32) -> bool {
        guess + RAZOR * self.depth / PLY + RAZOR_BASE < self.alpha
    }

    /// The node after a pass, if the mover stands so well that even that may be good enough.
    /// A pass may answer a pass: each costs depth, so that ends.
    pub(super) fn null_move(self, guess: i32, danger: Danger) -> Option<Self> {
        (danger == Danger::None && guess >= self.beta && self.depth >= NULL_MOVE_DEPTH)
            .then(|| self.child(NULL_MOVE_COST + self.depth / 4))
    }

    /// Move-count pruning, where `policy_gap` is how much less likely a move is than the likeliest.
    pub(super) fn prunes(self, tried: i32, policy_gap: i32) -> bool {
        let most = MOVES
            + self.depth * MOVES_PER_PLY / (16 * PLY)
            + if self.is_pv() { PV_MOVES } else { 0 };
        self.ply > 0
            && (tried >= most || policy_gap > POLICY_GAP + POLICY_GAP_PER_PLY * self.depth / PLY)
    }

    /// The late-move reduction.
    pub(super) fn reduction(self, tried: i32, policy_gap: i32, danger: Danger) -> i32 {
        let lateness = log2(tried + 1) * log2(self.depth / PLY + 1) * LATE_REDUCTION / 4;
        (policy_gap * POLICY_GAP_REDUCTION + lateness) / 128
            + if danger == Danger::DoubleFour { DEFENCE_REDUCTION } else { 0 }
    }
}

/// The logarithm in sixteenths, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let number = number.max(1);
    let whole = number.ilog2();
    16 * whole as i32 + ((16 * number) >> whole) - 16
}
