//! What the score keeper's edits do to a table.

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
    /// Takes back an edit, if the table is still as that left it.
    Restore {
        before: Table,
        after: Table,
    },
}

impl Edit {
    pub(super) fn applies_to(&self, table: &Table) -> bool {
        match self {
            Self::Add { name, .. } => table.get(name).is_none(),
            Self::Rename { old: name, .. } | Self::Set { name, .. } | Self::Remove { name } => {
                table.get(name).is_some()
            }
            Self::Restore { after, .. } => table == after,
        }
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
    pub(crate) fn apply(&self, table: &mut Table) -> Option<String> {
        if !self.applies_to(table) {
            return None;
        }
        Some(match self {
            Self::Add { name, wins: count } => {
                table.add(Row { name: name.clone(), wins: *count });
                format!("Added {name}, with {}.", wins(*count))
            }
            Self::Rename { old, new } => {
                let row = table.get(old)?.clone();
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
            Self::Set { name, wins: count } => {
                let row = table.get(name)?.clone();
                table.change(name, |row| row.wins = *count);
                format!("{} now has {}, and had {}.", row.name, wins(*count), row.wins)
            }
            Self::Remove { name } => {
                let row = table.get(name)?.clone();
                table.remove(name);
                format!("Removed {}, who had {}.", row.name, wins(row.wins))
            }
            Self::Restore { before, .. } => {
                table.clone_from(before);
                "The table is as it was.".to_owned()
            }
        })
    }
}

fn wins(count: u64) -> String {
    crate::text::count(count, "win")
}
