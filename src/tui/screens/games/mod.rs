//! The unfinished games and then the finished ones, with the position of the selected game.

mod list;
mod opener;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::study::StudyBoard;
use super::{Hotspots, Replay, Request, Screen, Topic};
use crate::game::{ByMark, Mark, Outcome};
use crate::message::{Message, short_path};
use crate::scores::Name;
use crate::session::PastGame;
use crate::store::{Change, DatabaseError, Order};
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::question::Question;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    Board, LongTable, Overlay, Scale, Selection, TextField, fill_width, footnote, panel, prose,
    prose_height, title_width,
};
use crate::tui::words;
use list::{GameList, GameStatus};

/// The list has this much, unless the board needs some of it.
const LIST_WIDTH: u16 = 100;
const NARROWEST_LIST: u16 = 32;
const CAPTION_HEIGHT: u16 = 3;
const BOARD_WIDTH: u16 = 5;
const LEAST_TABLE_WIDTH: u16 = 6;
const POINTER: &str = "▶ ";

pub(crate) struct Games {
    /// Whose games these are, if not everyone's.
    player: Option<Name>,
    /// `None` if the games could not be read.
    list: Option<GameList>,
    /// Why some or all of them could not.
    failure: Option<Message>,
    selection: Selection,
    /// The field Open, while it has the focus.
    opening: Option<TextField>,
}

impl Games {
    pub(crate) fn new(player: Option<Name>, model: &Model) -> Self {
        let mut games = Self {
            player,
            list: None,
            failure: None,
            selection: Selection::default(),
            opening: None,
        };
        games.refresh(model);
        games
    }

    fn selected(&self) -> Option<(&PastGame, GameStatus)> {
        self.list.as_ref()?.get(self.selection.row)
    }

    fn move_selection(&mut self, action: Action, model: &Model) {
        if let Some(list) = &mut self.list {
            self.selection.act(action, list.len());
            let read = list.read_around(self.selection.row, model);
            self.note_failure(read.err(), model);
        }
    }

    fn note_failure(&mut self, error: Option<DatabaseError>, model: &Model) {
        let database = model.store.database();
        self.failure = match (error, self.damage()) {
            (Some(error), _) => Some(database.cannot("read", &error)),
            (None, Some(damage)) => Some(
                Message::failed(format!(
                    "some games cannot be read; r repairs the database, since {damage}"
                ))
                .about(database.path()),
            ),
            (None, None) => None,
        };
    }

    fn damage(&self) -> Option<&DatabaseError> {
        self.list.as_ref()?.damage.as_ref()
    }

    fn open_selected(&self, model: &Model) -> Option<Request> {
        let (past, status) = self.selected()?;
        Some(match status {
            GameStatus::Unfinished => Request::Resume(past.id),
            GameStatus::Study => Request::Open(Box::new(StudyBoard::new(
                model.store.study(past.id)?,
                past.game.clone(),
                None,
            ))),
            GameStatus::Finished => Request::Review(Replay::of(past)),
        })
    }

    fn ask_to_delete(&self) -> Option<Request> {
        let (PastGame { id, names: ByMark { x, o }, .. }, status) = self.selected()?;
        let (words, change) = match status {
            GameStatus::Study => {
                ("Delete this study, with all its variations?".to_owned(), Change::DeleteStudy(*id))
            }
            _ => (format!("Delete the unfinished game of {x} and {o}?"), Change::Delete(*id)),
        };
        Some(Request::Ask(Question::new(words, "Keep it", "Delete", Request::Keep(change))))
    }

    fn render_list(&mut self, area: Rect, buf: &mut Buffer, theme: Theme, hotspots: &mut Hotspots) {
        let Some(list) = &self.list else { return };
        let note = self.selected().and_then(|(past, status)| list.table_note(past, status));
        let note = prose(note.unwrap_or_default()).centered();
        let note_height =
            if list.has_other_tables() { prose_height(&note, area.width).max(1) } else { 0 };
        let [area, foot] = Layout::vertical([Fill(1), Length(note_height)]).areas(area);
        note.render(foot, buf);
        let (player, length) = (self.player.as_ref(), list.len());
        let title = player.map_or("Games".to_owned(), |name| format!("Games of {name}"));
        let block = panel(&theme.clip(&title, title_width(area.width)))
            .title_bottom(footnote(&format!("{} of {length}", self.selection.row + 1)));
        let inside = block.inner(area);
        block.render(area, buf);
        // In a narrow list the time gives way first, then the year, and then the day.
        let result_width =
            list.get(0).map_or(0, |(past, status)| text::width(&result(past, status))).max(4);
        let table_width =
            if list.has_other_tables() { (inside.width / 5).max(LEAST_TABLE_WIDTH) } else { 0 };
        let (skipped, when) = match inside.width.saturating_sub(result_width + table_width) {
            ..30 => (0, 0),
            30..44 => (5, 5),
            44..56 => (0, 10),
            _ => (0, 16),
        };
        let mut widths =
            vec![Length(when), Fill(1), Fill(1), Length(result_width), Length(BOARD_WIDTH)];
        widths.extend(list.has_other_tables().then_some(Length(table_width)));
        let name_width = fill_width(&widths, inside.width.saturating_sub(text::width(POINTER)));
        let table = Table::default()
            .widths(widths)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(Style::reset().patch(style::SELECTED));
        let header =
            Some(Row::new(["When", "X", "O", "Won", "Board", "Scores"]).style(style::FAINT));
        let row = |place| {
            let (past, status) = list.get(place)?;
            let table = theme.clip(&list.table_name(past).unwrap_or_default(), table_width);
            Some(row((past, status), skipped, name_width, table, theme))
        };
        LongTable { table, header, length, row }.render(inside, buf, &mut self.selection);
        hotspots.add_list(&self.selection, length);
    }
}

