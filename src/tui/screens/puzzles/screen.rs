//! The Puzzles screen: a puzzle, or the introduction to a theme beside the learner's progress.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;
use strum::VariantArray;

use super::themes;
use crate::coach::puzzle::Motif;
use crate::game::Rules;
use crate::session::{Course, NextUp, PastGame, PuzzleStatus, Trend};
use crate::store::{Change, Database};
use crate::tui::debrief::Debrief;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::solving::Solving;
use crate::tui::screens::{Hotspots, Replay, Request, ReviewScreen, Screen, Topic, cycle};
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    EDGES, LessonsPanel, Note, ProgressPanel, ProgressRow, Selection, TextField, panel, prose,
    prose_height,
};
use crate::tui::{glossary, words};

/// So that the progress below it seldom jumps.
const NOTE_HEIGHT: u16 = 2 + EDGES;
/// What each name may take of the line that says where a puzzle is from.
const NAME_WIDTH: u16 = 20;

enum Showing {
    Introduction(Motif),
    Puzzle(Box<Visit>),
}

/// One go at a puzzle, which adds one try to the progress.
struct Visit {
    place: usize,
    /// The puzzle's, when the visit began.
    status: PuzzleStatus,
    solving: Solving,
    is_recorded: bool,
}

pub(crate) struct Puzzles {
    course: Course,
    /// The games that are still to be searched for puzzles. The last is the newest, and is at work.
    unreviewed: Vec<(PastGame, Debrief)>,
    trends: Vec<Trend>,
    showing: Showing,
}

impl Puzzles {
    /// It opens on `motif`, if one is given.
    pub(crate) fn new(motif: Option<Motif>, model: &Model) -> Self {
        let debrief = |past: PastGame| {
            let debrief = Debrief::of_unreviewed(&past);
            (past, debrief)
        };
        let games = model.store.ask(Database::unreviewed_games).unwrap_or_default();
        let mut screen = Self {
            course: model.store.course(model.store.progress()),
            unreviewed: games.into_iter().map(debrief).collect(),
            trends: trends(model),
            showing: Showing::Introduction(Motif::Win),
        };
        let next = motif.map_or_else(|| screen.course.open(), NextUp::Introduction);
        screen.show(next);
        // Only an introduction has room to show how the learner is doing.
        if !screen.trends.is_empty() {
            screen.showing = Showing::Introduction(screen.motif());
        }
        screen
    }

    fn motif(&self) -> Motif {
        match &self.showing {
            Showing::Introduction(motif) => *motif,
            Showing::Puzzle(visit) => visit.solving.puzzle.motif,
        }
    }

    /// An introduction is laid out as for gomoku, so that nothing moves from one to the next.
    fn rules(&self) -> Rules {
        match &self.showing {
            Showing::Introduction(_) => Rules::GOMOKU,
            Showing::Puzzle(visit) => visit.solving.puzzle.game.rules(),
        }
    }

    fn progress(&self, motif: Motif) -> ProgressRow {
        let (solved, total) = (self.course.count_solved(motif), self.course.of(motif).count());
        ProgressRow { name: themes::name(motif), solved, total }
    }

    fn show(&mut self, next: NextUp) {
        match next {
            NextUp::Introduction(motif) => self.showing = Showing::Introduction(motif),
            NextUp::Puzzle(place) => {
                if let Some((puzzle, status)) =
                    self.course.get(place).zip(self.course.status(place))
                {
                    let puzzle = self.course.progress.present(puzzle);
                    let task = themes::task(&puzzle).to_owned();
                    let visit = Visit {
                        place,
                        status,
                        solving: Solving::new(puzzle, task),
                        is_recorded: false,
                    };
                    self.showing = Showing::Puzzle(Box::new(visit));
                }
            }
        }
    }

