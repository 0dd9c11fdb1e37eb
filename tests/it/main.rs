//! The tests that use the library and the binary from outside, built as one program.

#![cfg(test)]

mod agreement;
mod brain;
mod chains;
mod child;
mod coach;
mod command_line;
#[cfg(unix)]
mod database;
mod engine;
#[cfg(unix)]
mod history;
#[cfg(unix)]
mod import;
mod lessons;
mod line_mode;
mod opponent;
mod proofs;
#[cfg(unix)]
mod pty;
mod puzzles;
mod records;
#[cfg(unix)]
mod saved_game;
mod score_commands;
#[cfg(unix)]
mod score_faults;
mod score_file;
mod search;
mod support;
#[cfg(unix)]
mod terminal;
