//! The screens, driven by key sequences and read as text.

mod history;
mod looks;
mod menus;
mod playing;
mod puzzles;
mod snapshots;
mod teaching;

use std::sync::atomic::{AtomicU32, Ordering};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;

use super::app::{App, Effect, Event};
use super::job::Answer;
use super::{Launch, Settings, Theme};
use crate::computer::Engine;
use crate::game::{ByMark, Game, Outcome, Rules};
use crate::record::Record;
use crate::scores::{Played, Players, Standings};
use crate::session::{History, PastGame, Recorded};
use crate::testing::players;
use crate::text;

fn settings() -> Settings {
    Settings {
        rules: None,
        first: None,
        folders: None,
        names: ByMark::default(),
        launch: Launch::Menu,
        computer: None,
        computer_name: None,
        seed: 1,
        scores: "/league/scores.txt".into(),
        theme: Theme::with_marks(ByMark::default()),
        mouse: true,
        long_line: None,
    }
}

fn in_ascii(settings: Settings) -> Settings {
    Settings { theme: settings.theme.with_ascii(true), ..settings }
}

fn reviewing(game: Game) -> Launch {
    Launch::Review(Record { game, players: Players::default(), notes: Vec::new() })
}

fn on_board(size: u8, win: u8) -> Settings {
    Settings {
        rules: Rules::new(size, win).ok(),
        launch: Launch::Board(players("Ann", "Bob")),
        ..settings()
    }
}

/// An app at 80×24, with a runtime that keeps scores in memory and searches only when told to.
struct Harness {
    app: App,
    standings: Standings,
    games: Vec<PastGame>,
    has_quit: bool,
}

impl Harness {
    fn new(settings: Settings) -> Self {
        let mut harness = Self {
            app: App::new(settings, None),
            standings: Standings::default(),
            games: Vec::new(),
            has_quit: false,
        };
        harness.resize(80, 24);
        harness
    }

    /// Starts the program again, with the scores and the games so far.
    fn begin(&mut self, settings: Settings) -> &mut Self {
        self.app = App::new(settings, None);
        self.resize(80, 24)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event);
        for effect in self.app.take_effects() {
            match effect {
                Effect::CountGame => {
                    let played = self.app.model.session.played();
                    played.iter().for_each(|played| self.standings.table.record(played));
                    let now = "2026-03-01T19:30:00+00:00";
                    self.games.push(PastGame::new(&self.app.model.session, now));
                    self.app.update(Event::Recorded(Recorded::Now));
                }
                Effect::ReadScores(path) => {
                    let standings = (path == settings().scores).then(|| self.standings.clone());
                    self.app.update(Event::Standings(standings.unwrap_or_default()));
                }
                Effect::ReadHistory => self
                    .app
                    .update(Event::History(Some(History::new(self.games.clone(), Vec::new())))),
                Effect::ReadRecentGames => self
                    .app
                    .update(Event::RecentGames(History::new(self.games.clone(), Vec::new()))),
                Effect::Quit => self.has_quit = true,
                Effect::SyncSolved | Effect::Suspend => {}
            }
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Adds a draw between each pair to the scores.
    fn with_players(&mut self, pairs: impl IntoIterator<Item = [String; 2]>) -> &mut Self {
        for [x, o] in pairs {
            self.standings.table.record(&Played {
                id: None,
                players: players(&x, &o),
                outcome: Outcome::Draw,
            });
        }
        self.send(Event::Standings(self.standings.clone()))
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
            codes.into_iter().for_each(|code| _ = self.send(Event::Key(KeyEvent::from(code))));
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
        let text = self.text();
        let place = (0..)
            .zip(text.lines())
            .find_map(|(y, line)| Some((text::width(line.split_once(words)?.0), y)));
        let (x, y) = place.unwrap();
        self.send(Event::Click(Position::new(x, y)))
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
        buffer.area.rows().map(row).collect()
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
