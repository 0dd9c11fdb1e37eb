//! The state of the whole interface, and the one update that changes it. It does no I/O.

use std::path::{Path, PathBuf};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Settings;
use super::job::{Answer, Job};
use super::keys::{self, Action, Binding};
use super::screens::{
    Behaviour, Context, Help, Menu, Play, Request, Review, Scoreboard, Screen, Setup,
};
use super::session::Session;
use super::view::{self, Canvas, Page};
use crate::computer::Level;
use crate::game::Series;
use crate::scores::{Players, Standings};

#[derive(Clone, Debug)]
pub(super) enum Event {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    /// The mouse wheel, so many rows down.
    Wheel(i8),
    Resize(Size),
    /// The answer to the current [`App::job`].
    Answer(Answer),
    /// The answer to [`Effect::ReadScores`].
    Standings(Standings),
    /// Something to show until the next key or click.
    Notice(String),
}

/// What the runtime is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Keep this game if it is unfinished, and count it if it is finished.
    Store(Session),
    ReadScores(PathBuf),
    Suspend,
    Quit,
}

pub(super) struct App {
    settings: Settings,
    size: Size,
    menu: Menu,
    /// The screens on top of the menu; Esc goes back through them.
    stack: Vec<Screen>,
    /// The last series to reach the board. It fills in Setup, and the scores are those of its file.
    recent: Option<Session>,
    standings: Standings,
    notices: Vec<String>,
    effects: Vec<Effect>,
}

impl App {
    pub(super) fn new(settings: Settings, saved: Option<Session>) -> Self {
        let mut app = Self {
            settings,
            size: Size::ZERO,
            menu: Menu::new(saved.map(Play::new)),
            stack: Vec::new(),
            recent: None,
            standings: Standings::default(),
            notices: Vec::new(),
            effects: Vec::new(),
        };
        if let Settings { start_with: Some(players), computer, rules, first, .. } = &app.settings {
            app.start(players.clone(), *computer, Series::new(*rules, *first));
        }
        app
    }

    pub(super) fn update(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.key(key),
            Event::Resize(size) => self.size = size,
            Event::Standings(standings) => self.standings = standings,
            Event::Notice(notice) => self.notices.push(notice),
            Event::Answer(answer) => self.ask(|screen, _| screen.answer(answer)),
            // Nothing may change that the player cannot see.
            _ if self.page().is_none() => {}
            Event::Paste(text) => self.top_mut().paste(&text),
            Event::Wheel(rows) if self.bindings().contains(&&keys::SCROLL) => {
                self.ask(|screen, context| screen.act(Action::Step(rows, 0), context));
            }
            Event::Wheel(_) => {}
            Event::Click(position) => {
                self.ask(|screen, context| screen.click(position, context));
                self.notices.clear();
            }
        }
    }

    /// Hands over what the updates so far have asked for.
    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// What the search should be working on. It follows from the state, so it is never stale.
    pub(super) fn job(&self) -> Option<Job> {
        self.top().job()
    }

    /// The picture, and where the text cursor belongs if there is one.
    pub(super) fn draw(&self) -> (Buffer, Option<Position>) {
        let mut canvas = Canvas::new(self.size, self.settings.theme);
        let screen = self.top();
        match self.page() {
            Some(page) => {
                screen.draw(&mut canvas, &self.context());
                page.draw(&mut canvas, screen.heading(), &self.bindings());
            }
            None => view::too_small(&mut canvas, screen.smallest_body()),
        }
        canvas.finish(self.settings.ascii)
    }

    fn key(&mut self, mut key: KeyEvent) {
        let typing = self.top().is_typing();
        // Esc and the next key, when they come in one burst, are the same bytes as that key with Alt.
        if key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT && !typing {
            self.key(KeyCode::Esc.into());
            key.modifiers.remove(KeyModifiers::ALT);
            return self.key(key);
        }
        self.notices.clear();
        match keys::control_action(key).or_else(|| keys::action(&self.bindings(), key, typing)) {
            Some(Action::Quit) => self.effects.push(Effect::Quit),
            Some(Action::Suspend) => self.effects.push(Effect::Suspend),
            Some(Action::Back) => self.back(),
            _ if self.page().is_none() => {}
            Some(Action::Scores) => self.follow(Request::Scores),
            Some(Action::Help) => self.follow(Request::Help),
            Some(action) => self.ask(|screen, context| screen.act(action, context)),
            None => self.top_mut().edit(key),
        }
    }

    /// Lets the top screen handle something, and does what it asks.
    fn ask(&mut self, handle: impl FnOnce(&mut dyn Behaviour, &Context) -> Option<Request>) {
        let context = Context { body: self.body(), standings: &self.standings };
        let screen =
            self.stack.last_mut().map_or(&mut self.menu as &mut dyn Behaviour, Screen::get_mut);
        if let Some(request) = handle(screen, &context) {
            self.follow(request);
        }
    }

    fn follow(&mut self, request: Request) {
        match request {
            Request::Setup => {
                self.stack.push(Screen::Setup(Setup::new(&self.settings, self.recent.as_ref())))
            }
            Request::Start { players, computer, series } => self.start(players, computer, series),
            Request::Resume(play) => self.open_board(*play),
            Request::Review(session) => self.stack.push(Screen::Review(Review::new(session))),
            Request::Help => self.stack.push(Screen::Help(Help::default())),
            Request::Scores => {
                let players = self.recent.as_ref().and_then(Session::ranked_players).cloned();
                self.stack
                    .push(Screen::Scores(Scoreboard::new(self.score_file().to_owned(), players)));
                self.read_scores();
            }
            Request::Store(session) => {
                // From its first move a new game takes the place of the one that could be continued.
                self.menu = Menu::new(None);
                let is_over = session.game().outcome().is_some();
                self.effects.push(Effect::Store(session));
                if is_over {
                    self.read_scores();
                }
            }
            Request::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn start(&mut self, players: Players, computer: Option<Level>, series: Series) {
        let Settings { seed, ref scores, .. } = self.settings;
        let session = Session {
            game_id: Session::new_id(),
            players,
            computer,
            seed,
            series,
            scores: scores.clone(),
        };
        self.open_board(Play::new(session));
    }

    fn open_board(&mut self, play: Play) {
        self.recent = Some(play.session().clone());
        self.stack = vec![Screen::Play(play)];
        self.read_scores();
    }

    fn back(&mut self) {
        if let Some(Screen::Play(play)) = self.stack.pop() {
            self.menu.keep(play);
        }
    }

    fn read_scores(&mut self) {
        self.effects.push(Effect::ReadScores(self.score_file().to_owned()));
    }

    fn score_file(&self) -> &Path {
        self.recent.as_ref().map_or(&self.settings.scores, |session| &session.scores)
    }

    fn top(&self) -> &dyn Behaviour {
        self.stack.last().map_or(&self.menu, Screen::get)
    }

    fn top_mut(&mut self) -> &mut dyn Behaviour {
        self.stack.last_mut().map_or(&mut self.menu, Screen::get_mut)
    }

    fn bindings(&self) -> Vec<&'static Binding> {
        self.top().bindings(&self.context())
    }

    /// `None` if the window is too small.
    fn page(&self) -> Option<Page> {
        Page::new(self.size, self.top().smallest_body(), &self.notices)
    }

    fn body(&self) -> Rect {
        self.page().map(|page| page.body).unwrap_or_default()
    }

    fn context(&self) -> Context<'_> {
        Context { body: self.body(), standings: &self.standings }
    }
}
