//! A finished game, and the files that do not have it yet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::session::Session;

/// A file that a finished game goes to. The win comes first, so that no other trouble is in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Destination {
    Scores,
    History,
    /// The saved series, which moves on to its next game.
    Series,
}

#[derive(Clone, Debug)]
pub(super) struct Owed {
    /// Its game has ended.
    pub session: Session,
    /// When that was, as the history writes it.
    pub when: String,
    /// The id of the saved game at that time. If another is saved since, the series has moved on.
    pub replaces: Option<u64>,
    pub to: BTreeSet<Destination>,
}

impl Owed {
    pub(super) fn id(&self) -> u64 {
        self.session.game_id
    }
}

/// The game with this id is no longer owed to this file.
pub(super) type Receipt = (u64, Destination);

/// Takes `receipts` off what is `owed`, and drops the games that every file has.
pub(super) fn strike_off(owed: &mut Vec<Owed>, receipts: &[Receipt]) {
    for game in owed.iter_mut() {
        let id = game.id();
        game.to.retain(|&destination| !receipts.contains(&(id, destination)));
    }
    owed.retain(|game| !game.to.is_empty());
}

/// Adds those of `more` that are not `owed` already, as they are if two windows finish one game.
pub(super) fn join(owed: &mut Vec<Owed>, more: &[Owed]) {
    for game in more {
        if owed.iter().all(|known| known.id() != game.id()) {
            owed.push(game.clone());
        }
    }
}
