//! The screens. Each keeps its own state, says which keys work now, and lays out its widgets.

mod board_pane;
mod game_layout;
mod games;
mod help;
mod menu;
mod messages;
mod name_list;
mod next_player;
mod picker;
mod play;
mod puzzles;
mod reseat;
mod review;
mod scoreboard;
mod setup;
mod solving;
mod story;
mod study;

use ratatui::prelude::*;

use super::job::{Answer, Job};
use super::keys::{Action, Binding};
use super::model::Model;
use super::question::Question;
use super::widgets::{Selection, TextField};
use crate::coach::Review;
use crate::coach::puzzle::Motif;
use crate::computer::Level;
use crate::game::{First, Game, Mark, Series};
use crate::message::Message;
use crate::record::{Record, sgf};
use crate::scores::{Name, Players};
use crate::session::{PastGame, Session, Study};
use crate::store::{Change, Order};
pub(super) use {
    games::Games, help::Help, help::Topic, menu::Menu, messages::Messages, play::Play,
    puzzles::Puzzles, review::ReviewScreen, scoreboard::Scoreboard, setup::Setup,
};

/// The least width of any screen: enough for two buttons side by side.
const NARROWEST: u16 = 28;

/// A game outside any series, and who played it.
#[derive(Clone)]
pub(super) struct Replay {
    pub game: Game,
    pub players: Players,
    pub computer: Option<Level>,
    /// The game's id, if the store has it.
    pub id: Option<u64>,
    /// The game with its variations.
    pub study: Study,
}

impl Replay {
    /// The variations that the store has of it are read when its review opens.
    pub(super) fn new(
        game: Game,
        players: Players,
        computer: Option<Level>,
        id: Option<u64>,
    ) -> Self {
        let study = Study::new(
            id.unwrap_or_else(Session::new_id),
            game.clone(),
            Vec::new(),
            players.clone(),
        );
        Self { game, players, computer, id, study }
    }

    fn of(past: &PastGame) -> Self {
        Self::new(past.game.clone(), past.players(), past.computer, Some(past.id))
    }

    /// The screen on which to go on from `position`: against the computer if that played, and
    /// otherwise the study board.
    fn play_on(&self, position: Game) -> Box<dyn Screen> {
        match self.computer {
            Some(_) => Box::new(play::Practice::new(self.at(position))),
            None => Box::new(study::StudyBoard::new(self.study.clone(), position, None)),
        }
    }

    /// The same players in another position.
    fn at(&self, game: Game) -> Self {
        Self::new(game, self.players.clone(), self.computer, None)
    }
}

/// The screen that takes another's place after an action, if any does.
type Links = Box<dyn Fn(Action) -> Option<Box<dyn Screen>>>;

/// What a screen cannot do by itself.
pub(super) enum Request {
    Setup,
    /// Seat these players, and the computer if it plays. A rename that came before this does not touch them.
    Start(Players, Option<Level>, Series),
    /// Seat this newcomer in place of the player of this mark.
    Seat(Mark, Name),
    /// Show the session's game, with nothing but the menu behind it.
    Board,
    /// Put the game with this id on the board as it now stands, or the next if it has ended.
    Resume(u64),
    Review(Replay),
    /// Review a game from elsewhere.
    OpenRecord(Record),
    /// Show this screen on top of the current one, or in its place.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// The games of this player, or of everyone.
    Games(Option<Name>),
    /// The puzzles of this motif, or wherever the course goes on.
    Puzzles(Option<Motif>),
    /// Save this SGF to a new file.
    Export(String),
    /// Show this until the next key.
    Tell(Message),
    Ask(Box<Question>),
    /// Have the store make this change.
    Keep(Change),
    Order(Order),
    /// Go on with this unfinished game under a new id, so that it counts again.
    CountAgain(Box<Session>),
    /// Give the screen this action.
    Act(Action),
    Scores,
    Help,
    Back,
    Quit,
}

