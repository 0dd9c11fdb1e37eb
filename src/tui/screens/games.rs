//! Past games, newest first, with the final position of the selected one.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::{Hotspots, Replay, Request, Screen, with_warnings};
use crate::game::{Mark, Outcome};
use crate::scores::Name;
use crate::session::PastGame;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    Board, LongTable, Overlay, Scale, Selection, fill_width, footnote, panel, prose, prose_height,
    title_width,
};
use crate::tui::words;
use crate::{record, text};

/// The list has this much, unless the board needs some of it.
const LIST_WIDTH: u16 = 100;
const NARROWEST_LIST: u16 = 32;
const CAPTION_HEIGHT: u16 = 3;
const BOARD_WIDTH: u16 = 5;
const POINTER: &str = "▶ ";

pub(crate) struct Games {
    /// Whose games these are, if not everyone's.
    player: Option<Name>,
    selection: Selection,
}

impl Games {
    pub(crate) fn new(player: Option<Name>) -> Self {
        Self { player, selection: Selection::default() }
    }

    fn selected<'a>(&self, model: &'a Model) -> Option<&'a PastGame> {
        model.history.get(self.player.as_ref(), self.selection.row)
    }

    fn render_list(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        model: &Model,
        hotspots: &mut Hotspots,
    ) {
        let (player, theme) = (self.player.as_ref(), model.settings.theme);
        let length = model.history.count(player);
        let title = player.map_or("Games".to_owned(), |name| format!("Games of {name}"));
        let block = panel(&theme.clip(&title, title_width(area.width)))
            .title_bottom(footnote(&format!("{} of {length}", self.selection.row + 1)));
        let inside = block.inner(area);
        block.render(area, buf);
        // In a narrow list the time gives way first, then the year, and then the day.
        let (skipped, when) = match inside.width {
            ..34 => (0, 0),
            34..48 => (5, 5),
            48..60 => (0, 10),
            _ => (0, 16),
        };
        let widths = [Length(when), Fill(1), Fill(1), Length(4), Length(BOARD_WIDTH)];
        let name_width = fill_width(&widths, inside.width.saturating_sub(text::width(POINTER)));
        let table = Table::default()
            .widths(widths)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(Style::reset().patch(style::SELECTED));
        let header = Some(Row::new(["When", "X", "O", "Won", "Board"]).style(style::FAINT));
        let row = |place| Some(row(model.history.get(player, place)?, skipped, name_width, theme));
        LongTable { table, header, length, row }.render(inside, buf, &mut self.selection);
        self.selection.visible(length).for_each(|(at, row)| hotspots.add(at, Action::Pick(row)));
    }
}

/// Says at the foot of `area` how to open another game and where the history is kept, and returns
/// what is left of it.
fn with_footer(model: &Model, area: Rect, buf: &mut Buffer) -> Rect {
    // On Windows a paste arrives as keys.
    let paste = cfg!(unix).then(|| "Paste any game to review it.".to_owned());
    let path = model.settings.folders.as_ref().map(|folders| {
        format!("Kept in {}", text::printable(&folders.history().to_string_lossy()))
    });
    let words =
        prose(Text::from_iter(path.into_iter().chain(paste))).style(style::FAINT).centered();
    let height = prose_height(&words, area.width.saturating_sub(2)).min(area.height / 4);
    let [rest, foot] = Layout::vertical([Fill(1), Length(height)]).areas(area);
    words.render(foot.inner(Margin::new(1, 0)), buf);
    rest
}

