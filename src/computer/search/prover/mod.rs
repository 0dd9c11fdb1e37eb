//! The prover, which finds a forced win, then a shorter one, and gives its line.
//!
//! It searches by proof numbers on the playing search's board. The attacker tries threats and likely
//! quiet moves, and the defender everything that could matter, so each win that it finds is a proof.

mod dfpn;
mod estimate;
pub(super) mod guide;
mod history;
mod line;
mod replay;
pub(super) mod samples;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod zone;

use super::SearchInfo;
use super::position::Position;
use crate::computer::budget::{Allowance, FEW_SQUARES, Spent};
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::score::Score;
use crate::computer::verdict::{Finding, Verdict};
use crate::game::{Game, Mark, Rules, Square};
use dfpn::Window;
pub(crate) use line::Resistance;
use table::{Cost, ProofTable};
use tree::{Tree, UNLIMITED, Width};

/// On a large board, to rule out every win of more moves than this would take seconds.
const LONGEST_TO_RULE_OUT: u8 = 5;
/// A win in two is seen at a glance, so one of up to this many moves is the shortest.
const PLAIN: u8 = 3;
/// A win is seldom proved after its cost has passed this many times the square root of the nodes.
const REACH: f64 = 31.0;

/// It keeps its proofs from move to move.
pub(crate) struct Prover {
    table: ProofTable,
    /// Those of the game that the table is for.
    rules: Option<Rules>,
}

/// The question whether one player wins by force in a position, whoever is to move there.
pub(crate) struct Inquiry<'a> {
    tree: Tree<'a>,
    /// The winner's moves in the quickest win so far.
    moves: Option<u8>,
    is_shortest: bool,
}

impl Prover {
    pub(in crate::computer) fn new(table_bytes: u64) -> Self {
        Self { table: ProofTable::new(table_bytes), rules: None }
    }

    /// The game must not be over.
    pub(in crate::computer) fn inquire<'a>(
        &'a mut self,
        game: &Game,
        attacker: Mark,
        budget: &Allowance<'a>,
    ) -> Inquiry<'a> {
        if self.rules.is_some_and(|rules| rules != game.rules()) {
            self.table.clear();
        }
        self.rules = Some(game.rules());
        let (position, budget) = (Position::new(game), budget.clone());
        let mut tree =
            Tree { position, attacker, width: Width::Likely, budget, table: &mut self.table };
        tree.recall();
        let moves = tree.known_length();
        // A win that is under way keeps its proof, however much room that takes.
        if moves.is_none() && tree.table.is_crowded() {
            tree.table.clear();
        }
        Inquiry { tree, moves, is_shortest: false }
    }
}

impl<'a> Inquiry<'a> {
    /// Looks for a VCF, and returns whether any win is known.
    pub(in crate::computer) fn find_vcf(&mut self, budget: Allowance<'a>) -> bool {
        self.tree.budget = budget;
        self.moves.is_some() || self.wins_within(UNLIMITED, Width::Fours) == Ok(true)
    }

    /// Looks for a win, and returns whether there is one.
    pub(in crate::computer) fn find(&mut self, budget: Allowance<'a>) -> bool {
        self.tree.budget = budget;
        if self.moves.is_none()
            && self.wins_within(UNLIMITED, Width::Likely) == Ok(false)
            && self.has_few_squares()
        {
            _ = self.wins_within(UNLIMITED, Width::All);
        }
        self.moves.is_some()
    }

    /// Looks among the likely moves and gives up once a win looks too hard for so many `nodes`.
    pub(in crate::computer) fn find_if_in_reach(&mut self, nodes: f64, budget: Allowance<'a>) {
        (self.tree.budget, self.tree.width) = (budget, Width::Likely);
        let window = Window { high: (REACH * nodes.sqrt()) as Cost, ..Window::ALL };
        _ = self.tree.search(UNLIMITED, window);
        self.moves = self.tree.known_length();
    }

    /// Proves a win that another search has seen. If the attacker is to move, it may be known to start on `first`.
    pub(in crate::computer) fn confirm(&mut self, first: Option<Square>, budget: Allowance<'a>) {
        self.tree.budget = budget.share(0.5);
        if self.moves.is_none()
            && let Some(cell) = first.and_then(|square| self.tree.position.cell(square))
            && let Some(moves) = self.wins_after(Some(cell))
        {
            self.tree.add_win(cell, moves.saturating_add(1));
            self.moves = self.tree.known_length();
        }
        self.find(budget);
    }

