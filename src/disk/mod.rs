//! Careful file handling: bounded reads, locks, and replacement that a crash cannot tear.

#[cfg(test)]
pub(crate) mod faults;
mod lock;
mod step;

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub(crate) use lock::{Lock, free_backup_path};
pub(crate) use step::{remove, rename, strike, strike_read, sync_folder_of};

pub(crate) const MIB: u64 = 1 << 20;

/// `path` with `.suffix` added to its name.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// The file that `path` leads to through any symlinks, whether or not it exists yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // The bound ends a loop of links; opening the result then names the fault.
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

/// Whether two paths lead to one file, which need not exist yet.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let canonical = |path| {
        let path = follow_links(path);
        let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_folder).unwrap_or(path)
    };
    canonical(one) == canonical(other)
}

/// Opens a regular file to read. Anything else, such as a pipe, might never answer.
fn open(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    File::open(path)
}

/// The bytes of a regular file of at most `limit` bytes, or `None` if there is no such file.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    strike_read()?;
    let Some(file) = unless_missing(open(path))? else { return Ok(None) };
    let size = file.metadata()?.len();
    check_size(size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(length as u64, limit)?;
    Ok(Some(bytes))
}

/// The bytes that a file has, or `None` if there is no such file. A link that leads nowhere is an
/// error, since its target may only be unmounted.
pub(crate) fn size(path: &Path) -> io::Result<Option<u64>> {
    if let Some(metadata) = unless_missing(fs::metadata(path))? {
        return Ok(Some(metadata.len()));
    }
    if path.ancestors().any(|link| link.is_symlink() && !link.exists()) {
        return Err(io::Error::other("a link leads to it, and the link's target is not there"));
    }
    Ok(None)
}

/// The next line of `input` without its line end or a byte order mark, or `None` after the last.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    // Two more than the limit leaves room for a CRLF.
    if input.take(MIB + 2).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() as u64 > MIB {
        return Err(io::Error::new(ErrorKind::InvalidData, "a line of input is longer than 1 MiB"));
    }
    Ok(Some(String::from_utf8_lossy(line).trim_start_matches('\u{feff}').to_owned()))
}

pub(crate) fn check_size(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        let cause = format!("it is too large (over {} MiB)", limit / MIB);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// Fails on a file that exists and may not be written, which a rename would replace regardless.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    let Some(metadata) = unless_missing(fs::metadata(path))? else { return Ok(()) };
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path)?;
    Ok(())
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}
