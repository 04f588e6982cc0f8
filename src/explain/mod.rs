//! Puts the coach's findings into sentences. Only the worker links this, and these words.

mod analysis;
mod hint;
mod puzzle;
mod review;
mod wins;

pub use analysis::lines;
pub use hint::hint;
pub use puzzle::grade;
pub use review::{report, ruling};
