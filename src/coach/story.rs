//! A line of play with a caption for each step.

use super::caption::Caption;
use super::length::{Length, SIGHT};
use super::shape::Shape;
use super::threat::Threat;
use crate::computer::SearchInfo;
use crate::game::{Game, Mark, Outcome, Square};

/// How much of a line is shown where it proves nothing.
const LIKELY_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub square: Square,
    pub mark: Mark,
    pub caption: Caption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Story {
    /// The position after its last step.
    end: Game,
    steps: Vec<Step>,
    /// How long the win takes against any defence, if the story is that of a proof.
    length: Option<Length>,
}

impl Story {
    /// The start of a `line` that might follow from `start`.
    pub(super) fn likely(start: &Game, line: &[Square]) -> Self {
        let mut story = Self { end: start.clone(), steps: Vec::new(), length: None };
        for &square in line.iter().take(LIKELY_PLIES) {
            story.push(square);
        }
        story
    }

    /// The whole line of a `proof` for the position at `start`. `None` if it is too long to follow.
    pub(super) fn proved(start: &Game, proof: &SearchInfo) -> Option<Self> {
        let length = Length::of(proof).filter(|length| length.moves() <= SIGHT)?;
        let mut story = Self::likely(start, &[]);
        for &square in &proof.line {
            story.push(square);
        }
        let (winner, shown) = story.winner()?;
        // The line leaves out the loser's pointless fours, so it may be shorter than the proof says.
        story.length = Some(length.shown_in(shown));
        for (place, step) in
            story.steps.iter_mut().enumerate().filter(|(_, step)| step.mark == winner)
        {
            let before = story.end.rewound_to(start.moves().len() + place);
            step.caption = Caption::in_a_win(&before, step.square, &proof.line);
        }
        Some(story)
    }

    /// The same story, begun with the move that led to its start.
    pub(super) fn one_move_earlier(mut self) -> Self {
        let mut before = self.position(0);
        if let Some(square) = before.undo() {
            self.steps.insert(
                0,
                Step { square, mark: before.turn(), caption: Caption::of(&before, square) },
            );
        }
        self
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn squares(&self) -> &[Square] {
        self.end.moves().get(self.real_plies()..).unwrap_or_default()
    }

    /// How many moves had been made before it.
    pub(crate) fn real_plies(&self) -> usize {
        self.end.moves().len() - self.steps.len()
    }

    /// The board after so many of its `steps`.
    pub(crate) fn position(&self, steps: usize) -> Game {
        self.end.rewound_to(self.real_plies() + steps)
    }

    /// The threats that `mark` makes in it, each with the number of steps before it.
    pub(super) fn threats_of(&self, mark: Mark) -> impl Iterator<Item = (usize, &Threat)> {
        let own = self.steps.iter().enumerate().filter(move |(_, step)| step.mark == mark);
        let made = own.filter_map(|(place, step)| Some((place, step.caption.makes.as_ref()?)));
        made.filter(|(_, threat)| threat.shape >= Shape::OpenThree)
    }

    /// Who wins at its end, and with how many moves in it.
    pub(crate) fn winner(&self) -> Option<(Mark, usize)> {
        let Outcome::Win(mark) = self.end.outcome()? else { return None };
        Some((mark, self.steps.iter().filter(|step| step.mark == mark).count()))
    }

    /// How many steps show the point of it: up to the move that cannot be answered, or else all.
    pub(crate) fn crux(&self) -> usize {
        let place = self
            .key_threat()
            .and_then(|key| self.squares().iter().position(|&at| at == key.square));
        place.map_or(self.steps.len(), |place| place + 1)
    }

    /// Whether a line that proves nothing could be shown further.
    pub(super) fn has_room(&self) -> bool {
        self.steps.len() < LIKELY_PLIES
    }

    /// The winner's first move that could not be answered.
    pub(super) fn key_threat(&self) -> Option<&Threat> {
        let (winner, _) = self.winner()?;
        let made = Vec::from_iter(self.threats_of(winner).map(|(_, threat)| threat));
        // A double threat that was answered did not decide it, so only the last few moves count.
        let ending = made.len().saturating_sub(3);
        made.into_iter().skip(ending).find(|threat| threat.shape.is_double())
    }

    /// The winner's moves up to the key threat, but for so many of the `first`: `g8 and then a four-three at j4`.
    pub(super) fn road_to_key_threat(&self, first: usize) -> Option<String> {
        let key = self.key_threat()?;
        let own = self.squares().iter().step_by(2).take_while(|&&square| square != key.square);
        let earlier = Vec::from_iter(own.skip(first).map(ToString::to_string)).join(", ");
        let then = if earlier.is_empty() { "" } else { " and then " };
        Some(format!("{earlier}{then}{} at {}", key.shape.name(self.end.rules().win()), key.square))
    }

    /// How long its win takes, if it is the story of a proof.
    pub(crate) fn length(&self) -> Option<Length> {
        self.length
    }

    /// Such as `wins in 4, with a four-three at j4`. A shape on a square just `named` is left out.
    pub(super) fn win_words(&self, named: &[Square]) -> Option<String> {
        let key = self.key_threat().filter(|key| !named.contains(&key.square));
        Some(match (self.length?, key) {
            (Length::Exactly(1), _) => format!("wins at {}", self.squares().last()?),
            (length, Some(key)) => {
                let name = key.shape.name(self.end.rules().win());
                format!("wins {length}, with {name} at {}", key.square)
            }
            (length, None) => format!("wins {length}"),
        })
    }

    fn push(&mut self, square: Square) {
        let step = Step { square, mark: self.end.turn(), caption: Caption::of(&self.end, square) };
        if self.end.play(square).is_ok() {
            self.steps.push(step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::lookahead;
    use crate::computer::Engine;
    use crate::testing::game;

    fn story(moves: &str) -> Story {
        let start = game(15, 5, moves);
        let proof = lookahead::prove(&mut Engine::default(), &start, Mark::X, None, &|| false);
        Story::proved(&start, &proof.unwrap()).unwrap()
    }

    #[test]
    fn a_length_is_stated_as_exact_only_if_the_line_shows_it() {
        let plain = story("h8 a1 i8 a3 j9 c1 j10 o1");
        assert_eq!(plain.win_words(&[]).unwrap(), "wins in 3, with two threes at j8");
        // O has a closed three along the top, and can put off the end with a four.
        let delayed = story("h8 a1 i8 b1 j9 c1 j10 o1");
        assert_eq!((delayed.winner(), delayed.steps().len()), (Some((Mark::X, 3)), 5));
        assert_eq!(delayed.length(), Some(Length::AtMost(4)));
    }
}
