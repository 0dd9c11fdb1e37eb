//! What is drawn on a board besides the game: labels, lit marks, and numbers on the marks of a line.

use ratatui::style::Style;

use crate::computer::coach::{Caption, Story};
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
    /// How many moves were really played. Any later ones are numbered.
    pub real_plies: Option<usize>,
}

impl Overlay {
    /// Lights the marks that `caption` speaks of, and flags the squares that they threaten.
    pub(crate) fn of(caption: &Caption, theme: Theme) -> Self {
        let (lit, squares) = caption.highlight();
        let labels = squares.into_iter().map(|square| Label::letter(square, '!', theme.threat()));
        Self { labels: labels.collect(), lit, real_plies: None }
    }

    /// For the board after so many `steps` of `story`.
    pub(crate) fn of_story(story: &Story, steps: usize, theme: Theme) -> Self {
        let last = story.steps().iter().take(steps).next_back();
        let threat = last.map(|step| Self::of(&step.caption, theme)).unwrap_or_default();
        Self { real_plies: Some(story.real_plies()), ..threat }
    }
}
