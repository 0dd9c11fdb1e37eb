//! The Puzzles screen: which puzzle or introduction is shown, beside the progress in each theme.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;

use super::solving::Solving;
use super::themes;
use crate::computer::coach::puzzle::{self, Motif, Puzzle};
use crate::game::{Mark, Rules};
use crate::session::Solved;
use crate::store::{Change, Filter};
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::{Hotspots, Request, Screen, cycle};
use crate::tui::widgets::{
    EDGES, Note, ProgressPanel, ProgressRow, Selection, TextField, panel, prose, prose_height,
};
use crate::tui::{glossary, words};

/// How many of the latest games are searched for puzzles.
const RECENT_GAMES: usize = 20;
/// The goal and two lines under it, so that the progress below never jumps.
const NOTE_HEIGHT: u16 = 3 + EDGES;

enum Showing {
    Introduction(Motif),
    /// With its place among the puzzles.
    Puzzle(usize, Box<Solving>),
}

pub(crate) struct Puzzles {
    /// The course, and then those from games as they are found.
    puzzles: Vec<Puzzle>,
    /// The searches of games that are still to come, the newest game last.
    searches: Vec<Job>,
    showing: Showing,
    solved: Solved,
    /// All of the motif was solved when it was started.
    is_replay: bool,
}

impl Puzzles {
    /// It opens at the next unsolved puzzle, or at the introduction to a motif that is not begun.
    pub(crate) fn new(model: &Model) -> Self {
        let recent = model.store.ask(|games| games.games(&Filter::default(), 0..RECENT_GAMES));
        let searches = recent.unwrap_or_default().into_iter().rev().map(|past| {
            let people = Mark::ALL.into_iter().filter(|&mark| past.is_person(mark)).collect();
            Job::FindPuzzles(past.game, people)
        });
        let (puzzles, solved) = (puzzle::course(), model.store.solved());
        let place = solved.resume(&puzzles);
        let motif = place
            .and_then(|place| puzzles.get(place))
            .map_or(Motif::OwnGame, |puzzle| puzzle.motif);
        let showing = Showing::Introduction(motif);
        let mut screen =
            Self { puzzles, searches: searches.collect(), showing, solved, is_replay: false };
        if screen.progress(motif).solved > 0 {
            screen.go_to(place);
        }
        screen
    }

    fn motif(&self) -> Motif {
        match &self.showing {
            Showing::Introduction(motif) => *motif,
            Showing::Puzzle(_, solving) => solving.puzzle.motif,
        }
    }

    /// An introduction is laid out as for gomoku, so that nothing moves from one to the next.
    fn rules(&self) -> Rules {
        match &self.showing {
            Showing::Introduction(_) => Rules::GOMOKU,
            Showing::Puzzle(_, solving) => solving.puzzle.game.rules(),
        }
    }

    fn of(&self, motif: Motif) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.puzzles.iter().enumerate().filter(move |(_, puzzle)| puzzle.motif == motif)
    }

    fn progress(&self, motif: Motif) -> ProgressRow {
        let solved = self.of(motif).filter(|(_, puzzle)| self.solved.has(puzzle)).count();
        ProgressRow { name: themes::name(motif), solved, total: self.of(motif).count() }
    }

    /// Goes to the puzzle at `place`, by way of its introduction if it starts another motif.
    /// With none left, it goes to where new ones turn up.
    fn go_to(&mut self, place: Option<usize>) {
        self.showing = match place.and_then(|place| Some((place, self.puzzles.get(place)?))) {
            Some((place, puzzle)) if puzzle.motif == self.motif() => {
                Showing::Puzzle(place, Box::new(Solving::new(puzzle.clone())))
            }
            Some((_, puzzle)) => Showing::Introduction(puzzle.motif),
            None => Showing::Introduction(Motif::OwnGame),
        };
    }

    /// The place of the puzzle after the one at `place`, if their motif is being played over again.
    fn next_to_replay(&self, place: usize) -> Option<usize> {
        let mut places = self.of(self.motif()).map(|(place, _)| place);
        places.find(|&other| other > place).filter(|_| self.is_replay)
    }

    fn render_introduction(&self, area: Rect, buf: &mut Buffer, model: &Model) -> GameLayout {
        let (motif, theme) = (self.motif(), model.settings.theme);
        let layout = GameLayout::new(area, self.rules(), theme.ascii);
        let (diagram, sentences) = themes::introduction(motif);
        let lines =
            [glossary::draw(diagram, theme), vec![Line::default(), sentences.into()]].concat();
        let (lesson, block) = (prose(lines).centered(), panel(themes::name(motif)));
        // It has no row of letters above it.
        let below_letters = Rect { y: layout.side.unwrap_or(layout.board).y, ..layout.board };
        let pane = layout.board.intersection(below_letters);
        let inside = block.inner(pane);
        block.render(pane, buf);
        let height = prose_height(&lesson, inside.width);
        lesson.render(inside.centered_vertically(Max(height)), buf);
        layout
    }

    fn note(&self, model: &Model) -> Note<'static> {
        let (motif, theme) = (self.motif(), model.settings.theme);
        let ProgressRow { name, solved, total } = self.progress(motif);
        let Showing::Puzzle(place, solving) = &self.showing else {
            let words = match (total, total - solved) {
                (0, _) if !self.searches.is_empty() => "Looking through the games...".to_owned(),
                (0, _) => "There are none yet. Play some games, and come back.".to_owned(),
                (_, 0) => "All of these are solved. Enter plays them again.".to_owned(),
                (_, left) => format!("{left} to solve. Enter starts."),
            };
            return Note::new(name.into(), words, theme);
        };
        let number = self.of(motif).filter(|(other, _)| other <= place).count();
        Note::new(format!("{name}, {number} of {total}").into(), solving.instructions(theme), theme)
    }
}

