//! What surrounds every screen: the heading, notices and the key bar, or else "too small".

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::model::Model;
use super::screens::{Hotspots, Screen};
use super::widgets::{KeyBar, prose, prose_height};
use super::{style, words};
use crate::text;

const TITLE: &str = "Tic-tac-toe";
const NOTICE_LINES: u16 = 6;

/// Whether `window` holds the screen and the key bar.
pub(super) fn fits(screen: &dyn Screen, model: &Model, window: Size) -> bool {
    let least = screen.min_size(model, window.width);
    window.width >= least.width && window.height > least.height
}

pub(super) fn render(
    screen: &mut dyn Screen,
    model: &Model,
    notices: &[String],
    buf: &mut Buffer,
) -> Hotspots {
    let (window, mut hotspots) = (buf.area, Hotspots::default());
    let least = screen.min_size(model, window.width);
    if !fits(screen, model, window.as_size()) {
        render_too_small(least, buf);
        return hotspots;
    }
    // The heading gives way to a screen that needs its row.
    let heading_height = (window.height - least.height - 1).min(1);
    let [heading, body, bar] =
        Layout::vertical([Length(heading_height), Fill(1), Length(1)]).areas(window);
    render_heading(&screen.heading(model), heading, buf);
    screen.render(body, buf, model, &mut hotspots);
    if !notices.is_empty() {
        let room = hotspots.notice_room.unwrap_or(body);
        hotspots.add(render_notices(notices, model.settings.theme.warning(), room, buf), None);
    }
    let key_bar = KeyBar::new(screen.bindings(model), model.settings.theme.ascii);
    let bar = bar.inner(Margin::new(1, 0));
    key_bar.render(bar, buf);
    key_bar.actions(bar).into_iter().for_each(|(area, action)| hotspots.add(area, action));
    hotspots
}

fn render_heading(heading: &str, area: Rect, buf: &mut Buffer) {
    let area = area.inner(Margin::new(2, 0));
    if text::width(TITLE) + text::width(heading) < area.width {
        Span::styled(TITLE, style::STRONG).render(area, buf);
    }
    Span::styled(heading, style::FAINT).into_right_aligned_line().render(area, buf);
}

/// Covers the foot of `body`, so that the board does not jump, and returns what it covered.
fn render_notices(notices: &[String], style: Style, body: Rect, buf: &mut Buffer) -> Rect {
    let lines = notices.iter().map(|notice| words::sentence(&text::printable(notice)));
    let notices = prose(Text::from_iter(lines)).style(style).centered();
    let height = prose_height(&notices, body.width);
    let [area] = Layout::vertical([Length(height.min(NOTICE_LINES))]).flex(Flex::End).areas(body);
    Clear.render(area, buf);
    // The last notice says what became of the others.
    notices.scroll((height.saturating_sub(area.height), 0)).render(area, buf);
    area
}

fn render_too_small(least: Size, buf: &mut Buffer) {
    let words = prose(format!("Window too small: need {}×{}", least.width, least.height + 1));
    let area = buf.area.centered_vertically(Length(prose_height(&words, buf.area.width)));
    words.centered().render(area, buf);
}
