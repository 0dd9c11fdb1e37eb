//! Stepping through a finished game, with its mistakes marked.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Behaviour, Context, Request};
use crate::computer::{Mistake, Verdict};
use crate::game::Square;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::session::Session;
use crate::tui::view::{self, Board, Canvas, GameLayout, Label, Theme, panels, style};

pub(crate) struct Review {
    session: Session,
    /// `None` while the search is at work.
    mistakes: Option<Vec<Mistake>>,
    /// How many moves the user has chosen to see, once they have stepped.
    chosen: Option<usize>,
}

impl Review {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, mistakes: None, chosen: None }
    }

    fn length(&self) -> usize {
        self.session.game().moves().len()
    }

    fn mistakes(&self) -> &[Mistake] {
        self.mistakes.as_deref().unwrap_or_default()
    }

    /// How many moves are shown. The review opens on the last mistake, which decided the game.
    fn shown(&self) -> usize {
        self.chosen
            .or(self.mistakes().last().map(|mistake| mistake.ply + 1))
            .unwrap_or(self.length())
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistakes().iter().find(|mistake| mistake.ply + 1 == self.shown())
    }

    fn status(&self, theme: Theme, width: u16) -> Line<'static> {
        let game = self.session.game();
        match game.moves().iter().enumerate().take(self.shown()).next_back() {
            Some((ply, square)) => {
                let (before, after) = (
                    format!("Move {} of {}: ", ply + 1, self.length()),
                    format!(" played {square}"),
                );
                view::with_player(&before, &self.session, game.mover(ply), &after, theme, width)
            }
            None => "The start of the game".into(),
        }
    }

    fn remark(&self, theme: Theme) -> Line<'static> {
        let words = match (self.mistake(), self.mistakes.as_deref()) {
            (Some(Mistake { had, better, .. }), _) => {
                let better = alternatives(better);
                let words = match had {
                    Some(had) => format!("That threw away the {had}; {better} would have kept it"),
                    None => format!(
                        "After that the loss is forced; the computer would have tried {better}"
                    ),
                };
                return Line::styled(words, theme.warning());
            }
            (None, None) => "Looking for mistakes…",
            (None, Some([])) => "No move was found that threw the game away",
            (None, Some(_)) => "Mistakes are marked ? in the list of moves",
        };
        Line::styled(words, style::FAINT)
    }
}

/// `a1, b2 or c3`. The board shows them all, so a long list is cut short.
fn alternatives(squares: &[Square]) -> String {
    const NAMED: usize = 4;
    let mut names: Vec<_> = squares.iter().take(NAMED).map(Square::to_string).collect();
    if squares.len() > NAMED {
        names.push(format!("{} more", squares.len() - NAMED));
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl Behaviour for Review {
    fn heading(&self) -> String {
        "Review".to_owned()
    }

    fn smallest_body(&self) -> Size {
        GameLayout::smallest(self.session.game().rules())
    }

    fn bindings(&self, _: &Context) -> Vec<&'static Binding> {
        vec![&keys::STEP, &keys::ENDS, &keys::SCORES, &keys::HELP, &keys::BACK]
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        self.chosen = Some(match action {
            Action::Step(down, right) => {
                self.shown().saturating_add_signed((down + right).into()).min(self.length())
            }
            Action::First => 0,
            _ => self.length(),
        });
        None
    }

    fn job(&self) -> Option<Job> {
        self.mistakes.is_none().then(|| Job::Review(self.session.game().clone()))
    }

    fn answer(&mut self, answer: Answer) -> Option<Request> {
        if let Answer::Review(mistakes) = answer {
            self.mistakes = Some(mistakes);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (game, theme) = (self.session.game(), canvas.theme);
        let layout = context.game_layout(game.rules());
        let label = |had: Option<Verdict>| {
            had.map_or(Label::suggestion(theme), |had| Label::verdict(had, theme))
        };
        let labels = self
            .mistake()
            .iter()
            .flat_map(|m| m.better.iter().map(|&square| (square, label(m.had))))
            .collect();
        Board { game: &game.rewound_to(self.shown()), cursor: None, labels }
            .draw(canvas, &layout.board);
        if let Some(areas) = &layout.panels {
            panels::tally(canvas, areas.tally, &self.session);
            panels::moves(
                canvas,
                areas.moves.union(areas.scores),
                game,
                self.shown(),
                self.mistakes(),
            );
        }
        layout.say(canvas, self.status(theme, context.body.width), self.remark(theme));
    }
}
