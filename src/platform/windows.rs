//! Windows, which has no signals, job control or Unix owners.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::Signal;

pub(crate) struct Signals;

impl Signals {
    pub(crate) fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn forward(self, _receive: impl FnMut(Signal)) {}
}

pub(crate) fn wait_for_hang_up() -> Option<Signal> {
    None
}

pub(crate) fn has_job_control() -> bool {
    false
}

pub(crate) fn is_in_foreground() -> bool {
    true
}

pub(crate) fn stop_job() {}

pub(crate) fn survive_file_size_limit() {}

pub(crate) fn copy_owner(_model: &Metadata, _file: &File) {}

/// Windows may refuse to replace a file while someone reads it, which is soon over.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let started = Instant::now();
    loop {
        match fs::rename(from, to) {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied && started.elapsed() < PATIENCE =>
            {
                thread::sleep(Duration::from_millis(1));
            }
            result => return result,
        }
    }
}

pub(crate) fn share_lock(_path: &Path, _file: &File, _guarded: &Path) {}

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(crate) fn make_private(_path: &Path) {}

pub(crate) fn path_to_bytes(path: &Path) -> Vec<u8> {
    path.to_string_lossy().into_owned().into_bytes()
}

pub(crate) fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
