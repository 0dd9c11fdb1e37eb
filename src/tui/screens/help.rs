//! The rules, and every key from the key table.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::scroll::Scroll;
use super::{Behaviour, Context, Request};
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{self, Canvas, style};

const RULES: &str = "Take turns to mark an empty square. The first to fill a line across, down or \
    diagonally wins: three in a row, or the length chosen in Setup. A full board without a line is a \
    draw. X starts the first game; then the loser starts, or after a draw whoever moved second.";

const KEY_WIDTH: usize = 13;
const COLUMN_WIDTH: usize = 38;

#[derive(Default)]
pub(crate) struct Help {
    top: usize,
}

impl Help {
    fn layout(&self, body: Rect) -> (Rect, Vec<Line<'static>>, Scroll) {
        let columns = if usize::from(body.width) >= 2 * COLUMN_WIDTH { 2 } else { 1 };
        let width = body.width.min(view::count(columns * COLUMN_WIDTH));
        let lines = lines(width.into(), columns);
        let area = view::centred(body, width, view::count(lines.len()));
        let scroll = Scroll::new(self.top, lines.len(), area.height);
        (area, lines, scroll)
    }
}

fn lines(width: usize, columns: usize) -> Vec<Line<'static>> {
    let mut lines = vec![Span::styled("Rules", style::HEADING).into()];
    lines.extend(text::wrap(RULES, width).into_iter().map(Line::from));
    let sections = keys::sections();
    let mut columns = sections.chunks(sections.len() / columns).map(key_lines);
    let (left, mut right) = (columns.next().unwrap_or_default(), columns.flatten());
    for mut line in left {
        line.push_span(" ".repeat(COLUMN_WIDTH.saturating_sub(line.width())));
        line.extend(right.next().unwrap_or_default());
        lines.push(line);
    }
    lines
}

/// Each section after a blank line.
fn key_lines(sections: &[(&'static str, Vec<&Binding>)]) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for &(heading, ref bindings) in sections {
        lines.extend([Line::default(), Span::styled(heading, style::HEADING).into()]);
        for &(keys, meaning) in bindings.iter().map(|binding| &binding.help) {
            lines.push(Line::from_iter([
                Span::styled(text::fit(keys, KEY_WIDTH), style::STRONG),
                meaning.into(),
            ]));
        }
    }
    lines
}

impl Behaviour for Help {
    fn heading(&self) -> String {
        "Help".to_owned()
    }

    fn smallest_body(&self) -> Size {
        Size::new(view::count(COLUMN_WIDTH), 4)
    }

    fn bindings(&self, context: &Context) -> Vec<&'static Binding> {
        let (.., scroll) = self.layout(context.body);
        [scroll.bindings(), vec![&keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        let (.., scroll) = self.layout(context.body);
        self.top = scroll.top_after(action);
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, lines, scroll) = self.layout(context.body);
        for (row, line) in area.rows().zip(lines.into_iter().skip(scroll.visible().start)) {
            canvas.put(row, line);
        }
    }
}