fn row(past: &PastGame, skipped: usize, name_width: u16, theme: Theme) -> Row<'static> {
    let winner = match past.game.outcome() {
        Some(Outcome::Win(mark)) => Some(mark),
        _ => None,
    };
    let name = |mark| {
        let level = past.computer.filter(|_| !past.is_person(mark));
        let name = level.map_or(past.names.get(mark).to_string(), |level| format!("({level})"));
        Span::styled(
            theme.clip(&name, name_width),
            theme.player(winner.filter(|&winner| winner == mark)),
        )
    };
    Row::new([
        Span::styled(String::from_iter(past.when().chars().skip(skipped)), style::FAINT),
        name(Mark::X),
        name(Mark::O),
        Span::styled(
            winner.map_or("draw".to_owned(), |mark| mark.to_string()),
            theme.player(winner),
        ),
        Span::styled(format!("{0}×{0}", past.game.rules().size()), style::FAINT),
    ])
}

impl Screen for Games {
    fn heading(&self, model: &Model) -> String {
        self.selected(model).map_or("Games".to_owned(), |past| words::rules(past.game.rules()))
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        let browsing = [&keys::CHOOSE, &keys::OPEN_REVIEW, &keys::PAGE, &keys::ENDS];
        let browsing = browsing.into_iter().filter(|_| self.selected(model).is_some());
        browsing.chain([&keys::HELP, &keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        if action == Action::Select || action == Action::Pick(self.selection.row) {
            let past = self.selected(model)?;
            let (game, players, computer) = (past.game.clone(), past.players(), past.computer);
            return Some(Request::Review(Replay { game, players, computer }));
        }
        self.selection.act(action, model.history.count(self.player.as_ref()));
        None
    }

    fn paste(&mut self, text: &str) -> Option<Request> {
        let read = |()| record::read(text, record::Options::default());
        Some(match record::check_size(text.len()).and_then(read) {
            Ok(record) if record.game.moves().is_empty() => {
                Request::Notice("there is no move in what was pasted".to_owned())
            }
            Ok(record) => Request::OpenRecord(record),
            Err(cause) => Request::Notice(format!("cannot open what was pasted: {cause}")),
        })
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let area =
            with_warnings(&model.history.warnings, theme, area, buf).inner(Margin::new(1, 0));
        let Some(past) = self.selected(model) else {
            let area = with_footer(model, area, buf);
            let words = match &self.player {
                Some(name) => format!("{name} has played no games here yet."),
                None if model.history.warnings.is_empty() => {
                    "No games yet.\nEvery game that ends is listed here.".into()
                }
                None => "The history could not be read.".into(),
            };
            return prose(words).centered().render(area.centered_vertically(Length(2)), buf);
        };
        // The list keeps its width from one game to the next wherever the board allows.
        let rules = past.game.rules();
        let least = Scale::smallest().size(rules);
        let is_tall = area.height < least.height + CAPTION_HEIGHT;
        let area = if is_tall { area } else { with_footer(model, area, buf) };
        let has_board = area.width >= least.width + NARROWEST_LIST && area.height >= least.height;
        let beside =
            (area.width - (area.width * 2 / 5).max(least.width).min(area.width)).min(LIST_WIDTH);
        let list_width = if has_board { beside } else { area.width };
        let [list, right] = Layout::horizontal([Length(list_width), Fill(1)]).areas(area);
        let list = if is_tall { with_footer(model, list, buf) } else { list };
        self.render_list(list, buf, model, hotspots);
        if !has_board {
            return;
        }
        let room = Size::new(right.width - 1, right.height.saturating_sub(CAPTION_HEIGHT));
        let scale = Scale::largest_within(room, rules, theme.ascii);
        let size = scale.size(rules);
        let caption = Max(CAPTION_HEIGHT.min(right.height - size.height));
        let [top, caption] =
            Layout::vertical([Length(size.height), caption]).flex(Flex::Center).areas(right);
        let board = top.centered_horizontally(Length(size.width));
        Board { game: &past.game, scale, cursor: None, overlay: Overlay::default(), theme }
            .render(board, buf);
        hotspots.add(board, Action::Select);
        let lines = [
            Line::styled(words::sentence(&past.result()), style::STRONG),
            format!("{}, {} in a row", past.when(), rules.win()).dim().into(),
        ];
        prose(Text::from_iter(lines)).centered().render(caption, buf);
    }
}
