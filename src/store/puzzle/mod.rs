//! Puzzles and lessons.

mod exercise;
mod lessons;
mod picker;
mod reducer;

pub use exercise::{Exercise, Phase, Source};
pub use lessons::LESSONS;
pub use reducer::{Action, Puzzles};
