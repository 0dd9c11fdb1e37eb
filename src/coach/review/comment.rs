//! What a review says of each move.

use super::Review;
use crate::coach::caption::Caption;
use crate::coach::judgement::Sign;
use crate::coach::moment;
use crate::computer::{Engine, Score};

impl Review {
    /// Such as `6. j8`.
    pub(super) fn bare_name(&self, ply: usize) -> String {
        self.game()
            .moves()
            .get(ply)
            .map(|&square| moment::move_name(ply, square))
            .unwrap_or_default()
    }

    /// Such as `6. j8??`.
    pub(crate) fn move_name(&self, ply: usize) -> String {
        self.bare_name(ply) + self.sign(ply).map_or("", Sign::as_str)
    }

    /// What the move at `ply` makes and stops. One that wins is not blamed for what it leaves.
    pub(crate) fn caption(&self, ply: usize) -> Option<Caption> {
        let caption = Caption::of(&self.game().rewound_to(ply), *self.game().moves().get(ply)?);
        let wins = self.score(ply).is_some_and(Score::is_win);
        Some(if wins { caption.without_blame() } else { caption })
    }

    /// What there is to say of the move at `ply`, to follow its player's mark.
    pub(crate) fn sentence(&self, ply: usize) -> Option<String> {
        if let Some(moment) = self.moments().get(&ply) {
            return Some(moment.sentence());
        }
        let (caption, square) = (self.caption(ply)?, self.game().moves().get(ply)?);
        let wins = Engine::glance(&self.game().rewound_to(ply)).wins;
        if let Some(win) = wins.first().filter(|_| !wins.contains(square)) {
            return Some(caption.despite(&format!("misses the win at {win}")) + ".");
        }
        Some(match (caption.full(), self.praise(ply)) {
            (Some(deed), Some(praise)) => format!("{deed}. {}", praise.sentence()),
            (None, Some(_)) => "finds the only move that does not lose.".to_owned(),
            (deed, None) => deed.unwrap_or("makes no new threat".to_owned()) + ".",
        })
    }

    /// All that there is to say of the move at `ply`, as one line of text.
    pub(crate) fn comment(&self, ply: usize) -> Option<String> {
        let teaching = self.moments().get(&ply).map(|moment| {
            let lesson = moment.diagnosis.lesson;
            format!(" {} Lesson: {lesson}. {}", moment.advice(), lesson.rule_of_thumb())
        });
        let (name, mover) = (self.move_name(ply), self.game().mover(ply));
        Some(format!("{name} {mover} {}{}", self.sentence(ply)?, teaching.unwrap_or_default()))
    }
}
