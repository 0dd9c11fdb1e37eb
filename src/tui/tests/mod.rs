//! The screens, driven by key sequences and read as text.

mod access;
mod evening;
mod every_screen;
mod history;
mod league;
mod looks;
mod menus;
mod messages;
mod playing;
mod puzzles;
mod snapshots;
mod study;
mod tables;
mod teaching;
mod windows;

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;
use tempfile::TempDir;

use super::app::{App, Effect, Event};
use super::job::Answer;
use super::{Launch, Settings, Theme};
use crate::computer::Engine;
use crate::game::{ByMark, Game, Rules};
use crate::message::Message;
use crate::record::Record;
use crate::scores::Players;
use crate::session::{PastGame, Session};
use crate::store::{Due, Filter, Folders, Store};
use crate::testing::{self, players};
use crate::text;

fn settings() -> Settings {
    Settings {
        rules: None,
        first: None,
        names: ByMark::default(),
        launch: Launch::Menu,
        computer: None,
        computer_name: None,
        seed: 1,
        given_table: None,
        local_table: "scores.txt".into(),
        theme: Theme::with_marks(ByMark::default()),
        mouse: true,
        long_line: None,
    }
}

fn in_ascii(settings: Settings) -> Settings {
    Settings { theme: settings.theme.with_ascii(true), ..settings }
}

fn reviewing(game: Game) -> Launch {
    Launch::Review(Record {
        game,
        variations: Vec::new(),
        players: Players::default(),
        is_board_assumed: false,
        notes: Vec::new(),
    })
}

fn on_board(size: u8, win: u8) -> Settings {
    Settings {
        rules: Rules::new(size, win).ok(),
        launch: Launch::Board(players("Ann", "Bob")),
        ..settings()
    }
}

/// What screens show in place of the temporary folder, whose path is just as long.
const FOLDER: &str = "/home/ann/games";

/// An app at 80×24 with files of its own, which searches only when told to.
struct Harness {
    app: App,
    folder: Rc<TempDir>,
    has_quit: bool,
}

impl Harness {
    fn new(settings: Settings) -> Self {
        let folder = if cfg!(unix) { TempDir::new_in("/tmp") } else { TempDir::new() };
        Self::in_folder(Rc::new(folder.unwrap()), settings)
    }

    fn in_folder(folder: Rc<TempDir>, settings: Settings) -> Self {
        let folders = Folders { data: folder.path().into(), state: folder.path().into() };
        let given_table = settings.given_table.as_ref().map(|path| folder.path().join(path));
        let settings = Settings {
            given_table,
            local_table: folder.path().join(&settings.local_table),
            ..settings
        };
        let store =
            Store::open(Some(&folders), settings.table_choice(), Duration::ZERO, testing::evening);
        let app = App::new(settings, store);
        let mut harness = Self { app, folder, has_quit: false };
        harness.resize(80, 24);
        harness
    }

    /// Opens another window on the same files.
    fn beside(&self, settings: Settings) -> Self {
        Self::in_folder(Rc::clone(&self.folder), settings)
    }

    /// Starts the program again.
    fn begin(&mut self, settings: Settings) -> &mut Self {
        *self = self.beside(settings);
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event);
        self.has_quit |= self.app.take_effects().contains(&Effect::Quit);
        if self.app.model.store.due() != Due::Nothing {
            self.app.save();
        }
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The finished games, newest first.
    fn games(&self) -> Vec<PastGame> {
        self.app.model.store.database().games(&Filter::default(), 0..usize::MAX).unwrap()
    }

    fn scores(&self) -> String {
        fs::read_to_string(self.app.model.store.table()).unwrap_or_default()
    }

    fn with_scores(&mut self, text: &str) -> &mut Self {
        fs::write(self.app.model.store.table(), text).unwrap();
        self.app.model.read_scores();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Gives each of each pair a row with no wins.
    fn with_players(&mut self, pairs: impl IntoIterator<Item = [String; 2]>) -> &mut Self {
        let rows = pairs.into_iter().flatten().map(|name| format!("{name} 0\n"));
        self.with_scores(&String::from_iter(rows))
    }

    /// Presses each named key, and types any other word.
    fn press(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let named =
            [Up, Down, Left, Right, Enter, Esc, Tab, Backspace, Home, End, PageUp, PageDown];
        for word in keys.split_whitespace() {
            let codes = match named.iter().find(|code| format!("{code:?}") == word) {
                Some(&code) => vec![code],
                None if word == "Space" => vec![Char(' ')],
                None => word.chars().map(Char).collect(),
            };
            for code in codes {
                _ = self.send(Event::Key(KeyEvent::from(code)));
            }
        }
        self
    }

    /// Types each of `moves` after a colon.
    fn play(&mut self, moves: &str) -> &mut Self {
        moves.split_whitespace().fold(self, |ui, square| ui.press(&format!(":{square} Enter")))
    }

    fn think(&mut self) -> &mut Self {
        let mut engine = Engine::default();
        while let Some(job) = self.app.job() {
            self.send(Event::Answer(job.answer(&mut engine, &|| false).unwrap()));
        }
        self
    }

    /// The same with every search cut short, for tests that only need something to draw.
    fn think_briefly(&mut self) -> &mut Self {
        let mut engine = Engine::default();
        while let Some(job) = self.app.job() {
            let asked = AtomicU32::new(0);
            let is_enough = || asked.fetch_add(1, Ordering::Relaxed) > 8;
            self.send(Event::Answer(job.answer(&mut engine, &is_enough).unwrap()));
        }
        self
    }

    /// Clicks on the first place where `words` stand.
    fn click(&mut self, words: &str) -> &mut Self {
        let place = self.find(words);
        self.send(Event::Click(place))
    }

    #[track_caller]
    fn find(&mut self, words: &str) -> Position {
        let text = self.text();
        let place = (0..)
            .zip(text.lines())
            .find_map(|(y, line)| Some((text::width(line.split_once(words)?.0), y)));
        place.unwrap_or_else(|| panic!("{words:?} is not in:\n{text}")).into()
    }

    fn text(&mut self) -> String {
        let (buffer, _) = self.app.draw();
        let row = |row: ratatui::layout::Rect| {
            let cells: String = row
                .positions()
                .filter_map(|at| buffer.cell(at))
                .map(|cell| cell.symbol())
                .collect();
            cells.trim_end().to_owned() + "\n"
        };
        String::from_iter(buffer.area.rows().map(row))
            .replace(&*self.folder.path().to_string_lossy(), FOLDER)
    }

    /// The cells that have `modifier`, in reading order.
    fn styled(&mut self, modifier: Modifier) -> String {
        let (buffer, _) = self.app.draw();
        let cells = buffer.content.iter().filter(|cell| cell.modifier.contains(modifier));
        cells.map(|cell| cell.symbol()).collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in:\n{text}");
        self
    }
}
