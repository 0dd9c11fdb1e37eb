//! The one table of keys. A screen lists the bindings that work now; dispatch, key bar and help read them.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right,
    Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::layouts::to_latin;
use crate::coach::puzzle::Motif;
use crate::game::Square;
use crate::text;

/// What a key, a click or the wheel asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// So many rows down and columns to the right.
    Step(i8, i8),
    /// So many rows down, by the wheel.
    Scroll(i8),
    /// So many screenfuls down.
    Page(i8),
    First,
    Last,
    Select,
    /// The entry at this place in the screen's list, from 0.
    Pick(usize),
    /// So many steps on through the values of the field at this place.
    Adjust(usize, i8),
    Place(Square),
    /// A click on a filled square.
    Refuse(Square),
    /// Put the cursor there.
    Point(Square),
    /// Start to type, and give that up.
    Type,
    Cancel,
    Complete,
    Start,
    Rename,
    Delete,
    Add,
    EditWins,
    NewSeason,
    Undo,
    Redo,
    Hint,
    CallDraw,
    Resign,
    /// Yes, to the question that has been asked.
    Confirm,
    Again,
    Review,
    Next,
    Study,
    /// Go to the move at this ply.
    GoTo(usize),
    ToTheGame,
    Export,
    Why,
    Better,
    ChangeGame,
    NextPlayer,
    NextLevel,
    Skip,
    /// Go to the puzzles for the lesson that is shown.
    Practise,
    /// Go to this motif's puzzles, or so many motifs on.
    Motif(Motif),
    NextMotif(i8),
    /// Say where the games are kept.
    Where,
    Repair,
    Messages,
    Scores,
    Help,
    Back,
    Quit,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    /// The keys and what they do, as the key bar has them.
    pub label: &'static str,
    pub verb: &'static str,
    /// The same at more length, for the help.
    pub help: (&'static str, &'static str),
    /// A click on the entry presses the first.
    pub keys: &'static [(KeyCode, Action)],
    pub is_in_key_bar: bool,
}

impl Binding {
    const fn off_the_bar(self) -> Self {
        Self { is_in_key_bar: false, ..self }
    }

    /// What a click does on each key that is named in `label`, which is drawn in `area`.
    pub(super) fn clicks(&self, label: &str, area: Rect) -> Vec<(Rect, Action)> {
        let click = |&(name, code): &(&str, KeyCode)| {
            let x = area.x + text::width(label.split_once(name)?.0);
            Some((Rect { x, width: text::width(name), ..area }, find([self], code)?))
        };
        KEY_NAMES.iter().filter_map(click).collect()
    }

    pub(super) fn does(&self, action: Action) -> bool {
        self.keys.iter().any(|&(_, own)| own == action)
    }

    /// Whether it is the way out of a screen, a question or a field.
    pub(super) fn leads_back(&self) -> bool {
        self.keys.iter().any(|&(code, _)| code == Esc)
    }
}

const fn bind(
    (label, verb): (&'static str, &'static str),
    help: (&'static str, &'static str),
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { label, verb, help, keys, is_in_key_bar: true }
}

/// A binding that the key bar and the help name alike.
const fn key(
    label: &'static str,
    verb: &'static str,
    meaning: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    bind((label, verb), (label, meaning), keys)
}

const UP: Action = Action::Step(-1, 0);
const DOWN: Action = Action::Step(1, 0);
const LEFT: Action = Action::Step(0, -1);
const RIGHT: Action = Action::Step(0, 1);

/// What labels call the keys that share an entry, as in `PgUp/PgDn`.
const KEY_NAMES: [(&str, KeyCode); 12] = [
    ("←", Left),
    ("↑", Up),
    ("↓", Down),
    ("→", Right),
    ("Left", Left),
    ("Up", Up),
    ("Down", Down),
    ("Right", Right),
    ("PgUp", PageUp),
    ("PgDn", PageDown),
    ("Home", Home),
    ("End", End),
];

const VERTICAL: &[(KeyCode, Action)] =
    &[(Down, DOWN), (Up, UP), (Char('j'), DOWN), (Char('k'), UP)];
