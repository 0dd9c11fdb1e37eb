//! Systems without signals, job control or Unix owners, where there is nothing to do.

use std::fs::{File, Metadata};
use std::io;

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

pub(crate) fn stop_job() -> bool {
    false
}

pub(crate) fn survive_file_size_limit() {}

pub(crate) fn copy_owner(_model: &Metadata, _file: &File) {}
