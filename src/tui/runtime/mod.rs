//! The loop: sleep until something happens, update, do what the update asks, draw what changed.

mod inbox;
mod saved_game;
mod slot;
mod terminal;
mod thinker;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::Settings;
use super::app::{App, Effect, Event};
use super::session::Session;
use crate::platform::{self, Signal, Signals};
use crate::report::report;
use crate::scores::Keeper;
use inbox::{Inbox, Message};
use slot::Slot;
use terminal::Terminal;
use thinker::Thinker;

/// Short, because keys wait meanwhile; what is not saved now is tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

/// Plays until the user or a signal ends it.
pub(crate) fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    let mut records = Records {
        slot: Slot::new(settings.state_folder.as_deref(), LOCK_PATIENCE),
        keeper: Keeper::new(LOCK_PATIENCE),
        farewell: Vec::new(),
    };
    let played = play(settings, &mut records).context("the terminal failed");
    records.farewell.iter().for_each(report);
    records.keeper.finish(report)?;
    played
}

fn play(settings: Settings, records: &mut Records) -> io::Result<ExitCode> {
    // Caught before raw mode begins, so that no signal can strike in between.
    let signals = Signals::catch()?;
    let mut terminal = Terminal::enter(settings.mouse)?;
    let saved = records.slot.load();
    let mut app = App::new(settings, saved.clone().unwrap_or_default());
    if let Err(notice) = saved {
        records.farewell.push(notice.clone());
        app.update(Event::Notice(notice));
    }
    app.update(Event::Resize(terminal::size()?));

    let mut inbox = Inbox::new(signals);
    let mut thinker = Thinker::new(inbox.sender());
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::Store(session) => records
                    .store(&session)
                    .into_iter()
                    .for_each(|notice| app.update(Event::Notice(notice))),
                Effect::ReadScores(path) => {
                    app.update(Event::Standings(records.keeper.standings(&path)))
                }
                Effect::Suspend => suspend(&mut terminal)?,
                Effect::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
        thinker.work_on(app.job())?;
        // A burst of keys gets one frame, after the last.
        let message = match inbox.take_waiting() {
            Some(message) => message,
            None => {
                terminal.show(|| app.draw())?;
                inbox.wait()?
            }
        };
        match message {
            Message::Event(event) => {
                // A window that shrank and grew back has the same size, but has lost its picture.
                if matches!(event, Event::Resize(_)) {
                    terminal.forget();
                }
                app.update(event);
            }
            Message::Answer(job, answer) if thinker.accept(&job) => {
                app.update(Event::Answer(answer))
            }
            Message::Answer(..) => {}
            Message::Failed(error) => return Err(error),
            Message::Signal(Signal::End(code)) => return Ok(code.into()),
            Message::Signal(Signal::Suspend) => suspend(&mut terminal)?,
            Message::Signal(Signal::Resume) => {
                terminal.resume()?;
                app.update(Event::Resize(terminal::size()?));
            }
        }
    }
}

/// The terminal is taken again on the signal to resume, unless one to end comes before it.
fn suspend(terminal: &mut Terminal) -> io::Result<()> {
    terminal::restore();
    if platform::stop_job() { Ok(()) } else { terminal.resume() }
}

/// What outlives the process.
struct Records {
    slot: Slot,
    keeper: Keeper,
    /// Messages to repeat once the screen is gone, because they name a file to look at.
    farewell: Vec<String>,
}

impl Records {
    /// Keeps an unfinished game or counts a finished one, and returns what to tell the players.
    fn store(&mut self, session: &Session) -> Vec<String> {
        if session.game().outcome().is_none() {
            return self.slot.save(session).into_iter().collect();
        }
        let mut notices = Vec::new();
        let count = || {
            let Some(played) = session.played() else { return };
            let report = self.keeper.record(&session.scores, played);
            self.farewell.extend(report.notes.iter().cloned());
            notices.extend(report.notes);
            notices.extend(
                report.failures.iter().map(|failure| format!("{failure}. It will be tried again.")),
            );
        };
        let notice = self.slot.finish(session.game_id, count);
        notices.extend(notice);
        notices
    }
}
