//! The form before a series: who plays, and by which rules.

mod form;
mod name_field;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

use super::{Behaviour, Context, Request, cycle};
use crate::computer::Level;
use crate::game::{ByMark, First, Mark, Rules, Series};
use crate::scores::{NameError, Players};
use crate::tui::Settings;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::session::{Session, is_computer};
use crate::tui::view::Canvas;
use name_field::NameField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Name(Mark),
    Opponent,
    Size,
    Win,
    First,
    Start,
}

impl Field {
    const ALL: [Self; 7] = [
        Self::Name(Mark::X),
        Self::Name(Mark::O),
        Self::Opponent,
        Self::Size,
        Self::Win,
        Self::First,
        Self::Start,
    ];
}

pub(crate) struct Setup {
    names: ByMark<NameField>,
    /// Takes the place of Player 2's field, so that neither inherits the other's name.
    computer_name: NameField,
    computer: Option<Level>,
    rules: Rules,
    first: First,
    focus: Field,
    refusal: Option<NameError>,
}

impl Setup {
    /// Filled in from the `recent` series if there was one, or else from the settings.
    pub(crate) fn new(settings: &Settings, recent: Option<&Session>) -> Self {
        let name = |mark| match recent.filter(|session| !session.is_computer(mark)) {
            Some(session) => Some(session.players.get(mark)),
            None => settings.names.get(mark).as_ref(),
        };
        Self {
            names: ByMark::from_fn(|mark| NameField::new(name(mark), Players::default_name(mark))),
            computer_name: NameField::new(
                settings.computer_name.as_ref(),
                Players::computer_name(),
            ),
            computer: recent.map_or(settings.computer, |session| session.computer),
            rules: recent.map_or(settings.rules, |session| session.game().rules()),
            first: recent.map_or(settings.first, |session| session.series.first),
            focus: Field::Name(Mark::X),
            refusal: None,
        }
    }

    fn name_field(&self, mark: Mark) -> &NameField {
        if is_computer(self.computer, mark) { &self.computer_name } else { self.names.get(mark) }
    }

    /// The name field with the focus. To touch it withdraws any refusal.
    fn editing(&mut self) -> Option<&mut NameField> {
        let Field::Name(mark) = self.focus else { return None };
        self.refusal = None;
        Some(if is_computer(self.computer, mark) {
            &mut self.computer_name
        } else {
            self.names.get_mut(mark)
        })
    }

    fn change(&mut self, steps: i8) {
        let (size, win) = (self.rules.size(), self.rules.win());
        let step = |length: u8| length.saturating_add_signed(steps);
        match self.focus {
            Field::Opponent => {
                let opponents: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
                self.computer = cycle(&opponents, self.computer, steps);
            }
            // A line as long as the board keeps up with it.
            Field::Size => {
                self.rules = Rules::or_default(Some(step(size)), (win < size).then_some(win))
                    .unwrap_or(self.rules);
            }
            Field::Win => self.rules = Rules::new(size, step(win)).unwrap_or(self.rules),
            Field::First => self.first = cycle(&First::ALL, self.first, steps),
            Field::Name(_) | Field::Start => {}
        }
    }

    fn players(&self) -> Result<Players, (Mark, NameError)> {
        let name = |mark| self.name_field(mark).name().map_err(|reason| (mark, reason));
        Players::new(name(Mark::X)?, name(Mark::O)?).map_err(|reason| (Mark::O, reason))
    }

    fn start(&mut self) -> Option<Request> {
        match self.players() {
            Ok(players) => Some(Request::Start {
                players,
                computer: self.computer,
                series: Series::new(self.rules, self.first),
            }),
            Err((mark, reason)) => {
                (self.focus, self.refusal) = (Field::Name(mark), Some(reason));
                None
            }
        }
    }
}

impl Behaviour for Setup {
    fn heading(&self) -> String {
        "Setup".to_owned()
    }

    fn smallest_body(&self) -> Size {
        form::SMALLEST
    }

    fn bindings(&self, _: &Context) -> Vec<&'static Binding> {
        match self.focus {
            Field::Name(Mark::X) => vec![&keys::FIELD, &keys::NEXT_FIELD, &keys::MENU],
            Field::Name(Mark::O) => vec![&keys::FIELD, &keys::START, &keys::MENU],
            Field::Start => vec![&keys::FIELD, &keys::START, &keys::HELP, &keys::MENU],
            _ => vec![&keys::FIELD, &keys::CHANGE, &keys::START, &keys::HELP, &keys::MENU],
        }
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        match action {
            Action::Step(0, steps) => self.change(steps),
            Action::Step(steps, _) => self.focus = cycle(&Field::ALL, self.focus, steps),
            Action::Select => return self.start(),
            _ => {}
        }
        None
    }

    fn click(&mut self, position: Position, context: &Context) -> Option<Request> {
        let rows = form::Layout::new(context.body).rows;
        let row = rows.iter().find(|row| row.whole.contains(position))?;
        self.focus = row.field;
        if row.value.contains(position) {
            self.change(if position.x < row.value.x + row.value.width / 2 { -1 } else { 1 });
        }
        if row.field == Field::Start { self.start() } else { None }
    }

    fn is_typing(&self) -> bool {
        matches!(self.focus, Field::Name(_))
    }

    fn edit(&mut self, key: KeyEvent) {
        if let Some(field) = self.editing() {
            field.edit(key);
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(field) = self.editing() {
            field.paste(text);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        form::draw(self, canvas, context.body);
    }
}