const ARROWS: &[(KeyCode, Action)] = &[
    (Right, RIGHT),
    (Left, LEFT),
    (Up, UP),
    (Down, DOWN),
    (Char('l'), RIGHT),
    (Char('h'), LEFT),
    (Char('k'), UP),
    (Char('j'), DOWN),
];
const CONFIRM: &[(KeyCode, Action)] = &[(Enter, Action::Select), (Char(' '), Action::Select)];

pub(super) const MOVE: Binding = bind(("←↑↓→", "move"), ("←↑↓→ hjkl", "move the cursor"), ARROWS);
pub(super) const PLACE: Binding =
    bind(("Enter", "place"), ("Enter Space", "place a mark"), CONFIRM);
pub(super) const PLACE_OR_DIGIT: Binding = bind(
    ("Enter/1-9", "place"),
    ("1-9", "place, on 3×3"),
    &[
        (Enter, Action::Select),
        (Char(' '), Action::Select),
        (Char('1'), Action::Pick(0)),
        (Char('2'), Action::Pick(1)),
        (Char('3'), Action::Pick(2)),
        (Char('4'), Action::Pick(3)),
        (Char('5'), Action::Pick(4)),
        (Char('6'), Action::Pick(5)),
        (Char('7'), Action::Pick(6)),
        (Char('8'), Action::Pick(7)),
        (Char('9'), Action::Pick(8)),
    ],
);
pub(super) const TYPE_SQUARE: Binding =
    key(":", "square", "name a square", &[(Char(':'), Action::Type)]);
pub(super) const CANCEL: Binding = bind(("Esc", "cancel"), BACK.help, &[(Esc, Action::Cancel)]);
pub(super) const UNDO: Binding =
    bind(("u", "undo"), ("u r", "undo, redo"), &[(Char('u'), Action::Undo)]);
pub(super) const REDO: Binding = bind(("r", "redo"), UNDO.help, &[(Char('r'), Action::Redo)]);
pub(super) const HINT: Binding = key("t", "hint", "show a hint", &[(Char('t'), Action::Hint)]);
pub(super) const CALL_DRAW: Binding =
    key("d", "draw", "end a dead game", &[(Char('d'), Action::CallDraw)]);

pub(super) const RESIGN: Binding = key("x", "resign", "resign", &[(Char('x'), Action::Resign)]);
/// It only says why it cannot.
pub(super) const CANNOT_UNDO: Binding = Binding { is_in_key_bar: false, ..UNDO };

/// The result's card names this key itself.
pub(super) const AGAIN: Binding = Binding {
    is_in_key_bar: false,
    ..key("y", "play again", "play again", &[(Char('y'), Action::Again)])
};
pub(super) const REVIEW: Binding =
    key("v", "review", "review the game", &[(Char('v'), Action::Review)]);
pub(super) const CHANGE_GAME: Binding =
    key("c", "change game", "change the game", &[(Char('c'), Action::ChangeGame)]);
pub(super) const NEXT_PLAYER: Binding =
    key("p", "next player", "choose the next player", &[(Char('p'), Action::NextPlayer)]);
pub(super) const NEXT_LEVEL: Binding =
    key("+", "next level", "go up a level", &[(Char('+'), Action::NextLevel)]);
pub(super) const LEAVE: Binding =
    key("n", "menu", "go to the menu", &[(Char('n'), Action::Back), (Esc, Action::Back)]);
pub(super) const LEAVE_PRACTICE: Binding = Binding { verb: "back", ..LEAVE };
pub(super) const CHOOSE_BUTTON: Binding = bind(("←→", "choose"), CHOOSE.help, ARROWS);

pub(super) const STEP: Binding = key("←→", "step", "step through it", ARROWS);

pub(super) const NEXT_MOMENT: Binding =
    key("n", "next", "go to the next mistake", &[(Char('n'), Action::Next)]);
pub(super) const WHY: Binding = key("w", "why", "see why it is one", &[(Char('w'), Action::Why)]);
pub(super) const BETTER: Binding =
    key("b", "better", "see the better move", &[(Char('b'), Action::Better)]);
pub(super) const PRACTISE: Binding =
    key("p", "puzzles", "practise the lesson", &[(Char('p'), Action::Practise)]);
