//! The tests that use the library and the binary from outside, built as one program.

#![cfg(test)]

mod analysis;
mod brain;
mod chains;
mod child;
mod command_line;
#[cfg(unix)]
mod database;
mod engine;
#[cfg(unix)]
mod history;
#[cfg(unix)]
mod import;
mod line_mode;
mod opponent;
mod proofs;
#[cfg(unix)]
mod pty;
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
mod yixin;