impl Request {
    /// Saves a game with its `review`, which must be finished so that the file has every sign.
    fn export(study: &Study, review: Option<&Review>) -> Self {
        if review.is_some_and(|review| !review.is_done()) {
            return Self::Tell(Message::note(
                "the review is not finished yet; try again in a moment",
            ));
        }
        Self::Export(sgf::write_annotated(&study.variations, review, &study.players.names()))
    }
}

/// What a screen notes as it draws, so that one layout serves the picture and the mouse.
#[derive(Default)]
pub(super) struct Hotspots {
    /// The chosen entry, square or row. The terminal's cursor goes to the first character in it.
    pub focus: Option<Rect>,
    /// The place in a text field where typing goes.
    pub caret: Option<Position>,
    /// What the board shows by shapes and colours alone, in words for the heading.
    pub readout: String,
    clicks: Vec<(Rect, Option<Action>)>,
}

impl Hotspots {
    /// Makes a click in `area` do `action`, whatever was there before.
    pub(super) fn add(&mut self, area: Rect, action: impl Into<Option<Action>>) {
        self.clicks.push((area, action.into()));
    }

    pub(super) fn extend(&mut self, clicks: impl IntoIterator<Item = (Rect, Action)>) {
        self.clicks.extend(clicks.into_iter().map(|(area, action)| (area, Some(action))));
    }

    /// Gives the focus to the selected row of a list, and makes a click on a row pick it.
    fn add_list(&mut self, selection: &Selection, length: usize) {
        for (area, row) in selection.visible(length) {
            self.add(area, Action::Pick(row));
        }
        self.focus = Some(selection.area());
    }

    /// What a click at `position` does, and the area that does the same.
    pub(super) fn at(&self, position: Position) -> Option<(Rect, Action)> {
        let &(area, action) = self.clicks.iter().rfind(|(area, _)| area.contains(position))?;
        Some((area, action?))
    }
}

pub(super) trait Screen {
    /// What follows the program's name at the top.
    fn heading(&self, model: &Model) -> String;

    /// The least room that it needs, in a window of this width.
    fn min_size(&self, _model: &Model, _width: u16) -> Size {
        Size::new(NARROWEST, 6)
    }

    /// The keys that work now, in the key bar's order.
    fn bindings(&self, model: &Model) -> Vec<&'static Binding>;

    /// Handles an action from its bindings, its hotspots or the wheel.
    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request>;

    /// Changes nothing but how far its lists have scrolled.
    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots);

    /// The text field with the focus, which gets every key that is bound to nothing.
    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Whether letters are text here, and so no commands.
    fn takes_text(&mut self) -> bool {
        self.field().is_some()
    }

    /// Comes before a letter or a paste, so that a field can take the focus for it.
    fn begin_text(&mut self) {}

    /// Follows a key or a paste in the field.
    fn edited(&mut self, _model: &Model) {}

    /// Takes a paste. If it does not, the field with the focus does.
    fn paste(&mut self, _text: &str) -> Option<Request> {
        None
    }

    /// Asks again for what it shows, since the scores or the games may have changed.
    fn refresh(&mut self, _model: &Model) {}

    /// The screen that must be seen to before this one can go on, and takes its place.
    fn interruption(&self, _model: &Model) -> Option<Box<dyn Screen>> {
        None
    }

    /// The messages that last for as long as their cause.
    fn warnings(&self) -> &[Message] {
        &[]
    }

    /// The page of the help that has its keys.
    fn topic(&self) -> Topic {
        Topic::Play
    }

    /// The rule that the help should state.
    fn first(&self, model: &Model) -> First {
        model.first()
    }

    fn job(&self, _model: &Model) -> Option<Job> {
        None
    }

    fn answer(&mut self, _answer: Answer, _model: &mut Model) -> Option<Request> {
        None
    }
}

/// The item `steps` after `current` in `items`, going round at the ends.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: i8) -> T {
    let place = items.iter().position(|&item| item == current).unwrap_or(0);
    let steps = (items.len() + place).saturating_add_signed(steps.into());
    items.iter().cycle().nth(steps).copied().unwrap_or(current)
}
