//! The help: a page for each kind of screen, with its keys from the key table, and the words for shapes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Hotspots, Request, Screen, cycle};
use crate::coach::Shape;
use crate::game::First;
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{Buttons, Pager, PagerState};
use crate::tui::{glossary, words};

const RULES: &str = "Get a line across, down or diagonally to win.";
const LEGEND: &str = "A ! is on a square that is threatened.";

const COLUMN_WIDTH: u16 = 37;
/// In a narrower window the two columns become one.
const TWO_COLUMNS: u16 = 60;
/// The rows of the page on playing. The buttons for the pages show only if they leave that many.
const PAGE_HEIGHT: u16 = 16;
/// So many of the words for shapes go in the first column.
const WORDS_ON_THE_LEFT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Play,
    Setup,
    Scores,
    Games,
    Review,
    Puzzles,
    Words,
}

const TOPICS: [(Topic, &str); 7] = [
    (Topic::Play, "Play"),
    (Topic::Setup, "Setup"),
    (Topic::Scores, "Scores"),
    (Topic::Games, "Games"),
    (Topic::Review, "Review"),
    (Topic::Puzzles, "Puzzles"),
    (Topic::Words, "Words"),
];

type Section = Vec<Line<'static>>;

pub(crate) struct Help {
    topic: Topic,
    first: First,
    pager: PagerState,
}

impl Help {
    pub(crate) fn new(topic: Topic, first: First) -> Self {
        Self { topic, first, pager: PagerState::default() }
    }

    /// The sections of the left and of the right column.
    fn columns(&self, theme: Theme) -> [Vec<Section>; 2] {
        use keys::*;
        let list = |title, bindings: &[&Binding]| list_keys(title, bindings, theme);
        let menu = [&SELECT, &SCORES].into_iter().filter(|_| self.topic == Topic::Play);
        let anywhere = menu.chain([&MESSAGES, &BACK, &QUIT]).chain(CONTROL);
        let anywhere = list("Getting around", &Vec::from_iter(anywhere));
        let board = [&MOVE, &PLACE, &PLACE_OR_DIGIT, &TYPE_SQUARE];
        let (left, right) = match self.topic {
            Topic::Play => {
                let own = [&UNDO, &HINT, &RESIGN, &CALL_DRAW, &PAGE_MOVES];
                let rules = vec![RULES.into(), words::who_starts(self.first).into()];
                let after = [&AGAIN, &NEXT_PLAYER, &REVIEW, &CHANGE_GAME, &NEXT_LEVEL, &LEAVE];
                (
                    vec![list("On the board", &[board.as_slice(), &own].concat()), rules],
                    vec![list("After a game", &after), anywhere],
                )
            }
            Topic::Setup => {
                let own = [&TYPE_NAME, &COMPLETE, &FIELD, &CHANGE, &NEXT_FIELD, &BACK];
                (
                    vec![list("In Setup", &own)],
                    vec![vec![heading("Who starts"), words::who_starts(self.first).into()]],
                )
            }
            Topic::Scores => {
                let own = [&CHOOSE, &PAGE, &ENDS, &FIND, &THEIR_GAMES, &SEASON];
                let league = [&ADD, &EDIT_WINS, &RENAME, &REMOVE, &NEW_SEASON, &UNDO_CHANGE];
                (
                    vec![list("On the scoreboard", &own), list("Keeping the league", &league)],
                    vec![anywhere],
                )
            }
            Topic::Games => {
                let own = [&CHOOSE, &PAGE, &ENDS, &OPEN_REVIEW, &DELETE, &OPEN, &WHERE, &REPAIR];
                (vec![list("In the list of games", &own)], vec![anywhere])
            }
            Topic::Review => {
                let own = [
                    &STEP,
                    &ENDS,
                    &NEXT_MOMENT,
                    &WHY,
                    &BETTER,
                    &TRY_AGAIN,
                    &PRACTISE,
                    &STUDY,
                    &EXPORT,
                    &SCORES,
                ];
                let study = [&STEP_BACK, &TO_THE_GAME, &OTHER_MOVE, &HIDE_BEST, &DELETE_VARIATION];
                (
                    vec![list("In a review", &own), anywhere],
                    vec![
                        list("On the study board", &[board.as_slice(), &study].concat()),
                        vec![LEGEND.into()],
                    ],
                )
            }
            Topic::Puzzles => {
                let own = [&CLUE, &WHY, &SKIP, &NEXT_MOTIF, &ITS_GAME, &PRACTISE_LESSON];
                (
                    vec![
                        list("In puzzles", &[board.as_slice(), &own].concat()),
                        vec![LEGEND.into()],
                    ],
                    vec![anywhere],
                )
            }
            Topic::Words => {
                let mut left = Vec::from(glossary::DIAGRAMS.map(|diagram| explain(diagram, theme)));
                let right = left.split_off(WORDS_ON_THE_LEFT);
                ([left, vec![vec![LEGEND.into()]]].concat(), right)
            }
        };
        [left, right]
    }
}

fn heading(title: &str) -> Line<'static> {
    Span::styled(title.to_owned(), style::HEADING).into()
}

fn list_keys(title: &str, bindings: &[&Binding], theme: Theme) -> Section {
    let label = |binding: &&Binding| keys::spell(binding.help.0, theme.ascii);
    let longest = bindings.iter().map(|binding| text::width(&label(binding))).max();
    let width = usize::from(longest.unwrap_or(0)) + 2;
    let entry = |binding: &&Binding| {
        let keys = Span::styled(format!("{:width$}", label(binding)), style::STRONG);
        Line::from_iter([keys, binding.help.1.into()])
    };
    [heading(title)].into_iter().chain(bindings.iter().map(entry)).collect()
}

fn explain((shape, win, diagram): (Shape, u8, &str), theme: Theme) -> Section {
    let mut title = heading(&words::sentence(&shape.term(win)));
    title.push_span(Span::styled(if win == 3 { " on 3×3" } else { " in gomoku" }, style::FAINT));
    [vec![title], glossary::draw(diagram, theme), vec![shape.meaning(win).into()]].concat()
}

impl Screen for Help {
    fn heading(&self, _: &Model) -> String {
        "Help".to_owned()
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        [vec![&keys::TURN_PAGE], self.pager.bindings(), vec![&keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let topics = TOPICS.map(|(topic, _)| topic);
        match action {
            Action::Step(0, steps) => {
                *self = Self::new(cycle(&topics, self.topic, steps), self.first)
            }
            Action::Pick(place) => *self = Self::new(*topics.get(place)?, self.first),
            _ => self.pager.act(action),
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let selected = TOPICS.iter().position(|&(topic, _)| topic == self.topic);
        let buttons = Buttons { labels: TOPICS.map(|(_, label)| label).into(), selected };
        let height = buttons.height(area.width) + 2;
        let height = if area.height >= PAGE_HEIGHT + height { height } else { 0 };
        let [top, page] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let top = top.inner(Margin::new(0, 1));
        buttons.render(top, buf);
        hotspots.extend(buttons.areas(top).into_iter().zip((0..).map(Action::Pick)));
        hotspots.focus = Some(page);

        let columns = self.columns(model.settings.theme);
        let columns =
            if area.width >= TWO_COLUMNS { columns.into() } else { vec![columns.concat()] };
        let columns =
            columns.iter().map(|sections| sections.join(&Line::default()).into()).collect();
        Pager { columns, column_width: COLUMN_WIDTH }.render(page, buf, &mut self.pager);
    }
}
