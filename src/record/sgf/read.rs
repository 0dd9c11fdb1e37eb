//! What an SGF game says.

use sgf_parse::unknown_game::Prop;

use super::tree::tree;
use super::{IN_A_ROW, mark_of, place, square};
use crate::game::{ByMark, Mark, Rules, Square};
use crate::record::draft::{Draft, Ending, gomoku_on, usual_size};
use crate::record::error::MoveNumber;
use crate::record::{Options, RecordError};
use crate::text;

const GOMOKU: i64 = 4;
/// Editors for Go write 1 for gomoku, and some servers 5.
const GAME_TYPES: [i64; 3] = [1, GOMOKU, 5];
/// In older files, on a board too small to have that point.
const PASS: &str = "tt";
/// Some servers write it as a last move.
const RESIGN: &str = "resign";

/// A game's properties, before its size is settled.
#[derive(Default)]
struct Properties {
    sides: Option<(u8, u8)>,
    game_type: Option<i64>,
    rules: String,
    names: ByMark<String>,
    points: Vec<(Mark, String)>,
    result: String,
    resigned: Option<Mark>,
}

pub(in crate::record) fn read(
    text: &str,
    options: Options,
    most_variations: usize,
) -> Result<Draft, RecordError> {
    let tree = tree(text, most_variations)?;
    let mut draft = Properties::of(&tree.main_line)?.draft(options.size)?;
    let variation = |line: &Vec<Prop>| {
        let properties = Properties::of(line)?;
        let has_same_starter =
            properties.points.first().is_none_or(|&(mark, _)| Some(mark) == draft.starter);
        if has_same_starter {
            properties.moves(draft.rules)
        } else {
            Err(RecordError::OutOfTurn(properties.move_number(0)))
        }
    };
    draft.variations = tree.variations.iter().map(variation).collect();
    if tree.has_too_many {
        draft.notes.push(format!("left out the variations after the first {most_variations}"));
    }
    Ok(draft)
}

impl Properties {
    fn of(line: &[Prop]) -> Result<Self, RecordError> {
        let mut properties = Self::default();
        for property in line {
            properties.add(property)?;
        }
        Ok(properties)
    }

    fn move_number(&self, ply: usize) -> MoveNumber {
        MoveNumber { ply, starter: self.points.first().map_or(Mark::X, |&(mark, _)| mark) }
    }

    fn add(&mut self, property: &Prop) -> Result<(), RecordError> {
        let number = self.move_number(self.points.len());
        match property {
            Prop::GM(kind) if !GAME_TYPES.contains(kind) => Err(RecordError::OtherGame(*kind))?,
            Prop::GM(kind) => self.game_type = Some(*kind),
            Prop::SZ(sides) => self.sides = Some(*sides),
            Prop::RU(rules) => self.rules = rules.text.clone(),
            Prop::PB(name) => self.names.x = name.text.clone(),
            Prop::PW(name) => self.names.o = name.text.clone(),
            Prop::RE(result) => self.result = result.text.clone(),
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
            self.resigned = Some(mark);
        } else if !point.is_empty() && self.points.last().is_some_and(|&(last, _)| last == mark) {
            return Err(RecordError::OutOfTurn(self.move_number(self.points.len())));
        } else {
            self.points.push((mark, point.to_owned()));
        }
        Ok(())
    }

    fn draft(self, size: Option<u8>) -> Result<Draft, RecordError> {
        let sides = self.sides.or(size.zip(size));
        let (width, height) = sides.unwrap_or_else(|| {
            let points = self.points.iter().map(|(_, point)| point).filter(|&point| point != PASS);
            let size = usual_size(
                points.flat_map(|point| point.bytes().filter_map(place)).max().unwrap_or(0),
            );
            (size, size)
        });
        let gomoku = gomoku_on(width, height)?;
        let win = self.rules.strip_suffix(IN_A_ROW).and_then(|win| win.parse().ok());
        let rules = Rules::new(gomoku.size(), win.unwrap_or(gomoku.win()))?;
        let mut draft = Draft {
            starter: self.points.first().map(|&(mark, _)| mark),
            ending: self.resigned.map(Ending::Resigned).or(ending(&self.result)),
            is_board_assumed: sides.is_none(),
            ..Draft::new(rules, self.moves(rules)?)
        };
        draft.names = self.names;
        if draft.ending.is_none() {
            draft.note_unknown_result(&self.result);
        }
        match self.game_type {
            Some(GOMOKU) => {}
            Some(other) => {
                draft.notes.push(format!("the record says GM[{other}], and is read as gomoku"))
            }
            None => draft
                .notes
                .push("the record does not say which game it is, and is read as gomoku".to_owned()),
        }
        draft.note_other_rules(&self.rules, |words| win.is_none() && !Draft::is_our_rule(words));
        Ok(draft)
    }

    /// Passes after the last move change nothing, and are left out.
    fn moves(&self, rules: Rules) -> Result<Vec<Square>, RecordError> {
        let is_pass =
            |point: &str| point.is_empty() || point == PASS && square(point, rules).is_none();
        let length =
            self.points.iter().rposition(|(_, point)| !is_pass(point)).map_or(0, |last| last + 1);
        let read = |(ply, (_, point)): (usize, &(Mark, String))| match square(point, rules) {
            Some(square) => Ok(square),
            None if is_pass(point) => Err(RecordError::Pass(self.move_number(ply))),
            None => Err(RecordError::NotAPoint(self.move_number(ply), text::excerpt(point))),
        };
        self.points.iter().take(length).enumerate().map(read).collect()
    }
}

/// From a result such as `B+R`.
pub(in crate::record) fn ending(result: &str) -> Option<Ending> {
    match result.trim().to_uppercase().split_once('+') {
        Some((winner, "R" | "RESIGN")) => Some(Ending::Resigned(mark_of(winner)?.opponent())),
        Some((winner, _)) => Some(Ending::Win(mark_of(winner)?)),
        None => matches!(result.trim(), "0" | "Draw").then_some(Ending::Draw),
    }
}
