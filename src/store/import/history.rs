//! `games.csv`, the history. It has one game to a line, so a damaged line costs no other.

use std::collections::HashMap;
use std::error::Error;
use std::io::{Cursor, SeekFrom};
use std::path::{Path, PathBuf};

use csv::{Position, Reader, StringRecord};
use jiff::Timestamp;
use rusqlite::Connection;

use super::columns::Columns;
use super::{ImportError, imported};
use crate::computer::Level;
use crate::disk::{self, MIB};
use crate::game::{ByMark, First, Mark, Rules};
use crate::message::{Message, Problems};
use crate::scores::Players;
use crate::session::{CSV_COLUMNS, PastGame, Session, ending};
use crate::store::database;
use crate::text;

/// No release let the file grow past this.
const LIMIT: u64 = 64 * MIB;

/// Why a line is no game.
type Damage = Box<dyn Error>;

pub(super) fn import(connection: &Connection, path: &Path) -> Result<Vec<String>, ImportError> {
    let bytes = disk::read(path, LIMIT).map_err(anyhow::Error::new)?.unwrap_or_default();
    let (text, encoding_error) = text::decode(&bytes);
    let columns = Columns::of(&text).map_err(anyhow::Error::new)?;
    let (mut parser, mut games) = (Parser::new(&columns), SeenGames::default());
    let mut problems = Problems::default();
    for (number, line) in columns.lines(&text) {
        match parser.game(line) {
            Ok((past, id)) => games.add(connection, past, id)?,
            Err(damage) => problems.leave_out(number, line, text::start(&damage.to_string(), 120)),
        }
    }
    let notes = columns.notes().chain(encoding_error.map(|error| error.to_string()));
    let mut messages = Vec::from_iter(notes.map(|note| Message::note(note).about(path)));
    if let Some(left_out) = problems.message(path, "cannot be read") {
        let advice =
            "the other games are imported. Mend the file, or move it away to do without the rest";
        messages.extend([left_out, Message::note(advice).about(path)]);
    }
    Ok(messages.iter().flat_map(Message::lines).collect())
}

/// What the lines so far have had.
#[derive(Default)]
struct SeenGames {
    /// The fingerprint of the game that has each id.
    ids: HashMap<u64, u64>,
    /// How often each fingerprint has come.
    repeats: HashMap<u64, usize>,
    time: Timestamp,
}

impl SeenGames {
    /// Imports `past`, unless an earlier line or an earlier import had it.
    fn add(
        &mut self,
        connection: &Connection,
        mut past: PastGame,
        id: Option<u64>,
    ) -> database::Result<()> {
        let PastGame { names, game, .. } = &past;
        let (rules, moves) = (game.rules(), game.move_text());
        let contents = format!(
            "{}\n{}\n{} {} {} {moves}",
            names.x,
            names.o,
            rules.size(),
            rules.win(),
            game.starter()
        );
        let fingerprint = imported::fingerprint(&contents);
        let id = match id.map(|id| (id, self.ids.get(&id))) {
            Some((_, Some(&earlier))) if earlier == fingerprint => return Ok(()),
            Some((id, None)) if !imported::is_other_game(connection, id, &moves)? => Some(id),
            // A row that was copied and then changed by hand is another game.
            _ => None,
        };
        self.ids.extend(id.map(|id| (id, fingerprint)));
        // A time that a spreadsheet has rewritten keeps its place in the file's order.
        self.time = past.when.parse().unwrap_or(self.time);

        // Without an id, a game is known as, say, the third of Ann against Bob with these moves.
        let repeats = self.repeats.entry(fingerprint).or_default();
        *repeats += 1;
        let is_new = imported::add_game(connection, &format!("{contents} {repeats}"))?;
        if id.is_some() || is_new {
            past.id = id.unwrap_or(past.id);
            imported::put_game(connection, past, self.time)?;
        }
        Ok(())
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
