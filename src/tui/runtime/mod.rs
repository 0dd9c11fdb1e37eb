//! The loop: sleep until something happens, update, do what the update asks, draw what changed.

mod inbox;
mod records;
mod saved_game;
mod slot;
mod terminal;
mod thinker;

use std::io;
use std::process::ExitCode;

use anyhow::Context;

use super::Settings;
use super::app::{App, Effect, Event};
use crate::platform::{self, Signal, Signals};
use inbox::{Inbox, Message};
use records::Records;
use terminal::Terminal;
use thinker::Thinker;

/// Plays until the user or a signal ends it.
pub(crate) fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    let mut records = Records::new(settings.state_folder.as_deref());
    let played = play(settings, &mut records).context("the terminal failed");
    records.close()?;
    played
}

fn play(settings: Settings, records: &mut Records) -> io::Result<ExitCode> {
    // Caught before raw mode begins, so that no signal can strike in between.
    let signals = Signals::catch()?;
    let mut terminal = Terminal::enter(settings.mouse)?;
    let mut app = App::new(settings, records.saved_game());
    app.update(Event::Resize(terminal.measure()?));

    let mut inbox = Inbox::new(signals);
    let mut thinker = Thinker::new(inbox.sender());
    loop {
        for effect in app.take_effects() {
            match effect {
                Effect::Store(session) => records.store(session),
                Effect::ReadScores(path) => app.update(Event::Standings(records.standings(&path))),
                Effect::Suspend => suspend(&mut terminal, records)?,
                Effect::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
        records.take_notices().into_iter().for_each(|notice| app.update(Event::Notice(notice)));
        thinker.work_on(app.job())?;

        // A burst of keys gets one frame and one save, after the last.
        let message = match inbox.take_waiting() {
            Some(message) => message,
            None => {
                terminal.show(|| app.draw())?;
                records.save_game();
                if records.has_notices() {
                    continue;
                }
                inbox.wait()?
            }
        };
        match message {
            Message::Event(event) => app.update(event),
            Message::Answer(job, answer) if thinker.accept(&job) => {
                app.update(Event::Answer(answer))
            }
            Message::Answer(..) => {}
            Message::Resized => app.update(Event::Resize(terminal.measure()?)),
            Message::Failed(error) => return Err(error),
            Message::Signal(Signal::End(code)) => return Ok(code.into()),
            Message::Signal(Signal::Suspend) => suspend(&mut terminal, records)?,
            Message::Signal(Signal::Resume) => {
                terminal.resume()?;
                app.update(Event::Resize(terminal.measure()?));
            }
        }
    }
}

/// The terminal is taken again on the signal to resume, unless one to end comes before it.
fn suspend(terminal: &mut Terminal, records: &mut Records) -> io::Result<()> {
    records.save_game();
    terminal::restore();
    if platform::stop_job() { Ok(()) } else { terminal.resume() }
}
