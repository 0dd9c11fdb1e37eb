//! `games.csv`, the history. It has one game to a line, so a damaged line costs no other.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::io::{Cursor, SeekFrom};
use std::path::{Path, PathBuf};

use csv::{Position, Reader, StringRecord};
use jiff::Timestamp;
use rusqlite::Connection;

use super::ImportError;
use super::columns::Columns;
use crate::computer::Level;
use crate::disk::{self, MIB};
use crate::game::{ByMark, First, Mark, Rules};
use crate::message::{Message, Problems};
use crate::scores::{Name, Players};
use crate::session::{CSV_COLUMNS, PastGame, Session, ending};
use crate::store::database;
use crate::text;

/// No release let the file grow past this.
const LIMIT: u64 = 64 * MIB;

/// Why a line is no game.
type Damage = Box<dyn Error>;

pub(super) fn import(connection: &Connection, path: &Path) -> Result<Vec<Message>, ImportError> {
    let bytes = disk::read(path, LIMIT).map_err(anyhow::Error::new)?.unwrap_or_default();
    let (text, encoding_error) = text::decode(&bytes);
    if let Some(error) = encoding_error {
        return Err(anyhow::Error::new(error).into());
    }
    let columns = Columns::of(&text).map_err(anyhow::Error::new)?;
    let (mut parser, mut games) = (Parser::new(&columns), SeenGames::default());
    let mut problems = Problems::default();
    for (number, line) in columns.lines(&text) {
        match parser.game(line) {
            Ok((past, id)) => games.add(connection, past, id)?,
            Err(damage) => problems.leave_out(number, line, text::start(&damage.to_string(), 120)),
        }
    }
    let mut messages = Vec::from_iter(columns.notes().map(|note| Message::note(note).about(path)));
    if let Some(left_out) = problems.message(path, "cannot be read") {
        let advice =
            "the other games are imported. The file is not read again, so keep it for those lines";
        messages.extend([left_out, Message::note(advice).about(path)]);
    }
    Ok(messages)
}

/// What the lines so far have had.
#[derive(Default)]
struct SeenGames {
    /// The names and the moves of the game that has each id.
    ids: HashMap<u64, (ByMark<Name>, String)>,
    time: Timestamp,
}

impl SeenGames {
    /// Imports `past`, unless an earlier line had it.
    fn add(
        &mut self,
        connection: &Connection,
        mut past: PastGame,
        id: Option<u64>,
    ) -> database::Result<()> {
        let contents = (past.names.clone(), past.game.move_text());
        match id.map(|id| self.ids.entry(id)) {
            Some(Entry::Occupied(earlier)) if *earlier.get() == contents => return Ok(()),
            Some(Entry::Vacant(entry)) => {
                past.id = *entry.key();
                entry.insert(contents);
            }
            // A row that was copied and then changed by hand is another game.
            Some(Entry::Occupied(_)) | None => {}
        }
        // A time that a spreadsheet has rewritten keeps its place in the file's order.
        self.time = past.when.parse().unwrap_or(self.time);
        database::rows::put_game(connection, &past, self.time)
    }
}

struct Parser<'a> {
    columns: &'a Columns,
    reader: Reader<Cursor<&'a str>>,
    cells: StringRecord,
}

impl<'a> Parser<'a> {
    fn new(columns: &'a Columns) -> Self {
        let reader = Columns::reader(columns.delimiter).from_reader(Cursor::new(""));
        Self { columns, reader, cells: StringRecord::new() }
    }

    /// The cell of each of our columns that the file has.
    fn split(&mut self, line: &'a str) -> Result<[Option<&str>; CSV_COLUMNS.len()], Damage> {
        // Each line starts the reader afresh, so that a quote left open cannot swallow the next.
        *self.reader.get_mut() = Cursor::new(line);
        self.reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        self.reader.read_record(&mut self.cells)?;
        let (cells, Columns { places, count, .. }) = (&self.cells, self.columns);
        if places.iter().flatten().any(|&place| place >= cells.len())
            || cells.iter().skip(*count).any(|cell| !cell.trim().is_empty())
        {
            return Err("it does not have one cell for each column".into());
        }
        Ok(places.map(|place| Some(cells.get(place?)?.trim())))
    }

    /// The game under a new id, and the id that the line gives it.
    fn game(&mut self, line: &'a str) -> Result<(PastGame, Option<u64>), Damage> {
        let [when, x, o, level, size, win, first, starter, moves, result, scores, id] =
            self.split(line)?;
        let rules = Rules::new(length(size)?, length(win)?)?;
        let mut game =
            ending::replay(rules, starter.unwrap_or_default(), moves.unwrap_or_default())?;
        ending::restore(&mut game, result)?;

        let name = |cell: Option<&str>, mark| match cell {
            Some(cell) => cell.strip_prefix('\'').unwrap_or(cell).parse(),
            None => Ok(Players::default_name(mark)),
        };
        let level = level.filter(|level| !level.is_empty());
        let first = first.map(|word| text::one_of(&First::ALL, word)).transpose()?;
        let past = PastGame {
            id: Session::new_id(),
            when: when.unwrap_or_default().into(),
            names: ByMark { x: name(x, Mark::X)?, o: name(o, Mark::O)? },
            computer: level.map(|word| text::one_of(&Level::ALL, word)).transpose()?,
            first: first.unwrap_or_default(),
            game,
            scores: scores.filter(|path| !path.is_empty()).map(PathBuf::from),
        };
        Ok((past, id.and_then(|id| u64::from_str_radix(id.strip_prefix('g')?, 16).ok())))
    }
}

/// A spreadsheet may have made `3.0` or `3,00` of a 3.
fn length(cell: Option<&str>) -> Result<u8, String> {
    let cell = cell.unwrap_or_default();
    let whole = cell.trim_end_matches('0').strip_suffix(['.', ',']).unwrap_or(cell);
    Rules::parse_length(whole).map_err(|cause| format!("the size or line: {cause}"))
}
