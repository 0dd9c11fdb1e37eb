//! The state of the whole interface, and the one update that changes it. It may read the store
//! and the scores, but it writes nothing: the runtime calls [`App::save`] when that is due.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::job::{Answer, Job};
use super::keys::{self, Action, Binding};
use super::latest_messages::LatestMessages;
use super::model::Model;
use super::page::{self, Page};
use super::question::Question;
use super::screens::{
    Games, Help, Hotspots, Menu, Messages, Play, Puzzles, Replay, Request, ReviewScreen,
    Scoreboard, Screen, Setup,
};
use super::widgets::TextField;
use super::{Launch, Settings, ascii, stranded};
use crate::computer::Level;
use crate::message::Message;
use crate::record::Record;
use crate::session::Session;
use crate::store::{Change, News, Store};

#[derive(Clone, Debug)]
pub(super) enum Event {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    /// The second click of a double click.
    SecondClick(Position),
    /// The mouse wheel, so many rows down.
    Wheel(i8),
    Resize(Size),
    /// The answer to the current [`App::job`].
    Answer(Answer),
    Message(Message),
}

/// What the runtime is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Save this SGF to a new file.
    Export(String),
    Suspend,
    Quit,
}

/// The terminal's own cursor. Screen readers follow it even while it is hidden, so it is always on
/// the focus. It is visible only in a text field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    pub position: Position,
    pub is_visible: bool,
}

pub(super) struct App {
    pub model: Model,
    size: Size,
    screen: Box<dyn Screen>,
    /// The screens that Esc goes back through, before it comes to the menu.
    beneath: Vec<Box<dyn Screen>>,
    /// While there is one, it gets the keys and the clicks.
    question: Option<Box<Question>>,
    messages: LatestMessages,
    /// What could be clicked at the last click, unless another screen has opened since.
    last_clicked: Option<Hotspots>,
    effects: Vec<Effect>,
}

impl App {
    pub(super) fn new(settings: Settings, store: Store) -> Self {
        let model = Model::new(settings, store);
        let mut app = Self {
            screen: Box::new(Menu::new(&model)),
            model,
            size: Size::ZERO,
            beneath: Vec::new(),
            question: None,
            last_clicked: None,
            messages: LatestMessages::default(),
            effects: Vec::new(),
        };
        let settings = app.model.settings.clone();
        let (series, computer) = (settings.series(), settings.computer);
        match settings.launch {
            Launch::Menu => app.messages.extend(settings.long_line.map(Message::note)),
            Launch::Board(players) => app.follow(Request::Start(players, computer, series)),
            Launch::Review(record) => app.open_record(record, computer),
        }
        app.question = stranded::offer(&app.model.store);
        app.take_notices();
        app
    }

    pub(super) fn update(&mut self, event: Event) {
        self.handle(event);
        self.take_notices();
    }

    /// Has the store save what waits, and returns whether the picture may have changed.
    pub(super) fn save(&mut self) -> bool {
        self.model.store.save();
        let has_news = self.follow_news();
        let has_notices = self.take_notices();
        has_news || has_notices
    }

    /// Returns whether there was any.
    fn follow_news(&mut self) -> bool {
        let all_news = self.model.store.take_news();
        let has_news = !all_news.is_empty();
        for news in all_news {
            match news {
                News::Renamed(rename) => self.model.follow_rename(&rename),
                News::Overtaken(session) if session.game_id == self.model.session.game_id => {
                    self.model.session = *session;
                    self.show_board();
                }
                News::Overtaken(_) | News::Changed => {}
            }
        }
        if has_news {
            self.model.read_scores();
            self.refresh();
        }
        has_news
    }

    /// Returns whether the store had any.
    fn take_notices(&mut self) -> bool {
        let notices = self.model.store.notices().take_new();
        let has_notices = !notices.is_empty();
        self.messages.extend(notices);
        has_notices
    }

    fn handle(&mut self, event: Event) {
        // An edit by hand shows at the next key. If it raises a question, that key was not meant for it.
        if matches!(event, Event::Key(_) | Event::Click(_)) && self.model.are_scores_stale() {
            self.model.read_scores();
            self.screen.refresh(&self.model);
            if self.interrupt() {
                return;
            }
        }
        match event {
            Event::Key(key) => self.key(key),
            Event::Resize(size) => self.size = size,
            Event::Message(message) => self.messages.extend([message]),
            Event::Answer(answer) => {
                let request = self.screen.answer(answer, &mut self.model);
                if let Some(request) = request {
                    self.follow(request);
                }
            }
            // Nothing may change that the player cannot see.
            _ if !self.fits() => {}
            Event::Paste(_) if self.question.is_some() => {}
            Event::Paste(text) => match self.screen.paste(&text) {
                Some(request) => {
                    self.messages.put_away();
                    self.follow(request);
                }
                None => {
                    self.screen.begin_text();
                    self.edit(|field| field.paste(&text));
                }
            },
            Event::Wheel(rows) => self.act(Action::Scroll(rows)),
            Event::Click(position) => self.click(position),
            Event::SecondClick(position) => self.click_again(position),
        }
    }

