//! The evaluation and move scores that levels 1 to 7 play by and the prover orders its moves by.
//! Players' records rest on those levels, so nothing here may change what they play.

mod pattern;
mod policy;
mod tracker;
pub mod weights;

pub use policy::Policy;
pub use tracker::{Tracker, WEIGHT_PER_SCORE};
