//! Fits the weights in `assets/` to the engine's own games. `docs/engine.md` has the commands.
//!
//! `play WIN SEED GAMES NODES` prints games of self-play, and `fit WIN FILE...` prints the shapes' weights for them.
//! `network FILE...` prints the network that corrects those, and `guide GAMES` the prover's guide.

mod correction;
mod descent;
mod guide;
mod network;
mod self_play;
mod shapes;

use std::env;

use anyhow::bail;
use fastrand::Rng;
use self_play::self_play;
use tictactoe::game::{Game, Mark, Rules};

fn main() -> anyhow::Result<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    match args.as_slice() {
        [play, win, seed, games, nodes] if play == "play" => {
            let mut rng = Rng::with_seed(seed.parse()?);
            for _ in 0..games.parse()? {
                println!("{}", self_play(&new_game(win)?, &mut rng, nodes.parse()?)?);
            }
        }
        [command, win, files @ ..] if command == "fit" => shapes::fit(&new_game(win)?, files)?,
        [command, files @ ..] if command == "network" => correction::fit(&new_game("5")?, files)?,
        [command, games] if command == "guide" => guide::fit(&new_game("5")?, games.parse()?),
        _ => bail!(
            "usage: tune play WIN SEED GAMES NODES, tune fit WIN FILE..., tune network FILE..., or tune guide GAMES"
        ),
    }
    Ok(())
}

fn new_game(win: &str) -> anyhow::Result<Game> {
    Ok(Game::new(Rules::new(15, win.parse()?)?, Mark::X))
}
