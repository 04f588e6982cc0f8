//! Beside a puzzle's board: the task, and the player's progress.

mod progress;
mod task;

pub use progress::ProgressPanel;
pub use task::TaskPanel;
