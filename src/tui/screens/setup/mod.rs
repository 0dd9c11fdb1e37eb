//! The form before a series: which game, who plays, and who starts.

mod view;

use ratatui::prelude::*;

use super::{Hotspots, Request, Screen, cycle};
use crate::computer::Level;
use crate::game::{ByMark, First, Mark, Rules, Series};
use crate::scores::{Name, NameError, Players};
use crate::session::COMPUTER;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;
use crate::tui::words::GAMES;

/// A line keeps up with a growing board as far as this. Longer ones are too easy to block.
const LIVELY_LINE: u8 = 5;
/// The place of "your own", after the games with names.
const OWN_GAME: usize = GAMES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Game,
    Size,
    Win,
    Name(Mark),
    Opponent,
    First,
    Start,
}

impl Field {
    const ALL: [Self; 8] = [
        Self::Game,
        Self::Size,
        Self::Win,
        Self::Name(Mark::X),
        Self::Name(Mark::O),
        Self::Opponent,
        Self::First,
        Self::Start,
    ];
}

pub(crate) struct Setup {
    /// The place of the chosen game.
    game: usize,
    rules: Rules,
    names: ByMark<TextField>,
    /// Takes the place of Player 2's field, so that neither inherits the other's name.
    computer_name: TextField,
    computer: Option<Level>,
    first: First,
    focus: Field,
    /// The last try to start was refused, so the reason is shown for as long as it holds.
    was_refused: bool,
}

impl Setup {
    /// Filled in from the recent series if there was one, or else from the settings.
    pub(crate) fn new(model: &Model) -> Self {
        let (settings, recent) = (&model.settings, model.recent());
        let field = |name: Option<&Name>, default: Name| {
            TextField::filled(name.filter(|&name| *name != default).map_or("", Name::as_str))
        };
        let name = |mark| match recent.filter(|session| !session.is_computer(mark)) {
            Some(session) => Some(session.players.get(mark)),
            None => settings.names.get(mark).as_ref(),
        };
        let machine = recent.filter(|session| session.is_computer(COMPUTER));
        let machine = machine.map(|session| session.players.get(COMPUTER));
        let rules = recent.map_or(settings.rules, |session| session.game().rules());
        let is_these = |&(_, size, win): &(_, u8, u8)| Rules::new(size, win) == Ok(rules);
        Self {
            game: GAMES.iter().position(is_these).unwrap_or(OWN_GAME),
            rules,
            names: ByMark::from_fn(|mark| field(name(mark), Players::default_name(mark))),
            computer_name: field(
                machine.or(settings.computer_name.as_ref()),
                Players::computer_name(),
            ),
            computer: recent.map_or(settings.computer, |session| session.computer),
            first: model.first(),
            focus: Field::Game,
            was_refused: false,
        }
    }

    fn is_computer(&self, mark: Mark) -> bool {
        self.computer.is_some() && mark == COMPUTER
    }

    fn name_field(&self, mark: Mark) -> &TextField {
        if self.is_computer(mark) { &self.computer_name } else { self.names.get(mark) }
    }

    fn default_name(&self, mark: Mark) -> Name {
        if self.is_computer(mark) { Players::computer_name() } else { Players::default_name(mark) }
    }

    /// A game with a name has its size and line settled, so the focus passes them by.
    fn takes_focus(&self, field: Field) -> bool {
        self.game == OWN_GAME || !matches!(field, Field::Size | Field::Win)
    }

    fn choose_game(&mut self, place: usize) {
        let named = GAMES.get(place).and_then(|&(_, size, win)| Rules::new(size, win).ok());
        (self.game, self.rules, self.focus) = (place, named.unwrap_or(self.rules), Field::Game);
    }

    fn change(&mut self, steps: i8) {
        let (size, win) = (self.rules.size(), self.rules.win());
        let step = |length: u8| length.saturating_add_signed(steps);
        match self.focus {
            Field::Game => self.choose_game(cycle(&Vec::from_iter(0..=OWN_GAME), self.game, steps)),
            Field::Size => {
                let win = if win == size { win.max(LIVELY_LINE) } else { win };
                self.rules = Rules::new(step(size), win.min(step(size))).unwrap_or(self.rules);
            }
            Field::Win => self.rules = Rules::new(size, step(win)).unwrap_or(self.rules),
            Field::Opponent => {
                let opponents: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
                self.computer = cycle(&opponents, self.computer, steps);
            }
            Field::First => self.first = cycle(&First::ALL, self.first, steps),
            Field::Name(_) | Field::Start => {}
        }
    }

    fn players(&self) -> Result<Players, (Mark, NameError)> {
        let name = |mark| match self.name_field(mark).text() {
            "" => Ok(self.default_name(mark)),
            name => name.parse().map_err(|reason| (mark, reason)),
        };
        Players::new(name(Mark::X)?, name(Mark::O)?).map_err(|reason| (Mark::O, reason))
    }

    fn start(&mut self, model: &mut Model) -> Option<Request> {
        match self.players() {
            Ok(players) => {
                model.start(players, self.computer, Series::new(self.rules, self.first));
                Some(Request::Board)
            }
            Err((mark, _)) => {
                (self.focus, self.was_refused) = (Field::Name(mark), true);
                None
            }
        }
    }
}

impl Screen for Setup {
    fn heading(&self, _: &Model) -> String {
        "Setup".to_owned()
    }

    fn min_size(&self, _: &Model, _: u16) -> Size {
        view::MIN_SIZE
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        use keys::{BACK, CHANGE, FIELD, HELP, NEXT_FIELD, START};
        match self.focus {
            Field::Game | Field::Size | Field::Win => {
                vec![&CHANGE, &FIELD, &NEXT_FIELD, &HELP, &BACK]
            }
            Field::Name(Mark::X) => vec![&FIELD, &NEXT_FIELD, &BACK],
            Field::Name(Mark::O) => vec![&FIELD, &START, &BACK],
            Field::Opponent | Field::First => vec![&CHANGE, &FIELD, &START, &HELP, &BACK],
            Field::Start => vec![&FIELD, &START, &HELP, &BACK],
        }
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match action {
            Action::Step(0, steps) => self.change(steps),
            Action::Step(steps, _) => {
                let fields = Field::ALL.into_iter().filter(|&field| self.takes_focus(field));
                self.focus = cycle(&Vec::from_iter(fields), self.focus, steps);
            }
            Action::Pick(place) => self.choose_game(place),
            Action::Adjust(place, steps) => {
                self.focus = *Field::ALL.get(place)?;
                if !self.takes_focus(self.focus) {
                    self.game = OWN_GAME;
                }
                if steps != 0 {
                    self.change(steps);
                }
            }
            Action::Select => return self.start(model),
            _ => {}
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        view::render(self, area, buf, model, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        let Field::Name(mark) = self.focus else { return None };
        Some(if self.is_computer(mark) {
            &mut self.computer_name
        } else {
            self.names.get_mut(mark)
        })
    }

    fn first(&self, _: &Model) -> First {
        self.first
    }
}
