//! The columns of `games.csv`, and where they are once a spreadsheet has had the file.

use csv::{ReaderBuilder, StringRecord};

use crate::session::CSV_COLUMNS as NAMES;
use crate::text;

/// No game can be replayed without these.
const REQUIRED: [&str; 4] = ["size", "win", "starter", "moves"];

/// What spreadsheets put between cells.
const DELIMITERS: [u8; 3] = *b",;\t";
/// A title may stand above the header, in at most this many lines.
const LINES_SEARCHED: usize = 10;
/// A line with this many of our names is the header. A game has an X and an O too.
const NAMES_IN_A_HEADER: usize = 4;

/// Without these a game has less to show, which cannot be made up for after the import.
const WANTED: [&str; 4] = ["when", "x", "o", "level"];

#[derive(Debug, thiserror::Error)]
pub(super) enum ColumnError {
    #[error("it has no column `{0}`, which is needed to replay a game")]
    Missing(&'static str),
    #[error(
        "it has no column `{0}`, but one called `{1}`; give that its old name back, or delete it \
         if it is your own"
    )]
    Renamed(&'static str, String),
}

pub(super) struct Columns {
    pub delimiter: u8,
    /// Where each of [`NAMES`] is.
    pub places: [Option<usize>; NAMES.len()],
    /// How many the file has.
    pub count: usize,
    /// The number of the header's line.
    header: Option<usize>,
    /// The headings that are none of ours.
    unknown: Vec<String>,
}

impl Columns {
    /// Those that the header of `text` gives, or our own if it has none.
    pub(super) fn of(text: &str) -> Result<Self, ColumnError> {
        let header = text::numbered_lines(text).take(LINES_SEARCHED).find_map(|(number, line)| {
            DELIMITERS.into_iter().find_map(|delimiter| Self::from_header(number, line, delimiter))
        });
        let columns = header.unwrap_or(Self {
            delimiter: b',',
            places: std::array::from_fn(Some),
            count: NAMES.len(),
            header: None,
            unknown: Vec::new(),
        });
        let lacks = |names: &[&str]| columns.missing().find(|name| names.contains(name));
        match (lacks(&REQUIRED), lacks(&WANTED), columns.unknown.first()) {
            (Some(name), ..) => Err(ColumnError::Missing(name)),
            (_, Some(name), Some(unknown)) => {
                Err(ColumnError::Renamed(name, text::excerpt(unknown)))
            }
            _ => Ok(columns),
        }
    }

    /// What a reader should know about the columns that are gone, and those that are the user's own.
    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let missing = self.missing().filter_map(|name| {
            let effect = match name {
                "x" => "X is called Player 1",
                "o" => "O is called Player 2",
                "level" => "the computer is taken for a person",
                _ => return None,
            };
            Some(format!("it has no column `{name}`, so {effect}"))
        });
        let own = |name: &String| {
            format!("your own column `{}` is not imported, so keep the file", text::excerpt(name))
        };
        missing.chain(self.unknown.iter().map(own))
    }

    /// The lines of `text` that should each be a game, with their numbers.
    pub(super) fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        // Excel names the delimiter in a line such as `sep=;`.
        let is_blank = |line: &str| {
            line.trim_start_matches("sep=")
                .trim_start_matches([',', ';', '\t', ' ', '"'])
                .is_empty()
        };
        text::numbered_lines(text)
            .filter(move |&(number, line)| Some(number) != self.header && !is_blank(line))
    }

    pub(super) fn reader(delimiter: u8) -> ReaderBuilder {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        builder
    }

    fn from_header(number: usize, line: &str, delimiter: u8) -> Option<Self> {
        let mut cells = StringRecord::new();
        Self::reader(delimiter).from_reader(line.as_bytes()).read_record(&mut cells).ok()?;
        let place = |name| {
            cells.iter().position(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(name))
        };
        let places = NAMES.map(place);
        let is_unknown = |&(place, cell): &(usize, &str)| {
            !places.contains(&Some(place)) && !cell.trim().is_empty()
        };
        let unknown =
            cells.iter().enumerate().filter(is_unknown).map(|(_, cell)| cell.to_owned()).collect();
        let columns = Self { delimiter, places, count: cells.len(), header: Some(number), unknown };
        (places.iter().flatten().count() >= NAMES_IN_A_HEADER).then_some(columns)
    }

    fn missing(&self) -> impl Iterator<Item = &'static str> {
        NAMES
            .into_iter()
            .zip(self.places)
            .filter_map(|(name, place)| place.is_none().then_some(name))
    }
}