impl Screen for Puzzles {
    fn heading(&self, _: &Model) -> String {
        match self.showing {
            Showing::Introduction(_) => "Puzzles".to_owned(),
            Showing::Puzzle(..) => format!("Puzzles · {}", words::rules(self.rules())),
        }
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.rules(), width)
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        if let Showing::Puzzle(_, solving) = &self.showing {
            return solving.bindings();
        }
        let begin = self.of(self.motif()).next().map(|_| &keys::BEGIN);
        begin.into_iter().chain([&keys::CHOOSE_MOTIF, &keys::HELP, &keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let (motif, solved) = (self.motif(), &self.solved);
        match (&mut self.showing, action) {
            (_, Action::Motif(motif)) => self.showing = Showing::Introduction(motif),
            (_, Action::NextMotif(steps)) | (Showing::Introduction(_), Action::Step(steps, _)) => {
                self.showing = Showing::Introduction(cycle(&Motif::ALL, motif, steps));
            }
            (Showing::Introduction(_), Action::Select) => {
                let unsolved = self.of(motif).find(|(_, puzzle)| !solved.has(puzzle));
                let (place, _) = unsolved.or(self.of(motif).next())?;
                self.is_replay = unsolved.is_none();
                self.go_to(Some(place));
            }
            (Showing::Introduction(_), _) => {}
            (&mut Showing::Puzzle(place, _), Action::Skip) => {
                self.go_to(self.next_to_replay(place).or(solved.skip(&self.puzzles, place)));
            }
            (&mut Showing::Puzzle(place, ref solving), Action::Select) if solving.is_solved() => {
                self.go_to(self.next_to_replay(place).or(solved.next(&self.puzzles, place)));
            }
            (Showing::Puzzle(_, solving), _) => return solving.act(action),
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let layout = match &self.showing {
            Showing::Introduction(_) => {
                hotspots.add(area, Action::Select);
                self.render_introduction(area, buf, model)
            }
            Showing::Puzzle(_, solving) => solving.render(area, buf, theme, hotspots),
        };
        let Some(side) = layout.side else { return };
        let rows = Motif::ALL.map(|motif| self.progress(motif)).into();
        let (note, progress) = (self.note(model), ProgressPanel { rows, theme });
        let heights = [Length(note.height(side.width).max(NOTE_HEIGHT)), Max(progress.height())];
        let [top, below] = Layout::vertical(heights).areas(side);
        note.render(top, buf);
        let mut selection = Selection::at(self.motif() as usize);
        progress.render(below, buf, &mut selection);
        for (row, place) in selection.visible(Motif::ALL.len()) {
            hotspots.add(row, Motif::ALL.get(place).copied().map(Action::Motif));
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        let Showing::Puzzle(_, solving) = &mut self.showing else { return None };
        solving.picker.typed.as_mut()
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let judging = match &self.showing {
            Showing::Puzzle(_, solving) => solving.job(),
            Showing::Introduction(_) => None,
        };
        judging.or_else(|| self.searches.last().cloned())
    }

    fn answer(&mut self, answer: Answer, model: &mut Model) -> Option<Request> {
        match (answer, &mut self.showing) {
            (Answer::Puzzles(mut found), _) => {
                self.searches.pop();
                found.retain(|new| self.puzzles.iter().all(|known| known.game != new.game));
                self.puzzles.extend(found);
            }
            (Answer::Feedback(feedback), Showing::Puzzle(place, solving)) => {
                solving.hear(feedback);
                if solving.is_solved() && !solving.has_needed_the_answer {
                    let position = Solved::position(self.puzzles.get(*place)?);
                    self.solved.add(position.clone());
                    model.store.keep(Change::Solved(position));
                }
            }
            _ => {}
        }
        None
    }
}
