//! One puzzle on the board, from its first position until it is solved. A review shows it too, to try a mistake again.

use ratatui::prelude::*;

use crate::coach::Caption;
use crate::coach::puzzle::{Clue, Feedback, Goal, Motif, Puzzle, Ruling};
use crate::game::{Game, Square};
use crate::tui::job::Job;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::screens::board_pane::BoardPane;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::picker::Picker;
use crate::tui::screens::story::StoryScreen;
use crate::tui::screens::{Hotspots, Request};
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{Label, Overlay, prose};

enum PuzzleStage {
    /// With what came of the move before, if there was one.
    Choosing(Option<String>),
    ClueShown(Clue),
    AnswerShown,
    Judging(Square),
    Judged(Feedback),
}

pub(super) struct Solving {
    /// As far as it has been played.
    pub puzzle: Puzzle,
    pub picker: Picker,
    /// A try was wrong, or the answer has been shown.
    pub has_failed: bool,
    /// The mixed set tells the goal only once the first move is right.
    is_goal_hidden: bool,
    task: String,
    stage: PuzzleStage,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, task: String) -> Self {
        let picker = Picker::on_an_empty_square(&puzzle.game);
        let (is_goal_hidden, stage) = (puzzle.motif == Motif::Mixed, PuzzleStage::Choosing(None));
        Self { puzzle, picker, has_failed: false, is_goal_hidden, task, stage }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solution().is_some()
    }

    /// The position after the move that has solved it.
    pub(super) fn solution(&self) -> Option<Game> {
        let PuzzleStage::Judged(Feedback { ruling: Ruling::Solved, square, .. }) = self.stage
        else {
            return None;
        };
        self.puzzle.game.after(square)
    }

    /// With the screen's `others` among them.
    pub(super) fn bindings(&self, others: &[&'static Binding]) -> Vec<&'static Binding> {
        let own: &[_] = match &self.stage {
            PuzzleStage::Judging(_) => &[],
            PuzzleStage::Judged(Feedback { ruling, .. }) => match ruling {
                Ruling::Solved => &[],
                Ruling::Wrong(_) | Ruling::Unclear(_) => {
                    &[&keys::TRY_AGAIN, &keys::WHY, &keys::CLUE]
                }
                _ => &[&keys::TRY_AGAIN, &keys::CLUE],
            },
            stage => {
                let hint = if matches!(stage, PuzzleStage::Choosing(_)) {
                    &keys::CLUE
                } else {
                    &keys::ANSWER
                };
                return self.picker.bindings(&self.puzzle.game, &[&[hint], others].concat());
            }
        };
        [own, others, &[&keys::HELP, &keys::BACK]].concat()
    }

    /// It is in this `section` of the program.
    pub(super) fn act(&mut self, action: Action, section: &'static str) -> Option<Request> {
        self.stage = match (&self.stage, action) {
            (_, Action::Hint) => self.hint(),
            (PuzzleStage::Judged(feedback), Action::Why) => {
                let story = feedback.ruling.story()?;
                let title = format!("After {}", feedback.square);
                let screen = StoryScreen::new(section, title, story.clone(), feedback.to_string());
                return Some(Request::Open(Box::new(screen)));
            }
            (PuzzleStage::Judged(_), Action::Select) => PuzzleStage::Choosing(None),
            (PuzzleStage::Judged(_) | PuzzleStage::Judging(_), _) => return None,
            _ => PuzzleStage::Judging(self.picker.act(action, &self.puzzle.game)?),
        };
        None
    }

    /// The marks that matter, and then the square.
    fn hint(&mut self) -> PuzzleStage {
        let Puzzle { game, answer, .. } = &self.puzzle;
        if matches!(self.stage, PuzzleStage::ClueShown(_) | PuzzleStage::AnswerShown) {
            self.picker.act(Action::Point(*answer), game);
            self.has_failed = true;
            PuzzleStage::AnswerShown
        } else {
            self.picker.act(Action::Hint, game);
            PuzzleStage::ClueShown(self.puzzle.clue())
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let PuzzleStage::Judging(square) = self.stage else { return None };
        Some(Job::Judge(self.puzzle.clone(), square))
    }

    pub(super) fn hear(&mut self, feedback: Feedback) {
        if let Ruling::GoesOn(rest) = &feedback.ruling {
            self.puzzle = rest.clone();
            self.is_goal_hidden = false;
            self.task = match rest.goal {
                Goal::Win(_) => "Right so far. Find the next move.",
                _ => "That only put it off. The threat is still there.",
            }
            .to_owned();
            self.stage = PuzzleStage::Choosing(Some(feedback.to_string()));
        } else {
            self.has_failed |= matches!(feedback.ruling, Ruling::Wrong(_));
            self.stage = PuzzleStage::Judged(feedback);
        }
    }

    /// What is asked, or how the last try went. `verdict` is for a puzzle that is solved.
    pub(super) fn instructions(&self, verdict: Line<'static>, theme: Theme) -> Vec<Line<'static>> {
        let mover = self.puzzle.game.turn();
        let goal = match self.puzzle.goal {
            _ if self.is_goal_hidden => " to play".to_owned(),
            Goal::Win(1) => " to play and win".to_owned(),
            Goal::Win(moves) => format!(" to play and win in {moves}"),
            Goal::Close | Goal::Threat => " to play".to_owned(),
            Goal::Hold | Goal::Safe | Goal::Block | Goal::Line(..) => {
                format!(" to play and stop {}", mover.opponent())
            }
        };
        let goal =
            Line::from_iter([Span::styled(mover.to_string(), theme.mark(mover)), goal.into()]);
        let below = match &self.stage {
            PuzzleStage::Judged(Feedback { ruling, .. }) => match ruling {
                Ruling::Solved => verdict,
                Ruling::Slower => Line::styled("Nearly. Enter tries again.", theme.threat()),
                Ruling::Unclear(_) => Line::styled("Too slow. Enter tries again.", theme.threat()),
                _ => Line::styled("Not this one. Enter tries again.", theme.failure()),
            },
            _ => self.task.clone().into(),
        };
        if self.is_solved() { vec![below] } else { vec![goal.bold(), below] }
    }

    /// Draws the board and what is said under it.
    pub(super) fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        theme: Theme,
        hotspots: &mut Hotspots,
    ) -> GameLayout {
        let Puzzle { game: before, answer, .. } = &self.puzzle;
        let (mut game, mut overlay, mut cursor) = (before.clone(), Overlay::default(), None);
        let remark = match &self.stage {
            PuzzleStage::Choosing(remark) => {
                cursor = Some(self.picker.cursor);
                remark.clone().map(Line::from)
            }
            PuzzleStage::ClueShown(clue) => {
                (cursor, overlay.lit) = (Some(self.picker.cursor), clue.marks.clone());
                Some(clue.sentence.clone().into())
            }
            PuzzleStage::AnswerShown => {
                cursor = Some(self.picker.cursor);
                overlay.lit = self.puzzle.clue().marks;
                overlay.labels.push(Label::letter(*answer, '!', theme.good()));
                Some(format!("Play {answer}.").into())
            }
            &PuzzleStage::Judging(square) => {
                _ = game.play(square);
                Some(Line::styled("Thinking...", style::FAINT))
            }
            PuzzleStage::Judged(feedback) => {
                if let Some(story) = feedback.ruling.story() {
                    game = story.position(story.crux());
                    overlay = Overlay::of_story(story, story.crux(), theme);
                } else {
                    _ = game.play(feedback.square);
                    overlay = Overlay::of(&Caption::of(before, feedback.square), theme);
                }
                Some(feedback.to_string().into())
            }
        };
        // Once a try is judged, a click anywhere on the board goes on.
        let click = |square| Some(cursor.map_or(Action::Select, |_| Action::Place(square)));
        let layout =
            BoardPane { game: &game, cursor, overlay, theme }.render(area, buf, hotspots, click);
        let goal = self
            .instructions(Line::default(), theme)
            .into_iter()
            .next()
            .filter(|_| layout.side.is_none());
        let remark = remark.or(goal).unwrap_or_default();
        let layout = layout.with_footer_for(&prose(remark.clone()));
        // With no status line, the remark may have the whole footer.
        let layout = GameLayout { status: layout.footer, remark: layout.footer, ..layout };
        self.picker.render_remark(remark, &layout, buf, theme, hotspots);
        layout
    }
}
