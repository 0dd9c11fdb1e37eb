//! The latest messages in full.

use ratatui::prelude::*;

use super::{Hotspots, Request, Screen};
use crate::message::Message;
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::{Pager, PagerState, message_line};
use crate::tui::words;

const WIDTH: u16 = 96;

pub(crate) struct Messages {
    messages: Vec<Message>,
    pager: PagerState,
}

impl Messages {
    pub(crate) fn new(mut messages: Vec<Message>) -> Self {
        messages.sort_by_key(|message| std::cmp::Reverse(message.severity));
        Self { messages, pager: PagerState::default() }
    }
}

impl Screen for Messages {
    fn heading(&self, _: &Model) -> String {
        "Messages".to_owned()
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        [self.pager.bindings(), vec![&keys::CLOSE_MESSAGES]].concat()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        self.pager.act(action);
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, _: &mut Hotspots) {
        let mut lines = Text::default();
        for message in &self.messages {
            lines.extend([Line::default(), message_line(message, model.settings.theme)]);
            let details = message.details_up_to(usize::MAX);
            lines.extend(details.iter().map(|line| words::sentence(&text::printable(line))));
        }
        Pager { columns: vec![lines], column_width: WIDTH }.render(area, buf, &mut self.pager);
    }
}