    fn click(&mut self, position: Position) {
        // Keys may have changed the screen since the last frame, so it is laid out afresh.
        let hotspots = self.render().1;
        let target = hotspots.at(position);
        self.last_clicked = Some(hotspots);
        self.messages.put_away();
        if let Some((_, action)) = target {
            self.act(action);
        }
    }

    /// The second click of a double click acts only on what was there to see before the first.
    fn click_again(&mut self, position: Position) {
        let before = self.last_clicked.take().and_then(|hotspots| hotspots.at(position));
        if before.is_some() && before == self.render().1.at(position) {
            self.click(position);
        }
    }

    /// Hands over what the updates so far have asked for.
    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// What the search should be working on. It follows from the state, so it is never stale.
    pub(super) fn job(&self) -> Option<Job> {
        // The computer waits for an answer, since its move could end the game.
        self.screen.job(&self.model).filter(|_| self.question.is_none())
    }

    pub(super) fn draw(&mut self) -> (Buffer, Cursor) {
        let (mut buffer, hotspots) = self.render();
        if self.model.settings.theme.ascii {
            ascii::convert(&mut buffer);
        }
        let focus = hotspots.focus.unwrap_or_default();
        let has_text = |&at: &Position| buffer.cell(at).is_some_and(|cell| cell.symbol() != " ");
        let first_text = focus.positions().find(has_text);
        let position = hotspots.caret.or(first_text).unwrap_or(focus.as_position());
        (buffer, Cursor { position, is_visible: hotspots.caret.is_some() })
    }

    fn render(&mut self) -> (Buffer, Hotspots) {
        let mut buffer = Buffer::empty(Rect::from(self.size));
        let (bindings, question) = (self.bindings(), self.question.as_deref());
        let messages = &self.messages.on_show(self.screen.warnings());
        let page =
            Page { screen: &mut *self.screen, model: &self.model, messages, question, bindings };
        let hotspots = page.render(&mut buffer);
        (buffer, hotspots)
    }

