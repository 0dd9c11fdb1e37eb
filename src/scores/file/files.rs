//! The score file and its companion as they are found on disk, read as one table.

use std::path::{Path, PathBuf};

use super::commit::Sidecar;
use super::error::{ScoreFileError, cannot};
use crate::disk::{self, MIB};
use crate::message::Message;
use crate::scores::format::companion::{self, Companion};
use crate::scores::format::sheet::{self, Sheet};
use crate::scores::format::write;
use crate::scores::{Name, Played, Table, names};
use crate::text::{self, EncodingError};

pub(super) const LIMIT: u64 = MIB;
/// Room for all the rows of the largest score file, even once they are recoded and quoted.
pub(super) const COMPANION_LIMIT: u64 = 16 * MIB;

/// What there is to show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standings {
    pub table: Table,
    /// What was left out or assumed.
    pub warnings: Vec<Message>,
    /// There is a file, and not one row of it could be read.
    pub is_unreadable: bool,
}

/// Reads the scores. It takes no lock and writes nothing.
pub(crate) fn load(path: &Path) -> Result<Standings, ScoreFileError> {
    let (link, path) = (path, disk::follow_links(path));
    // The first save makes the file that a link leads to, but not if its folder is missing too.
    if path.parent().is_some_and(|folder| !folder.exists()) {
        disk::size(link).map_err(cannot("read", link))?;
    }
    let mut files = Files::read(&path)?;
    // A save between the two reads could hide a player who has just moved from one file to the other.
    if files.top.bytes != read_top(&path)? {
        files = Files::read(&path)?;
    }
    let is_unreadable = files.table.rows().is_empty() && !files.warnings.is_empty();
    Ok(Standings { table: files.table, warnings: files.warnings, is_unreadable })
}

/// The scores as they will be once the `waiting` games are in them. A failure becomes a warning.
pub(crate) fn load_with(path: &Path, waiting: &[Played]) -> Standings {
    let mut standings = load(path).unwrap_or_else(|error| Standings {
        warnings: vec![error.message()],
        is_unreadable: true,
        ..Standings::default()
    });
    for played in waiting {
        standings.table.record(played);
    }
    standings
}

/// One file as it was found.
pub(super) struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// It differs from our own form in more than white space, line ends or order.
    pub is_foreign: bool,
    pub encoding_error: Option<EncodingError>,
}

/// The score file and its companion.
pub(super) struct Files {
    pub top: Source,
    pub rest: Source,
    /// Everyone. For a name in both files, the score file's figure stands.
    pub table: Table,
    pub doubted: Vec<Name>,
    /// The lines of the score file that a save puts below the table.
    pub unread: Vec<String>,
    pub warnings: Vec<Message>,
    /// The companion is from an earlier season: the score file has nobody of its top ten, or no wins.
    pub rest_is_stale: bool,
}

impl Files {
    pub(super) fn read(path: &Path) -> Result<Self, ScoreFileError> {
        let bytes = read_top(path)?;
        let (text, encoding_error) = text::decode(&bytes);
        let sheet = sheet::read(&text);
        let mut warnings =
            Vec::from_iter(encoding_error.map(|error| Message::note(error).about(path)));
        warnings.extend(sheet.warnings(path));
        let Sheet { rows: inside, doubted, mut unread, .. } = sheet;
        if inside.is_empty() {
            // This is no score file at all, so it goes to a backup as a whole.
            unread.clear();
        }
        let is_foreign = !is_alike(
            &bytes,
            &write::with_unread(write::rows_doubting(&inside, &doubted), &inside, &unread),
        );
        let top = Source { path: path.to_owned(), bytes, is_foreign, encoding_error };

        let bytes = Sidecar::Companion.read(path, COMPANION_LIMIT)?;
        let (text, encoding_error) = text::decode(&bytes);
        let Companion { noted, had_wins, rest: sheet, namesakes, is_ours, damage } =
            companion::read(&text);
        let path = Sidecar::Companion.path(path);
        warnings.extend(encoding_error.map(|error| Message::note(error).about(&path)));
        warnings.extend(damage.map(|error| Message::note(error).about(&path)));
        warnings.extend(sheet.warnings(&path));
        let (rest, mut rows) =
            (Source { path, bytes, is_foreign: !is_ours, encoding_error }, sheet.rows);

        let known = names(&inside);
        let is_zeroed = had_wins && inside.iter().all(|row| row.wins == 0);
        let has_others = !noted.iter().any(|name| known.contains(name));
        let rest_is_stale = !rest.bytes.is_empty() && (is_zeroed || has_others);
        rows.retain(|row| !rest_is_stale && !known.contains(&row.name));
        rows.splice(..0, inside.iter().cloned());
        let mut table = Table::ranked(rows);
        for namesake in namesakes.iter().filter(|row| known.contains(&row.name)) {
            table.change(&namesake.name, |row| row.wins = row.wins.saturating_add(namesake.wins));
        }

        let promoted = table.top().iter().filter(|row| !known.contains(&row.name));
        warnings.extend(promotion(promoted.map(|row| &row.name).collect(), &rest.path));
        Ok(Self { top, rest, table, doubted, unread, warnings, rest_is_stale })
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
fn promotion(promoted: Vec<&Name>, companion: &Path) -> Option<Message> {
    let who = match promoted.as_slice() {
        [] => return None,
        [only] => format!("{only} has"),
        [first, others @ ..] => format!("{first} and {} more have", others.len()),
    };
    let text = format!(
        "{who} moved into the top ten from the players below it; to edit every player, use \
         the scoreboard, or `tictactoe scores rename`, `set`, `remove` or `reset`"
    );
    Some(Message::note(text).about(companion))
}

/// A missing file is an empty one.
fn read_top(path: &Path) -> Result<Vec<u8>, ScoreFileError> {
    disk::read(path, LIMIT).map(Option::unwrap_or_default).map_err(cannot("read", path))
}
