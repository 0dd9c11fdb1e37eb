//! The main menu, which also holds the game that can be continued.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Behaviour, Context, Play, Request, cycle};
use crate::game::Mark;
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{self, Canvas, art, style};

const ITEM_WIDTH: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    Scores,
    Help,
    Quit,
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Play => "Play",
            Self::Scores => "Scores",
            Self::Help => "Help",
            Self::Quit => "Quit",
        }
    }
}

pub(crate) struct Menu {
    unfinished: Option<Play>,
    selected: Item,
}

struct Layout {
    title: Rect,
    items: Vec<(Item, Rect)>,
    caption: Rect,
}

impl Menu {
    pub(crate) fn new(unfinished: Option<Play>) -> Self {
        let selected = if unfinished.is_some() { Item::Continue } else { Item::Play };
        Self { unfinished, selected }
    }

    /// Takes the game that the players have just left. One without a move yet displaces no other.
    pub(crate) fn keep(&mut self, play: Play) {
        let left = Some(play).filter(|play| play.session().game().outcome().is_none());
        *self = Self::new(self.unfinished.take().or(left));
    }

    fn items(&self) -> Vec<Item> {
        let resume = self.unfinished.as_ref().map(|_| Item::Continue);
        resume.into_iter().chain([Item::Play, Item::Scores, Item::Help, Item::Quit]).collect()
    }

    fn open(&mut self) -> Option<Request> {
        Some(match self.selected {
            Item::Continue => Request::Resume(Box::new(self.unfinished.take()?)),
            Item::Play => Request::Setup,
            Item::Scores => Request::Scores,
            Item::Help => Request::Help,
            Item::Quit => Request::Quit,
        })
    }

    fn caption(&self, width: u16) -> String {
        match (self.selected, &self.unfinished) {
            (Item::Continue, Some(play)) => {
                let session = play.session();
                let name = |mark| {
                    text::shorten(session.players.get(mark).as_str(), usize::from(width / 5))
                };
                let rules = view::describe(session.game().rules());
                format!(
                    "{} and {}: game {}, {rules}",
                    name(Mark::X),
                    name(Mark::O),
                    session.series.game_number()
                )
            }
            (Item::Continue | Item::Play, _) => {
                "Start a series with a friend or the computer".to_owned()
            }
            (Item::Scores, _) => "See who has won most".to_owned(),
            (Item::Help, _) => "Read the rules and the keys".to_owned(),
            (Item::Quit, Some(_)) => "Leave; an unfinished game is kept".to_owned(),
            (Item::Quit, None) => "Return to the terminal".to_owned(),
        }
    }

    fn layout(&self, body: Rect) -> Layout {
        let items = self.items();
        let count = view::count(items.len());
        let art = art::title_size();
        let has_title = body.width >= art.width && body.height >= art.height + count + 4;
        let title_height = if has_title { art.height + 2 } else { 0 };
        let spacing = if body.height >= title_height + 2 * count + 2 { 2 } else { 1 };
        let list_height = (count - 1) * spacing + 1;
        let block = view::centred(body, body.width, title_height + list_height + 2);
        let (title, rest) = view::split_top(block, title_height);
        let (list, rest) = view::split_top(rest, list_height);
        let rows = list.rows().step_by(spacing.into()).map(|row| view::centred(row, ITEM_WIDTH, 1));
        Layout {
            title,
            items: items.into_iter().zip(rows).collect(),
            caption: view::split_top(rest, 1).1,
        }
    }
}

impl Behaviour for Menu {
    fn heading(&self) -> String {
        String::new()
    }

    fn smallest_body(&self) -> Size {
        Size::new(view::NARROWEST, view::count(self.items().len()))
    }

    fn bindings(&self, _: &Context) -> Vec<&'static Binding> {
        vec![&keys::CHOOSE, &keys::SELECT, &keys::SCORES, &keys::HELP, &keys::QUIT]
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        match action {
            Action::Step(rows, _) => self.selected = cycle(&self.items(), self.selected, rows),
            Action::Select => return self.open(),
            _ => {}
        }
        None
    }

    fn click(&mut self, position: Position, context: &Context) -> Option<Request> {
        (self.selected, _) = self
            .layout(context.body)
            .items
            .into_iter()
            .find(|(_, area)| area.contains(position))?;
        self.open()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { title, items, caption } = self.layout(context.body);
        let theme = canvas.theme;
        for (row, words) in title.rows().zip(art::title()) {
            let styles = [theme.mark(Mark::X), style::PLAIN, theme.mark(Mark::O)];
            let spans =
                words.into_iter().zip(styles).map(|(word, style)| Span::styled(word, style));
            canvas.centre(row, Line::from_iter(spans));
        }
        for (item, area) in items {
            let (pointer, style) =
                if item == self.selected { ('▶', style::SELECTED) } else { (' ', style::PLAIN) };
            let label = format!("  {pointer}  {}", item.label());
            canvas.put(area, Span::styled(text::fit(&label, ITEM_WIDTH.into()), style));
        }
        let words = text::shorten(&self.caption(caption.width), caption.width.into());
        canvas.centre(caption, Span::styled(words, style::FAINT));
    }
}
