//! The rules, every key from the key table, and the words for shapes.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::{Hotspots, Request, Screen};
use crate::computer::coach::Shape;
use crate::game::First;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{prose_height, scrollbar};
use crate::tui::{glossary, words};

const RULES: &str = "Take turns to mark an empty square. The first to fill a line across, down or \
    diagonally wins: three in a row, or the length chosen in Setup. A full board is a draw.";

const LEGEND: &str =
    "A ! is on a square that is threatened. The words for threats are drawn below.";

const KEY_WIDTH: usize = 13;
const COLUMN_WIDTH: u16 = 37;
/// With two columns, this many sections of keys and this many of words go in the first.
const KEYS_ON_THE_LEFT: usize = 3;
const WORDS_ON_THE_LEFT: usize = 5;

pub(crate) struct Help {
    first: First,
    offset: u16,
    /// The rows that were last in view, and those that were not.
    page: u16,
    hidden: u16,
}

impl Help {
    pub(crate) fn new(first: First) -> Self {
        Self { first, offset: 0, page: 0, hidden: u16::MAX }
    }

    fn sections(&self, theme: Theme) -> Vec<Vec<Line<'static>>> {
        let heading = |words| Line::from(Span::styled(words, style::HEADING));
        let entry = |binding: &Binding| {
            let (keys, meaning) = binding.help;
            let keys = format!("{:KEY_WIDTH$}", keys::spell(keys, theme.ascii));
            Line::from_iter([Span::styled(keys, style::STRONG), meaning.into()])
        };
        let rules = vec![
            heading("Rules"),
            RULES.into(),
            words::who_starts(self.first).into(),
            LEGEND.into(),
        ];
        let keys = keys::sections().into_iter().map(|(title, bindings)| {
            [heading(title)].into_iter().chain(bindings.into_iter().map(entry)).collect()
        });
        [rules].into_iter().chain(keys).collect()
    }
}

fn shapes(theme: Theme) -> Vec<Vec<Line<'static>>> {
    let section = |(shape, win, diagram): (Shape, u8, &str)| {
        let game = if win == 3 { "on 3×3" } else { "in gomoku" };
        let term = Span::styled(words::sentence(&shape.term(win)), style::HEADING);
        let heading = Line::from_iter([term, Span::styled(format!(" {game}"), style::FAINT)]);
        [vec![heading], glossary::draw(diagram, theme), vec![shape.meaning(win).into()]].concat()
    };
    glossary::DIAGRAMS.map(section).into()
}

impl Screen for Help {
    fn heading(&self, _: &Model) -> String {
        "Help".to_owned()
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let scrolling = [&keys::SCROLL, &keys::PAGE, &keys::ENDS];
        scrolling.into_iter().filter(|_| self.hidden > 0).chain([&keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let offset = match action {
            Action::Step(rows, _) | Action::Scroll(rows) => {
                self.offset.saturating_add_signed(rows.into())
            }
            Action::Page(1..) => self.offset.saturating_add(self.page),
            Action::Page(_) => self.offset.saturating_sub(self.page),
            Action::First => 0,
            _ => u16::MAX,
        };
        self.offset = offset.min(self.hidden);
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, _: &mut Hotspots) {
        let sections = self.sections(model.settings.theme);
        let is_wide = area.width > 2 * COLUMN_WIDTH + 4;
        let words = shapes(model.settings.theme);
        let (left, right) = if is_wide {
            let (keys, words) =
                (sections.split_at(KEYS_ON_THE_LEFT), words.split_at(WORDS_ON_THE_LEFT));
            ([keys.0, words.0].concat(), [keys.1, words.1].concat())
        } else {
            ([sections, words].concat(), Vec::new())
        };
        let column = |sections: &[Vec<Line<'static>>]| {
            Paragraph::new(sections.join(&Line::default())).wrap(Wrap { trim: false })
        };
        let columns = [column(&left), column(&right)];
        let widths = [Max(COLUMN_WIDTH), Length(if is_wide { COLUMN_WIDTH } else { 0 })];
        let layout = Layout::horizontal(widths).spacing(2).horizontal_margin(1).flex(Flex::Center);
        let areas: [_; 2] = layout.areas(area);
        let heights = columns.iter().zip(areas).map(|(text, area)| prose_height(text, area.width));
        let height = heights.max().unwrap_or(0);

        (self.page, self.hidden) = (area.height, height.saturating_sub(area.height));
        self.offset = self.offset.min(self.hidden);
        for (text, area) in columns.into_iter().zip(areas) {
            text.scroll((self.offset, 0)).render(area.centered_vertically(Max(height)), buf);
        }
        scrollbar(height.into(), self.offset.into(), area, buf);
    }
}
