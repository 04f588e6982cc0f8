//! The one judge behind every job: the engine for opinions and the prover for facts, on a budget.

mod attack;
mod budget;
mod defence;
mod proof;
mod ranking;
mod resistance;
mod safety;

pub use budget::{Judge, sees_win};
pub use proof::{DEPTH, Defence, Proof, Safety};
pub use ranking::percent;
pub use safety::Test;
