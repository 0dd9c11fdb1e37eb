//! Who has played whom in one run, so that a group can take turns and each pair keeps its tally.

use super::Session;
use crate::computer::Level;
use crate::game::{First, Game, Mark, Outcome, Rules, Series};
use crate::scores::{Name, Players, Table};

pub(crate) struct Evening {
    /// Each pair's series as they left it, the pair that left last coming last.
    pub left: Vec<Session>,
    /// Who sat down later. Of two who sat down together, it is O.
    newer: Mark,
    /// Who stays if a player is changed before the next game has begun.
    holder: Mark,
}

impl Default for Evening {
    fn default() -> Self {
        Self { left: Vec::new(), newer: Mark::O, holder: Mark::X }
    }
}

impl Evening {
    /// Notes that `players` take over the board from those of `session`.
    pub(crate) fn change_seats(&mut self, session: &Session, players: &Players) {
        self.newer = match Mark::ALL.map(|mark| session.players.mark_of(players.get(mark))) {
            [None, Some(_)] => Mark::X,
            [Some(old_mark), Some(_)] if old_mark == self.newer => Mark::X,
            _ => Mark::O,
        };
        self.holder = self.newer.opponent();
        if session.has_begun() {
            self.left.retain(|old| !old.is_between(&session.players, session.computer));
            self.left.push(session.clone());
        }
    }

    /// The series of `players`, if they have met in this run, with a new game on the board.
    pub(crate) fn carry_on(
        &self,
        players: &Players,
        computer: Option<Level>,
        rules: Rules,
        first: First,
    ) -> Option<Series> {
        let old = self.left.iter().rfind(|old| old.is_between(players, computer))?;
        let series = old.series.carried_on(rules, first);
        Some(if old.players == *players { series } else { series.with_marks_swapped() })
    }

    /// The winner stays at the board, and after a draw the one who sat down later.
    pub(crate) fn who_stays(&self, game: &Game) -> Mark {
        match game.outcome() {
            Some(Outcome::Win(mark)) => mark,
            Some(Outcome::Draw) => self.newer,
            None => self.holder,
        }
    }

    /// Moves `session` on to its next game, if the current one has ended.
    pub(crate) fn next_game(&mut self, session: &mut Session) {
        self.holder = self.who_stays(session.game());
        session.next_game();
    }

    /// Everyone but the two `playing`: those who have played in this run, whoever has waited longest
    /// first, and then the rest of the `table`.
    pub(crate) fn queue<'a>(&'a self, playing: &Players, table: &'a Table) -> Vec<&'a Name> {
        let mut queue: Vec<&Name> = Vec::new();
        for players in self.left.iter().filter_map(Session::ranked_players) {
            queue.retain(|name| players.mark_of(name).is_none());
            queue.extend(Mark::ALL.map(|mark| players.get(mark)));
        }
        let rest = table.rows().iter().map(|row| &row.name).filter(|name| !queue.contains(name));
        queue.extend(Vec::from_iter(rest));
        queue.retain(|name| playing.mark_of(name).is_none());
        queue
    }
}
