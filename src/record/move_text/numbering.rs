//! The numbers in move text. A record has none, or one for each move, or one for each pair of moves.

#[derive(Default)]
pub(super) struct Numbering {
    /// The last number, or 0 before the first.
    last: usize,
    /// The turns since that number, or since the start.
    turns: usize,
    /// How many turns share a number, once the second number has shown it.
    group: Option<usize>,
}

const PAIR: usize = 2;

impl Numbering {
    /// Takes the next `number`, and returns whether it belongs here.
    pub(super) fn take_number(&mut self, number: usize) -> bool {
        let is_due = match self.last {
            0 => self.turns == 0,
            _ => self.turns > 0 && *self.group.get_or_insert(self.turns) == self.turns,
        };
        let is_next = number == self.last + 1;
        (self.last, self.turns) = (number, 0);
        is_due && is_next
    }

    /// Whether `1...` belongs here, which repeats the `number` for the second move of a pair.
    pub(super) fn is_half_way(&self, number: usize) -> bool {
        number == self.last && self.turns == 1
    }

    /// Takes the next turn, and returns whether it has the number that it needs.
    pub(super) fn take_turn(&mut self) -> bool {
        self.turns += 1;
        self.last == 0 || self.turns <= self.group.unwrap_or(PAIR)
    }

    pub(super) fn is_used(&self) -> bool {
        self.last > 0
    }
}
