//! The steps that change what is on disk. Every save is made of these, so tests can fail each one.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

#[cfg(test)]
use super::faults::strike;
use super::unless_missing;
use crate::platform;

#[cfg(not(test))]
fn strike(_step: &'static str) -> io::Result<()> {
    Ok(())
}

/// Makes an empty file, with the mode and the owner of `model`.
pub(super) fn create(path: &Path, model: Option<Metadata>) -> io::Result<File> {
    strike("create")?;
    let file = File::create_new(path)?;
    if let Some(model) = model {
        platform::copy_owner(&model, &file);
        file.set_permissions(model.permissions())?;
    }
    Ok(file)
}

pub(super) fn write(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    strike("write")?;
    file.write_all(bytes)
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    strike("sync")?;
    platform::sync(file)
}

/// Adds `bytes` to the end of a file, and waits for the disk.
pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    if let Err(error) = write(&file, bytes) {
        // A full disk may have taken a part. Windows cannot shorten a file that is open to append.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
        return Err(error);
    }
    sync(&file)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    strike("rename")?;
    platform::rename(from, to)
}

/// A file that is not there needs no removing.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if unless_missing(fs::symlink_metadata(path))?.is_some() {
        strike("remove")?;
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Makes a rename last. That has happened already, so to fail now would make a caller repeat it.
pub(crate) fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = sync(&folder);
    }
}
