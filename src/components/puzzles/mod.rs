//! The puzzles' home, and the task beside a puzzle's board.

mod home;
mod rating;
mod task;

pub use home::PuzzlesHome;
pub use task::TaskPanel;
