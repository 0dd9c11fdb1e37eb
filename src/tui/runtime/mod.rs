//! The loop: sleep until something happens, update, do what the update asks, draw what changed.

mod export;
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
use crate::clock;
use crate::message::Message;
use crate::platform::{self, Signal, Signals};
use crate::report::report_all;
use crate::store::{Due, Folders, Store};
use inbox::{Arrival, Inbox};
use search_worker::SearchWorker;
use terminal::Terminal;

/// `kill %1` continues a stopped job so that it can end. In the background we wait this long for
/// that signal before we stop again.
const GRACE: Duration = Duration::from_millis(100);

/// How long the move that ends a game waits for another program's save.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);
/// The last save before quitting waits longer, since there will be no other try.
const LAST_PATIENCE: Duration = Duration::from_secs(2);
/// How often a save is tried while another program has the database locked.
const RETRY: Duration = Duration::from_millis(100);

/// Plays until the user or a signal ends it.
pub(crate) fn run(settings: Settings, folders: Option<Folders>) -> anyhow::Result<ExitCode> {
    let store =
        Store::open(folders.as_ref(), settings.table_choice(), LOCK_PATIENCE, clock::SYSTEM);
    let mut app = App::new(settings, store);
    let played = play(&mut app).context("the terminal failed");
    let series = app.model.series_to_continue();
    let store = &mut app.model.store;
    store.notices().repeat_notes();
    if let Some(session) = &series {
        store.make_sure_of(session);
    }
    let is_all_saved = store.close(LAST_PATIENCE);
    report_all(&store.notices().take_new());
    played.map(|code| if is_all_saved { code } else { ExitCode::FAILURE })
}

fn play(app: &mut App) -> io::Result<ExitCode> {
    // Caught before raw mode begins, so that no signal can strike in between.
    let signals = Signals::catch()?;
    let mut terminal = Terminal::enter(app.model.settings.mouse)?;
    app.update(Event::Resize(terminal.measure()));

    let mut inbox = Inbox::new(signals);
    let mut search_worker = SearchWorker::new(inbox.sender());
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::Export(record) => {
                    let today = app.model.store.now().date();
                    app.update(Event::Message(export::save(&record, today)));
                }
                Effect::Suspend => suspend(app),
                Effect::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
        if app.model.store.due() == Due::BeforeFrame {
            app.save();
        }
        search_worker.work_on(app.job())?;

        // A burst of keys gets one frame and one save, after the last.
        let arrival = match inbox.take_waiting() {
            Some(arrival) => arrival,
            None => {
                terminal.show(|| app.draw())?;
                if app.model.store.due() != Due::Nothing && app.save() {
                    continue;
                }
                let Some(arrival) = wait(&mut inbox, app.model.store.due())? else { continue };
                arrival
            }
        };
        match arrival {
            Arrival::Event(event) => app.update(event),
            Arrival::Answer(job, answer) if search_worker.accept(&job) => {
                app.update(Event::Answer(answer))
            }
            Arrival::Answer(..) => {}
            Arrival::Signal(Signal::Resize) => app.update(Event::Resize(terminal.measure())),
            Arrival::Failed(error) => return Err(error),
            Arrival::Signal(Signal::End(code)) => return Ok(code.into()),
            Arrival::Signal(Signal::Suspend) => suspend(app),
            Arrival::Signal(Signal::Resume) => {
                terminal.resume()?;
                app.update(Event::Resize(terminal.measure()));
            }
        }
    }
}

/// The next arrival, or `None` when it is time to try a save again.
fn wait(inbox: &mut Inbox, save: Due) -> io::Result<Option<Arrival>> {
    if terminal::is_taken() {
        return inbox.wait(if save == Due::Nothing { Duration::MAX } else { RETRY });
    }
    let overdue = || if platform::is_in_foreground() { Signal::Resume } else { Signal::Suspend };
    Ok(Some(inbox.wait(GRACE)?.unwrap_or_else(|| Arrival::Signal(overdue()))))
}

/// The terminal is taken again on the signal to resume, unless one to end comes before it.
fn suspend(app: &mut App) {
    if !platform::has_job_control() {
        return app.update(Event::Message(Message::note("there is no shell to suspend to")));
    }
    app.save();
    terminal::restore();
    platform::stop_job();
}
