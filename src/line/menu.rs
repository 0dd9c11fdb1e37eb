//! The menu dialect: a menu, names, games with rows and columns from 1, and the high scores.

use std::io;

use super::console::{Console, Typed};
use super::{Opponent, Scorer, cell};
use crate::game::{First, Game, Mark, Outcome, Rules, Series};
use crate::report::report;
use crate::scores::{Name, NameError, Players};

const MENU: &str = "***TIC TAC TOE***\n1. Play Game\n2. Show Scores\n0. EXIT\nEnter your choice: ";

pub(super) struct MenuDialect<'a> {
    pub console: Console,
    pub rules: Rules,
    pub first: First,
    pub opponent: Option<Opponent>,
    pub scorer: &'a mut Scorer,
}

/// What follows a game.
#[derive(PartialEq, Eq)]
enum Next {
    Game,
    Menu,
    EndOfInput,
}

impl MenuDialect<'_> {
    pub(super) fn run(mut self) -> io::Result<()> {
        loop {
            self.console.say(MENU)?;
            match self.console.answer()? {
                None | Some(Typed::Number(0)) => return Ok(()),
                Some(Typed::Number(1)) => {
                    if self.play_series()? == Next::EndOfInput {
                        return Ok(());
                    }
                }
                Some(Typed::Number(2)) => self.show_scores()?,
                Some(other) => self.refuse(&other, "choose 1, 2 or 0"),
            }
        }
    }

    fn play_series(&mut self) -> io::Result<Next> {
        let players = self.meet_players()?;
        let mut series = Series::new(self.rules, self.first);
        loop {
            self.play_game(&mut series, &players)?;
            match self.ask_again()? {
                Next::Game => series.next_game(),
                next => return Ok(next),
            }
        }
    }

    fn meet_players(&mut self) -> io::Result<Players> {
        let (players, x, o) = if self.opponent.is_some() {
            let computer = Players::computer_name();
            let (players, x) = self.ask_name(Mark::X, |x| Players::new(x, computer.clone()))?;
            (players, x, computer.to_string())
        } else {
            let (first, x) = self.ask_name(Mark::X, Ok)?;
            let (players, o) = self.ask_name(Mark::O, |o| Players::new(first.clone(), o))?;
            (players, x, o)
        };
        self.console.say(format_args!("\n{x}, you'll be X's\n{o}, you'll be O's\n\n"))?;
        Ok(players)
    }

    /// Also returns the name as it was typed, which the greeting repeats to the byte.
    fn ask_name<T>(
        &mut self,
        mark: Mark,
        accept: impl Fn(Name) -> Result<T, NameError>,
    ) -> io::Result<(T, String)> {
        loop {
            self.console.say(format_args!("Player {}, enter your name: ", mark.player_number()))?;
            let typed = self.console.name()?;
            match typed.parse().and_then(&accept) {
                Ok(accepted) => return Ok((accepted, typed.trim().to_owned())),
                Err(reason) => report(reason),
            }
        }
    }

    fn play_game(&mut self, series: &mut Series, players: &Players) -> io::Result<()> {
        while !self.check_for_winner(&series.game, players)? {
            self.console.say(format_args!("It's {}'s turn!\n", series.game.turn()))?;
            self.print_board(&series.game)?;
            if let Some(announcement) =
                self.opponent.as_mut().and_then(|opponent| opponent.play(series, 1))
            {
                self.console.say(announcement)?;
                continue;
            }
            while let Err(reason) =
                self.ask_move()?.and_then(|(row, column)| place(&mut series.game, row, column))
            {
                report(reason);
            }
        }
        Ok(())
    }

    /// Records and announces a win or a draw, and returns whether the game is over.
    fn check_for_winner(&mut self, game: &Game, players: &Players) -> io::Result<bool> {
        let Some(outcome) = game.outcome() else { return Ok(false) };
        if self.opponent.is_none() {
            // Saved before it is shown, so that a closed pipe cannot lose it.
            self.scorer.record(players, outcome);
        }
        self.print_board(game)?;
        match outcome {
            Outcome::Win(mark) => self.console.say(format_args!("{mark} has won!\n"))?,
            Outcome::Draw => self.console.say("It's a tie!\n")?,
        }
        Ok(true)
    }

    fn print_board(&mut self, game: &Game) -> io::Result<()> {
        let size = game.rules().size();
        let width = size.to_string().len();
        let numbers: String = (1..=size).map(|column| format!("{column:4}")).collect();
        let rule = format!("{:width$} {}-\n", "", "----".repeat(usize::from(size)));
        let mut board = format!("{:width$}{numbers}\n{rule}", "");
        for (number, row) in (1..=size).zip(game.rules().rows()) {
            let cells: String = row.map(|square| cell(game, square) + "|").collect();
            board += &format!("{number:width$} |{cells}\n{rule}");
        }
        self.console.say(board)
    }

    /// Reads both numbers before either is judged.
    fn ask_move(&mut self) -> io::Result<Result<(i64, i64), String>> {
        self.console.say("Pick a spot (row col)\n")?;
        if let Some(row) = self.console.number()?
            && let Some(column) = self.console.number()?
        {
            return Ok(Ok((row, column)));
        }
        Ok(Err(format!(
            "a move is a row and a column, each a number from 1 to {}",
            self.rules.size()
        )))
    }

    fn ask_again(&mut self) -> io::Result<Next> {
        loop {
            self.console.say("Play again? 0: no 1: yes\n")?;
            let Some(answer) = self.console.answer()? else { return Ok(Next::EndOfInput) };
            match (&answer, answer.yes_or_no()) {
                (Typed::Number(1), _) | (_, Some(true)) => return Ok(Next::Game),
                (Typed::Number(_), _) | (_, Some(false)) => return Ok(Next::Menu),
                _ => self.refuse(&answer, "answer 1 or y to play again, 0 or n for the menu"),
            }
        }
    }

    fn show_scores(&mut self) -> io::Result<()> {
        let rows: String = self
            .scorer
            .table()
            .top()
            .iter()
            .map(|row| format!("{}: {}\n", row.name, row.wins))
            .collect();
        self.console.say(format_args!("\n**HIGH SCORES**\n{rows}\n"))
    }

    fn refuse(&mut self, answer: &Typed, advice: &str) {
        if matches!(answer, Typed::Word(_)) {
            self.console.drop_line();
        }
        report(advice);
    }
}

/// Plays the square at `row` and `column`, both from 1, or says why not.
fn place(game: &mut Game, row: i64, column: i64) -> Result<(), String> {
    let from_zero = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
    let square = from_zero(row)
        .zip(from_zero(column))
        .and_then(|(row, column)| game.rules().square(row, column));
    let square = square.ok_or_else(|| format!("row {row}, column {column} is off the board"))?;
    game.play(square).map_err(|_| format!("row {row}, column {column} is filled"))
}
