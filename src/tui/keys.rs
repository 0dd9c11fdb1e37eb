//! The one table of keys. A screen lists the bindings that work now; dispatch, key bar and help read them.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// So many rows down and columns to the right.
    Step(i8, i8),
    /// So many screenfuls down.
    Page(i8),
    First,
    Last,
    Select,
    /// A square of the 3×3 board by its place in reading order, from 0.
    Numbered(usize),
    Undo,
    Redo,
    Hint,
    CallDraw,
    Again,
    Review,
    Scores,
    Help,
    Back,
    Quit,
    Suspend,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Binding {
    /// The keys and what they do, as the key bar has them.
    pub label: &'static str,
    pub verb: &'static str,
    /// The same at more length, for the help.
    pub help: (&'static str, &'static str),
    keys: &'static [(KeyCode, Action)],
}

const fn bind(
    (label, verb): (&'static str, &'static str),
    help: (&'static str, &'static str),
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { label, verb, help, keys }
}

const UP: Action = Action::Step(-1, 0);
const DOWN: Action = Action::Step(1, 0);
const LEFT: Action = Action::Step(0, -1);
const RIGHT: Action = Action::Step(0, 1);

const VERTICAL: &[(KeyCode, Action)] = &[(Up, UP), (Down, DOWN)];
const HORIZONTAL: &[(KeyCode, Action)] = &[(Left, LEFT), (Right, RIGHT)];
const ARROWS: &[(KeyCode, Action)] = &[(Left, LEFT), (Up, UP), (Down, DOWN), (Right, RIGHT)];
const CONFIRM: &[(KeyCode, Action)] = &[(Enter, Action::Select), (Char(' '), Action::Select)];

pub(super) const MOVE: Binding = bind(("←↑↓→", "move"), ("←↑↓→ hjkl", "move the cursor"), ARROWS);
pub(super) const PLACE: Binding =
    bind(("Enter", "place"), ("Enter Space", "place a mark"), CONFIRM);
pub(super) const DIGITS: Binding = bind(
    ("1-9", "place"),
    ("1-9", "place directly, on 3×3"),
    &[
        (Char('1'), Action::Numbered(0)),
        (Char('2'), Action::Numbered(1)),
        (Char('3'), Action::Numbered(2)),
        (Char('4'), Action::Numbered(3)),
        (Char('5'), Action::Numbered(4)),
        (Char('6'), Action::Numbered(5)),
        (Char('7'), Action::Numbered(6)),
        (Char('8'), Action::Numbered(7)),
        (Char('9'), Action::Numbered(8)),
    ],
);
pub(super) const UNDO: Binding =
    bind(("u", "undo"), ("u", "undo a move"), &[(Char('u'), Action::Undo)]);
pub(super) const REDO: Binding =
    bind(("r", "redo"), ("r", "redo it"), &[(Char('r'), Action::Redo)]);
pub(super) const HINT: Binding =
    bind(("t", "hint"), ("t", "show or hide a hint"), &[(Char('t'), Action::Hint)]);
pub(super) const CALL_DRAW: Binding =
    bind(("d", "draw"), ("d", "call a hopeless draw"), &[(Char('d'), Action::CallDraw)]);

pub(super) const AGAIN: Binding =
    bind(("y", "play again"), ("y", "play again"), &[(Char('y'), Action::Again)]);
pub(super) const LEAVE: Binding =
    bind(("n", "menu"), ("n", "return to the menu"), &[(Char('n'), Action::Back)]);
pub(super) const REVIEW: Binding =
    bind(("v", "review"), ("v", "review the game"), &[(Char('v'), Action::Review)]);
pub(super) const STEP: Binding = bind(("←→", "step"), ("←→", "step through it"), ARROWS);

pub(super) const CHOOSE: Binding =
    bind(("↑↓", "choose"), ("↑↓ Enter", "choose, or scroll"), VERTICAL);
