//! The full-screen front end. Only `runtime` uses the terminal or saves; the rest turns events into state and pictures.

mod app;
mod ascii;
mod debrief;
mod glossary;
mod job;
mod keys;
mod latest_messages;
mod layouts;
mod model;
mod page;
mod question;
mod runtime;
mod screens;
mod settings;
mod stranded;
mod style;
#[cfg(test)]
mod tests;
mod widgets;
mod words;

pub(crate) use runtime::run;
pub(crate) use settings::{Launch, Settings};
pub(crate) use style::Theme;
