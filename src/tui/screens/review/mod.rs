//! The review of a game, and trying one of its mistakes again.

mod browse;
mod key_moment;
mod retry;
mod view;

pub(crate) use browse::ReviewScreen;
