//! Puzzles and lessons.

mod exercise;
mod lessons;
mod picker;
mod reducer;
mod theme;

pub use exercise::{Exercise, Phase, Source};
pub use lessons::LESSONS;
pub use picker::daily;
pub use reducer::{Action, Puzzles, take_set};
pub use theme::Theme;
