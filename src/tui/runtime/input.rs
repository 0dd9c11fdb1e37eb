//! Reads the terminal's events, and evens out how systems report keys.

use std::io;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::tui::app::Event;

pub(super) enum TerminalEvent {
    Event(Event),
    Resized,
}

/// The keys that are down.
#[derive(Default)]
pub(super) struct Keyboard(Vec<KeyCode>);

impl Keyboard {
    /// Waits for something that matters. The rest ends here, without waking the loop.
    pub(super) fn read(&mut self) -> io::Result<TerminalEvent> {
        loop {
            let event = match event::read()? {
                // On Unix we catch the signal ourselves, since crossterm can miss it.
                event::Event::Resize(..) if !cfg!(unix) => return Ok(TerminalEvent::Resized),
                event::Event::Key(key) if cfg!(windows) => self.typed(key).map(Event::Key),
                event::Event::Key(key) if !key.is_release() => Some(Event::Key(plain(key))),
                event::Event::Paste(text) => Some(Event::Paste(text)),
                event::Event::Mouse(mouse) => pointed(mouse),
                _ => None,
            };
            if let Some(event) = event {
                return Ok(TerminalEvent::Event(event));
            }
        }
    }

    /// Windows reports presses and releases, and an Alt code only as a release with no key down.
    fn typed(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let place = self.0.iter().position(|&down| down == key.code);
        if key.kind != KeyEventKind::Release {
            self.0.extend(place.is_none().then_some(key.code));
            return Some(plain(key));
        }
        if self.0.is_empty() {
            // Windows Terminal keeps the press of a shortcut such as Ctrl+V, and sends its release.
            let is_shortcut = key.modifiers.contains(KeyModifiers::CONTROL);
            let is_alt_code = matches!(key.code, KeyCode::Char(c) if !c.is_ascii() && !is_shortcut);
            return is_alt_code.then(|| key.code.into());
        }
        // If Shift came up first, the release names another character than the press did.
        self.0.remove(place.unwrap_or(0));
        None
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

fn pointed(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Event> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Event::Click(Position::new(column, row))),
        MouseEventKind::ScrollUp => Some(Event::Wheel(-1)),
        MouseEventKind::ScrollDown => Some(Event::Wheel(1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is typed by presses, written `+a`, and releases, written `-a`.
    fn typed(events: &str) -> String {
        let mut keyboard = Keyboard::default();
        let key = |event: &str| {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(
                KeyCode::Char(event.chars().last().unwrap()),
                KeyModifiers::NONE,
                kind,
            )
        };
        events.split(' ').filter_map(|event| keyboard.typed(key(event))?.code.as_char()).collect()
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
        assert_eq!(Keyboard::default().typed(on_a_russian_keyboard), None);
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
