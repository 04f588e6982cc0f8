//! A small network that scores positions and moves. `docs/net.md` describes it.

mod cache;
pub mod dimensions;
pub mod facts;
mod file;
mod layers;
pub mod line;
mod stones;
#[cfg(test)]
mod tests;
mod tracker;

pub use cache::Cache;
pub use file::{BadNet, Net, decode, encode};
pub use tracker::Tracker;
