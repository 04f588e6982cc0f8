//! Iterative-deepening principal variation search.

mod correction;
mod expand;
mod moves;
mod node;
mod pruning;
mod root;
mod searcher;
mod table;

pub use expand::LEAF_FUEL;
pub use moves::RootMove;
pub use searcher::{Alarms, Budget, NODES_PER_PAUSE, Searcher};
pub use table::Table;
