//! The engine as a brain of the Gomocup protocol: a command on each line in, and a reply on each line out.

mod input;
mod limits;
mod stones;

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::computer::Engine;
use crate::game::{Rules, Square};
use crate::{clock, text};
use input::Input;
use limits::MatchLimits;
use stones::{OPPONENT, OWN, Stones};

const ABOUT: &str = concat!(
    r#"name="tictactoe", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", rule="only five or more in a row""#
);

const SHORT_THINK: Duration = Duration::from_secs(1);
const LONG_THINK: Duration = Duration::from_secs(60);

/// A line for the manager, or why a command could not be carried out.
type Reply = Result<String, String>;

struct Brain {
    input: Input,
    limits: MatchLimits,
    /// `None` before `START`.
    stones: Option<Stones>,
    /// Made for a game's first search, and kept with its table for the rest.
    engine: Option<Engine>,
    /// A board has been refused or is of no use, and the rest of its lines are still to come.
    is_skipping_board: bool,
}

/// Whether managers take a program of this name for a brain. Yixin-Board runs the one called `engine`.
pub(crate) fn is_program_name(program: &Path) -> bool {
    let name = program.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.starts_with("pbrain-") || name == "engine"
}

/// Answers commands until `END`, or the end of the input.
pub(crate) fn run(input: impl BufRead + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain {
        input: Input::new(input)?,
        limits: MatchLimits::default(),
        stones: None,
        engine: None,
        is_skipping_board: false,
    };
    while let Some(line) = brain.input.line()? {
        let started = Instant::now();
        let reply = brain.command(&line, started)?;
        // The protocol allows no output after `END`.
        if brain.input.has_interrupted(started) {
            break;
        }
        if let Some(reply) = reply {
            let line = reply.unwrap_or_else(|cause| format!("ERROR {cause}"));
            writeln!(output, "{}", text::printable(&line))?;
            output.flush()?;
        }
    }
    Ok(())
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}

impl Brain {
    /// Carries out the command in `line`. Some have no reply.
    fn command(&mut self, line: &str, started: Instant) -> io::Result<Option<Reply>> {
        let (word, rest) = first_word(line);
        let command = word.to_ascii_uppercase();
        if self.is_skipping_board {
            self.is_skipping_board = command != "DONE";
            return Ok(None);
        }
        Ok(match command.as_str() {
            // A stop has done its work by now. The others ask about things that we do not have.
            "" | "YXSTOP" | "YXSHOWINFO" | "YXSHOWFORBID" | "YXHASHCLEAR" => None,
            "YXQUERYDATABASEALL" => {
                self.is_skipping_board = true;
                None
            }
            "INFO" => {
                self.inform(rest);
                None
            }
            "ABOUT" => Some(Ok(ABOUT.to_owned())),
            "START" | "RECTSTART" => Some(self.start(rest)),
            "RESTART" => Some(self.restart()),
            "TAKEBACK" => Some(self.take_back(rest)),
            "BEGIN" => Some(self.play(started)),
            "TURN" => Some(self.turn(rest, started)),
            "BOARD" => self.read_board()?.map(|board| board.and_then(|()| self.play(started))),
            // Yixin-Board sets up a position with this, and expects no move.
            "YXBOARD" => self.read_board()?.and_then(Result::err).map(Err),
            "SWAP2BOARD" => {
                self.is_skipping_board = true;
                Some(Ok("UNKNOWN I play no opening rule".to_owned()))
            }
            _ => Some(Ok(format!("UNKNOWN {}", text::excerpt(word)))),
        })
    }

    /// Sets up the stones of the lines up to `DONE`. `None` if the manager leaves before that.
    fn read_board(&mut self) -> io::Result<Option<Result<(), String>>> {
        if let Some(stones) = &mut self.stones {
            stones.clear();
        }
        while let Some(line) = self.input.line()? {
            if line.trim().eq_ignore_ascii_case("DONE") {
                return Ok(Some(self.stones().map(|_| ())));
            }
            // More stones than squares would repeat a square, and that is refused here.
            if let Err(cause) = self.set_up(line.trim()) {
                self.is_skipping_board = true;
                return Ok(Some(Err(cause)));
            }
        }
        Ok(None)
    }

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

    /// The size is given once, or as both sides: `15 15` by Yixin-Board, and `15,15` after `RECTSTART`.
    fn start(&mut self, sides: &str) -> Reply {
        let (width, height) = sides.split_once([',', ' ']).unwrap_or((sides, sides));
        self.stones = None;
        if width.trim() != height.trim() {
            return Err("the board must be square".to_owned());
        }
        let rules =
            width.trim().parse().ok().and_then(|size| Rules::new(size, Rules::GOMOKU.win()).ok());
        self.stones = Some(Stones::new(rules.ok_or("the size must be from 5 to 20")?));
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

    /// A `line` is `x,y,1` for a stone of our own, or `x,y,2` for the opponent's.
    fn set_up(&mut self, line: &str) -> Result<(), String> {
        match line.rsplit_once(',') {
            _ if line.is_empty() => Ok(()),
            Some((point, owner)) if owner.trim() == "1" => self.stones()?.add(point, OWN),
            Some((point, owner)) if owner.trim() == "2" => self.stones()?.add(point, OPPONENT),
            _ => Err(format!("{:?} is not x,y,1 or x,y,2", text::excerpt(line))),
        }
    }

    fn play(&mut self, started: Instant) -> Reply {
        let square = self.think(started)?;
        self.stones()?.put(square, OWN);
        Ok(format!("{},{}", square.column(), square.row()))
    }

    fn think(&mut self, started: Instant) -> Result<Square, String> {
        self.limits.check_rule()?;
        let (time, room) = (self.limits.time_for_move(), self.limits.room_for_tables()?);
        let game = self.stones()?.game()?;
        let (clock, input, limits) = (clock::budget(started, time), &self.input, &self.limits);
        let engine =
            self.engine.get_or_insert_with(|| Engine::for_time(limits.likely_time()).within(room));
        let budget = |nodes| {
            if input.must_stop(started) {
                1.0
            } else {
                clock(nodes).max(limits.share_of_nodes(nodes))
            }
        };
        let search = || {
            // A long think has no move to offer for a while, and may be stopped, so a short one comes first.
            let for_a_moment = clock::budget(started, SHORT_THINK);
            let short = (limits.likely_time() >= LONG_THINK)
                .then(|| engine.best_move(&game, &|nodes| budget(nodes).max(for_a_moment(nodes))));
            let best = match short.flatten() {
                Some(short) if short.score.is_win() => short,
                short => {
                    let answers = short.into_iter().chain(engine.best_move(&game, &budget));
                    answers.max_by_key(|info| (info.score.is_proved(), info.depth))?
                }
            };
            Some(best.best)
        };
        Engine::forced_move(&game).or_else(search).ok_or_else(|| stones::OVER.to_owned())
    }
}
