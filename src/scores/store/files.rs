//! The score file and its companion as they are found on disk, read as one table.

use std::io;
use std::path::{Path, PathBuf};

use crate::disk::{self, MIB};
use crate::scores::format::companion::{self, Companion};
use crate::scores::format::sheet::{self, Sheet};
use crate::scores::format::write;
use crate::scores::{Name, Row, Table, names};
use crate::text;

pub(super) const LIMIT: u64 = MIB;
/// Room for all the rows of the largest score file, even once they are recoded and quoted.
pub(super) const COMPANION_LIMIT: u64 = 16 * MIB;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", path.display())]
pub(crate) struct StoreError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

pub(super) fn cannot(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |cause| StoreError { action, path: path.to_owned(), cause }
}

/// What there is to show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standings {
    pub table: Table,
    /// What was left out or assumed.
    pub warnings: Vec<String>,
    /// There is a file, and not one row of it could be read.
    pub is_unreadable: bool,
}

/// Reads the scores. It takes no lock and writes nothing.
pub(crate) fn load(path: &Path) -> Result<Standings, StoreError> {
    let path = disk::follow_links(path);
    let mut files = Files::read(&path)?;
    // A save between the two reads could hide a player who has just moved from one file to the other.
    if files.top.bytes != read(&path, LIMIT)? {
        files = Files::read(&path)?;
    }
    let is_unreadable = files.table.rows().is_empty() && !files.warnings.is_empty();
    Ok(Standings { table: files.table, warnings: files.warnings, is_unreadable })
}

/// One file as it was found.
pub(super) struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    fn read(path: PathBuf, limit: u64) -> Result<Self, StoreError> {
        Ok(Self { bytes: read(&path, limit)?, path })
    }
}

/// The score file and its companion.
pub(super) struct Files {
    pub top: Source,
    pub rest: Source,
    /// The rows of the score file itself.
    pub inside: Vec<Row>,
    /// Everyone. For a name in both files, the score file's figure stands.
    pub table: Table,
    pub warnings: Vec<String>,
    /// The companion was written for a top ten of which the score file has nobody.
    pub rest_is_stale: bool,
    /// It counts, and is not as we would write it.
    rest_is_foreign: bool,
}

impl Files {
    pub(super) fn read(path: &Path) -> Result<Self, StoreError> {
        let top = Source::read(path.to_owned(), LIMIT)?;
        let (text, assumption) = text::decode(&top.bytes);
        let Sheet { rows: inside, mut problems } = sheet::read(&text);
        assumption.into_iter().for_each(|note| problems.add_note(note));
        let mut warnings: Vec<_> = problems.messages(path).collect();

        let rest = Source::read(disk::beside(path, "rest"), COMPANION_LIMIT)?;
        let Companion { noted, rest: Sheet { mut rows, problems }, namesakes, is_ours } =
            companion::read(&String::from_utf8_lossy(&rest.bytes));
        warnings.extend(problems.messages(&rest.path));
        let known = names(&inside);
        let rest_is_stale = !rest.bytes.is_empty() && names(&noted).is_disjoint(&known);
        rows.retain(|row| !rest_is_stale && !known.contains(&row.name));
        rows.splice(..0, inside.iter().cloned());
        let mut table = Table::ranked(rows);
        for namesake in namesakes.iter().filter(|row| known.contains(&row.name)) {
            table.change(&namesake.name, |row| row.wins = row.wins.saturating_add(namesake.wins));
        }

        let promoted = table.top().iter().filter(|row| !known.contains(&row.name));
        warnings.extend(promotion(promoted.map(|row| &row.name).collect(), &rest.path));
        let rest_is_foreign = !is_ours && !rest_is_stale && !rest.bytes.is_empty();
        Ok(Self { top, rest, inside, table, warnings, rest_is_stale, rest_is_foreign })
    }

    /// Those files that differ from our own form in more than white space, line ends or order.
    pub(super) fn foreign(&self) -> impl Iterator<Item = &Source> {
        let top = (!is_alike(&self.top.bytes, &write::rows(&self.inside))).then_some(&self.top);
        top.into_iter().chain(self.rest_is_foreign.then_some(&self.rest))
    }
}

fn is_alike(found: &[u8], ours: &str) -> bool {
    let lines = |text: &str| {
        let lines =
            text.split(['\r', '\n']).map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        lines.sort_unstable();
        lines
    };
    str::from_utf8(found).is_ok_and(|found| lines(found) == lines(ours))
}

/// Whoever edits the score file by hand may not know that there is another.
fn promotion(promoted: Vec<&Name>, companion: &Path) -> Option<String> {
    let who = match promoted.as_slice() {
        [] => return None,
        [only] => format!("{only} has"),
        [first, others @ ..] => format!("{first} and {} more have", others.len()),
    };
    Some(format!(
        "{who} moved into the top ten from {}; to edit every player, use \
         `tictactoe scores rename`, `set`, `remove` or `reset`",
        companion.display()
    ))
}

/// A missing file is an empty one.
fn read(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    disk::read(path, limit).map(Option::unwrap_or_default).map_err(cannot("read", path))
}
