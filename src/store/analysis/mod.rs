//! The analysis board: a study's tree of moves, with its notes and marks, and the engine beside it.

mod action;
mod brush;
mod edit;
mod history;
mod outline;
mod reducer;
mod state;

pub use action::Action;
pub use brush::Brush;
pub use edit::Edit;
pub use outline::{Folds, Item, outline};
pub use state::{Analysing, Search};
