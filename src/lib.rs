//! The Gomoku site: a page ([`App`]) and the worker that it hands slow jobs to ([`EngineWorker`]).
//!
//! Dependencies run one way: `components → effects → store, platform, worker`. The store and what
//! it uses (`speech`, `text`) are plain Rust, as are `input` and `picture`, and are tested natively.

mod components;
mod effects;
mod input;
mod picture;
mod platform;
mod speech;
mod store;
mod text;
mod worker;

#[cfg(test)]
#[path = "../tests/stories/mod.rs"]
mod stories;

pub use components::App;
pub use worker::EngineWorker;
