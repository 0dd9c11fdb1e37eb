//! Reads the terminal's events, and evens out how systems report keys and clicks.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::tui::app::Event;

pub(super) enum TerminalEvent {
    Event(Event),
    Resized,
}

/// The longest pause within a double click, which is Windows' and macOS's default.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct InputReader {
    keys_down: Vec<KeyCode>,
    /// A click that may turn out to be the first of two.
    first_click: Option<(Position, Instant)>,
}

impl InputReader {
    /// Waits for something that matters. The rest ends here, without waking the loop.
    pub(super) fn read(&mut self) -> io::Result<TerminalEvent> {
        loop {
            let event = match event::read()? {
                // On Unix we catch the signal ourselves, since crossterm can miss it.
                event::Event::Resize(..) if !cfg!(unix) => return Ok(TerminalEvent::Resized),
                event::Event::Key(key) if cfg!(windows) => self.typed(key).map(Event::Key),
                event::Event::Key(key) if !key.is_release() => Some(Event::Key(plain(key))),
                event::Event::Paste(text) => Some(Event::Paste(text)),
                event::Event::Mouse(mouse) => self.pointed(mouse, Instant::now()),
                _ => None,
            };
            if let Some(event) = event {
                return Ok(TerminalEvent::Event(event));
            }
        }
    }

    /// Windows reports presses and releases, and an Alt code only as a release with no key down.
    fn typed(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let place = self.keys_down.iter().position(|&down| down == key.code);
        if key.kind != KeyEventKind::Release {
            self.keys_down.extend(place.is_none().then_some(key.code));
            return Some(plain(key));
        }
        if self.keys_down.is_empty() {
            // Windows Terminal keeps the press of a shortcut such as Ctrl+V, and sends its release.
            let is_shortcut = key.modifiers.contains(KeyModifiers::CONTROL);
            let is_alt_code = matches!(key.code, KeyCode::Char(c) if !c.is_ascii() && !is_shortcut);
            return is_alt_code.then(|| key.code.into());
        }
        // If Shift came up first, the release names another character than the press did.
        self.keys_down.remove(place.unwrap_or(0));
        None
    }

    fn pointed(&mut self, mouse: MouseEvent, now: Instant) -> Option<Event> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(self.clicked(Position::new(mouse.column, mouse.row), now))
            }
            MouseEventKind::ScrollUp => Some(Event::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Event::Wheel(1)),
            _ => None,
        }
    }

    /// Terminals do not tell double clicks apart. A hand may slip by a cell between the two.
    fn clicked(&mut self, at: Position, now: Instant) -> Event {
        let is_second = self.first_click.is_some_and(|(first, time)| {
            first.x.abs_diff(at.x) <= 1 && first.y.abs_diff(at.y) <= 1 && now - time <= DOUBLE_CLICK
        });
        self.first_click = (!is_second).then_some((at, now));
        if is_second { Event::SecondClick(at) } else { Event::Click(at) }
    }
}

/// Windows sends AltGr as Ctrl+Alt, and applies Caps Lock to Ctrl-C.
fn plain(key: KeyEvent) -> KeyEvent {
    let held = key.modifiers.difference(KeyModifiers::SHIFT);
    match key.code {
        KeyCode::Char(_) if held == KeyModifiers::CONTROL | KeyModifiers::ALT => key.code.into(),
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            KeyEvent::new(KeyCode::Char(letter.to_ascii_lowercase()), held)
        }
        _ => key,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is typed by presses, written `+a`, and releases, written `-a`.
    fn typed(events: &str) -> String {
        let mut reader = InputReader::default();
        let key = |event: &str| {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(
                KeyCode::Char(event.chars().last().unwrap()),
                KeyModifiers::NONE,
                kind,
            )
        };
        events.split(' ').filter_map(|event| reader.typed(key(event))?.code.as_char()).collect()
    }

    #[test]
    fn a_second_click_is_soon_after_the_first_and_near_it() {
        let (mut reader, start) = (InputReader::default(), Instant::now());
        let clicks = [(9, 0), (10, 200), (10, 400), (10, 1000), (12, 1100)].map(|(x, ms)| {
            let event = reader.clicked(Position::new(x, 5), start + Duration::from_millis(ms));
            matches!(event, Event::SecondClick(_))
        });
        assert_eq!(clicks, [false, true, false, false, false]);
    }

    #[test]
    fn only_an_alt_code_types_on_release() {
        assert_eq!(typed("+a -a -é +b -b"), "aéb");
        assert_eq!(typed("+a +b -a -b +! -1 +c +c +c -c -ñ"), "ab!cccñ");
    }

    #[test]
    fn the_release_of_a_shortcut_that_pasted_types_nothing() {
        assert_eq!(typed("+A -A +n -n +n -n -v"), "Ann");
        let (v, release) = (KeyCode::Char('м'), KeyEventKind::Release);
        let on_a_russian_keyboard = KeyEvent::new_with_kind(v, KeyModifiers::CONTROL, release);
        assert_eq!(InputReader::default().typed(on_a_russian_keyboard), None);
    }

    #[test]
    fn altgr_capitals_are_text_and_caps_lock_leaves_ctrl_c_alone() {
        let (control, shift) = (KeyModifiers::CONTROL, KeyModifiers::SHIFT);
        let key = |letter, held| KeyEvent::new(KeyCode::Char(letter), held);
        let capital = plain(key('Ł', control | KeyModifiers::ALT | shift));
        assert_eq!((capital.code, capital.modifiers), (KeyCode::Char('Ł'), KeyModifiers::NONE));
        assert_eq!(plain(key('C', control)), key('c', control));
    }
}
