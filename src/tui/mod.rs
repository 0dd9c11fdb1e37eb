//! The full-screen front end. Only `runtime` does I/O; the rest turns events into state and pictures.

mod app;
mod job;
mod keys;
mod runtime;
mod screens;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use runtime::run;
pub(crate) use settings::Settings;
pub(crate) use view::Theme;
