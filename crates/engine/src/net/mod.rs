//! A small network that corrects the fitted evaluation and move scores. `docs/net.md` describes it.

mod cache;
pub mod dimensions;
pub mod facts;
mod file;
mod layers;
pub mod line;
#[cfg(test)]
mod tests;
mod tracker;
mod vectors;

pub use cache::ScoreCache;
pub use file::{BadNet, Net, encode};
pub use tracker::Tracker;
