//! One module for each subcommand, with its `Args` and its `run`.

pub mod bench;
pub mod best_move;
pub mod brain;
pub mod convert;
pub mod judge;
pub mod matches;
pub mod puzzles;
pub mod review;
pub mod solve;
