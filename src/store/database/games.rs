//! The game on the board: saving a move or its end, finding it again, and deleting it.

use jiff::ZonedDateTime;
use rusqlite::Connection;

use super::{Database, RenamesSeen, Result, renames, rows};
use crate::game::Game;
use crate::session::{PastGame, Session};

pub(in crate::store) enum Saved {
    Done,
    /// Nothing was saved, because another window has played on. This is the game as it stands.
    Overtaken(Box<Session>),
}

impl Database {
    /// Saves a move, or the end of the game. `base` is the game as this window last found or left it,
    /// and it has followed the renames that it has `seen`.
    pub(in crate::store) fn save_game(
        &self,
        session: &Session,
        time: &ZonedDateTime,
        base: Option<&Game>,
        seen: RenamesSeen,
    ) -> Result<Saved> {
        self.write(|connection| {
            if let Some(stored) = find(connection, session.game_id)? {
                let is_changed = base.is_some_and(|base| base != stored.game());
                if stored.game().outcome().is_some()
                    || is_changed && stored.game() != session.game()
                {
                    return Ok(Saved::Overtaken(Box::new(stored)));
                }
            }
            let mut session = session.clone();
            for rename in renames::after(connection, seen)? {
                rename.apply(&mut session);
            }
            rows::put_game(connection, &PastGame::new(&session, time), time.timestamp())?;
            rows::put_series(connection, &session)?;
            if session.played().is_some() {
                rows::mark_uncounted(connection, session.game_id)?;
            }
            Ok(Saved::Done)
        })
    }

    /// Deletes a game, unless it has ended.
    pub(in crate::store) fn delete_game(&self, id: u64) -> Result<()> {
        self.write(|connection| {
            connection
                .execute("DELETE FROM games WHERE id = ? AND result IS NULL", [id.cast_signed()])?;
            Ok(())
        })
    }

    pub(in crate::store) fn session(&self, id: u64) -> Result<Option<Session>> {
        self.read(|connection| find(connection, id))
    }
}

fn find(connection: &Connection, id: u64) -> Result<Option<Session>> {
    Ok(rows::select(connection, "id = ?", [id.cast_signed()], rows::session)?.pop())
}
