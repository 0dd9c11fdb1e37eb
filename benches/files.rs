//! The game with 100,000 past games, and with the largest companion file. Run with
//! `cargo bench --bench files`, on Linux.

mod terminal;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::ensure;
use tempfile::tempdir;
use terminal::{BINARY, PLAYERS, Running, first_frames, spread};

const GAMES: usize = 100_000;
const COMPANION_BYTES: usize = (16 << 20) - 1000;
const HEADER: &str = "when,x,o,level,size,win,first,starter,moves,result,scores,id\n";
/// Each screen, the keys that lead to it from the menu, and the key that opens it.
const SCREENS: [(&str, &str, &str); 4] = [
    ("Setup", "", "\r"),
    ("the scoreboard", "j", "s"),
    ("Games", "jjj", "\r"),
    ("one player's games", "s", "\r"),
];

fn main() -> anyhow::Result<()> {
    with_companion("Player ")?;
    with_companion("Zoë")?;
    with_history(0, 2)?;
    with_history(GAMES, 200)?;
    with_history(GAMES, 2)
}

/// A history in the old CSV format, which the game imports.
fn history(games: usize, people: usize, table: &Path) -> String {
    // 41 plies of gomoku: three walls that never make five, and then a row of X.
    let walls = [1, 4, 7].map(|row| ('a'..='l').map(move |column| format!("{column}{row} ")));
    let moves = String::from_iter(walls.into_iter().flatten().take(32))
        + "a15 a12 b15 b12 c15 c12 d15 d12 e15";
    let mut rng = fastrand::Rng::with_seed(1);
    let line = |id: usize| {
        let x = rng.usize(..people);
        let o = (x + rng.usize(1..people)) % people;
        let players = format!("Player{x},Player{o}");
        format!(
            "2026-01-01T12:00:00+00:00,{players},,15,5,loser,X,{moves},X,{},g{id:016x}\n",
            table.display()
        )
    };
    HEADER.to_owned() + &String::from_iter((0..games).map(line))
}

fn with_history(games: usize, people: usize) -> anyhow::Result<()> {
    println!("{games} games of gomoku among {people} people:");
    let home = tempdir()?;
    let (home, data) = (home.path(), home.path().join(".local/share/tictactoe"));
    fs::create_dir_all(&data)?;
    fs::write(data.join("games.csv"), history(games, people, &home.join("club.txt")))?;
    fs::write(home.join("club.txt"), "Player0 1\n")?;

    let started = Instant::now();
    let mut import = Command::new(BINARY);
    import.args(["games", "--size", "20"]).env_clear().env("HOME", home);
    ensure!(import.output()?.status.success(), "the import failed");
    let megabytes = fs::metadata(data.join("tictactoe.db"))?.len() as f64 / 1e6;
    println!("  import: {:.1?}, to {megabytes:.0} MB", started.elapsed());

    println!("  start to first frame: {}", spread(first_frames(home, 50)?));
    let times = Running::settled(home, PLAYERS)?.winning_moves()?;
    println!("  the move that ends a game: {}", spread(times));
    for (screen, way_there, key) in SCREENS {
        let (mut times, mut peak) = (Vec::new(), String::new());
        for _ in 0..5 {
            let mut game = Running::settled(home, "--scores club.txt")?;
            if !way_there.is_empty() {
                game.press(way_there)?;
            }
            times.push(game.press(key)?.time);
            peak = game.memory("VmHWM")?;
        }
        println!("  opening {screen}: {}; peak memory {peak}", spread(times));
    }
    Ok(())
}

/// Every player's name starts with `name`.
fn with_companion(name: &str) -> anyhow::Result<()> {
    let home = tempdir()?;
    let top = String::from_iter((0..10).map(|number| format!("Top{number} 9\n")));
    let row = |number: usize| format!("{name}{number:07} 1\n");
    let count = COMPANION_BYTES / row(0).len();
    let companion = format!(
        "# tictactoe companion file, format one\n[in the top ten when this was written]\n{top}\
         [below the top ten]\n{}",
        String::from_iter((0..count).map(row))
    );
    fs::write(home.path().join("scores.txt"), top)?;
    fs::write(home.path().join("scores.txt.rest"), companion)?;

    for (action, input) in [("read", "2\n"), ("save", "1 Ann Bob 1 1 2 1 1 2 2 2 1 3 0\n")] {
        let mut game = Running::settled(home.path(), "--line")?;
        let mut frame = game.press(input)?;
        let mut time = frame.time;
        while !frame.bytes.ends_with(b"Enter your choice: ") {
            frame = game.press("")?;
            time += frame.time;
        }
        let peak = game.memory("VmHWM")?;
        println!("a companion of {count} names like {name}0000001, {action}: {time:.1?}, {peak}");
    }
    Ok(())
}
