//! What is drawn on a board besides the game: labels, lit marks, and numbers on the marks of a line.

use ratatui::style::Style;

use super::steps::step_number;
use crate::coach::{Caption, Story};
use crate::game::Square;
use crate::tui::style::Theme;

/// What an empty square says: as many of the words as fit, all or one, or else the letter.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub square: Square,
    pub words: String,
    pub letter: char,
    pub style: Style,
}

impl Label {
    pub(crate) fn letter(square: Square, letter: char, style: Style) -> Self {
        Self { square, words: letter.into(), letter, style }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    /// The last for a square is shown, unless the square is filled.
    pub labels: Vec<Label>,
    /// The marks that make up a threat.
    pub lit: Vec<Square>,
    /// The marks of a line that was not played, each with its number if it has one.
    pub unplayed: Vec<(Square, Option<usize>)>,
}

impl Overlay {
    /// Lights the marks that `caption` speaks of, and flags the squares that they threaten.
    pub(crate) fn of(caption: &Caption, theme: Theme) -> Self {
        let (lit, squares) = caption.highlight();
        Self::lighting(lit, squares, theme)
    }

    pub(crate) fn lighting(lit: Vec<Square>, squares: Vec<Square>, theme: Theme) -> Self {
        let labels = squares.into_iter().map(|square| Label::letter(square, '!', theme.threat()));
        Self { labels: labels.collect(), lit, unplayed: Vec::new() }
    }

    /// For the board after so many `steps` of `story`.
    pub(crate) fn of_story(story: &Story, steps: usize, theme: Theme) -> Self {
        let last = story.steps().iter().take(steps).next_back();
        let threat = last.map(|step| Self::of(&step.caption, theme)).unwrap_or_default();
        let squares = story.squares().iter().take(steps).enumerate();
        let unplayed = squares
            .map(|(place, &square)| (square, step_number(place, steps, story.steps().len())));
        Self { unplayed: unplayed.collect(), ..threat }
    }
}
