//! What the main line of an SGF game says.

use sgf_parse::unknown_game::Prop;

use super::main_line::main_lines;
use super::{IN_A_ROW, mark_of, place, square};
use crate::game::{ByMark, Mark, Rules};
use crate::record::RecordError;
use crate::record::draft::{Draft, Ending, gomoku_on, usual_size};
use crate::text;

/// Gomoku is 4, but editors for Go write 1, and some servers 5.
const GAME_TYPES: [i64; 3] = [1, 4, 5];
/// In older files, on a board too small to have that point.
const PASS: &str = "tt";
/// Some servers write it as a last move.
const RESIGN: &str = "resign";

/// A game's properties, before its size is settled.
#[derive(Default)]
struct Fields {
    sides: Option<(u8, u8)>,
    win: Option<u8>,
    names: ByMark<String>,
    points: Vec<(Mark, String)>,
    ending: Option<Ending>,
}

/// The `wanted` game, counted from 1, and how many there are. `size` is for a game that gives none.
pub(crate) fn read(
    text: &str,
    wanted: usize,
    size: Option<u8>,
) -> Result<(Draft, usize), RecordError> {
    let lines = main_lines(text)?;
    let games = lines.len();
    let line =
        lines.get(wanted.wrapping_sub(1)).ok_or(RecordError::NoSuchGame { wanted, games })?;
    let mut fields = Fields::default();
    line.iter().try_for_each(|property| fields.add(property))?;
    Ok((fields.draft(size)?, games))
}

impl Fields {
    fn add(&mut self, property: &Prop) -> Result<(), RecordError> {
        let number = self.points.len() + 1;
        match property {
            Prop::GM(kind) if !GAME_TYPES.contains(kind) => Err(RecordError::OtherGame(*kind))?,
            Prop::SZ(sides) => self.sides = Some(*sides),
            Prop::RU(rules) => {
                self.win = rules.text.strip_suffix(IN_A_ROW).and_then(|win| win.parse().ok());
            }
            Prop::PB(name) => self.names.x = name.text.clone(),
            Prop::PW(name) => self.names.o = name.text.clone(),
            Prop::RE(result) => self.ending = ending(result.text.trim()),
            Prop::B(point) => self.play(Mark::X, point.trim())?,
            Prop::W(point) => self.play(Mark::O, point.trim())?,
            Prop::AB(stones) | Prop::AW(stones) | Prop::AE(stones)
                if stones.iter().any(|stone| !stone.is_empty()) =>
            {
                Err(RecordError::Setup(number))?;
            }
            Prop::Invalid(identifier, values) => match identifier.as_str() {
                "SZ" => Err(RecordError::Board(text::excerpt(&values.join(" "))))?,
                "B" | "W" => Err(RecordError::NotAPoint(number, text::excerpt(&values.join(" "))))?,
                "AB" | "AW" | "AE" => Err(RecordError::Setup(number))?,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, mark: Mark, point: &str) -> Result<(), RecordError> {
        if point == RESIGN {
            self.ending = Some(Ending::Resigned(mark));
        } else if self.points.last().is_some_and(|&(last, _)| last == mark) {
            return Err(RecordError::OutOfTurn(self.points.len() + 1));
        } else {
            self.points.push((mark, point.to_owned()));
        }
        Ok(())
    }

    fn draft(self, size: Option<u8>) -> Result<Draft, RecordError> {
        let mut notes = Vec::new();
        let (width, height) = self.sides.or(size.zip(size)).unwrap_or_else(|| {
            let points = self.points.iter().map(|(_, point)| point).filter(|&point| point != PASS);
            let furthest = points.flat_map(|point| point.bytes().filter_map(place)).max();
            let size = usual_size(furthest.unwrap_or(0));
            notes.push(format!("the record gives no size, and is read as {size}x{size}"));
            (size, size)
        });
        let gomoku = gomoku_on(width, height)?;
        let rules = Rules::new(gomoku.size(), self.win.unwrap_or(gomoku.win()))?;
        let moves =
            (1..).zip(&self.points).map(|(number, (_, point))| match square(point, rules) {
                Some(square) => Ok(square),
                None if point.is_empty() || point == PASS => Err(RecordError::Pass(number)),
                None => Err(RecordError::NotAPoint(number, text::excerpt(point))),
            });
        Ok(Draft {
            rules,
            starter: self.points.first().map(|&(mark, _)| mark),
            moves: moves.collect::<Result<_, _>>()?,
            names: self.names,
            ending: self.ending,
            notes,
        })
    }
}

fn ending(result: &str) -> Option<Ending> {
    match result.split_once('+') {
        Some((winner, "R" | "Resign")) => Some(Ending::Resigned(mark_of(winner)?.opponent())),
        Some((winner, _)) => Some(Ending::Win(mark_of(winner)?)),
        None => matches!(result, "0" | "Draw").then_some(Ending::Draw),
    }
}
