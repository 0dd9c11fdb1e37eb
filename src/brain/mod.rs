//! The engine as a brain of the Gomocup protocol: a command on each line in, and a reply on each line out.

mod limits;
mod stones;

use std::io::{self, BufRead, Write};
use std::time::Instant;

use crate::computer::Engine;
use crate::game::{Rules, Square};
use crate::{clock, disk, text};
use limits::Limits;
use stones::{OPPONENT, OWN, Stones};

/// Managers take a program whose name starts with this for a brain.
pub(crate) const PREFIX: &str = "pbrain-";

const ABOUT: &str = concat!(
    r#"name="tictactoe", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", rule="only five or more in a row""#
);

/// A line for the manager, or why a command could not be carried out.
type Reply = Result<String, String>;

#[derive(Default)]
struct Brain {
    limits: Limits,
    /// `None` before `START`.
    stones: Option<Stones>,
    /// Made for a game's first search, and kept with its table for the rest.
    engine: Option<Engine>,
}

/// Answers commands until `END`, or the end of the input.
pub(crate) fn run(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    while let Some(line) = disk::read_line(&mut input)? {
        let started = Instant::now();
        let (command, rest) = first_word(&line);
        let reply = match command.to_ascii_uppercase().as_str() {
            "" => continue,
            "END" => break,
            "INFO" => {
                brain.inform(rest);
                continue;
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" => brain.start(rest),
            "RECTSTART" => Err("the board must be square".to_owned()),
            "RESTART" => brain.restart(),
            "TAKEBACK" => brain.take_back(rest),
            "BEGIN" => brain.play(started),
            "TURN" => brain.turn(rest, started),
            "BOARD" => match board_lines(&mut input)? {
                Some(lines) => brain.set_up(&lines).and_then(|()| brain.play(started)),
                None => break,
            },
            "SWAP2BOARD" => match board_lines(&mut input)? {
                Some(_) => Ok("UNKNOWN I play no opening rule".to_owned()),
                None => break,
            },
            _ => Ok(format!("UNKNOWN {}", text::excerpt(command))),
        };
        let line = reply.unwrap_or_else(|cause| format!("ERROR {cause}"));
        writeln!(output, "{}", text::printable(&line))?;
        output.flush()?;
    }
    Ok(())
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}

/// The lines up to `DONE`, or `None` if the manager leaves before it.
fn board_lines(input: &mut impl BufRead) -> io::Result<Option<Vec<String>>> {
    let mut lines = Vec::new();
    while let Some(line) = disk::read_line(input)? {
        match line.trim().to_ascii_uppercase().as_str() {
            "" => {}
            "DONE" => return Ok(Some(lines)),
            "END" => break,
            _ => lines.push(line),
        }
    }
    Ok(None)
}

impl Brain {
    fn inform(&mut self, info: &str) {
        let (key, value) = first_word(info);
        let memory = self.limits.max_memory;
        self.limits.set(key, value);
        if self.limits.max_memory != memory {
            self.engine = None;
        }
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, size: &str) -> Reply {
        let rules = size.parse().ok().and_then(|size| Rules::new(size, Rules::GOMOKU.win()).ok());
        self.stones = rules.map(Stones::new);
        if self.stones.is_none() {
            return Err("the size must be from 5 to 20".to_owned());
        }
        self.restart()
    }

    fn restart(&mut self) -> Reply {
        self.stones()?.clear();
        self.engine = None;
        Ok("OK".to_owned())
    }

    fn take_back(&mut self, point: &str) -> Reply {
        self.stones()?.remove(point)?;
        Ok("OK".to_owned())
    }

    /// After an error the manager may send the same move again.
    fn turn(&mut self, point: &str, started: Instant) -> Reply {
        self.stones()?.add(point, OPPONENT)?;
        let reply = self.play(started);
        if reply.is_err() {
            self.stones()?.remove(point)?;
        }
        reply
    }

    /// Each of `lines` is `x,y,1` for a stone of our own, or `x,y,2` for the opponent's.
    fn set_up(&mut self, lines: &[String]) -> Result<(), String> {
        let stones = self.stones()?;
        stones.clear();
        lines.iter().try_for_each(|line| match line.rsplit_once(',') {
            Some((point, owner)) if owner.trim() == "1" => stones.add(point, OWN),
            Some((point, owner)) if owner.trim() == "2" => stones.add(point, OPPONENT),
            _ => Err(format!("{:?} is not x,y,1 or x,y,2", text::excerpt(line))),
        })
    }

    fn play(&mut self, started: Instant) -> Reply {
        let square = self.think(started)?;
        self.stones()?.put(square, OWN);
        Ok(format!("{},{}", square.column(), square.row()))
    }

    fn think(&mut self, started: Instant) -> Result<Square, String> {
        self.limits.check_rule()?;
        let (time, table) = (self.limits.time_for_move(), self.limits.table_bytes()?);
        let game = self.stones()?.game()?;
        let engine = self.engine.get_or_insert_with(|| Engine::with_table(table));
        let search = || Some(engine.best_move(&game, &clock::budget(started, time))?.best);
        Engine::forced_move(&game).or_else(search).ok_or_else(|| stones::OVER.to_owned())
    }
}
