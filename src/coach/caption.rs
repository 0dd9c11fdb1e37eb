//! What one move makes and what it stops, as facts of the board and in words.

use super::shape::Shape;
use super::threat::{LiveLine, Sketch, Threat};
use crate::game::{Game, Mark, Square};

/// What a move does about the most urgent thing that the opponent threatens.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Response {
    Stops(Threat),
    /// There was more than one, and this is left.
    StopsOne(Threat),
    Ignores(Threat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption {
    win: u8,
    response: Option<Response>,
    pub(super) makes: Option<Threat>,
    /// The double threat that a quiet move makes possible.
    pub(super) prepares: Option<Threat>,
    /// The opponent, and the open line of theirs that it blocks, if it does no more than that.
    blocks: Option<(Mark, LiveLine)>,
}

/// How soon a danger wins, and so which must be seen to first.
fn urgency(danger: &Threat) -> Shape {
    if danger.shape == Shape::TwoFours { Shape::OpenFour } else { danger.shape }
}

impl Caption {
    /// For a move on the empty `square`.
    pub(crate) fn of(game: &Game, square: Square) -> Self {
        let (mover, before) = (game.turn(), Sketch::of(game));
        let after = before.clone().with(square, mover);
        let mut makes = before.threat(square, mover);
        let shape = makes.as_ref().map(|threat| threat.shape);

        let dangers = |sketch: &Sketch| sketch.dangers(mover.opponent());
        let response = Response::to(&dangers(&before), &dangers(&after), square, shape);
        let is_quiet = shape < Some(Shape::OpenThree);
        let has_time = matches!(response, None | Some(Response::Stops(_)));
        let mut follow_ups = if is_quiet && has_time { after.dangers(mover) } else { Vec::new() };
        follow_ups.retain(|threat| threat.basis().contains(&square));
        let prepares = follow_ups.into_iter().next();
        let does_little = is_quiet && response.is_none() && prepares.is_none();
        let blocked = does_little.then(|| before.line_blocked_by(square, mover.opponent()));
        let blocks = blocked.flatten().map(|line| (mover.opponent(), line));
        // An open two is worth a word only if there is nothing else to say.
        makes.take_if(|_| is_quiet && (!does_little || blocks.is_some()));
        Self { win: game.rules().win(), response, makes, prepares, blocks }
    }

    /// For a move of the winner's in `line`. It may ignore a threat, and prepares only what the line uses.
    pub(super) fn in_a_win(game: &Game, square: Square, line: &[Square]) -> Self {
        let mut caption = Self::of(game, square).without_blame();
        if caption.made() < Some(Shape::OpenThree) {
            let follow_ups = Sketch::of(game).with(square, game.turn()).dangers(game.turn());
            let is_used =
                |next: &Threat| next.basis().contains(&square) && line.contains(&next.square);
            caption.prepares = follow_ups.into_iter().find(is_used);
            caption.makes.take_if(|_| caption.prepares.is_some());
        }
        caption
    }

    /// With no word of a threat that it leaves, for a move that is right to leave it.
    pub(super) fn without_blame(self) -> Self {
        if self.is_negative() { Self { response: None, ..self } } else { self }
    }

    /// The threat that it stops, if it leaves none as urgent.
    pub(super) fn stopped(&self) -> Option<&Threat> {
        let Some(Response::Stops(danger)) = &self.response else { return None };
        Some(danger)
    }

    /// The threat that it should have seen to.
    pub(super) fn neglected(&self) -> Option<&Threat> {
        self.response.as_ref().filter(|_| self.is_negative()).map(Response::danger)
    }

    /// Whether it stops one threat and leaves another.
    pub(super) fn is_half_a_defence(&self) -> bool {
        matches!(self.response, Some(Response::StopsOne(_)))
    }

    /// Whether it blocks a win on the spot, as anyone would have to.
    pub(super) fn is_forced(&self) -> bool {
        self.stopped().is_some_and(|danger| danger.shape == Shape::Win)
    }

    /// Whether it is a four that blocks nothing, so that the real choice only comes after it.
    pub(super) fn only_delays(&self) -> bool {
        self.made() == Some(Shape::Four) && self.response.is_none()
    }

    /// Whether it makes a threat that must be answered.
    pub(super) fn is_forcing(&self) -> bool {
        self.made() >= Some(Shape::OpenThree)
    }

    pub(crate) fn made(&self) -> Option<Shape> {
        self.makes.as_ref().map(|threat| threat.shape)
    }

    /// What it makes, or else prepares.
    pub(crate) fn shape(&self) -> Option<Shape> {
        Some(self.makes.as_ref().or(self.prepares.as_ref())?.shape)
    }

    /// The marks to light, and the empty squares that they threaten.
    pub(crate) fn highlight(&self) -> (Vec<Square>, Vec<Square>) {
        match (&self.response, &self.makes, &self.prepares) {
            (Some(Response::Ignores(danger) | Response::StopsOne(danger)), ..) => {
                (danger.basis(), vec![danger.square])
            }
            // Nothing has to be done about an open two, so it flags no square.
            (_, Some(threat), _) if threat.shape == Shape::OpenTwo => {
                (threat.marks().collect(), Vec::new())
            }
            (_, Some(threat), _) => (threat.marks().collect(), threat.squares().collect()),
            (_, _, Some(threat)) => (threat.basis(), vec![threat.square]),
            (Some(Response::Stops(danger)), ..) => (danger.basis(), Vec::new()),
            (None, None, None) => {
                (self.blocks.iter().flat_map(|(_, line)| line.marks.clone()).collect(), Vec::new())
            }
        }
    }

    /// The same as [`Self::brief`], with words for a move that does nothing to name.
    pub(crate) fn deed(&self) -> String {
        self.brief().unwrap_or("is a quiet move".to_owned())
    }

    /// A few words to follow the move's name, such as `makes a four-three`.
    pub(crate) fn brief(&self) -> Option<String> {
        let response = self.response.as_ref();
        let name = |threat: &Threat| threat.shape.name(self.win);
        match (response, &self.makes, &self.prepares) {
            _ if self.shape() == Some(Shape::Win) => Some("wins".to_owned()),
            (Some(Response::StopsOne(danger)), ..) => {
                Some(format!("can {} only one", verb(danger)))
            }
            (Some(Response::Stops(_)), Some(threat), _) if self.is_forced() => {
                Some(format!("blocks, with {}", name(threat)))
            }
            (Some(Response::Stops(danger)), None, _) => {
                Some(format!("{}s {}", verb(danger), self.danger(danger, false)))
            }
            (_, Some(threat), _) => Some(format!("makes {}", name(threat))),
            (_, None, Some(threat)) => Some(format!("threatens {}", name(threat))),
            (Some(Response::Ignores(danger)), ..) => {
                Some(format!("leaves {}", self.danger(danger, false)))
            }
            (None, None, None) => self.blocks.as_ref().map(|_| "blocks a line".to_owned()),
        }
    }

    /// All that it does, by its squares, to follow the move's name or its player's.
    pub(crate) fn full(&self) -> Option<String> {
        let own = self.makes_words().or(self.prepares_words());
        let Some(response) = &self.response else {
            return own.or(self.blocks.as_ref().map(|(owner, line)| line.blocked(*owner)));
        };
        let (verb, danger) = (verb(response.danger()), self.danger(response.danger(), true));
        Some(match (response, own) {
            (Response::Stops(_), None) => format!("{verb}s {danger}"),
            (Response::Stops(_), Some(own)) => format!("{verb}s {danger}, and {own}"),
            (Response::StopsOne(left), _) if left.shape == Shape::Win => {
                format!("blocks one winning square, but {} is left", left.square)
            }
            (Response::StopsOne(_), _) => format!("stops one threat, but not {danger}"),
            (Response::Ignores(_), None) => format!("does not {verb} {danger}"),
            (Response::Ignores(_), Some(own)) => format!("{own}, but does not {verb} {danger}"),
        })
    }

    /// The same, if that is a reason for a move to be good.
    pub(super) fn merit(&self) -> Option<String> {
        self.plain_full().filter(|_| !self.is_negative())
    }

    /// The same, but with no word of an open two, which is beside the point of a mistake.
    pub(super) fn plain_full(&self) -> Option<String> {
        self.full().filter(|_| self.shape() != Some(Shape::OpenTwo))
    }

    /// What it does, and then its `fault`.
    pub(super) fn despite(&self, fault: &str) -> String {
        match self.plain_full() {
            Some(words) if self.is_negative() => format!("{words}, and {fault}"),
            Some(words) => format!("{words}, but {fault}"),
            None => fault.to_owned(),
        }
    }

    /// Whether its words end in what it fails to do.
    fn is_negative(&self) -> bool {
        matches!(self.response, Some(Response::Ignores(_) | Response::StopsOne(_)))
    }

    pub(super) fn makes_words(&self) -> Option<String> {
        let threat = self.makes.as_ref()?;
        let name = threat.shape.name(self.win);
        let spans: Vec<_> = threat.runs.iter().map(|run| span(&run.marks)).collect();
        Some(match threat.shape {
            Shape::TwoFours => {
                let squares = Vec::from_iter(threat.squares().map(|square| square.to_string()));
                format!("makes {name}, to win at {}", squares.join(" or "))
            }
            Shape::Four if self.win == 3 => {
                format!("threatens to win at {}", threat.squares().next()?)
            }
            _ if spans.len() > 1 => format!("makes {name}, {}", spans.join(" and ")),
            _ => format!("makes {name} {}", spans.concat()),
        })
    }

    fn prepares_words(&self) -> Option<String> {
        let Threat { shape, square, .. } = self.prepares.as_ref()?;
        Some(format!("threatens {} at {square}", shape.name(self.win)))
    }

    /// What stands on the board if that has a name, and otherwise what it would become.
    fn danger(&self, danger: &Threat, with_squares: bool) -> String {
        let (shape, win) = (standing(danger), self.win);
        let (name, place) = match danger.shape {
            Shape::Win if win == 3 => ("the win".to_owned(), format!("at {}", danger.square)),
            _ if shape == danger.shape || win == 3 => {
                let name = danger.shape.name(win);
                (
                    if with_squares { format!("the threat of {name}") } else { name },
                    format!("at {}", danger.square),
                )
            }
            _ => (format!("the {}", shape.term(win)), span(&danger.basis())),
        };
        if with_squares { format!("{name} {place}") } else { name }
    }
}

impl Response {
    /// For a move on `square` that makes `own`, given the opponent's dangers `before` and `after` it.
    fn to(before: &[Threat], after: &[Threat], square: Square, own: Option<Shape>) -> Option<Self> {
        let level = urgency(before.first()?);
        let urgent = |dangers: &[Threat]| {
            Vec::from_iter(dangers.iter().filter(|danger| urgency(danger) == level).cloned())
        };
        let (before, after) = (urgent(before), urgent(after));
        let Some(left) = after.first().cloned() else {
            let on_the_square = before.iter().find(|danger| danger.square == square);
            let stopped = on_the_square.or(before.first())?.clone();
            return (own != Some(Shape::Win)).then_some(Self::Stops(stopped));
        };
        // A threat of its own that must be answered first is no oversight.
        let comes_first = match level {
            Shape::Win => Shape::Win,
            Shape::TwoThrees => Shape::OpenThree,
            _ => Shape::Four,
        };
        let is_gone = |danger: &Threat| match level {
            Shape::Win => danger.square == square,
            _ => after.iter().all(|left| left.basis() != danger.basis()),
        };
        if own >= Some(comes_first) {
            None
        } else if before.iter().any(is_gone) {
            Some(Self::StopsOne(left))
        } else {
            Some(Self::Ignores(left))
        }
    }

    fn danger(&self) -> &Threat {
        let (Self::Stops(danger) | Self::StopsOne(danger) | Self::Ignores(danger)) = self;
        danger
    }
}

/// What a danger is before its square is marked: a win is a four, and an open four an open three.
fn standing(danger: &Threat) -> Shape {
    match danger.shape {
        Shape::Win => Shape::Four,
        Shape::OpenFour if danger.basis().len() > 1 => Shape::OpenThree,
        shape => shape,
    }
}

fn verb(danger: &Threat) -> &'static str {
    if danger.shape == Shape::Win { "block" } else { "stop" }
}

