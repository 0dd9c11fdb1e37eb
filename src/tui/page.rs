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
/// The longest readout, `t20 has an X. Last move: O at t19.`, so that the title does not come and go.
const READOUT_WIDTH: u16 = 34;
const GAP: u16 = 3;
const NOTICE_LINES: u16 = 14;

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
        hotspots.focus = Some(render_too_small(least, buf));
        return hotspots;
    }
    // The heading gives way to a screen that needs its row.
    let heading_height = (window.height - least.height - 1).min(1);
    let [heading, body, bar] =
        Layout::vertical([Length(heading_height), Fill(1), Length(1)]).areas(window);
    screen.render(body, buf, model, &mut hotspots);
    hotspots.focus.get_or_insert(body);
    render_heading(&screen.heading(model), &hotspots.readout, heading, buf);
    if !notices.is_empty() {
        let room = hotspots.notice_room.unwrap_or(body);
        hotspots.add(render_notices(notices, model.settings.theme.warning(), room, buf), None);
    }
    let key_bar = KeyBar::new(screen.bindings(model), model.settings.theme.ascii);
    let bar = bar.inner(Margin::new(1, 0));
    key_bar.render(bar, buf);
    for (area, action) in key_bar.actions(bar) {
        hotspots.add(area, action);
    }
    hotspots
}

/// In a narrow window the title gives way first, and then the `heading`.
fn render_heading(heading: &str, readout: &str, area: Rect, buf: &mut Buffer) {
    let mut area = area.inner(Margin::new(2, 0));
    let readout_width = if readout.is_empty() { 0 } else { READOUT_WIDTH + GAP };
    let needed = readout_width + text::width(heading);
    if text::width(TITLE) + GAP + needed <= area.width {
        Span::styled(TITLE, style::STRONG).render(area, buf);
        [_, area] = Layout::horizontal([Length(text::width(TITLE) + GAP), Fill(1)]).areas(area);
    }
    Span::styled(readout, style::FAINT).render(area, buf);
    if readout.is_empty() || text::width(readout) + text::width(heading) < area.width {
        Span::styled(heading, style::FAINT).into_right_aligned_line().render(area, buf);
    }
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

/// Returns where the message is.
fn render_too_small(least: Size, buf: &mut Buffer) -> Rect {
    let words = prose(format!("Window too small: need {}×{}", least.width, least.height + 1));
    let area = buf.area.centered_vertically(Length(prose_height(&words, buf.area.width)));
    words.centered().render(area, buf);
    area
}
