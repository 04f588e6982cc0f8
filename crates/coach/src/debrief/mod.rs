//! The few moments of a game that one player can learn from.

mod findings;
mod plain;
mod praise;
mod teacher;
mod turning;

pub use findings::{Case, Debrief, Praise, Topic};
pub use teacher::debrief;
