//! The form before a series: which game, who plays, and who starts.

mod view;

use std::path::{Path, PathBuf};

use ratatui::prelude::*;

use super::study::StudyBoard;
use super::{Hotspots, Request, Screen, Topic, cycle};
use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Rules, Series};
use crate::scores::{Name, NameError, Players};
use crate::session::{self, COMPUTER, Session, Study};
use crate::store::{Database, Filter};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;
use crate::tui::words::GAMES;

/// As the size is raised, the line grows with it up to this length. Longer ones are too easy to block.
const LIVELY_LINE: u8 = 5;
/// The place of "your own", after the games with names.
const OWN_GAME: usize = GAMES.len();
const BUTTONS: [(&str, Action); 2] = [("Start", Action::Start), ("Study board", Action::Study)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Game,
    Size,
    Win,
    Name(Mark),
    Opponent,
    First,
    /// It is there only if the score file is not that of the current folder.
    Table,
    /// The row of buttons.
    Start,
}

impl Field {
    const ALL: [Self; 9] = [
        Self::Game,
        Self::Size,
        Self::Win,
        Self::Opponent,
        Self::Name(Mark::X),
        Self::Name(Mark::O),
        Self::First,
        Self::Table,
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
    /// This run's score file, if it is not that of the current folder, and whether to use that instead.
    distant_table: Option<PathBuf>,
    uses_local_table: bool,
    focus: Field,
    /// The place of the selected one of [`BUTTONS`].
    button: usize,
    /// The last try to start was refused, so the reason is shown for as long as it holds.
    was_refused: bool,
    /// Everyone with a past game or a row, whoever played last coming first.
    known_names: Vec<Name>,
}

impl Setup {
    /// Filled in from the recent series; failing that from the settings, and then the last game.
    pub(crate) fn new(model: &Model) -> Self {
        let last_game = |has_computer| {
            let filter = Filter { has_computer, ..Filter::default() };
            model.store.ask(|games| games.last_game(&filter)).flatten()
        };
        let last = last_game(None);
        let (settings, last) = (&model.settings, last.as_ref());
        let (rules, first, computer) = match model.recent() {
            Some(session) => (session.game().rules(), session.series.first, session.computer),
            None => (
                settings.rules.or(last.map(|past| past.game.rules())).unwrap_or_default(),
                settings.first.or(last.map(|past| past.first)).unwrap_or_default(),
                // A name for Player 2 asks for a person.
                settings
                    .computer
                    .or(last.filter(|_| settings.names.o.is_none()).and_then(|past| past.computer)),
            ),
        };
        let field = |mark, is_computer: bool, given: &Option<Name>, default: Name| {
            let recent = model.recent().filter(|session| session.is_computer(mark) == is_computer);
            let last = last_game((mark == COMPUTER).then_some(is_computer));
            let name = recent.map(|session| session.players.get(mark)).or(given.as_ref());
            let name = name.or(last.as_ref().map(|past| past.names.get(mark)));
            TextField::filled(name.filter(|&name| *name != default).map_or("", Name::as_str))
        };
        let mut known_names = model.store.ask(Database::people).unwrap_or_default();
        known_names.extend(model.standings.table.rows().iter().map(|row| row.name.clone()));
        let is_these = |&(_, size, win): &(_, u8, u8)| Rules::new(size, win) == Ok(rules);
        Self {
            game: GAMES.iter().position(is_these).unwrap_or(OWN_GAME),
            rules,
            names: ByMark::from_fn(|mark| {
                field(mark, false, settings.names.get(mark), Players::default_name(mark))
            }),
            computer_name: field(COMPUTER, true, &settings.computer_name, Players::computer_name()),
            computer,
            first,
            distant_table: model.distant_table().map(Path::to_owned),
            uses_local_table: false,
            focus: Field::Game,
            button: 0,
            was_refused: false,
            known_names,
        }
    }

    /// The person's name that is being typed.
    fn typing(&self) -> Option<&TextField> {
        let Field::Name(mark) = self.focus else { return None };
        Some(self.names.get(mark))
            .filter(|field| !self.is_computer(mark) && !field.text().is_empty())
    }

    /// Whether that name has neither a row nor a past game, where others have.
    fn is_new_name(&self) -> bool {
        let name = self.typing().and_then(|field| field.text().parse::<Name>().ok());
        !self.known_names.is_empty() && name.is_some_and(|name| !self.known_names.contains(&name))
    }

    /// The known name that it starts, if it is not one itself.
    fn completion(&self) -> Option<&Name> {
        let field = self.typing().filter(|field| field.is_at_end() && self.is_new_name())?;
        self.known_names.iter().find(|name| name.find(field.typed()) == Some(0))
    }

    fn is_computer(&self, mark: Mark) -> bool {
        session::is_computer(self.computer, mark)
    }

    fn name_field(&self, mark: Mark) -> &TextField {
        if self.is_computer(mark) { &self.computer_name } else { self.names.get(mark) }
    }

    fn default_name(&self, mark: Mark) -> Name {
        if self.is_computer(mark) { Players::computer_name() } else { Players::default_name(mark) }
    }

    /// A game with a name has its size and line settled, so the focus passes them by.
    fn takes_focus(&self, field: Field) -> bool {
        match field {
            Field::Size | Field::Win => self.game == OWN_GAME,
            Field::Table => self.distant_table.is_some(),
            _ => true,
        }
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
            Field::Table => self.uses_local_table = !self.uses_local_table,
            Field::Start => self.button = (self.button + 1) % BUTTONS.len(),
            Field::Name(_) => {}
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
                if self.uses_local_table {
                    model.store.use_table(model.settings.local_table.clone());
                }
                Some(Request::Start(players, self.computer, Series::new(self.rules, self.first)))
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

    fn topic(&self) -> Topic {
        Topic::Setup
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        use keys::{BACK, CHANGE, COMPLETE, FIELD, HELP, NEXT_FIELD, OTHER_FIELD, START};
        match self.focus {
            Field::Game | Field::Size | Field::Win | Field::Opponent => {
                vec![&CHANGE, &FIELD, &NEXT_FIELD, &HELP, &BACK]
            }
            Field::Name(mark) => {
                let enter = if mark == Mark::X { &NEXT_FIELD } else { &START };
                match self.completion() {
                    Some(_) => vec![&COMPLETE, &OTHER_FIELD, enter, &BACK],
                    None => vec![&FIELD, enter, &BACK],
                }
            }
            Field::First | Field::Table => vec![&CHANGE, &FIELD, &START, &HELP, &BACK],
            Field::Start => vec![&keys::LEFT_OR_RIGHT, &FIELD, &keys::ENTER, &HELP, &BACK],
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
            Action::Complete => {
                let name = self.completion()?.clone();
                self.field()?.set(name.as_str());
            }
            Action::Study => {
                let game = Game::new(self.rules, self.first.opener());
                let study =
                    Study::new(Session::new_id(), game.clone(), Vec::new(), Players::default());
                return Some(Request::Open(Box::new(StudyBoard::new(study, game, None))));
            }
            Action::Select if self.focus == Field::Start => {
                return self.act(BUTTONS.get(self.button)?.1, model);
            }
            Action::Select | Action::Start => return self.start(model),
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

    fn takes_text(&mut self) -> bool {
        true
    }

    fn begin_text(&mut self) {
        if !matches!(self.focus, Field::Name(_)) {
            (self.focus, self.names.x) = (Field::Name(Mark::X), TextField::default());
        }
    }

    fn first(&self, _: &Model) -> First {
        self.first
    }
}
