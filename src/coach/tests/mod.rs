//! What the coach says of whole games and of puzzles.

mod agreement;
mod course;
mod lessons;
mod puzzles;
mod review;
