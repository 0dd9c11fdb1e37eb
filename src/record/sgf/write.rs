//! A game as SGF.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{SgfNode, SgfProp};

use super::{IN_A_ROW, colour, point};
use crate::game::{ByMark, Game, Outcome};
use crate::scores::Name;

/// One game on one line. Several such lines are a collection.
pub(crate) fn write(game: &Game, names: &ByMark<Name>, date: Option<&str>) -> String {
    let rules = game.rules();
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Win(mark) if game.resigned().is_some() => format!("{}+R", colour(mark)),
        Outcome::Win(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".to_owned(),
    });
    let new = |identifier: &str, value: &str| Prop::new(identifier.into(), vec![value.into()]);
    let mut header = vec![
        new("FF", "4"),
        new("GM", "4"),
        new("CA", "UTF-8"),
        // The crate's own would be `15:15`, which SGF forbids for a square board.
        Prop::Unknown("SZ".into(), vec![rules.size().to_string()]),
        new("RU", &format!("{}{IN_A_ROW}", rules.win())),
        new("PB", names.x.as_str()),
        new("PW", names.o.as_str()),
    ];
    header.extend(date.map(|date| new("DT", date)));
    header.extend(result.map(|result| new("RE", &result)));
    // Each move is the one child of the move before it.
    let mut rest = Vec::new();
    for (ply, &square) in game.moves().iter().enumerate().rev() {
        let played = new(colour(game.mover(ply)), &point(square, rules));
        rest = vec![SgfNode::new(vec![played], rest, false)];
    }
    SgfNode::new(header, rest, true).serialize() + "\n"
}