pub(super) const TRY_AGAIN: Binding = key("Enter", "try again", "try again, or play on", CONFIRM);
pub(super) const PLAY_ON: Binding = Binding { verb: "play from here", ..TRY_AGAIN };
pub(super) const TRY_ANOTHER: Binding = Binding { verb: "try another", ..UNDO };

pub(super) const STUDY: Binding =
    key("a", "study", "open the study board", &[(Char('a'), Action::Study)]);
pub(super) const ENTER_STUDY: Binding = Binding { is_in_key_bar: false, ..PLAY_ON };
pub(super) const EXPORT: Binding =
    key("e", "export", "save it as an SGF file", &[(Char('e'), Action::Export)]);
pub(super) const STEP_BACK: Binding = Binding { help: ("u r", "go back, go forward"), ..UNDO };
pub(super) const STEP_FORWARD: Binding = Binding { help: STEP_BACK.help, ..REDO };
pub(super) const TO_THE_GAME: Binding =
    key("g", "game", "return to the game", &[(Char('g'), Action::ToTheGame)]);
pub(super) const OTHER_MOVE: Binding =
    key("n", "other", "other moves tried here", &[(Char('n'), Action::Next)]);
pub(super) const HIDE_BEST: Binding =
    Binding { verb: "hide", help: ("t", "hide the best moves"), ..HINT };
pub(super) const SHOW_BEST: Binding = Binding { verb: "best moves", ..HIDE_BEST };

pub(super) const CLUE: Binding = Binding { help: ("t", "a hint, then the answer"), ..HINT };
pub(super) const ANSWER: Binding = Binding { verb: "answer", ..CLUE };
pub(super) const SKIP: Binding = key("n", "skip", "skip this puzzle", &[(Char('n'), Action::Skip)]);
pub(super) const NEXT_PUZZLE: Binding = Binding {
    verb: "next",
    keys: &[(Enter, Action::Select), (Char(' '), Action::Select), (Char('n'), Action::Select)],
    ..SELECT
};
pub(super) const ITS_GAME: Binding =
    Binding { verb: "its game", help: ("v", "review the puzzle's game"), ..REVIEW };
pub(super) const BEGIN: Binding = Binding { verb: "start", ..SELECT };
pub(super) const PRACTISE_LESSON: Binding = key(
    "1-3",
    "practise",
    "practise a common mistake",
    &[(Char('1'), Action::Pick(0)), (Char('2'), Action::Pick(1)), (Char('3'), Action::Pick(2))],
);
pub(super) const NEXT_MOTIF: Binding = key(
    "Tab",
    "theme",
    "go to the next theme",
    &[(Tab, Action::NextMotif(1)), (BackTab, Action::NextMotif(-1))],
);
pub(super) const CHOOSE_MOTIF: Binding = Binding {
    label: "↑↓/Tab",
    keys: &[
        (Tab, Action::NextMotif(1)),
        (BackTab, Action::NextMotif(-1)),
        (Down, DOWN),
        (Up, UP),
        (Char('j'), DOWN),
        (Char('k'), UP),
    ],
    ..NEXT_MOTIF
};

pub(super) const FIND: Binding = key("/", "find", "find a name", &[(Char('/'), Action::Type)]);
pub(super) const NEXT_MATCH: Binding = Binding { verb: "other matches", ..CHOOSE };
pub(super) const THEIR_GAMES: Binding = key("Enter", "their games", "list their games", CONFIRM);
pub(super) const OPEN_REVIEW: Binding = key("Enter", "review", "review it, or go on", CONFIRM);
pub(super) const OPEN: Binding =
    key("o", "open", "open a file or moves", &[(Char('o'), Action::Type)]);
pub(super) const OPEN_TYPED: Binding = Binding { verb: "open", ..START };
pub(super) const GO_ON: Binding = Binding { verb: "go on", ..SELECT };
pub(super) const DELETE: Binding = key(
    "d",
    "delete",
    "delete it, unless it ended",
    &[(Char('d'), Action::Delete), (Delete, Action::Delete)],
);
pub(super) const DELETE_VARIATION: Binding =
    Binding { help: ("d", "delete a variation"), ..DELETE };
