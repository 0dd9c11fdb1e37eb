//! The text of `games.csv`: one game to a line, so that a damaged line costs no other.

use std::io::{self, Cursor, SeekFrom};
use std::thread::{self, ScopedJoinHandle};

use anyhow::{Context, bail, ensure};
use csv::{Position, Reader, ReaderBuilder, StringRecord, Writer};

use super::PastGame;
use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Outcome, Rules, Square};
use crate::scores::Name;
use crate::text;

const COLUMNS: [&str; 12] = [
    "when", "x", "o", "level", "size", "win", "first", "starter", "moves", "result", "scores", "id",
];
/// What spreadsheets put between cells.
const DELIMITERS: [u8; 3] = *b",;\t";
const THREADS: usize = 4;
const LINES_FOR_A_THREAD: usize = 10_000;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The first line, without its end. The byte-order mark tells a spreadsheet that this is UTF-8.
pub(super) fn header() -> String {
    format!("\u{feff}{}", COLUMNS.join(","))
}

pub(super) fn write(entry: &PastGame) -> anyhow::Result<Vec<u8>> {
    let PastGame { when, names, computer, first, game, scores, id, .. } = entry;
    let mut writer = Writer::from_writer(Vec::new());
    writer.write_record([
        when.to_string(),
        as_text(&names.x),
        as_text(&names.o),
        computer.map(|level| level.to_string()).unwrap_or_default(),
        game.rules().size().to_string(),
        game.rules().win().to_string(),
        first.to_string(),
        game.starter().to_string(),
        Vec::from_iter(game.moves().iter().map(Square::to_string)).join(" "),
        result(game).unwrap_or_default().to_owned(),
        text::printable(&scores.to_string_lossy()),
        id.to_string(),
    ])?;
    Ok(writer.into_inner()?)
}

/// Each line that is neither blank nor the header, with its number and its game.
pub(super) fn read(text: &str) -> impl Iterator<Item = (usize, &str, anyhow::Result<PastGame>)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = || (1..).zip(text.split(end).map(|line| line.strip_suffix('\r').unwrap_or(line)));
    // A spreadsheet may have changed the delimiter and the order, or put a title on top.
    let header = lines().take(10).find(|(_, line)| Parser::from_header(line).is_some());
    let is_blank = |line: &str| line.trim_start_matches([',', ';', '\t', ' ', '"']).is_empty();
    let lines: Vec<_> = lines().filter(|&line| Some(line) != header && !is_blank(line.1)).collect();

    // Every game is replayed to check it, which for a long history is worth sharing between cores.
    let parse = |lines: &[(usize, &str)]| {
        let parser = header.and_then(|(_, line)| Parser::from_header(line));
        let mut parser = parser.unwrap_or_else(|| Parser::new(b','));
        Vec::from_iter(lines.iter().map(|(_, line)| parser.entry(line)))
    };
    let share = lines.len().div_ceil(THREADS).max(LINES_FOR_A_THREAD);
    let entries = thread::scope(|scope| {
        let work =
            |lines| (lines, thread::Builder::new().spawn_scoped(scope, move || parse(lines)));
        let workers: Vec<_> = lines.chunks(share).map(work).collect();
        let finish = |(lines, worker): (_, io::Result<ScopedJoinHandle<_>>)| {
            worker.ok().and_then(|worker| worker.join().ok()).unwrap_or_else(|| parse(lines))
        };
        Vec::from_iter(workers.into_iter().map(finish))
    });
    lines
        .into_iter()
        .zip(entries.into_iter().flatten())
        .map(|((number, line), entry)| (number, line, entry))
}

struct Parser<'a> {
    reader: Reader<Cursor<&'a str>>,
    cells: StringRecord,
    /// Where each of our columns is, and how many the file has.
    places: [usize; COLUMNS.len()],
    width: usize,
}

impl<'a> Parser<'a> {
    fn new(delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let (reader, places) =
            (builder.from_reader(Cursor::new("")), std::array::from_fn(|place| place));
        Self { reader, cells: StringRecord::new(), places, width: COLUMNS.len() }
    }

    fn from_header(line: &'a str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut parser = Self::new(delimiter);
            parser.split(line).ok()?;
            for (place, column) in parser.places.iter_mut().zip(COLUMNS) {
                let is_column =
                    |cell: &str| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(column);
                *place = parser.cells.iter().position(is_column)?;
            }
            parser.width = parser.cells.len();
            Some(parser)
        })
    }

    /// Each line starts the reader afresh, so that a quote left open cannot swallow the next.
    fn split(&mut self, line: &'a str) -> csv::Result<bool> {
        *self.reader.get_mut() = Cursor::new(line);
        self.reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        self.reader.read_record(&mut self.cells)
    }

    fn entry(&mut self, line: &'a str) -> anyhow::Result<PastGame> {
        self.split(line)?;
        let cells = &self.cells;
        if self.places.iter().any(|&place| place >= cells.len())
            || cells.iter().skip(self.width).any(|cell| !cell.trim().is_empty())
        {
            bail!("it does not have the cells {}", COLUMNS.join(","));
        }
        let [when, x, o, level, size, win, first, starter, moves, outcome, scores, id] =
            self.places.map(|place| cells.get(place).unwrap_or_default().trim());
        let name = |cell: &str| cell.strip_prefix('\'').unwrap_or(cell).parse::<Name>();
        let length = |cell| {
            Rules::parse_length(cell).map_err(anyhow::Error::msg).context("the size or line")
        };
        let rules = Rules::new(length(size)?, length(win)?)?;
        let mut game = Game::new(rules, one_of(&Mark::ALL, starter)?);
        for square in Square::parse_all(moves) {
            game.play(square?)?;
        }
        if outcome.eq_ignore_ascii_case("draw") {
            game.call_draw();
        }
        let agrees = result(&game).is_some_and(|result| result.eq_ignore_ascii_case(outcome));
        ensure!(agrees, "its moves do not end in its result");
        Ok(PastGame {
            when: when.into(),
            time: when.parse().ok(),
            names: ByMark { x: name(x)?, o: name(o)? },
            computer: (!level.is_empty()).then(|| one_of(&Level::ALL, level)).transpose()?,
            first: one_of(&First::ALL, first)?,
            game,
            scores: scores.into(),
            id: id.into(),
        })
    }
}

fn one_of<T: Copy + std::fmt::Display>(choices: &[T], word: &str) -> anyhow::Result<T> {
    text::one_of(choices, word).map_err(anyhow::Error::msg)
}

fn result(game: &Game) -> Option<&'static str> {
    Some(match game.outcome()? {
        Outcome::Win(Mark::X) => "X",
        Outcome::Win(Mark::O) => "O",
        Outcome::Draw => "draw",
    })
}

/// Puts a `'` before a name that a spreadsheet would turn into a number, a date or a truth value.
fn as_text(name: &Name) -> String {
    let folded = name.as_str().to_lowercase();
    let is_date =
        MONTHS.iter().any(|month| folded.starts_with(month)) && folded.contains(char::is_numeric);
    let is_word = folded.starts_with(char::is_alphabetic) && !["true", "false"].contains(&&*folded);
    format!("{}{name}", if is_word && !is_date { "" } else { "'" })
}