/// For the column of winners.
fn result(past: &PastGame, status: GameStatus) -> String {
    match (past.game.outcome(), status) {
        (_, GameStatus::Study) => "study".to_owned(),
        (Some(Outcome::Win(mark)), _) => mark.to_string(),
        (Some(Outcome::Draw), _) => "draw".to_owned(),
        (None, _) => "unfinished".to_owned(),
    }
}

fn row(
    (past, status): (&PastGame, GameStatus),
    skipped: usize,
    name_width: u16,
    table: String,
    theme: Theme,
) -> Row<'static> {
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
        Span::styled(result(past, status), theme.player(winner)),
        Span::styled(format!("{0}×{0}", past.game.rules().size()), style::FAINT),
        Span::styled(table, style::FAINT),
    ])
}

impl Screen for Games {
    fn heading(&self, _: &Model) -> String {
        self.selected().map_or("Games".to_owned(), |(past, _)| words::rules(past.game.rules()))
    }

    fn topic(&self) -> Topic {
        Topic::Games
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        use keys::{BACK, CHOOSE, DELETE, ENDS, GO_ON, HELP, OPEN_REVIEW, PAGE, WHERE};
        let repair = self.damage().map(|_| &keys::REPAIR);
        let own: &[_] = match self.selected() {
            _ if self.opening.is_some() => return vec![&keys::OPEN_TYPED, &keys::CANCEL],
            None => return [repair.as_slice(), &[&keys::OPEN, &WHERE, &HELP, &BACK]].concat(),
            Some((_, GameStatus::Unfinished)) => &[&GO_ON, &DELETE],
            Some((_, GameStatus::Study)) => &[&keys::OPEN_STUDY, &DELETE],
            Some((_, GameStatus::Finished)) => &[&OPEN_REVIEW],
        };
        [repair.as_slice(), &[&CHOOSE], own, &[&keys::OPEN, &WHERE, &PAGE, &ENDS, &HELP, &BACK]]
            .concat()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        if let Some(field) = self.opening.as_ref().filter(|_| action == Action::Select) {
            // After a refusal the text stays, to be mended.
            let request = opener::open_typed(field);
            self.opening.take_if(|_| matches!(request, Request::OpenRecord(_)));
            return Some(request);
        }
        if !matches!(action, Action::Scroll(_)) {
            self.opening = (action == Action::Type).then(opener::new_field);
        }
        match action {
            Action::Delete => return self.ask_to_delete(),
            Action::Repair => {
                let words = "Set the damaged database aside, and start a new one with all that can be read of it?";
                return Some(Request::Ask(Question::new(
                    words.to_owned(),
                    "Leave it",
                    "Repair",
                    Request::Order(Order::Repair),
                )));
            }
            Action::Where => {
                let path = short_path(model.store.database().path());
                return Some(Request::Tell(Message::note(format!("the games are kept in {path}"))));
            }
            Action::Select => return self.open_selected(model),
            Action::Pick(row) if row == self.selection.row => return self.open_selected(model),
            _ => self.move_selection(action, model),
        }
        None
    }

    fn refresh(&mut self, model: &Model) {
        match GameList::new(self.player.as_ref(), self.selection.row, model) {
            Ok(list) => {
                self.list = Some(list);
                self.move_selection(Action::Pick(self.selection.row), model);
            }
            Err(error) => {
                self.list = None;
                self.note_failure(Some(error), model);
            }
        }
    }

    fn warnings(&self) -> &[Message] {
        self.failure.as_slice()
    }

    /// A field has one line, so a whole record opens at once.
    fn paste(&mut self, text: &str) -> Option<Request> {
        let is_for_the_field = self.opening.is_some() && !text.trim().contains(['\n', '\r']);
        (!is_for_the_field).then(|| opener::open(text))
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.opening.as_mut()
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let mut area = area.inner(Margin::new(1, 0));
        if let Some(field) = &self.opening {
            area = opener::render(field, area, buf, hotspots);
        }
        let Some((past, status)) = self.selected().map(|(past, status)| (past.clone(), status))
        else {
            let words = match (&self.list, &self.player) {
                _ if self.failure.is_some() => "The games could not be read.".into(),
                (_, Some(name)) => format!("{name} has played no games here yet."),
                (Some(list), None) if list.leaves_out_latest => {
                    "No other games yet.\nContinue, on the menu, has your unfinished game.".into()
                }
                _ => "No games yet.\nEvery game that ends is listed here.".into(),
            };
            let area = area.centered_vertically(Length(2));
            hotspots.focus = Some(area);
            return prose(words).centered().render(area, buf);
        };
        // The list keeps its width from one game to the next wherever the board allows.
        let rules = past.game.rules();
        let least = Scale::smallest().size(rules);
        let has_board = area.width >= least.width + NARROWEST_LIST && area.height >= least.height;
        let beside =
            (area.width - (area.width * 2 / 5).max(least.width).min(area.width)).min(LIST_WIDTH);
        let list_width = if has_board { beside } else { area.width };
        let [list, right] = Layout::horizontal([Length(list_width), Fill(1)]).areas(area);
        self.render_list(list, buf, theme, hotspots);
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
        let headline = match status {
            GameStatus::Study => "A study".to_owned(),
            GameStatus::Unfinished | GameStatus::Finished => words::sentence(&past.result()),
        };
        let lines = [Line::styled(headline, style::STRONG), past.when().dim().into()];
        prose(Text::from_iter(lines)).centered().render(caption, buf);
    }
}
