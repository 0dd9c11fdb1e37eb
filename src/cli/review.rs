//! The `review` command without the screen: as text for screen readers and scripts, or as SGF.

use crate::coach::Review;
use crate::game::{Game, Variations};
use crate::record::sgf;
use crate::scores::Players;

/// A line for each move, and then the summary.
pub(super) fn text(game: Game, players: &Players) -> String {
    let review = Review::of(game);
    let summary =
        review.summary(None, |mark| players.short_name(mark)).unwrap_or_default().join(" ");
    (0..).map_while(|ply| review.comment(ply)).chain([summary]).map(|line| line + "\n").collect()
}

pub(super) fn sgf(game: Game, players: &Players) -> String {
    sgf::write_annotated(&Variations::new(game.clone()), Some(&Review::of(game)), &players.names())
}