fn span(marks: &[Square]) -> String {
    match marks {
        [first, .., last] => format!("from {first} to {last}"),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    fn words(size: u8, win: u8, moves: &str) -> String {
        let mut before = game(size, win, moves);
        let square = before.undo().unwrap();
        Caption::of(&before, square).full().unwrap_or_default()
    }

    #[test]
    fn gomoku_moves_say_what_they_make_and_stop() {
        let start = "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5";
        for (more, expected) in [
            ("", "makes an open three from j5 to j7"),
            ("j8", "stops the open three from j5 to j7"),
            ("a1", "does not stop the open three from j5 to j7"),
            ("j8 i5", "threatens a four-three at j4"),
            ("j8 i5 g8 j4", "makes a four-three, from j4 to j7 and from j4 to h6"),
            ("j8 i5 g8 j4 j3", "blocks the four from j4 to j7"),
            ("j8 i5 g8 j4 j3 k3", "makes an open four from k3 to h6"),
            ("j8 i5 g8 j4 j3 k3 g7", "blocks one winning square, but l2 is left"),
            ("j8 i5 g8 j4 j3 k3 g7 l2", "makes five in a row from l2 to h6"),
        ] {
            assert_eq!(words(15, 5, &format!("{start} {more}")), expected);
        }
    }

    #[test]
    fn other_lines_have_words_of_their_own() {
        assert_eq!(words(3, 3, "a1 b2 b1"), "threatens to win at c1");
        assert_eq!(
            words(3, 3, "a1 b2 c3 c1 a3"),
            "blocks the win at a3, and makes a fork, to win at b3 or a2"
        );
        assert_eq!(words(3, 3, "a1 b2 b1 c3"), "does not block the win at c1");
        assert_eq!(words(6, 4, "c3 a1 d3"), "makes an open two from c3 to d3");
        assert_eq!(words(15, 5, "h8"), "");
    }
}
