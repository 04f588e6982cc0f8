//! A whole game, judged from the last move back.

mod collapse;
mod ending;
mod findings;
mod moves;
mod reviewer;

pub use findings::{Ending, Review, Slip, Standing};
pub use reviewer::review;
