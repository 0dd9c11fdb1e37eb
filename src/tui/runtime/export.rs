//! Saves a record to a new file in the current folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};

use jiff::civil::Date;

use crate::message::{Message, short_path};

/// Returns the message that says where it is, or why not.
pub(super) fn save(record: &str, today: Date) -> Message {
    match write_new(record, today) {
        Ok(path) => Message::done(format!("saved as {}", short_path(&path))),
        Err(error) => {
            Message::failed(format!("cannot save the game in the current folder: {error}"))
        }
    }
}

fn write_new(record: &str, today: Date) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = path::absolute(format!("game-{today}-{number}.sgf"))?;
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                continue;
            }
            file => file?,
        };
        // Half a record is of no use.
        file.write_all(record.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))?;
        return Ok(path);
    }
}
