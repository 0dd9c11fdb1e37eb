//! What the score keeper's commands do to a table.

use super::{Name, Row, Table};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Merges the two if the new name has a row already.
    Rename {
        old: Name,
        new: Name,
    },
    Set {
        name: Name,
        wins: u64,
    },
    Remove {
        name: Name,
    },
}

impl Edit {
    /// The player whom it changes.
    pub(crate) fn name(&self) -> &Name {
        let (Self::Rename { old: name, .. } | Self::Set { name, .. } | Self::Remove { name }) =
            self;
        name
    }

    /// Whether it makes one row of two.
    pub(super) fn merges(&self, table: &Table) -> bool {
        self.merges_into(table).is_some()
    }

    fn merges_into<'a>(&self, table: &'a Table) -> Option<&'a Row> {
        match self {
            Self::Rename { old, new } if old != new => table.get(new),
            _ => None,
        }
    }

    /// Says what it did, or `None` if there is no such player.
    pub(super) fn apply(&self, table: &mut Table) -> Option<String> {
        let row = table.get(self.name())?.clone();
        let (name, had) = (&row.name, wins(row.wins));
        Some(match self {
            Self::Rename { old, new } => match self.merges_into(table).cloned() {
                Some(other) => {
                    let sum = row.wins.saturating_add(other.wins);
                    table.remove(old);
                    table.change(new, |row| row.wins = sum);
                    format!("Merged {name} ({had}) into {}, who now has {}.", other.name, wins(sum))
                }
                None => {
                    table.change(old, |row| row.name = new.clone());
                    format!("Renamed {name} ({had}) to {new}.")
                }
            },
            &Self::Set { wins: count, .. } => {
                table.change(name, |row| row.wins = count);
                format!("{name} now has {}, and had {}.", wins(count), row.wins)
            }
            Self::Remove { .. } => {
                table.remove(name);
                format!("Removed {name}, who had {had}.")
            }
        })
    }
}

fn wins(count: u64) -> String {
    crate::text::count(count, "win")
}
