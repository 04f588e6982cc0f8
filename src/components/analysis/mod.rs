//! Beside the analysis board: the engine, the tree of moves, and a study's tools.

mod brushes;
mod chance;
mod lines;
mod panel;
mod reached;
mod tools;
mod variations;

pub use panel::analysis_panel;
pub use tools::study_tools;