pub(super) const OPEN_STUDY: Binding = Binding { verb: "study", ..SELECT };
pub(super) const REPAIR: Binding =
    key("r", "repair", "repair any damage", &[(Char('r'), Action::Repair)]);
pub(super) const WHERE: Binding =
    key("w", "where", "say where games are kept", &[(Char('w'), Action::Where)]);
// The scoreboard has a row of its own for the keys that change the league.
pub(super) const RENAME: Binding =
    key("r", "rename", "rename or merge them", &[(Char('r'), Action::Rename)]).off_the_bar();
pub(super) const ADD: Binding =
    key("a", "add", "add a player", &[(Char('a'), Action::Add)]).off_the_bar();
pub(super) const EDIT_WINS: Binding =
    key("e", "wins", "edit their wins", &[(Char('e'), Action::EditWins)]).off_the_bar();
pub(super) const REMOVE: Binding =
    Binding { verb: "remove", help: ("d", "remove them"), ..DELETE }.off_the_bar();
pub(super) const NEW_SEASON: Binding =
    key("n", "new season", "start a new season", &[(Char('n'), Action::NewSeason)]).off_the_bar();
pub(super) const UNDO_CHANGE: Binding =
    Binding { help: ("u", "take the last back"), ..UNDO }.off_the_bar();
pub(super) const SEASON: Binding = key(
    "←→",
    "season",
    "see other seasons",
    &[(Left, LEFT), (Right, RIGHT), (Char('h'), LEFT), (Char('l'), RIGHT)],
);
pub(super) const ACCEPT: Binding = Binding { verb: "accept", ..START };
pub(super) const COMPLETE: Binding = key(
    "Tab",
    "complete",
    "complete a known name",
    &[(Tab, Action::Complete), (Right, Action::Complete)],
);
pub(super) const OTHER_FIELD: Binding =
    Binding { label: "↑↓", keys: &[(Down, DOWN), (Up, UP)], ..FIELD };

pub(super) const CHOOSE: Binding = bind(("↑↓", "choose"), ("↑↓", "choose, or scroll"), VERTICAL);
pub(super) const SELECT: Binding =
    bind(("Enter", "select"), ("↑↓ Enter", "choose in a menu"), CONFIRM);
pub(super) const TURN_PAGE: Binding = Binding {
    label: "←→",
    verb: "other pages",
    keys: &[(Right, RIGHT), (Left, LEFT), (Tab, RIGHT), (BackTab, LEFT)],
    ..CHOOSE
};
pub(super) const CHOOSE_NAME: Binding = Binding { keys: FIELD.keys, ..CHOOSE };
pub(super) const SCROLL: Binding = bind(("↑↓", "scroll"), CHOOSE.help, VERTICAL);
pub(super) const PAGE: Binding = bind(
    ("PgUp/PgDn", "page"),
    ("PgUp PgDn", "scroll by a page"),
    &[(PageDown, Action::Page(1)), (PageUp, Action::Page(-1))],
);
/// The panel names these keys itself.
pub(super) const PAGE_MOVES: Binding =
    Binding { help: ("PgUp PgDn", "scroll moves"), is_in_key_bar: false, ..PAGE };
pub(super) const ENDS: Binding = bind(
    ("Home/End", "jump"),
    ("Home End", "jump to either end"),
    &[(End, Action::Last), (Home, Action::First)],
);
pub(super) const FIELD: Binding = bind(
    ("↑↓/Tab", "field"),
    ("↑↓ Tab", "go to another field"),
    &[(Tab, DOWN), (Down, DOWN), (Up, UP), (BackTab, UP)],
);
pub(super) const CHANGE: Binding =
    key("←→", "change", "change the setting", &[(Right, RIGHT), (Left, LEFT)]);
pub(super) const TYPE_NAME: Binding = key("A letter", "", "start the first name", &[]);
pub(super) const NEXT_FIELD: Binding =
    key("Enter", "next", "next field, or start", &[(Enter, DOWN)]);
pub(super) const START: Binding = bind(("Enter", "start"), CHOOSE.help, &[(Enter, Action::Select)]);

