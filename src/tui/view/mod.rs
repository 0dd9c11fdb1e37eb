//! The parts that screens are drawn from.

pub(super) mod art;
mod ascii;
mod board;
mod board_layout;
mod canvas;
mod game_layout;
mod geometry;
mod page;
pub(super) mod panels;
pub(super) mod style;
mod words;

pub(super) use board::{Board, Label};
pub(super) use canvas::Canvas;
pub(super) use game_layout::GameLayout;
pub(super) use geometry::{centred, count, split_left, split_top};
pub(super) use page::{NARROWEST, Page, too_small};
pub(crate) use style::Theme;
pub(super) use words::{describe, sentence, shorten_beside, with_player};
