//! The text of the score file and of its companion. Nothing here touches the disk.

pub(super) mod companion;
mod doubt;
mod fields;
mod layout;
pub(super) mod sheet;
pub(super) mod write;