    /// Adds this visit's try to the progress, as soon as it is known how that went.
    fn record(&mut self, model: &mut Model) {
        if let Showing::Puzzle(visit) = &mut self.showing
            && !visit.is_recorded
            && (visit.solving.has_failed || visit.solving.is_solved())
        {
            visit.is_recorded = true;
            if let Some(tried) = self.course.record(visit.place, !visit.solving.has_failed) {
                model.store.keep(Change::Puzzle(tried));
            }
        }
    }

    fn render_introduction(&self, area: Rect, buf: &mut Buffer, model: &Model) -> GameLayout {
        let (motif, theme) = (self.motif(), model.settings.theme);
        let layout = GameLayout::new(area, self.rules(), theme.ascii);
        let (diagram, sentences) = themes::introduction(motif);
        let lines =
            [glossary::draw(diagram, theme), vec![Line::default(), sentences.into()]].concat();
        let (words, block) = (prose(lines).centered(), panel(themes::name(motif)));
        // It has no row of letters above it.
        let below_letters = Rect { y: layout.side.unwrap_or(layout.board).y, ..layout.board };
        let pane = layout.board.intersection(below_letters);
        let inside = block.inner(pane);
        block.render(pane, buf);
        let height = prose_height(&words, inside.width);
        words.render(inside.centered_vertically(Max(height)), buf);
        // It has nothing to say in the footer, so the list of themes may have those rows.
        let side = layout.side.map(|side| Rect { height: layout.footer.bottom() - side.y, ..side });
        GameLayout { side, ..layout }
    }

    fn note(&self, theme: Theme) -> Note<'static> {
        let motif = self.motif();
        let ProgressRow { name, solved, total } = self.progress(motif);
        let Showing::Puzzle(visit) = &self.showing else {
            let words = match (total, self.course.open_in(motif).count()) {
                (0, _) if !self.unreviewed.is_empty() => "Looking through the games...".to_owned(),
                (0, _) => "There are none yet. Play some games, and come back.".to_owned(),
                (_, 0) if solved == total => {
                    "All of these are solved. Enter plays them again.".to_owned()
                }
                (_, 0) => {
                    "The ones that you missed will come back later. Enter plays them all again."
                        .to_owned()
                }
                (_, open) => format!("{open} to solve. Enter starts."),
            };
            return Note::new(name.into(), words, theme);
        };
        let verdict = if visit.solving.has_failed || visit.status == PuzzleStatus::Resting {
            "That is it. It will come back later, and counts if you solve it then.".into()
        } else {
            Line::styled("Solved!", theme.good().bold())
        };
        let mut lines = visit.solving.instructions(verdict, theme);
        if let Some(past) = self.course.source(visit.place) {
            let mover = visit.solving.puzzle.game.turn();
            let [player, opponent] =
                [mover, mover.opponent()].map(|mark| theme.clip(&past.title(mark), NAME_WIDTH));
            let date = past.date().map_or_else(|| past.when(), str::to_owned);
            lines.push(Line::styled(format!("{player} against {opponent}, {date}"), style::FAINT));
        }
        let number = self.course.of(motif).filter(|&other| other <= visit.place).count();
        let title = match visit.status {
            PuzzleStatus::Due => format!("Again: {name}"),
            _ => format!("{name}, {number} of {total}"),
        };
        Note::new(title.into(), lines, theme)
    }
}

