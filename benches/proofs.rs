//! Counts the wins that the engine proves in a second on late positions, beside another engine's.
//!
//! Usage: `proofs [PEER]`. The peer speaks the Gomocup protocol, and reports a win as Rapfi does, in a
//! message with `Eval +M` and the number of plies.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::Context;

const POSITIONS: &str = include_str!("late-positions.txt");
const MILLISECONDS: &str = "1000";

/// The plies of the win that `analyze` proves for the player to move.
fn our_win(moves: &str) -> anyhow::Result<Option<u16>> {
    let output = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(["analyze", "--size", "15", "--win", "5", "--best", "--info"])
        .args(["--time", MILLISECONDS, moves])
        .output()?;
    Ok(number_after("score: win ", &String::from_utf8(output.stdout)?))
}

fn peers_win(peer: &str, moves: &str) -> anyhow::Result<Option<u16>> {
    let mut child = Command::new(peer).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = child.stdin.take().context("the peer has no input")?;
    let output = BufReader::new(child.stdout.take().context("the peer has no output")?);
    writeln!(input, "START 15\nINFO timeout_turn {MILLISECONDS}\nINFO timeout_match 0\nBOARD")?;
    let columns = Vec::from_iter(moves.bytes().filter(u8::is_ascii_lowercase));
    let rows = moves.split(char::is_alphabetic).skip(1);
    for (ply, (column, row)) in columns.iter().zip(rows).enumerate() {
        // The peer's own stones are 1, and it is to move.
        let owner = 1 + (columns.len() - ply) % 2;
        writeln!(input, "{},{},{owner}", column - b'a', row.parse::<u8>()? - 1)?;
    }
    writeln!(input, "DONE")?;
    let mut win = None;
    for line in output.lines() {
        match line? {
            answer if answer.starts_with(|c: char| c.is_ascii_digit()) => break,
            message if message.contains("Eval") => win = number_after("Eval +M", &message),
            _ => {}
        }
    }
    writeln!(input, "END")?;
    child.wait()?;
    Ok(win)
}

fn number_after(label: &str, text: &str) -> Option<u16> {
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

fn main() -> anyhow::Result<()> {
    // Cargo adds `--bench`.
    let peer = env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let mut wins = Vec::new();
    for moves in POSITIONS.lines() {
        let theirs = peer.as_deref().map(|peer| peers_win(peer, moves)).transpose()?;
        wins.push((our_win(moves)?, theirs.flatten()));
    }
    let ours = wins.iter().filter(|(ours, _)| ours.is_some()).count();
    println!("We prove {ours} wins in {} positions.", wins.len());
    if peer.is_some() {
        let theirs = wins.iter().filter(|(_, theirs)| theirs.is_some()).count();
        let both = Vec::from_iter(wins.iter().filter_map(|&(ours, theirs)| ours.zip(theirs)));
        let shorter = both.iter().filter(|(ours, theirs)| ours < theirs).count();
        let longer = both.iter().filter(|(ours, theirs)| ours > theirs).count();
        println!("The peer proves {theirs}.");
        println!(
            "Of the {} that both prove, ours is shorter in {shorter} and longer in {longer}.",
            both.len()
        );
    }
    Ok(())
}
