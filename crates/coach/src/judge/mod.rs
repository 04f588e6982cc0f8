//! The one judge behind every job: the engine for opinions and the prover for facts, on a budget.

mod attack;
mod budget;
mod check;
mod defence;
mod proof;
mod ranking;
mod resistance;
mod safety;

pub use budget::{Judge, sees_loss, sees_win};
pub use check::{COMFORTABLE, Check, LOST, NODES_TO_CHECK};
pub use proof::{DEPTH, Defence, Proof, SHORT_LOSS, Safety};
pub use ranking::percent;
pub use safety::Test;
