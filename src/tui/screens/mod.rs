//! The screens. Each owns its data, says which keys work now, and draws itself.

mod help;
mod menu;
mod play;
mod review;
mod scoreboard;
mod scroll;
mod setup;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect, Size};

use super::job::{Answer, Job};
use super::keys::{Action, Binding};
use super::session::Session;
use super::view::{Canvas, GameLayout};
use crate::computer::Level;
use crate::game::{Rules, Series};
use crate::scores::{Players, Standings};
pub(super) use {
    help::Help, menu::Menu, play::Play, review::Review, scoreboard::Scoreboard, setup::Setup,
};

/// What can lie on top of the menu.
pub(super) enum Screen {
    Setup(Setup),
    Play(Play),
    Review(Review),
    Scores(Scoreboard),
    Help(Help),
}

impl Screen {
    pub(super) fn get(&self) -> &dyn Behaviour {
        match self {
            Self::Setup(screen) => screen,
            Self::Play(screen) => screen,
            Self::Review(screen) => screen,
            Self::Scores(screen) => screen,
            Self::Help(screen) => screen,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Setup(screen) => screen,
            Self::Play(screen) => screen,
            Self::Review(screen) => screen,
            Self::Scores(screen) => screen,
            Self::Help(screen) => screen,
        }
    }
}

/// What a screen may know of its surroundings.
pub(super) struct Context<'a> {
    /// The window without the heading, notices and the key bar.
    pub body: Rect,
    pub standings: &'a Standings,
}

impl Context<'_> {
    /// One layout for playing and reviewing, so that the board does not jump between them.
    fn game_layout(&self, rules: Rules) -> GameLayout {
        GameLayout::new(self.body, rules, self.standings.table.top().len())
    }
}

/// What a screen cannot do by itself.
pub(super) enum Request {
    Setup,
    Start {
        players: Players,
        computer: Option<Level>,
        series: Series,
    },
    Resume(Box<Play>),
    /// The game has changed.
    Store(Session),
    Review(Session),
    Scores,
    Help,
    Quit,
}

pub(super) trait Behaviour {
    /// What follows the program's name at the top.
    fn heading(&self) -> String;

    fn smallest_body(&self) -> Size;

    /// The keys that work now, in the key bar's order.
    fn bindings(&self, context: &Context) -> Vec<&'static Binding>;

    /// Handles an action from [`Self::bindings`].
    fn act(&mut self, action: Action, context: &Context) -> Option<Request>;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    fn click(&mut self, _position: Position, _context: &Context) -> Option<Request> {
        None
    }

    /// Whether a text field has the focus.
    fn is_typing(&self) -> bool {
        false
    }

    /// Handles a key that is bound to nothing.
    fn edit(&mut self, _key: KeyEvent) {}

    fn paste(&mut self, _text: &str) {}

    fn job(&self) -> Option<Job> {
        None
    }

    fn answer(&mut self, _answer: Answer) -> Option<Request> {
        None
    }
}

/// The item `steps` after `current` in `items`, going round at the ends.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: i8) -> T {
    let place = items.iter().position(|&item| item == current).unwrap_or(0);
    let steps = (items.len() + place).saturating_add_signed(steps.into());
    items.iter().cycle().nth(steps).copied().unwrap_or(current)
}
