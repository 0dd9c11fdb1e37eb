//! Stepping through a finished game, with its mistakes marked.

use ratatui::layout::Constraint::Max;
use ratatui::prelude::*;

use super::game_layout::GameLayout;
use super::{Hotspots, Request, Screen};
use crate::computer::{Level, Mistake};
use crate::game::{Game, Series, Square};
use crate::scores::Players;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style;
use crate::tui::widgets::{Board, Label, Moves, prose};

pub(crate) struct Review {
    game: Game,
    players: Players,
    computer: Option<Level>,
    /// `None` while the search is at work.
    mistakes: Option<Vec<Mistake>>,
    /// How many moves the user has chosen to see, once they have stepped.
    chosen: Option<usize>,
}

impl Review {
    pub(crate) fn new(game: Game, players: Players, computer: Option<Level>) -> Self {
        Self { game, players, computer, mistakes: None, chosen: None }
    }

    fn mistakes(&self) -> &[Mistake] {
        self.mistakes.as_deref().unwrap_or_default()
    }

    /// How many moves are shown. The review opens on the last mistake, which decided the game.
    fn shown(&self) -> usize {
        let deciding = self.mistakes().last().map(|mistake| mistake.ply + 1);
        self.chosen.or(deciding).unwrap_or(self.game.moves().len())
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().iter().find(|mistake| mistake.ply + 1 == self.shown())
    }

    fn text(&self) -> Text<'static> {
        let status = match self.game.moves().iter().enumerate().take(self.shown()).next_back() {
            Some((ply, square)) => {
                format!(
                    "{}. {} played {square}",
                    ply / 2 + 1,
                    self.players.get(self.game.mover(ply))
                )
            }
            None => "The start of the game".into(),
        };
        let remark = match (self.mistake(), &self.mistakes) {
            (Some(Mistake { had, better, .. }), _) => {
                let better =
                    Vec::from_iter(better.iter().take(4).map(Square::to_string)).join(" or ");
                match had {
                    Some(had) => format!("That threw away the {had}; {better} would have kept it"),
                    None => format!("After that the loss is forced; {better} was better"),
                }
            }
            (None, None) => "Looking for mistakes...".into(),
            (None, Some(_)) => String::new(),
        };
        Text::from_iter([Line::from(status), Line::styled(remark, style::STRONG)])
    }
}

impl Screen for Review {
    fn heading(&self, _: &Model) -> String {
        "Review".to_owned()
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.game.rules(), width)
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        vec![&keys::STEP, &keys::PLAY_ON, &keys::ENDS, &keys::SCORES, &keys::HELP, &keys::BACK]
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let shown = match action {
            Action::Step(down, right) => self.shown().saturating_add_signed((down + right).into()),
            Action::Pick(ply) => ply + 1,
            Action::Select => {
                let mut game = self.game.rewound_to(self.shown());
                // A game that has ended goes on from before its last move.
                game.outcome().and_then(|_| game.undo());
                let series = Series { game, ..model.settings.series() };
                let session = model.settings.session(self.players.clone(), self.computer, series);
                return Some(Request::Practice(Box::new(session)));
            }
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => return None,
        };
        self.chosen = Some(shown.min(self.game.moves().len()));
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (theme, shown) = (model.settings.theme, self.shown());
        let layout = GameLayout::new(area, self.game.rules(), theme.ascii);
        let better = self.mistake().into_iter().flat_map(|mistake| &mistake.better);
        let labels =
            better.map(|&square| Label::letter(square, '+', theme.good().bold())).collect();
        Board {
            game: &self.game.rewound_to(shown),
            scale: layout.scale,
            cursor: None,
            labels,
            theme,
        }
        .render(layout.board, buf);
        if let Some(side) = layout.side {
            let signs = self.mistakes().iter().map(|mistake| (mistake.ply, "?")).collect();
            let moves = Moves { game: &self.game, shown, signs, theme };
            let [list] = Layout::vertical([Max(moves.height(side.width))]).areas(side);
            moves.render(list, buf);
            moves.plies(list).into_iter().for_each(|(at, ply)| hotspots.add(at, Action::Pick(ply)));
        }
        prose(self.text()).centered().render(layout.footer, buf);
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.mistakes.is_none().then(|| Job::Review(self.game.clone()))
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        if let Answer::Review(mistakes) = answer {
            self.mistakes = Some(mistakes);
        }
        None
    }
}
