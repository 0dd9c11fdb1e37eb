//! Takes over the terminal, sends it only what changed, and gives it back on every way out.
//!
//! It drives ratatui's backend directly: ratatui's own `Terminal` writes bytes for an unchanged
//! frame, and reports errors in a way that aborts on a dead terminal.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;

use crate::tui::app::Cursor;
use crate::{platform, text};

/// Whether there is anything to restore. Global, because the panic hook needs it.
static TAKEN: AtomicBool = AtomicBool::new(false);

const PANIC_EXIT: i32 = 101;

/// Buttons and the wheel, in the SGR form. `EnableMouseCapture` would ask for every motion too.
const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";

/// An earlier program may have left the keypad sending sequences that crossterm does not know.
const NUMERIC_KEYPAD: &str = "\x1b>";

pub(super) struct Terminal {
    mouse: bool,
    shown: Buffer,
    cursor: Cursor,
}

impl Terminal {
    pub(super) fn enter(mouse: bool) -> io::Result<Self> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            print_panic(info);
            // A panic on another thread would otherwise leave the game running without its screen.
            process::exit(PANIC_EXIT);
        }));
        let mut terminal = Self { mouse, shown: Buffer::default(), cursor: Cursor::default() };
        terminal.resume()?;
        Ok(terminal)
    }

    /// Takes the terminal afresh, whatever the shell did to it, unless we are in the background.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        restore();
        if !platform::is_in_foreground() {
            return Ok(());
        }
        // crossterm still believes in raw mode if we were last restored in the background.
        terminal::disable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        queue!(out, EnterAlternateScreen, Hide)?;
        if cfg!(unix) {
            queue!(out, Print(NUMERIC_KEYPAD))?;
        }
        match self.mouse {
            true if cfg!(unix) => queue!(out, Print(REPORT_CLICKS))?,
            true => queue!(out, EnableMouseCapture)?,
            false => {}
        }
        // Old Windows consoles have no paste mode, and a paste then arrives as keys.
        let _ = queue!(out, EnableBracketedPaste);
        (self.shown, self.cursor) = (Buffer::default(), Cursor::default());
        out.flush()
    }

    /// The size of the window. The next frame is a whole one, since a window that shrank and grew
    /// back has the same size but has lost its picture.
    pub(super) fn measure(&mut self) -> Size {
        self.shown = Buffer::default();
        match terminal::size() {
            // A terminal may claim any size, and a picture takes memory for every cell.
            Ok((columns @ 1.., rows @ 1..)) => Size::new(columns.min(1000), rows.min(500)),
            // A serial console does not know its size.
            _ => Size::new(80, 24),
        }
    }

    /// Shows the picture and the cursor from `draw`, unless the terminal has been given back.
    pub(super) fn show(&mut self, draw: impl FnOnce() -> (Buffer, Cursor)) -> io::Result<()> {
        if !is_taken() {
            return Ok(());
        }
        let (picture, cursor) = draw();
        // One write for each frame, so that it does not flicker.
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if picture.area != self.shown.area {
            queue!(out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(picture.area);
        }
        let changes = self.shown.diff(&picture);
        if changes.is_empty() && cursor == self.cursor {
            return out.flush();
        }
        CrosstermBackend::new(&mut out).draw(bridge_gaps(changes, &picture))?;
        queue!(out, MoveTo(cursor.position.x, cursor.position.y))?;
        match (self.cursor.is_visible, cursor.is_visible) {
            (false, true) => queue!(out, Show)?,
            (true, false) => queue!(out, Hide)?,
            _ => {}
        }
        (self.shown, self.cursor) = (picture, cursor);
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Adds the one space between two changes, which costs less to write again than to jump over.
fn bridge_gaps<'a>(
    changes: Vec<(u16, u16, &'a Cell)>,
    picture: &'a Buffer,
) -> impl Iterator<Item = (u16, u16, &'a Cell)> {
    let mut gap = None;
    changes.into_iter().flat_map(move |change @ (x, y, cell)| {
        let bridge = gap.filter(|&(column, row, _)| (column + 1, row) == (x, y));
        let next = picture.cell((x + 1, y)).filter(|next| next.symbol() == " ");
        gap = next.filter(|_| text::width(cell.symbol()) == 1).map(|next| (x + 1, y, next));
        bridge.into_iter().chain([change])
    })
}

pub(super) fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// Gives the terminal back. Each step is tried even if the last failed, and all are silent.
pub(super) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        // Where there is no alternate screen, this is what the prompt comes back to.
        if platform::is_in_foreground() {
            let _ = execute!(out, MoveTo(0, 0), Clear(ClearType::FromCursorDown));
        }
        let _ = execute!(out, LeaveAlternateScreen);
        let _ = execute!(out, Show);
        if platform::is_in_foreground() {
            let _ = terminal::disable_raw_mode();
        }
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests;
