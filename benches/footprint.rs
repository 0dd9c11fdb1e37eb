//! The full-screen game's memory, output and speed. Run with `cargo bench --bench footprint`, on Linux.

mod terminal;

use std::fs;
use std::time::Duration;

use tempfile::tempdir;
use terminal::{BINARY, Frame, PLAYERS, Running, first_frames, spread, status_field};

const IDLE: Duration = Duration::from_secs(10);
/// The computer has finished after this much silence.
const THINKING: Duration = Duration::from_secs(2);

fn main() -> anyhow::Result<()> {
    println!("binary: {:.1} MB", fs::metadata(BINARY)?.len() as f64 / 1e6);
    idle()?;
    at_work(5, 4)?;
    at_work(20, 5)?;
    keys(3)?;
    keys(20)?;
    let home = tempdir()?;
    println!("start to first frame: {}", spread(first_frames(home.path(), 200)?));
    let times = Running::settled(home.path(), PLAYERS)?.winning_moves()?;
    println!("key to frame, for the move that ends a game: {}", spread(times));
    Ok(())
}

fn idle() -> anyhow::Result<()> {
    let home = tempdir()?;
    let mut game = Running::settled(home.path(), PLAYERS)?;
    game.press("5")?;
    game.output_until_silent_for(THINKING);
    let before = wake_ups(&game)?;
    let bytes = game.output_until_silent_for(IDLE);
    println!("idle for {IDLE:?}: {} wake-ups, {bytes} bytes", wake_ups(&game)? - before);
    println!("resident memory: {}", game.memory("VmRSS")?);
    Ok(())
}

fn wake_ups(game: &Running) -> anyhow::Result<u64> {
    let mut count = 0;
    for thread in fs::read_dir(game.process()?.join("task"))? {
        let thread = thread?.path();
        count += status_field(&thread, "voluntary_ctxt_switches")?;
        count += status_field(&thread, "nonvoluntary_ctxt_switches")?;
    }
    Ok(count)
}

fn at_work(size: u8, win: u8) -> anyhow::Result<()> {
    let home = tempdir()?;
    let args = format!("-x Ann --computer expert --size {size} --win {win}");
    let mut game = Running::settled(home.path(), &args)?;
    for keys in ["kk\r", "t"] {
        game.press(keys)?;
        game.output_until_silent_for(THINKING);
    }
    println!("{size}x{size}: peak memory over expert's move and a hint: {}", game.memory("VmHWM")?);
    Ok(())
}

fn keys(size: u8) -> anyhow::Result<()> {
    let home = tempdir()?;
    let mut game = Running::settled(home.path(), &format!("{PLAYERS} --size {size} --win {size}"))?;
    let mut frames = |keys: &[&str]| -> anyhow::Result<Vec<Frame>> {
        keys.iter().cycle().take(100).map(|key| game.press(key)).collect()
    };
    let (steps, marks) = (frames(&["h", "k", "l", "j"])?, frames(&["\r", "u"])?);
    let bytes = steps.iter().map(|frame| frame.bytes.len()).max().unwrap_or(0);
    println!("{size}x{size}: a cursor move is at most {bytes} bytes");
    for (what, frames) in [("a cursor move", steps), ("a mark or an undo", marks)] {
        let times = frames.iter().map(|frame| frame.time).collect();
        println!("{size}x{size}: key to frame, for {what}: {}", spread(times));
    }
    Ok(())
}
