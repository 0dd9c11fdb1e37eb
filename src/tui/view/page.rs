//! What surrounds every screen: the heading, notices and the key bar, or else "too small".

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::geometry::{centred, count, split_bottom, split_top};
use super::{Canvas, sentence, style};
use crate::text;
use crate::tui::keys::Binding;

/// The least width of any screen: enough for "The game has ended in a draw".
pub(crate) const NARROWEST: u16 = 28;

const KEY_BAR_HEIGHT: u16 = 1;
const NOTICE_LINES: usize = 6;

pub(crate) struct Page {
    heading: Rect,
    pub body: Rect,
    notices: Vec<(Rect, String)>,
    key_bar: Rect,
}

impl Page {
    /// `None` if `window` cannot hold a body of `least`. The heading gives way first.
    pub(crate) fn new(window: Size, least: Size, notices: &[String]) -> Option<Self> {
        let window = Rect::from((Position::ORIGIN, window));
        let (rest, key_bar) = split_bottom(window, KEY_BAR_HEIGHT);
        let spare =
            rest.height.checked_sub(least.height).filter(|_| window.width >= least.width)?;
        let (heading, rest) = split_top(rest, spare.min(1));

        let wrap = |notice: &String| {
            text::wrap(&sentence(&text::printable(notice)), window.width.saturating_sub(2).into())
        };
        let mut lines: Vec<_> = notices.iter().flat_map(wrap).collect();
        // The last notice says what became of the others.
        lines.drain(..lines.len().saturating_sub(NOTICE_LINES));
        let height = count(lines.len());
        // With no rows to spare, notices cover the top of the screen until the next key.
        let (body, area) = if height < spare { split_bottom(rest, height) } else { (rest, window) };
        Some(Self { heading, body, notices: area.rows().zip(lines).collect(), key_bar })
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, heading: String, bindings: &[&Binding]) {
        let row = self.heading.inner(Margin::new(2, 0));
        let name = Span::styled("Tic-tac-toe", style::STRONG);
        let gap = usize::from(row.width)
            .checked_sub(name.width() + text::width(&heading))
            .filter(|&gap| gap > 0);
        match gap {
            Some(gap) => {
                canvas.put(row, Line::from_iter([name, " ".repeat(gap).into(), heading.into()]))
            }
            None => canvas.centre(self.heading, heading),
        }
        for (row, line) in self.notices {
            canvas.clear(row);
            canvas.centre(row, Span::styled(line, canvas.theme.warning()));
        }
        canvas.centre(self.key_bar, key_bar(bindings, self.key_bar.width.into()));
    }
}

/// The roomiest form that fits. The last two, help and the way out, are the last to be dropped.
fn key_bar(bindings: &[&Binding], width: usize) -> Line<'static> {
    let entry = |same: &[&Binding]| {
        let labels: Vec<_> = same.iter().map(|binding| binding.label).collect();
        Some((labels.join("/"), same.first()?.verb))
    };
    let mut entries: Vec<_> =
        bindings.chunk_by(|a, b| a.verb == b.verb).filter_map(entry).collect();
    let mut gap = "   ";
    loop {
        let spans = entries.iter().flat_map(|(label, verb)| {
            [gap.into(), Span::styled(label.clone(), style::STRONG), format!(" {verb}").into()]
        });
        let line = Line::from_iter(spans.skip(1));
        if line.width() <= width {
            return line;
        } else if gap.len() > 2 {
            gap = "  ";
        } else {
            entries.remove(entries.len().saturating_sub(3));
        }
    }
}

/// Says how large the window must be for a body of `least`.
pub(crate) fn too_small(canvas: &mut Canvas, least: Size) {
    let area = canvas.area();
    let words = [
        if area.width >= 16 { "Window too small" } else { "too small" }.to_owned(),
        format!("need {}×{}", least.width, least.height + KEY_BAR_HEIGHT),
    ];
    let lines = if area.height > 1 { words.to_vec() } else { vec![words.join(": ")] };
    for (row, line) in centred(area, area.width, count(lines.len())).rows().zip(lines) {
        canvas.centre(row, line);
    }
}
