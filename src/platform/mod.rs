//! Everything that differs between Unix and Windows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(crate) use system::{
    Signals, copy_owner, create_private_folder, has_job_control, is_in_foreground, make_private,
    path_from_bytes, path_to_bytes, rename, share_lock, stop_job, survive_file_size_limit, sync,
    wait_for_hang_up,
};

/// What the system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(crate) enum Signal {
    /// End, with this exit code.
    End(u8),
    Suspend,
    Resume,
    Resize,
}