    /// Looks for ever quicker wins.
    pub(in crate::computer) fn shorten(&mut self, budget: Allowance<'a>) {
        self.tree.budget = budget;
        while let Some(limit) = self.moves.filter(|_| !self.is_shortest).map(|moves| moves - 1) {
            let may_be_ruled_out = limit <= LONGEST_TO_RULE_OUT || self.has_few_squares();
            match self.wins_within(limit, Width::Likely) {
                Ok(true) => {}
                Ok(false) if may_be_ruled_out => match self.wins_within(limit, Width::All) {
                    Ok(wins) => self.is_shortest = !wins,
                    Err(Spent) => return,
                },
                Ok(false) | Err(Spent) => return,
            }
        }
    }

    /// The win that has been found, with its line. The score is for the player to move.
    pub(in crate::computer) fn proof(&mut self, resistance: Resistance) -> Option<SearchInfo> {
        let moves = self.moves?;
        let line = self.tree.line(moves, resistance);
        let line = Vec::from_iter(line.into_iter().map(|cell| self.tree.position.square(cell)));
        let plies = 2 * u16::from(moves);
        Some(SearchInfo {
            best: *line.first()?,
            depth: line.len().try_into().unwrap_or(u8::MAX),
            line,
            score: if self.tree.is_attacking() {
                Score::Win(plies - 1)
            } else {
                Score::Loss(plies)
            },
            is_exact: self.is_shortest || moves <= PLAIN,
            nodes: self.tree.budget.nodes(),
        })
    }

    /// Whether the attacker would win if the player to move passed.
    pub(in crate::computer) fn wins_after_a_pass(&mut self, budget: Allowance<'a>) -> bool {
        self.tree.budget = budget;
        self.wins_after(None).is_some()
    }

    /// Those of `squares` after which the attacker is proved to win, each with the most plies that it takes.
    pub(in crate::computer) fn prove_squares(
        &mut self,
        squares: &[Square],
        budget: Allowance<'a>,
    ) -> Vec<(Finding, u16)> {
        self.tree.budget = budget.clone();
        let (mut open, mut findings) = (squares.to_vec(), Vec::new());
        if let Some((moves, zone)) = self.threat() {
            let position = &self.tree.position;
            let is_far = |square: &mut Square| {
                position.cell(*square).is_some_and(|cell| !zone.contains(cell))
            };
            findings.extend(open.extract_if(.., is_far).map(|square| self.finding(square, moves)));
        }
        // Most are quick, so in a second round the hard ones share what those have left.
        for _ in 0..2 {
            let mut waiting = open.len();
            open.retain(|&square| {
                self.tree.budget = budget.share(1.0 / waiting as f64);
                waiting -= 1;
                let moves = self.wins_after(self.tree.position.cell(square));
                findings.extend(moves.map(|moves| self.finding(square, moves)));
                moves.is_none()
            });
        }
        findings
    }

    /// The length and the zone of the win that the attacker is known to have if the defender passes.
    fn threat(&mut self) -> Option<(u8, CellSet)> {
        if self.tree.is_attacking() {
            return None;
        }
        let moves = self.tree.after(None, |tree| tree.known_length())?;
        Some((moves, self.tree.zone(moves).ok()?))
    }

    /// In how many more moves the attacker wins after a move on `cell`, or after a pass.
    fn wins_after(&mut self, cell: Option<Cell>) -> Option<u8> {
        self.tree.width = Width::Likely;
        self.tree.after(cell, |tree| {
            if let Some(cell) = cell.filter(|_| tree.is_attacking()) {
                let after_a_pass = tree.position.key(cell, tree.attacker.opponent());
                _ = tree.replay_attack(after_a_pass, UNLIMITED);
            }
            _ = tree.search(UNLIMITED, Window::ALL);
            tree.known_length()
        })
    }

    fn finding(&self, square: Square, moves: u8) -> (Finding, u16) {
        let is_win = self.tree.is_attacking();
        let verdict = if is_win { Verdict::Win } else { Verdict::Loss };
        let plies = 2 * u16::from(moves) + u16::from(is_win);
        (
            Finding { square, verdict: Some(verdict), plies: (moves <= PLAIN).then_some(plies) },
            plies,
        )
    }

    fn wins_within(&mut self, limit: u8, width: Width) -> Result<bool, Spent> {
        self.tree.width = width;
        self.tree.search(limit, Window::ALL)?;
        self.moves = self.tree.known_length();
        Ok(self.moves.is_some_and(|moves| moves <= limit))
    }

    fn has_few_squares(&self) -> bool {
        self.tree.position.empty().len() <= FEW_SQUARES
    }
}
