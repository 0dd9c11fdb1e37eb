//! What the score keeper's commands do to a table.

use super::{Name, Row, Table};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Merges the two if the new name has a row already.
    Rename {
        old: Name,
        new: Name,
    },
    /// Gives a row to a player who has none.
    Add {
        name: Name,
        wins: u64,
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
        let (Self::Rename { old: name, .. }
        | Self::Add { name, .. }
        | Self::Set { name, .. }
        | Self::Remove { name }) = self;
        name
    }

    pub(super) fn applies_to(&self, table: &Table) -> bool {
        let has_row = table.get(self.name()).is_some();
        if matches!(self, Self::Add { .. }) { !has_row } else { has_row }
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

    /// Says what it did, or gives `None` if it does not [apply](Self::applies_to).
    pub(super) fn apply(&self, table: &mut Table) -> Option<String> {
        let row = table.get(self.name()).cloned();
        Some(match (self, row) {
            (Self::Add { name, wins: count }, None) => {
                table.add(Row { name: name.clone(), wins: *count });
                format!("Added {name}, with {}.", wins(*count))
            }
            (Self::Add { .. }, Some(_)) | (_, None) => return None,
            (Self::Rename { old, new }, Some(row)) => {
                let (name, had) = (&row.name, wins(row.wins));
                match self.merges_into(table).cloned() {
                    Some(other) => {
                        let sum = row.wins.saturating_add(other.wins);
                        table.remove(old);
                        table.change(new, |row| row.wins = sum);
                        let (kept, sum) = (other.name, wins(sum));
                        format!("Merged {name} ({had}) into {kept}, who now has {sum}.")
                    }
                    None => {
                        table.change(old, |row| row.name = new.clone());
                        format!("Renamed {name} ({had}) to {new}.")
                    }
                }
            }
            (&Self::Set { wins: count, .. }, Some(row)) => {
                table.change(&row.name, |row| row.wins = count);
                format!("{} now has {}, and had {}.", row.name, wins(count), row.wins)
            }
            (Self::Remove { .. }, Some(row)) => {
                table.remove(&row.name);
                format!("Removed {}, who had {}.", row.name, wins(row.wins))
            }
        })
    }
}

fn wins(count: u64) -> String {
    crate::text::count(count, "win")
}
