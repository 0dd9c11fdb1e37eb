//! Stepping through a game while its moves are judged, and through the refutation of a mistake.

mod view;

use ratatui::prelude::*;

use super::game_layout::GameLayout;
use super::{Hotspots, Request, Screen};
use crate::computer::{Judgement, Level, Mistake};
use crate::game::{Game, Series};
use crate::scores::Players;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::words;

pub(crate) struct Review {
    game: Game,
    players: Players,
    computer: Option<Level>,
    /// From the last move back, as far as the computer has come.
    judgements: Vec<Judgement>,
    /// How many moves the user has chosen to see, once they have stepped.
    chosen: Option<usize>,
    /// How many moves of the shown mistake's refutation are on the board.
    refuted: usize,
}

impl Review {
    pub(crate) fn new(game: Game, players: Players, computer: Option<Level>) -> Self {
        Self { game, players, computer, judgements: Vec::new(), chosen: None, refuted: 0 }
    }

    fn length(&self) -> usize {
        self.game.moves().len()
    }

    /// How many moves are still to be judged.
    fn unjudged(&self) -> usize {
        self.length() - self.judgements.len()
    }

    fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.judgements.get(self.length().checked_sub(ply + 1)?)
    }

    /// Each with its ply, in the order of play.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Mistake)> {
        (0..self.length()).filter_map(|ply| Some((ply, self.judgement(ply)?.mistake.as_ref()?)))
    }

    /// How many moves are shown. The review opens on the last mistake, which decided the game.
    fn shown(&self) -> usize {
        let deciding = || self.mistakes().next_back().map(|(ply, _)| ply + 1);
        self.chosen.or_else(deciding).unwrap_or(self.length())
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.judgement(self.shown().checked_sub(1)?)?.mistake.as_ref()
    }

    fn refutation_length(&self) -> usize {
        self.mistake().map_or(0, |mistake| mistake.refutation.len())
    }

    /// What is on the board.
    fn position(&self) -> Game {
        let mut game = self.game.rewound_to(self.shown());
        let refutation = self.mistake().into_iter().flat_map(|mistake| &mistake.refutation);
        refutation.take(self.refuted).for_each(|&square| _ = game.play(square));
        game
    }

    fn practice(&self, model: &Model) -> Request {
        let mut game = self.position();
        // A game that has ended goes on from before its last move.
        game.outcome().and_then(|_| game.undo());
        let series = Series { game, ..model.settings.series() };
        Request::Practice(Box::new(model.settings.session(
            self.players.clone(),
            self.computer,
            series,
        )))
    }
}

impl Screen for Review {
    fn heading(&self, _: &Model) -> String {
        let rules = words::rules(self.game.rules());
        match self.unjudged() {
            0 => format!("Review · {rules}"),
            left => format!("Review: {left} to judge · {rules}"),
        }
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.game.rules(), width)
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        if self.refuted > 0 {
            return vec![&keys::STEP, &keys::PLAY_ON, &keys::HELP, &keys::LEAVE_REFUTATION];
        }
        let keys = [
            (&keys::STEP, true),
            (&keys::NEXT_MISTAKE, self.mistakes().next().is_some()),
            (&keys::REFUTE, self.refutation_length() > 0),
            (&keys::PLAY_ON, true),
            (&keys::ENDS, true),
            (&keys::SCORES, true),
            (&keys::QUIT, true),
            (&keys::HELP, true),
            (&keys::BACK, true),
        ];
        keys.into_iter().filter_map(|(binding, works)| works.then_some(binding)).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let (shown, refuted) = (self.shown(), self.refuted);
        let step = |from: usize, steps: i8| from.saturating_add_signed(steps.into());
        let (shown, refuted) = match action {
            Action::Select => return Some(self.practice(model)),
            Action::Refute => (shown, 1),
            Action::Step(down, right) if refuted > 0 => {
                (shown, step(refuted, down + right).min(self.refutation_length()))
            }
            Action::Step(down, right) => (step(shown, down + right), 0),
            Action::Scroll(rows) => (step(shown, rows), 0),
            Action::NextMistake => {
                let later = self.mistakes().find(|&(ply, _)| ply >= shown);
                (later.or(self.mistakes().next())?.0 + 1, 0)
            }
            Action::Pick(ply) => (ply + 1, 0),
            Action::First => (0, 0),
            Action::Last => (usize::MAX, 0),
            _ => (shown, 0),
        };
        (self.chosen, self.refuted) = (Some(shown.min(self.length())), refuted);
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        view::render(self, area, buf, model.settings.theme, hotspots);
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let next = self.judgements.last().map(|judgement| judgement.best);
        (self.unjudged() > 0)
            .then(|| Job::Judge { game: self.game.rewound_to(self.unjudged()), next })
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        if let Answer::Judgement(judgement) = answer {
            self.judgements.push(judgement);
        }
        None
    }
}