pub(super) const SELECT: Binding = bind(("Enter", "select"), CHOOSE.help, CONFIRM);
pub(super) const SCROLL: Binding = bind(("↑↓", "scroll"), CHOOSE.help, VERTICAL);
pub(super) const PAGE: Binding = bind(
    ("PgUp/PgDn", "page"),
    ("PgUp PgDn", "scroll by a page"),
    &[(PageUp, Action::Page(-1)), (PageDown, Action::Page(1))],
);
pub(super) const ENDS: Binding = bind(
    ("Home/End", "jump"),
    ("Home End", "jump to either end"),
    &[(Home, Action::First), (End, Action::Last)],
);
pub(super) const FIELD: Binding = bind(
    ("↑↓/Tab", "field"),
    ("Tab ←→", "next field, change it"),
    &[(Up, UP), (Down, DOWN), (BackTab, UP), (Tab, DOWN)],
);
pub(super) const CHANGE: Binding = bind(("←→", "change"), FIELD.help, HORIZONTAL);
pub(super) const NEXT_FIELD: Binding = bind(("Enter", "next"), CHOOSE.help, &[(Enter, DOWN)]);
pub(super) const START: Binding = bind(("Enter", "start"), CHOOSE.help, &[(Enter, Action::Select)]);

pub(super) const SCORES: Binding =
    bind(("s", "scores"), ("s", "the scores"), &[(Char('s'), Action::Scores)]);
pub(super) const HELP: Binding =
    bind(("?", "help"), ("?", "this help"), &[(Char('?'), Action::Help)]);
pub(super) const BACK: Binding =
    bind(("Esc", "back"), ("Esc", "back; the game is kept"), &[(Esc, Action::Back)]);
pub(super) const MENU: Binding = Binding { verb: "menu", ..BACK };
pub(super) const QUIT: Binding =
    bind(("q", "quit"), ("q", "quit, from the menu"), &[(Char('q'), Action::Quit)]);

/// With Ctrl, on every screen. In raw mode they are keys and not signals.
const CONTROL: [Binding; 2] = [
    bind(("", ""), ("Ctrl-C", "quit, from anywhere"), &[(Char('c'), Action::Quit)]),
    bind(("", ""), ("Ctrl-Z", "suspend"), &[(Char('z'), Action::Suspend)]),
];
const CLICK: Binding = bind(("", ""), ("Click", "place, or pick an item"), &[]);

/// The help's sections. Bindings that share their help with one of these are not repeated.
pub(super) fn sections() -> [(&'static str, Vec<&'static Binding>); 4] {
    let [quit, suspend] = &CONTROL;
    [
        ("On the board", vec![&MOVE, &PLACE, &DIGITS, &CLICK, &UNDO, &REDO, &HINT, &CALL_DRAW]),
        ("After a game", vec![&AGAIN, &LEAVE, &REVIEW, &STEP]),
        ("In menus and lists", vec![&CHOOSE, &FIELD, &PAGE, &ENDS]),
        ("Getting around", vec![&SCORES, &HELP, &BACK, &QUIT, quit, suspend]),
    ]
}

/// What `key` does with Ctrl, whatever the screen.
pub(super) fn control_action(key: KeyEvent) -> Option<Action> {
    find(&CONTROL, key.code).filter(|_| key.modifiers == KeyModifiers::CONTROL)
}

/// What `key` does among `bindings`. While `typing`, letters are only text.
pub(super) fn action(bindings: &[&Binding], key: KeyEvent, typing: bool) -> Option<Action> {
    // Windows sends AltGr as Ctrl+Alt, and some layouts need it for plain characters.
    let held = key.modifiers.difference(KeyModifiers::SHIFT);
    let is_plain = held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    let code = match key.code {
        // A line feed arrives as Ctrl+J.
        Char('j') if held == KeyModifiers::CONTROL => Enter,
        _ if !is_plain => return None,
        Char(_) if typing => return None,
        Char(letter) => match letter.to_ascii_lowercase() {
            'h' => Left,
            'j' => Down,
            'k' => Up,
            'l' => Right,
            letter => Char(letter),
        },
        code => code,
    };
    find(bindings.iter().copied(), code)
}

fn find<'a>(bindings: impl IntoIterator<Item = &'a Binding>, code: KeyCode) -> Option<Action> {
    let mut keys = bindings.into_iter().flat_map(|binding| binding.keys);
    keys.find(|(key, _)| *key == code).map(|&(_, action)| action)
}
