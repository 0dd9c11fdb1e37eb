//! A game as SGF, plain or with a review's remarks and other lines of play.

use super::{IN_A_ROW, colour, point};
use crate::coach::{Caption, Review, Sign};
use crate::game::{Branch, ByMark, Game, Outcome, Square, Variations};
use crate::scores::Name;

/// One game on one line. Several such lines are a collection.
pub(crate) fn write(game: &Game, names: &ByMark<Name>, date: Option<&str>) -> String {
    let moves = (0..).zip(game.moves()).map(|(ply, &square)| node(game, ply, square));
    let date = date.map(|date| property("DT", date)).unwrap_or_default();
    format!("({}{date}{})\n", root(game, names), String::from_iter(moves))
}

/// With a comment on each move. If there is a `review` of the main line, that gives its signs and lessons,
/// and its better lines are variations too.
pub(crate) fn write_annotated(
    variations: &Variations,
    review: Option<&Review>,
    names: &ByMark<Name>,
) -> String {
    let mut variations = variations.clone();
    for moment in review.iter().flat_map(|review| review.moments().values()) {
        variations.add(moment.better_line.position(moment.better_line.steps().len()));
    }
    let summary =
        review.and_then(|review| review.summary(None, |mark| names.get(mark).to_string()));
    let summary = summary.map(|sentences| property("C", &sentences.join(" "))).unwrap_or_default();
    let root = root(variations.main(), names);
    let remarks = |number: usize, game: &Game, ply: usize, square: Square| match review {
        Some(review) if number == 0 => judgement(review, ply),
        _ => caption(game, ply, square),
    };
    format!("({root}{summary}{})\n", Tree::new(&variations, &remarks).line(0, 0))
}

/// With the moves alone.
pub(crate) fn write_variations(variations: &Variations, names: &ByMark<Name>) -> String {
    let tree = Tree::new(variations, &|_, _, _, _| String::new());
    format!("({}{})\n", root(variations.main(), names), tree.line(0, 0))
}

/// The properties that follow a move, from its line's number, that line, its ply and its square.
type Remarks<'a> = &'a dyn Fn(usize, &Game, usize, Square) -> String;

struct Tree<'a> {
    variations: &'a Variations,
    branches: Vec<Branch>,
    remarks: Remarks<'a>,
}

impl<'a> Tree<'a> {
    fn new(variations: &'a Variations, remarks: Remarks<'a>) -> Self {
        Self { variations, branches: variations.branches(), remarks }
    }

    /// The moves of the line with this `number` from the ply `first` on, and all that branches from them.
    fn line(&self, number: usize, first: usize) -> String {
        let Some(game) = self.variations.line(number) else { return String::new() };
        let mut text = String::new();
        for (ply, &square) in game.moves().iter().enumerate().skip(first).rev() {
            text = format!(
                "\n{}{}{text}",
                node(game, ply, square),
                (self.remarks)(number, game, ply, square)
            );
            let here =
                self.branches.iter().filter(|branch| (branch.parent, branch.ply) == (number, ply));
            let others =
                String::from_iter(here.map(|branch| format!("({})", self.line(branch.line, ply))));
            if !others.is_empty() {
                text = format!("({text}){others}");
            }
        }
        text
    }
}

fn caption(game: &Game, ply: usize, square: Square) -> String {
    let does = Caption::of(&game.rewound_to(ply), square).full();
    does.map(|does| property("C", &format!("{} {does}.", game.mover(ply)))).unwrap_or_default()
}

fn judgement(review: &Review, ply: usize) -> String {
    let sign = review.sign(ply).map_or("", |sign| match sign {
        Sign::Good => "TE[1]",
        Sign::Slip => "BM[1]",
        Sign::Blunder => "BM[2]",
    });
    sign.to_owned() + &property("C", &review.comment(ply).unwrap_or_default())
}

fn root(game: &Game, names: &ByMark<Name>) -> String {
    let rules = game.rules();
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Win(mark) if game.resigned().is_some() => format!("RE[{}+R]", colour(mark)),
        Outcome::Win(mark) => format!("RE[{}+]", colour(mark)),
        Outcome::Draw => "RE[0]".to_owned(),
    });
    let (size, win, result) = (rules.size(), rules.win(), result.unwrap_or_default());
    let names = property("PB", names.x.as_str()) + &property("PW", names.o.as_str());
    format!(";FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{win}{IN_A_ROW}]{names}{result}")
}

fn node(game: &Game, ply: usize, square: Square) -> String {
    format!(";{}[{}]", colour(game.mover(ply)), point(square, game.rules()))
}

/// SGF does not ask for `[` to be escaped. It is, so that no name can pass for a move that lost a bracket.
fn property(identifier: &str, value: &str) -> String {
    let value = value.replace('\\', r"\\").replace(']', r"\]").replace('[', r"\[");
    format!("{identifier}[{value}]")
}
