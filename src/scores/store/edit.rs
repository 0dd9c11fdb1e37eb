//! The score keeper's changes, which reach every player and have a save's guarantees.

use std::path::Path;
use std::time::Duration;

use super::load;
use super::save::Save;
use crate::scores::{Name, Table};

const PATIENCE: Duration = Duration::from_secs(5);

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

    /// Says what it did, or `None` if there is no such player.
    fn apply(&self, table: &mut Table) -> Option<String> {
        let row = table.get(self.name())?.clone();
        let (name, had) = (&row.name, wins(row.wins));
        Some(match self {
            Self::Rename { old, new } => match table.get(new).filter(|_| old != new).cloned() {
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

/// Makes `edit` and says what it did. With no such player it gives `None`, and touches nothing.
pub(crate) fn edit(
    path: &Path,
    edit: &Edit,
    notes: &mut Vec<String>,
) -> anyhow::Result<Option<String>> {
    let standings = load(path)?;
    if standings.table.get(edit.name()).is_none() {
        notes.extend(standings.warnings);
        return Ok(None);
    }
    drop(standings);
    let save = Save::begin(path, PATIENCE)?;
    let mut table = save.table().clone();
    let Some(done) = edit.apply(&mut table) else { return Ok(None) };
    save.back_up(notes)?;
    save.write_top(&table)?;
    save.write_rest(&table)?;
    Ok(Some(done))
}

/// Archives everyone under `date`, leaves an empty table, and says what it did.
pub(crate) fn reset(path: &Path, date: &str, notes: &mut Vec<String>) -> anyhow::Result<String> {
    let save = Save::begin(path, PATIENCE)?;
    let count = save.table().rows().len();
    if count == 0 {
        return Ok(format!("There are no scores to archive in {}.", path.display()));
    }
    save.back_up(notes)?;
    let (players, archive) = (crate::text::count(count, "player"), save.archive(date)?);
    Ok(format!("Archived {players} in {}. The table is now empty.", archive.display()))
}

fn wins(count: u64) -> String {
    crate::text::count(count, "win")
}
