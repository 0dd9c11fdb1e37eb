//! Styles by their role. Colours come from the terminal's palette, and never carry meaning alone.

use ratatui::style::{Color, Style};

use crate::game::{ByMark, Mark};
use crate::text;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dim();
pub(crate) const HEADING: Style = Style::new().bold().underlined();
pub(crate) const FIELD: Style = Style::new().underlined();
pub(crate) const SELECTED: Style = Style::new().bold().reversed();

/// The styles that may have a colour, and the characters that may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    /// `None` for no colour at all: under `NO_COLOR`, crossterm turns each change of colour into a
    /// full reset, which would erase bold and reverse as well.
    marks: Option<ByMark<Color>>,
    pub ascii: bool,
}

impl Theme {
    /// A mark that is given no colour gets one that shows on both dark and light.
    pub(crate) fn with_marks(colors: ByMark<Option<Color>>) -> Self {
        Self {
            marks: Some(ByMark {
                x: colors.x.unwrap_or(Color::LightRed),
                o: colors.o.unwrap_or(Color::Cyan),
            }),
            ascii: false,
        }
    }

    pub(crate) fn colorless() -> Self {
        Self { marks: None, ascii: false }
    }

    pub(crate) fn with_ascii(self, ascii: bool) -> Self {
        Self { ascii, ..self }
    }

    pub(crate) fn mark(self, mark: Mark) -> Style {
        self.marks.map_or(PLAIN, |marks| PLAIN.fg(*marks.get(mark)))
    }

    /// For a name, which stands out if it is playing as `mark`.
    pub(crate) fn player(self, mark: Option<Mark>) -> Style {
        mark.map_or(PLAIN, |mark| self.mark(mark).patch(STRONG))
    }

    /// `text` in at most `columns`, with an ellipsis if it is cut short.
    pub(crate) fn clip(self, text: &str, columns: u16) -> String {
        text::clip(text, columns, if self.ascii { "..." } else { "…" })
    }

    /// The same with the ellipsis in front, for a path, whose end says most.
    pub(crate) fn clip_start(self, text: &str, columns: u16) -> String {
        let backwards = |text: &str| String::from_iter(text.chars().rev());
        backwards(&self.clip(&backwards(text), columns))
    }

    pub(crate) fn good(self) -> Style {
        self.tint(Color::Green)
    }

    /// For a square that is threatened. Yellow would be faint on white, and dark magenta on black.
    pub(crate) fn threat(self) -> Style {
        self.tint(Color::LightMagenta).patch(STRONG)
    }

    pub(crate) fn failure(self) -> Style {
        self.tint(Color::LightRed).patch(STRONG)
    }

    fn tint(self, color: Color) -> Style {
        self.marks.map_or(PLAIN, |_| PLAIN.fg(color))
    }
}
