//! One module for each subcommand, with its `run` and any `Args` of its own.

pub mod analyse;
pub mod bench;
pub mod best_move;
pub mod brain;
pub mod convert;
pub mod judge;
pub mod matches;
pub mod puzzles;
pub mod review;
pub mod solve;
