//! The classic dialect: straight into games, with rows and columns from 0 and no names.

use std::io;

use super::console::Console;
use super::{Opponent, cell};
use crate::game::{First, Game, Outcome, Rules, Series};

pub(super) fn run(
    console: &mut Console,
    rules: Rules,
    first: First,
    mut opponent: Option<Opponent>,
) -> io::Result<()> {
    let mut series = Series::new(rules, first);
    loop {
        play_game(console, &mut series, &mut opponent)?;
        if !ask_again(console)? {
            return Ok(());
        }
        series.next_game();
    }
}

fn play_game(
    console: &mut Console,
    series: &mut Series,
    opponent: &mut Option<Opponent>,
) -> io::Result<()> {
    loop {
        let game = &series.game;
        print_board(console, game)?;
        if check_for_winner(console, game)? {
            return Ok(());
        }
        console.say(format_args!("\n Current move: Player {} \n", game.turn().player_number()))?;
        match opponent.as_mut().and_then(|opponent| opponent.play(series, 0)) {
            Some(announcement) => console.say(announcement)?,
            None => take_turn(console, &mut series.game)?,
        }
    }
}

/// Announces a win or a draw, and returns whether the game is over.
fn check_for_winner(console: &mut Console, game: &Game) -> io::Result<bool> {
    let ending = match game.outcome() {
        Some(Outcome::Win(mark)) => format!("Player {} wins!", mark.player_number()),
        Some(Outcome::Draw) => "The game has ended in a draw".to_owned(),
        None => return Ok(false),
    };
    console.say(format_args!("\n **** {ending} **** \n"))?;
    Ok(true)
}

fn take_turn(console: &mut Console, game: &mut Game) -> io::Result<()> {
    let rules = game.rules();
    loop {
        let row = coordinate(console, "Enter row: ", rules.size())?;
        let column = coordinate(console, "Enter column: ", rules.size())?;
        if rules.square(row, column).is_some_and(|square| game.play(square).is_ok()) {
            return Ok(());
        }
        console.say("That space is filled. Choose another.\n")?;
    }
}

fn coordinate(console: &mut Console, prompt: &str, size: u8) -> io::Result<u8> {
    loop {
        console.say(prompt)?;
        match console.number()?.map(u8::try_from) {
            Some(Ok(number)) if number < size => return Ok(number),
            _ => console.say(format_args!("Enter a number from 0 to {}.\n", size - 1))?,
        }
    }
}

fn ask_again(console: &mut Console) -> io::Result<bool> {
    loop {
        console.say("Would you like to play another game? (y/n): ")?;
        let Some(answer) = console.answer()? else { return Ok(false) };
        if let Some(yes) = answer.yes_or_no() {
            return Ok(yes);
        }
    }
}

fn print_board(console: &mut Console, game: &Game) -> io::Result<()> {
    let rules = game.rules();
    let rows = rules
        .rows()
        .map(|row| Vec::from_iter(row.map(|square| cell(game, square))).join("|") + "\n");
    let rule = vec!["---"; usize::from(rules.size())].join("+") + "\n";
    console.say(format_args!("\n{}", Vec::from_iter(rows).join(&rule)))
}
