//! What a record says, in any format, and the legal game that is made of it.

use std::mem;

use super::error::MoveNumber;
use super::{Options, Record, RecordError};
use crate::game::{ByMark, Game, Mark, MoveError, Outcome, Rules, Square};
use crate::scores::{Name, Players};
use crate::text;

/// The boards that gomoku is played on, commonest first.
const USUAL_SIZES: [u8; 3] = [15, 19, 20];

#[derive(Debug)]
pub(super) struct Draft {
    pub rules: Rules,
    pub starter: Option<Mark>,
    pub moves: Vec<Square>,
    /// Each from the first move on.
    pub variations: Vec<Result<Vec<Square>, RecordError>>,
    /// Empty where it names nobody.
    pub names: ByMark<String>,
    pub ending: Option<Ending>,
    pub notes: Vec<String>,
    pub is_board_assumed: bool,
}

/// How a record says that its game ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Win(Mark),
    /// It is not certain which player the record means, so a winning line on the board overrules it.
    LikelyWin(Mark),
    Resigned(Mark),
    Draw,
}

impl Ending {
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Win(mark) | Self::LikelyWin(mark) => Outcome::Win(mark),
            Self::Resigned(mark) => Outcome::Win(mark.opponent()),
            Self::Draw => Outcome::Draw,
        }
    }
}

/// The smallest usual board on which a column or a row of this number lies, counted from 0.
pub(super) fn usual_size(furthest: u8) -> u8 {
    let [.., largest] = USUAL_SIZES;
    USUAL_SIZES.into_iter().find(|&size| furthest < size).unwrap_or(largest)
}

/// A square board of these sides with five in a row, or with as many as fit.
pub(super) fn gomoku_on(width: u8, height: u8) -> Result<Rules, RecordError> {
    let rules = Rules::new(width, width.min(Rules::GOMOKU.win())).ok().filter(|_| width == height);
    rules.ok_or_else(|| RecordError::Board(format!("{width}x{height}")))
}

impl Draft {
    pub(super) fn new(rules: Rules, moves: Vec<Square>) -> Self {
        let names = ByMark::default();
        Self {
            rules,
            starter: None,
            moves,
            variations: Vec::new(),
            names,
            ending: None,
            notes: Vec::new(),
            is_board_assumed: false,
        }
    }

    /// Whether these `words`, in lower case, name no rules or else ours.
    pub(super) fn is_our_rule(words: &str) -> bool {
        ["", "0", "free", "freestyle", "free style", "free-style", "gomoku"].contains(&words)
    }

    /// Notes that the rules called `name` are not ours, if `are_other` says so of it in lower case.
    pub(super) fn note_other_rules(&mut self, name: &str, are_other: impl Fn(&str) -> bool) {
        if are_other(&name.trim().to_lowercase()) {
            self.notes.push(format!(
                "the record says \"{}\", and is read as gomoku in which five or more win; forbidden moves are not known here",
                text::excerpt(name)
            ));
        }
    }

    /// Notes a `result` that was not understood, unless it only says that there is none.
    pub(super) fn note_unknown_result(&mut self, result: &str) {
        if !["", "*", "?", "Void"].contains(&result.trim()) {
            self.notes.push(format!("left out the result \"{}\"", text::excerpt(result)));
        }
    }

    pub(super) fn replay(mut self, options: Options) -> Result<Record, RecordError> {
        let size = self.rules.size();
        if let Some(asked) = options.size.filter(|&asked| asked != size) {
            self.notes.push(format!("the record's own size, {size}, is used, and not {asked}"));
        }
        let rules = Rules::new(size, options.win.unwrap_or(self.rules.win()))?;
        if self.starter == Some(Mark::X) && options.starter == Mark::O {
            self.notes.push("the record says that X began, so --first is not used".to_owned());
        }
        let empty = Game::new(rules, self.starter.unwrap_or(options.starter));
        let mut game = play_all(&empty, &self.moves)?;
        let mut variations = Vec::new();
        for line in mem::take(&mut self.variations) {
            match line.and_then(|moves| play_all(&empty, &moves)) {
                Ok(line) => variations.push(line),
                Err(cause) => self.notes.push(format!("left out a variation: {cause}")),
            }
        }
        self.notes.dedup();
        self.end(&mut game);
        if self.ending.is_none() && options.win.is_none() && ends_in_overline(&game) {
            self.notes
                .push("it ends in six or more in a row, which does not win everywhere".into());
        }
        Ok(Record {
            game,
            variations,
            players: self.players(),
            is_board_assumed: self.is_board_assumed,
            notes: self.notes,
        })
    }

    /// Applies the stated result, and notes one that the board does not show, such as a win on time.
    fn end(&mut self, game: &mut Game) {
        let Some(ending) = self.ending else { return };
        match ending {
            Ending::LikelyWin(_) if !game.winning_squares().is_empty() => return,
            Ending::Resigned(mark) => game.resign(mark),
            Ending::Draw => game.call_draw(),
            Ending::Win(_) | Ending::LikelyWin(_) => {}
        }
        let calls = if matches!(ending, Ending::LikelyWin(_)) { "seems to call" } else { "calls" };
        let stated = ending.outcome();
        let result = match stated {
            Outcome::Win(mark) => format!("a win for {mark}"),
            Outcome::Draw => "a draw".to_owned(),
        };
        let board = match game.outcome() {
            Some(outcome) if outcome == stated => return,
            Some(_) => "so it may have had other rules",
            None => "though play could go on",
        };
        self.notes.push(format!("the record {calls} it {result}, {board}"));
    }

    fn players(&mut self) -> Players {
        let ByMark { x, o } = ByMark::from_fn(|mark| self.name(mark));
        Players::new(x, o).unwrap_or_else(|cause| {
            self.notes.push(format!("left out the names: {cause}"));
            Players::default()
        })
    }

    fn name(&mut self, mark: Mark) -> Name {
        let written = self.names.get(mark).replace(['\r', '\n', '\t'], " ");
        let written = written.trim();
        match written.parse() {
            Ok(name) => return name,
            Err(_) if written.is_empty() => {}
            Err(cause) => {
                self.notes
                    .push(format!("left out the name \"{}\": {cause}", text::excerpt(written)));
            }
        }
        Players::default_name(mark)
    }
}

fn play_all(empty: &Game, moves: &[Square]) -> Result<Game, RecordError> {
    let mut game = empty.clone();
    for &square in moves {
        game.play(square).map_err(|error| refusal(&game, square, error))?;
    }
    Ok(game)
}

/// Why `square` cannot come next in `game`.
fn refusal(game: &Game, square: Square, error: MoveError) -> RecordError {
    let (played, starter) = (game.moves().len(), game.starter());
    match game.moves().last() {
        Some(&last) if error == MoveError::GameOver && ends_in_overline(game) => {
            RecordError::Overline(MoveNumber { ply: played - 1, starter }, last)
        }
        _ => RecordError::Illegal(MoveNumber { ply: played, starter }, square, error),
    }
}

/// Whether five in a row were needed and the last move made more, as a replay that needs six shows.
fn ends_in_overline(game: &Game) -> bool {
    let five = Rules::GOMOKU.win();
    let Ok(six) = Rules::new(game.rules().size(), five + 1) else { return false };
    let empty = Game::new(six, game.starter());
    let replayed = game.moves().iter().try_fold(empty, |game, &square| game.after(square));
    game.rules().win() == five && replayed.is_some_and(|game| !game.winning_squares().is_empty())
}
