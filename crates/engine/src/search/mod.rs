//! Iterative-deepening principal variation search.

mod correction;
mod expand;
mod findings;
mod history;
mod margins;
mod moves;
mod node;
mod pace;
mod pruning;
mod root;
mod searcher;
mod settle;
mod shared;
mod table;

pub use correction::Corrections;
pub use margins::Margins;
pub use moves::RootMove;
pub use searcher::{Budget, NODES_PER_PAUSE, Orders, Searcher};
pub use settle::LEAF_FUEL;
pub use shared::Shared;
pub use table::Table;
