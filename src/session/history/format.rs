//! The text of `games.csv`: one game to a line, so that a damaged line costs no other.

use std::error::Error;
use std::io::{Cursor, SeekFrom};
use std::path::PathBuf;
use std::thread;

use csv::{Position, Reader, StringRecord};

use super::PastGame;
use super::columns::{Columns, MissingColumn, NAMES};
use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Rules, Square};
use crate::report::Problems;
use crate::scores::{Name, Players};
use crate::session::ending;
use crate::text;

const THREADS: usize = 4;
const LINES_FOR_A_THREAD: usize = 10_000;

/// Why a line is no game.
type Damage = Box<dyn Error>;

/// The first line, without its end. The byte-order mark tells a spreadsheet that this is UTF-8.
pub(super) fn header() -> String {
    format!("\u{feff}{}", NAMES.join(","))
}

/// The line for one game, with its end.
pub(super) fn write(past: &PastGame) -> String {
    let PastGame { when, names, computer, first, game, scores, id, .. } = past;
    let cells = [
        when.to_string(),
        as_text(&names.x),
        as_text(&names.o),
        computer.map(|level| level.to_string()).unwrap_or_default(),
        game.rules().size().to_string(),
        game.rules().win().to_string(),
        first.to_string(),
        game.starter().to_string(),
        Vec::from_iter(game.moves().iter().map(Square::to_string)).join(" "),
        ending::word(game).to_owned(),
        scores.as_ref().map(|path| text::printable(&path.to_string_lossy())).unwrap_or_default(),
        id.to_string(),
    ];
    cells.map(quoted).join(",") + "\n"
}

/// The csv crate quotes for one delimiter, and half the world's spreadsheets split at the other.
fn quoted(cell: String) -> String {
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// Puts a `'` before a name that a spreadsheet might turn into a number, a truth value or a date,
/// as a German one does with `Mai 5`.
fn as_text(name: &Name) -> String {
    let name = name.as_str();
    let is_safe = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false", "wahr", "falsch"].iter().any(|word| name.eq_ignore_ascii_case(word));
    if is_safe { name.to_owned() } else { format!("'{name}") }
}

/// The games in the file's order, and what was left out.
pub(super) fn read(text: &str) -> Result<(Vec<PastGame>, Problems), MissingColumn> {
    let columns = &Columns::of(text)?;
    // Every game is replayed to check it, which for a long history is worth sharing between cores.
    let count = columns.lines(text).count();
    let share = count.div_ceil(THREADS).max(LINES_FOR_A_THREAD);
    let read_share = move |start| {
        let (mut parser, mut games, mut problems) =
            (Parser::new(columns), Vec::new(), Problems::default());
        for (number, line) in columns.lines(text).skip(start).take(share) {
            match parser.game(line) {
                Ok(game) => games.push(game),
                Err(damage) => problems.add(number, line, text::start(&damage.to_string(), 120)),
            }
        }
        (games, problems)
    };

    let (mut games, mut problems) = (Vec::new(), Problems::default());
    thread::scope(|scope| {
        let spawn = |start| thread::Builder::new().spawn_scoped(scope, move || read_share(start));
        let workers: Vec<_> =
            (0..count).step_by(share).map(|start| (start, spawn(start))).collect();
        for (start, worker) in workers {
            let found = worker.ok().and_then(|worker| worker.join().ok());
            let (more_games, more_problems) = found.unwrap_or_else(|| read_share(start));
            games.extend(more_games);
            problems.append(more_problems);
        }
    });
    columns.notes().for_each(|note| problems.add_note(note));
    Ok((games, problems))
}

/// `text` in our own form, with `change` made to each game and each damaged line as it is.
pub(super) fn rewrite(
    text: &str,
    mut change: impl FnMut(&mut PastGame),
) -> Result<String, MissingColumn> {
    let columns = Columns::of(text)?;
    let (mut parser, mut ours) = (Parser::new(&columns), header() + "\n");
    for (_, line) in columns.lines(text) {
        match parser.game(line) {
            Ok(mut game) => {
                change(&mut game);
                ours += &write(&game);
            }
            Err(_) => ours.extend([line, "\n"]),
        }
    }
    Ok(ours)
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
    fn split(&mut self, line: &'a str) -> Result<[Option<&str>; NAMES.len()], Damage> {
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

    fn game(&mut self, line: &'a str) -> Result<PastGame, Damage> {
        let [when, x, o, level, size, win, first, starter, moves, result, scores, id] =
            self.split(line)?;
        let rules = Rules::new(length(size)?, length(win)?)?;
        let mut game = Game::new(rules, text::one_of(&Mark::ALL, starter.unwrap_or_default())?);
        for square in Square::parse_all(moves.unwrap_or_default()) {
            game.play(square?)?;
        }
        ending::restore(&mut game, result)?;

        let name = |cell: Option<&str>, mark| match cell {
            Some(cell) => cell.strip_prefix('\'').unwrap_or(cell).parse(),
            None => Ok(Players::default_name(mark)),
        };
        let level = level.filter(|level| !level.is_empty());
        let first = first.map(|word| text::one_of(&First::ALL, word)).transpose()?;
        Ok(PastGame {
            when: when.unwrap_or_default().into(),
            time: when.and_then(|when| when.parse().ok()),
            names: ByMark { x: name(x, Mark::X)?, o: name(o, Mark::O)? },
            computer: level.map(|word| text::one_of(&Level::ALL, word)).transpose()?,
            first: first.unwrap_or_default(),
            game,
            scores: scores.filter(|path| !path.is_empty()).map(PathBuf::from),
            id: id.unwrap_or_default().into(),
        })
    }
}

/// A spreadsheet may have made `3.0` or `3,00` of a 3.
fn length(cell: Option<&str>) -> Result<u8, String> {
    let cell = cell.unwrap_or_default();
    let whole = cell.trim_end_matches('0').strip_suffix(['.', ',']).unwrap_or(cell);
    Rules::parse_length(whole).map_err(|cause| format!("the size or line: {cause}"))
}