fn trends(model: &Model) -> Vec<Trend> {
    Trend::commonest(&model.store.ask(Database::latest_lessons).unwrap_or_default())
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

    fn topic(&self) -> Topic {
        Topic::Puzzles
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        if let Showing::Puzzle(visit) = &self.showing {
            let its_game = self.course.source(visit.place).map(|_| &keys::ITS_GAME);
            let next = if visit.solving.is_solved() { &keys::NEXT_PUZZLE } else { &keys::SKIP };
            return visit
                .solving
                .bindings(&[&[next], its_game.as_slice(), &[&keys::NEXT_MOTIF]].concat());
        }
        let begin = self.course.of(self.motif()).next().map(|_| &keys::BEGIN);
        let practise = self.trends.first().map(|_| &keys::PRACTISE_LESSON);
        begin
            .into_iter()
            .chain(practise)
            .chain([&keys::CHOOSE_MOTIF, &keys::HELP, &keys::BACK])
            .collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let motif = self.motif();
        match (&mut self.showing, action) {
            (_, Action::Motif(motif)) => self.showing = Showing::Introduction(motif),
            (_, Action::NextMotif(steps)) | (Showing::Introduction(_), Action::Step(steps, _)) => {
                self.showing = Showing::Introduction(cycle(Motif::VARIANTS, motif, steps));
            }
            (Showing::Introduction(_), Action::Select) => {
                let next = self.course.begin(motif)?;
                self.show(next);
            }
            (Showing::Introduction(_), Action::Pick(place)) => {
                self.showing =
                    Showing::Introduction(Motif::for_lesson(self.trends.get(place)?.lesson));
            }
            (Showing::Introduction(_), _) => {}
            (Showing::Puzzle(visit), Action::Skip) => {
                let next = self.course.skip(visit.place);
                self.show(next);
            }
            (Showing::Puzzle(visit), Action::Select) if visit.solving.is_solved() => {
                let next = self.course.go_on(Some(visit.place));
                self.show(next);
            }
            (Showing::Puzzle(visit), Action::Review) => {
                let ply = self.course.get(visit.place)?.game.moves().len();
                let replay = Replay::of(self.course.source(visit.place)?);
                // The review has the answer.
                visit.solving.has_failed |= !visit.solving.is_solved();
                self.record(model);
                return Some(Request::Open(Box::new(ReviewScreen::new(replay, model).at(ply))));
            }
            (Showing::Puzzle(visit), _) => {
                let request = visit.solving.act(action, "Puzzles");
                self.record(model);
                return request;
            }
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
            Showing::Puzzle(visit) => visit.solving.render(area, buf, theme, hotspots),
        };
        let Some(side) = layout.side else { return };
        let note = self.note(theme);
        if let Showing::Puzzle(_) = self.showing {
            note.render_at_top(side, buf);
            return;
        }
        let rows = Motif::VARIANTS.iter().map(|&motif| self.progress(motif)).collect();
        let (lessons, progress) =
            (LessonsPanel { trends: &self.trends, theme }, ProgressPanel { rows, theme });
        let heights = [
            Length(note.height(side.width).max(NOTE_HEIGHT)),
            Length(lessons.height()),
            Max(progress.height()),
        ];
        let [top, middle, below] = Layout::vertical(heights).areas(side);
        note.render(top, buf);
        lessons.render(middle, buf);
        for (row, place) in lessons.rows(middle) {
            hotspots.add(row, Action::Pick(place));
        }
        let mut selection = Selection::at(self.motif() as usize);
        progress.render(below, buf, &mut selection);
        hotspots.focus.get_or_insert(selection.area());
        for (row, place) in selection.visible(Motif::VARIANTS.len()) {
            hotspots.add(row, Motif::VARIANTS.get(place).copied().map(Action::Motif));
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        let Showing::Puzzle(visit) = &mut self.showing else { return None };
        visit.solving.picker.typed.as_mut()
    }

    fn refresh(&mut self, model: &Model) {
        // Another screen or window may have added to it.
        self.course.progress = model.store.progress();
        self.trends = trends(model);
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let judging = match &self.showing {
            Showing::Puzzle(visit) => visit.solving.job(),
            Showing::Introduction(_) => None,
        };
        judging.or_else(|| self.unreviewed.last()?.1.job())
    }

    fn answer(&mut self, answer: Answer, model: &mut Model) -> Option<Request> {
        match (answer, &mut self.showing) {
            (Answer::Feedback(feedback), Showing::Puzzle(visit)) => {
                visit.solving.hear(feedback);
                self.record(model);
            }
            (answer, _) => {
                let takeaways = self.unreviewed.last_mut()?.1.hear(answer, &mut model.store)?;
                let (past, _) = self.unreviewed.pop()?;
                for takeaway in takeaways {
                    self.course.add(takeaway.puzzle, past.clone());
                }
            }
        }
        None
    }
}
