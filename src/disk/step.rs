//! The steps that change what is on disk. Every save is made of these, so tests can fail each one.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

#[cfg(test)]
pub(crate) use super::faults::{strike, strike_read};
use super::unless_missing;
use crate::platform;

/// Marks a step at which tests inject a failure.
#[cfg(not(test))]
pub(crate) fn strike(_step: &'static str) -> io::Result<()> {
    Ok(())
}

/// The same for a read.
#[cfg(not(test))]
pub(crate) fn strike_read() -> io::Result<()> {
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

/// Makes a rename survive a power cut. It reports no error, since the rename itself has worked and
/// must not be repeated.
pub(crate) fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = sync(&folder);
    }
}