    /// The keys that work now: the screen's or the question's, and those that work everywhere.
    fn bindings(&mut self) -> Vec<&'static Binding> {
        let takes_text = self.question.is_none() && self.screen.takes_text();
        let mut bindings = match self.question {
            Some(_) => Question::BINDINGS.to_vec(),
            None => self.screen.bindings(&self.model),
        };
        if !takes_text && !bindings.contains(&&keys::QUIT) {
            // Help and the way back stay last.
            let last =
                bindings.iter().rev().take_while(|key| **key == &keys::HELP || key.leads_back());
            bindings.insert(bindings.len() - last.count(), &keys::QUIT);
        }
        if self.question.is_none() {
            bindings.push(if takes_text { &keys::MESSAGES_IN_A_FIELD } else { &keys::MESSAGES });
        }
        bindings
    }

    fn fits(&self) -> bool {
        page::fits(&*self.screen, &self.model, self.size)
    }

    fn key(&mut self, key: KeyEvent) {
        let typing = self.question.is_none() && self.screen.field().is_some();
        if let Some(second) = keys::after_escape(key).filter(|_| !typing) {
            self.key(KeyCode::Esc.into());
            return self.key(second);
        }
        self.messages.put_away();
        match keys::action(&self.bindings(), key, typing) {
            Some(action @ (Action::Quit | Action::Suspend | Action::Back)) => self.act(action),
            _ if !self.fits() => {}
            Some(action) => self.act(action),
            None if self.question.is_some() => {}
            None => {
                if keys::is_letter(key) {
                    self.screen.begin_text();
                }
                self.edit(|field| field.edit(key));
            }
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TextField)) {
        if let Some(field) = self.screen.field() {
            edit(field);
            self.screen.edited(&self.model);
        }
    }

    fn act(&mut self, action: Action) {
        let request = match action {
            Action::Quit => Some(Request::Quit),
            Action::Back => Some(Request::Back),
            Action::Scores => Some(Request::Scores),
            Action::Help => Some(Request::Help),
            Action::Suspend => return self.effects.push(Effect::Suspend),
            _ if self.question.is_some() => self.answer_question(action),
            Action::Messages => return self.show_messages(),
            action => self.screen.act(action, &mut self.model),
        };
        if let Some(request) = request {
            self.follow(request);
        }
    }

    fn answer_question(&mut self, action: Action) -> Option<Request> {
        let is_yes = self.question.as_mut()?.act(action)?;
        let question = self.question.take()?;
        is_yes.then_some(question.if_yes)
    }

    fn follow(&mut self, request: Request) {
        self.last_clicked = None;
        // Whatever screen opens now should show the names as they are.
        self.model.store.catch_up();
        self.follow_news();
        match request {
            Request::Setup => {
                self.model.read_scores();
                self.open(Setup::new(&self.model));
            }
            Request::Games(player) => self.open(Games::new(player, &self.model)),
            Request::Puzzles(motif) => self.open(Puzzles::new(motif, &self.model)),
            Request::Open(screen) => self.beneath.push(mem::replace(&mut self.screen, screen)),
            Request::Replace(screen) => self.screen = screen,
            Request::Start(players, computer, series) => {
                self.model.start(players, computer, series);
                self.show_board();
            }
            Request::Seat(mark, newcomer) => {
                self.model.seat_newcomer(mark, newcomer);
                self.show_board();
            }
            Request::Board => self.show_board(),
            Request::Keep(change) => self.model.store.keep(change),
            Request::Order(order) => self.model.store.order(order),
            Request::Act(action) => self.act(action),
            Request::Resume(id) => match self.model.take_up(id) {
                Some(session) => match stranded::confirm_replay(&session) {
                    Some(question) => self.question = Some(question),
                    None => self.resume(session),
                },
                None => self.messages.extend([Message::failed("that game is no longer there")]),
            },
            Request::CountAgain(session) => {
                self.model.store.keep(Change::Delete(session.game_id));
                self.resume(Session { game_id: Session::new_id(), ..*session });
                self.model.keep_game();
            }
            Request::Review(replay) => self.open(ReviewScreen::new(replay, &self.model)),
            Request::OpenRecord(record) => self.open_record(record, None),
            Request::Export(record) => self.effects.push(Effect::Export(record)),
            Request::Tell(message) => self.messages.extend([message]),
            Request::Ask(question) => self.question = Some(question),
            Request::Help => {
                self.open(Help::new(self.screen.topic(), self.screen.first(&self.model)))
            }
            Request::Scores => {
                self.model.read_scores();
                self.open(Scoreboard::new(&self.model));
            }
            Request::Back => {
                self.screen =
                    self.beneath.pop().unwrap_or_else(|| Box::new(Menu::new(&self.model)));
                self.refresh();
            }
            Request::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn resume(&mut self, session: Session) {
        self.model.resume(session);
        self.messages.extend(stranded::adopt_series(&mut self.model));
        self.show_board();
    }

    fn open_record(&mut self, record: Record, computer: Option<Level>) {
        let Record { game, variations, players, is_board_assumed, notes } = record;
        self.messages.extend(notes.iter().map(Message::note));
        let mut replay = Replay::new(game, players, computer, None);
        replay.study.variations.add_all(variations);
        let studied =
            self.model.store.ask(|database| database.study_with(&replay.study.variations));
        replay.study.id = studied.flatten().unwrap_or(replay.study.id);
        let mut screen = ReviewScreen::new(replay, &self.model);
        screen.is_board_assumed = is_board_assumed;
        self.open(screen);
    }

    fn show_messages(&mut self) {
        let warnings = match self.screen.warnings() {
            [] => &self.model.standings.warnings,
            own => own,
        };
        let messages = self.messages.in_full(warnings);
        if !messages.is_empty() {
            self.open(Messages::new(messages));
        }
    }

    fn open(&mut self, screen: impl Screen + 'static) {
        self.last_clicked = None;
        self.beneath.push(mem::replace(&mut self.screen, Box::new(screen)));
    }

    fn show_board(&mut self) {
        self.beneath.clear();
        self.question = None;
        self.screen = Box::new(Play::new(&self.model));
        self.model.read_scores();
        self.interrupt();
    }

    fn refresh(&mut self) {
        self.screen.refresh(&self.model);
        self.interrupt();
    }

    /// Returns whether another screen had to take the place of this one.
    fn interrupt(&mut self) -> bool {
        let Some(screen) = self.screen.interruption(&self.model) else { return false };
        (self.screen, self.question) = (screen, None);
        true
    }
}
