//! One sentence for a whole game.

use super::moment::{Fault, Moment, move_name};
use super::review::Review;
use crate::game::{Mark, Outcome};

impl Review {
    /// `None` until enough has been judged. `name` says what to call each player.
    pub fn summary(&self, name: impl Fn(Mark) -> String) -> Option<String> {
        let game = self.game();
        let turning_point = self.turning_point().and_then(|ply| self.moments().get(&ply));
        if turning_point.is_none() && !self.is_done() {
            return None;
        }
        let result = match (game.outcome(), game.resigned(), self.loser()) {
            (_, Some(mark), None) => format!("{} resigned too early", name(mark)),
            (Some(Outcome::Win(mark)), ..) => format!("{} won", name(mark)),
            (Some(Outcome::Draw), ..) => "A draw".to_owned(),
            (None, _, Some(loser)) => format!("{} is ahead", name(loser.opponent())),
            (None, _, None) => "The game is still open".to_owned(),
        };
        let oversight =
            self.last_oversight().and_then(|ply| Some(move_name(ply, *game.moves().get(ply)?)));
        let then =
            oversight.map(|name| format!(", and {name} hastened the end")).unwrap_or_default();
        let last_mistake = self.moments().values().next_back();
        Some(match (turning_point, self.loser(), last_mistake) {
            (Some(moment), ..) => {
                format!("{result}: the game turned when {}{then}.", mistake(moment, &name))
            }
            (None, Some(loser), _) if !self.had_a_chance(loser) => {
                format!("{result}: with best play {} was lost from the start{then}.", name(loser))
            }
            (None, Some(loser), _) if !then.is_empty() => {
                format!("{result}: {} drifted into trouble{then}.", name(loser))
            }
            (None, Some(loser), _) => {
                format!("{result}, and no one move of {}'s is to blame.", name(loser))
            }
            (None, None, Some(moment)) => format!("{result}, though {}.", mistake(moment, &name)),
            (None, None, None) => format!("{result}, and no mistake was found."),
        })
    }
}

fn mistake(moment: &Moment, name: impl Fn(Mark) -> String) -> String {
    let effect = match moment.fault {
        Fault::Loses => "allowed a forced win".to_owned(),
        Fault::MissesWin => "missed a forced win".to_owned(),
        Fault::GivesGround => "weakened the position".to_owned(),
    };
    format!("{} by {} {effect}", moment.move_name(), name(moment.before.turn()))
}
