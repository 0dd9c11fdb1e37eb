//! The front end for pipes: two course formats, exact to the byte. `docs/line-mode.md` has both.

mod classic;
mod console;
mod menu;
mod opponent;
mod scorer;

use std::path::Path;

use crate::game::{First, Game, Mark, Rules, Square};
use console::Console;
pub(crate) use opponent::Opponent;
use scorer::Scorer;

/// Plays the menu dialect on standard input and output.
pub(crate) fn menu(
    rules: Rules,
    first: Option<First>,
    opponent: Option<Opponent>,
    scores: &Path,
) -> anyhow::Result<()> {
    let mut scorer = Scorer::new(scores);
    let played = menu::MenuDialect {
        console: Console::new(),
        rules,
        first: first.unwrap_or(First::Always(Mark::X)),
        opponent,
        scorer: &mut scorer,
    }
    .run();
    // Lost wins matter more than whatever ended the run.
    scorer.close()?;
    Ok(played?)
}

/// Plays the classic dialect on standard input and output.
pub(crate) fn classic(
    rules: Rules,
    first: Option<First>,
    opponent: Option<Opponent>,
) -> anyhow::Result<()> {
    let mut console = Console::new();
    Ok(classic::run(&mut console, rules, first.unwrap_or(First::Loser), opponent)?)
}

/// A square as both dialects draw it.
fn cell(game: &Game, square: Square) -> String {
    game.mark_at(square).map_or_else(|| "   ".to_owned(), |mark| format!(" {mark} "))
}
