//! The loop: sleep until something happens, update, do what the update asks, draw what changed.

mod inbox;
mod input;
mod search_worker;
mod storage;
mod terminal;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::Settings;
use super::app::{App, Effect, Event};
use crate::platform::{self, Signal, Signals};
use inbox::{Inbox, Message};
use search_worker::SearchWorker;
use storage::Storage;
use terminal::Terminal;

/// `kill %1` continues a stopped job so that it can end. In the background we wait this long for
/// that signal before we stop again.
const GRACE: Duration = Duration::from_millis(100);

/// Plays until the user or a signal ends it.
pub(crate) fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    let mut storage = Storage::new(&settings);
    let mut app = App::new(settings, storage.ledger.saved_series());
    let played = play(&mut app, &mut storage).context("the terminal failed");
    storage.save_series(&mut app);
    storage.retry_solved(&mut app);
    storage.close()?;
    played
}

fn play(app: &mut App, storage: &mut Storage) -> io::Result<ExitCode> {
    // Caught before raw mode begins, so that no signal can strike in between.
    let signals = Signals::catch()?;
    let mut terminal = Terminal::enter(app.model.settings.mouse)?;
    app.update(Event::Resize(terminal.measure()));

    let mut inbox = Inbox::new(signals);
    let mut search_worker = SearchWorker::new(inbox.sender());
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::CountGame => {
                    app.update(Event::Recorded(storage.ledger.record(&app.model.session)))
                }
                Effect::ReadScores(path) => {
                    app.update(Event::Standings(storage.ledger.standings(&path)))
                }
                Effect::ReadHistory => app.update(Event::History(storage.changed_history())),
                Effect::ReadRecentGames => {
                    app.update(Event::RecentGames(storage.ledger.recent_games()))
                }
                Effect::SyncSolved => storage.sync_solved(app),
                Effect::Suspend => suspend(app, storage),
                Effect::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
        storage.pass_notices(app);
        search_worker.work_on(app.job())?;

        // A burst of keys gets one frame and one save, after the last.
        let message = match inbox.take_waiting() {
            Some(message) => message,
            None => {
                terminal.show(|| app.draw())?;
                storage.save_series(app);
                if storage.pass_notices(app) > 0 {
                    continue;
                }
                let patience = if terminal::is_taken() { Duration::MAX } else { GRACE };
                let overdue =
                    || if platform::is_in_foreground() { Signal::Resume } else { Signal::Suspend };
                inbox.wait(patience)?.unwrap_or_else(|| Message::Signal(overdue()))
            }
        };
        match message {
            Message::Event(event) => app.update(event),
            Message::Answer(job, answer) if search_worker.accept(&job) => {
                app.update(Event::Answer(answer))
            }
            Message::Answer(..) => {}
            Message::Signal(Signal::Resize) => app.update(Event::Resize(terminal.measure())),
            Message::Failed(error) => return Err(error),
            Message::Signal(Signal::End(code)) => return Ok(code.into()),
            Message::Signal(Signal::Suspend) => suspend(app, storage),
            Message::Signal(Signal::Resume) => {
                terminal.resume()?;
                app.update(Event::Resize(terminal.measure()));
            }
        }
    }
}

/// The terminal is taken again on the signal to resume, unless one to end comes before it.
fn suspend(app: &mut App, storage: &mut Storage) {
    if !platform::has_job_control() {
        return app.update(Event::Notice("there is no shell to suspend to".to_owned()));
    }
    storage.save_series(app);
    terminal::restore();
    platform::stop_job();
}
