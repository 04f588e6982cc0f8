//! Looking at a game without changing it: stepping through it, and reviewing it.

mod reducer;
mod report;
mod review;
mod state;

pub use reducer::Action;
pub use report::{Insight, Report};
pub use review::{Attempt, Reviewing, shown_part};
pub use state::{Study, Tool};
