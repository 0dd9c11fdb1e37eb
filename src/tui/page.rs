//! What surrounds every screen: the heading or a message, a question, and the key bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::keys::{Action, Binding};
use super::model::Model;
use super::question::Question;
use super::screens::{Hotspots, Screen};
use super::style;
use super::widgets::{KeyBar, MessageBar, prose, prose_height};
use crate::message::Message;
use crate::text;

const TITLE: &str = "Tic-tac-toe";
/// The longest readout, `t20 has an X. Last move: O at t19.`, so that the title does not come and go.
const READOUT_WIDTH: u16 = 34;
const GAP: u16 = 3;

/// Whether `window` holds the screen and the key bar.
pub(super) fn fits(screen: &dyn Screen, model: &Model, window: Size) -> bool {
    let least = screen.min_size(model, window.width);
    window.width >= least.width && window.height > least.height
}

pub(super) struct Page<'a> {
    pub screen: &'a mut dyn Screen,
    pub model: &'a Model,
    pub messages: &'a [Message],
    pub question: Option<&'a Question>,
    pub bindings: Vec<&'static Binding>,
}

impl Page<'_> {
    pub(super) fn render(self, buf: &mut Buffer) -> Hotspots {
        let Self { screen, model, messages, question, mut bindings } = self;
        let (window, mut hotspots) = (buf.area, Hotspots::default());
        let (least, theme) = (screen.min_size(model, window.width), model.settings.theme);
        if !fits(screen, model, window.as_size()) {
            hotspots.focus = Some(render_too_small(least, buf));
            return hotspots;
        }
        // A message takes the heading's place. If the screen needs that row, it takes the key bar's.
        let key =
            bindings.iter().find(|key| key.does(Action::Messages)).map_or("", |key| key.label);
        let message_bar = MessageBar { messages, key, theme };
        let inside = window.inner(Margin::new(1, 0));
        let top_height = (window.height - least.height - 1).min(1);
        let rows = Layout::vertical([Length(top_height), Fill(1), Length(1)]);
        let ([top, _, bar], [_, body, _]) = (rows.areas(inside), rows.areas(window));

        screen.render(body, buf, model, &mut hotspots);
        hotspots.focus.get_or_insert(body);
        if messages.is_empty() {
            render_heading(&screen.heading(model), &hotspots.readout, top, buf);
        }
        if let Some(question) = question {
            hotspots = question.render(body, buf);
        }
        let message_area = if top.is_empty() { bar } else { top };
        if !messages.is_empty() {
            message_bar.render(message_area, buf);
            hotspots.add(message_area, Action::Messages);
        }
        if messages.is_empty() || message_area != bar {
            bindings.retain(|binding| binding.is_in_key_bar);
            let key_bar = KeyBar { bindings, ascii: theme.ascii };
            key_bar.render(bar, buf);
            hotspots.extend(key_bar.actions(bar));
        }
        hotspots
    }
}

/// In a narrow window the title gives way first, and then the `heading`.
fn render_heading(heading: &str, readout: &str, area: Rect, buf: &mut Buffer) {
    let mut area = area.inner(Margin::new(1, 0));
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

/// Returns where the message is.
fn render_too_small(least: Size, buf: &mut Buffer) -> Rect {
    let words = prose(format!(
        "Window too small: need {}×{}\nEsc goes back",
        least.width,
        least.height + 1
    ));
    let area = buf.area.centered_vertically(Length(prose_height(&words, buf.area.width)));
    words.centered().render(area, buf);
    area
}
