//! Runs the program on a pseudo-terminal and prints the screen as SVG, for the README.
//! `docs/architecture.md` has the commands.

use std::io::{Read, Write};
use std::{env, fs, path};

use anyhow::{Context, bail, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color, Parser, Screen};

const SCORES: &str = "Cat 12\nAnn 8\nDan 4\nBob 2\n";

struct Scene {
    args: &'static str,
    /// Text to wait for, and the keys to press once it is there.
    steps: &'static [(&'static str, &'static str)],
}

/// A win each, and then the game that is shown.
const GAME: Scene =
    Scene { args: "-x Ann -o Bob", steps: &[("Esc menu", "14253y14253y5179kk"), ("2. a3 c3", "")] };
/// The scoreboard after a few games.
const SCOREBOARD: Scene = Scene {
    args: "-x Ann -o Bob",
    steps: &[("Esc menu", "14253y14253y14253y14253s"), ("Esc back", "")],
};
/// The screen that a review opens on.
const REVIEW: Scene = Scene {
    args: "-x Ann -o Bob review --size 15 --win 5 h8h7i8g8i9i6j5g7g9i7j7h9j8f7e7e6d5i10",
    steps: &[("Review · ", ""), ("good move", "")],
};

const PAPER: &str = "#16161a";
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

fn main() -> anyhow::Result<()> {
    let binary = path::absolute(env::args_os().nth(1).context("name the tictactoe binary")?)?;
    let scene = match env::args().nth(2).as_deref() {
        Some("game") => GAME,
        Some("scoreboard") => SCOREBOARD,
        Some("review") => REVIEW,
        _ => bail!("name the picture: game, scoreboard or review"),
    };
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("scores.txt"), SCORES)?;
    let mut command = CommandBuilder::new(binary);
    command.args(scene.args.split(' '));
    command.cwd(home.path());
    command.env_clear();
    command.env("HOME", home.path());
    command.env("TERM", "xterm-256color");

    let pair = native_pty_system().openpty(PtySize::default())?;
    let mut child = pair.slave.spawn_command(command)?;
    drop(pair.slave);
    let (mut output, mut keyboard) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
    let mut parser = Parser::new(24, 80, 0);
    for (awaited, keys) in scene.steps {
        while !parser.screen().contents().contains(awaited) {
            let mut chunk = vec![0; 1 << 16];
            let length = output.read(&mut chunk)?;
            ensure!(length > 0, "the game ended before it showed {awaited:?}");
            chunk.truncate(length);
            parser.process(&chunk);
        }
        keyboard.write_all(keys.as_bytes())?;
    }
    child.kill()?;
    print!("{}", svg(parser.screen()));
    Ok(())
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = ((columns + 2) * WIDTH, (rows + 1) * HEIGHT);
    let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let cells = places.filter_map(|(row, column)| {
        shape(screen.cell(row, column)?, (column + 1) * WIDTH, row * HEIGHT + HEIGHT / 2)
    });
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-size='16' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' text-anchor='middle'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n{}</svg>\n",
        String::from_iter(cells)
    )
}

/// Blocks and lines are drawn as paths, because fonts leave gaps between them.
fn shape(cell: &Cell, x: u16, y: u16) -> Option<String> {
    let ink = match cell.fgcolor() {
        Color::Idx(9) => "#ef4b4b",
        Color::Idx(3 | 11) => "#e0c040",
        Color::Idx(2) => "#4e9a06",
        Color::Idx(6) => "#1fb5b7",
        Color::Idx(13) => "#c48fc0",
        _ if cell.dim() => "#7c7c84",
        _ => "#dddddd",
    };
    let fill =
        |path| format!("<path d='M{x} {y}{path}' fill='{ink}' shape-rendering='crispEdges'/>\n");
    let stroke = |path, width| {
        format!("<path d='M{x} {y}{path}' fill='none' stroke='{ink}' stroke-width='{width}'/>\n")
    };
    Some(match cell.contents() {
        "" | " " if !cell.inverse() => return None,
        "█" => fill("h10v20h-10"),
        "▀" => fill("h10v10h-10"),
        "▄" => fill("m0 10h10v10h-10"),
        "─" => stroke("m0 10h10", 1),
        "│" => stroke("m5 0v20", 1),
        "┬" => stroke("m0 10h10m-5 0v10", 1),
        "┴" => stroke("m0 10h10m-5 0v-10", 1),
        "├" => stroke("m5 0v20m0 -10h5", 1),
        "┤" => stroke("m5 0v20m0 -10h-5", 1),
        "┼" => stroke("m0 10h10m-5 -10v20", 1),
        "╭" => stroke("m5 20v-5q0 -5 5 -5", 1),
        "╮" => stroke("m5 20v-5q0 -5 -5 -5", 1),
        "╰" => stroke("m5 0v5q0 5 5 5", 1),
        "╯" => stroke("m5 0v5q0 5 -5 5", 1),
        "━" => stroke("m0 10h10", 3),
        "┏" => stroke("m5 20v-10h5", 3),
        "┓" => stroke("m5 20v-10h-5", 3),
        "┗" => stroke("m5 0v10h5", 3),
        "┛" => stroke("m5 0v10h-5", 3),
        "┃" => stroke("m5 0v20", 3),
        text => {
            let (tile, ink) =
                if cell.inverse() { (fill("h10v20h-10"), PAPER) } else { (String::new(), ink) };
            let weight = if cell.bold() { " font-weight='bold'" } else { "" };
            format!(
                "{tile}<text x='{}' y='{}' fill='{ink}'{weight}>{text}</text>\n",
                x + WIDTH / 2,
                y + 15
            )
        }
    })
}