pub(super) const ENTER: Binding = Binding { verb: "select", ..START };
pub(super) const LEFT_OR_RIGHT: Binding = Binding { verb: "choose", ..CHANGE };
pub(super) const NO: Binding =
    Binding { keys: &[(Esc, Action::Cancel), (Char('n'), Action::Cancel)], ..CANCEL };

/// A message names these keys itself.
pub(super) const MESSAGES: Binding = Binding {
    is_in_key_bar: false,
    ..key(
        "m",
        "more",
        "messages in full",
        &[(Char('m'), Action::Messages), (F(2), Action::Messages)],
    )
};
pub(super) const MESSAGES_IN_A_FIELD: Binding =
    Binding { label: "F2", keys: &[(F(2), Action::Messages)], ..MESSAGES };

/// On the Messages screen, the key that opened it closes it.
pub(super) const CLOSE_MESSAGES: Binding = Binding {
    keys: &[(Esc, Action::Back), (Char('m'), Action::Back), (F(2), Action::Back)],
    ..BACK
};

pub(super) const SCORES: Binding =
    key("s", "scores", "see the scores", &[(Char('s'), Action::Scores)]);
pub(super) const HELP: Binding = key("?", "help", "this help", &[(Char('?'), Action::Help)]);
pub(super) const BACK: Binding = key("Esc", "back", "go back", &[(Esc, Action::Back)]);
pub(super) const MENU: Binding = Binding { verb: "menu", ..BACK };
pub(super) const QUIT: Binding =
    key("q", "quit", "quit; all is saved", &[(Char('q'), Action::Quit)]);

/// With Ctrl, on every screen. In raw mode they are keys and not signals.
pub(super) const CONTROL: &[Binding] = &[
    key("Ctrl-C", "quit", "quit while typing", &[(Char('c'), Action::Quit)]),
    #[cfg(unix)]
    key("Ctrl-Z", "suspend", "suspend", &[(Char('z'), Action::Suspend)]),
];

/// `label`, with its arrows in words if only ASCII may be used.
pub(super) fn spell(label: &str, ascii: bool) -> String {
    let words = [("←↑↓→", "Arrows"), ("←→", "Left/Right"), ("↑↓", "Up/Down")];
    let words = words.into_iter().filter(|_| ascii);
    words.fold(label.to_owned(), |label, (arrows, words)| label.replace(arrows, words))
}

/// The second key, if `key` may be Esc and another in one burst: those are the bytes of Alt+key.
pub(super) fn after_escape(key: KeyEvent) -> Option<KeyEvent> {
    // Alt with an arrow has bytes of its own, or on macOS those of Alt+b and Alt+f.
    let is_one_byte =
        matches!(key.code, Char(_) | Enter | Tab) && !matches!(key.code, Char('b' | 'f'));
    (is_one_byte && key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT)
        .then(|| key.code.into())
}

pub(super) fn is_letter(key: KeyEvent) -> bool {
    let is_plain = key.modifiers.difference(KeyModifiers::SHIFT).is_empty();
    is_plain && key.code.as_char().is_some_and(char::is_alphabetic)
}

/// What `key` does among `bindings`. While `typing`, letters are only text.
pub(super) fn action(bindings: &[&Binding], key: KeyEvent, typing: bool) -> Option<Action> {
    let held = key.modifiers.difference(KeyModifiers::SHIFT);
    let code = match key.code {
        // A line feed arrives as Ctrl+J.
        Char('j') if held == KeyModifiers::CONTROL => Enter,
        Char(letter) if held == KeyModifiers::CONTROL => {
            return find(CONTROL, Char(to_latin(letter)));
        }
        _ if !held.is_empty() => return None,
        Char(_) if typing => return None,
        Char(letter) => Char(to_latin(letter)),
        code => code,
    };
    find(bindings.iter().copied(), code)
}

fn find<'a>(bindings: impl IntoIterator<Item = &'a Binding>, code: KeyCode) -> Option<Action> {
    let mut keys = bindings.into_iter().flat_map(|binding| binding.keys);
    keys.find(|(key, _)| *key == code).map(|&(_, action)| action)
}
