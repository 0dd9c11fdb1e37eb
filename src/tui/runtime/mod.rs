//! The loop: sleep until something happens, update, do what the update asks, draw what changed.

mod inbox;
mod input;
mod search_worker;
mod terminal;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::Settings;
use super::app::{App, Effect, Event};
use crate::platform::{self, Signal, Signals};
use crate::session::Ledger;
use inbox::{Inbox, Message};
use search_worker::SearchWorker;
use terminal::Terminal;

/// `kill %1` continues a stopped job so that it can end. In the background we wait this long for
/// that signal before we stop again.
const GRACE: Duration = Duration::from_millis(100);

/// Plays until the user or a signal ends it.
pub(crate) fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    let mut ledger = Ledger::new(settings.state_folder.as_deref(), settings.data_folder.as_deref());
    settings.notes.iter().for_each(|note| ledger.note(note.clone()));
    let mut app = App::new(settings, ledger.saved_game());
    let played = play(&mut app, &mut ledger).context("the terminal failed");
    save_game(&mut app, &mut ledger);
    ledger.close()?;
    played
}

fn play(app: &mut App, ledger: &mut Ledger) -> io::Result<ExitCode> {
    // Caught before raw mode begins, so that no signal can strike in between.
    let signals = Signals::catch()?;
    let mut terminal = Terminal::enter(app.model.settings.mouse)?;
    app.update(Event::Resize(terminal.measure()));

    let mut inbox = Inbox::new(signals);
    let mut search_worker = SearchWorker::new(inbox.sender());
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::CountGame if ledger.count(&app.model.session) => {}
                Effect::CountGame => app.update(Event::CountedBefore),
                Effect::ReadScores(path) => app.update(Event::Standings(ledger.standings(&path))),
                Effect::ReadHistory => app.update(Event::History(ledger.changed_history())),
                Effect::Suspend => suspend(app, ledger),
                Effect::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
        ledger.take_notices().into_iter().for_each(|notice| app.update(Event::Notice(notice)));
        search_worker.work_on(app.job())?;

        // A burst of keys gets one frame and one save, after the last.
        let message = match inbox.take_waiting() {
            Some(message) => message,
            None => {
                terminal.show(|| app.draw())?;
                save_game(app, ledger);
                if ledger.has_notices() {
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
            Message::Signal(Signal::Suspend) => suspend(app, ledger),
            Message::Signal(Signal::Resume) => {
                terminal.resume()?;
                app.update(Event::Resize(terminal.measure()));
            }
        }
    }
}

/// The terminal is taken again on the signal to resume, unless one to end comes before it.
fn suspend(app: &mut App, ledger: &mut Ledger) {
    if !platform::has_job_control() {
        return app.update(Event::Notice("there is no shell to suspend to".to_owned()));
    }
    save_game(app, ledger);
    terminal::restore();
    platform::stop_job();
}

fn save_game(app: &mut App, ledger: &mut Ledger) {
    if let Some(session) = app.model.take_unsaved() {
        ledger.save_game(session);
    }
}
