//! The `review` command with no terminal: the same review as text, for screen readers and scripts.

use crate::computer::coach::Review;
use crate::game::Game;
use crate::scores::Players;

/// A line for each move, and then the summary.
pub(super) fn text(game: Game, players: &Players) -> String {
    let review = Review::of(game);
    let line = |ply| {
        let (name, mover) = (review.move_name(ply), review.game().mover(ply));
        let advice = review.moments().get(&ply).map(|moment| {
            let lesson = moment.diagnosis.lesson;
            format!(" {} Lesson: {lesson}. {}", moment.advice(), lesson.rule_of_thumb())
        });
        Some(format!("{name} {mover} {}{}\n", review.sentence(ply)?, advice.unwrap_or_default()))
    };
    let summary =
        review.summary(None, |mark| players.short_name(mark)).unwrap_or_default().join(" ");
    (0..).map_while(line).chain([summary + "\n"]).collect()
}
