//! The Gomoku site: a page ([`start`]), a worker that thinks ([`serve_engine`]) and a worker that
//! keeps games and reads files ([`serve_library`]).
//!
//! Dependencies run one way: `components → effects → store, platform, worker, library`. The store
//! and what it uses (`speech`, `text`) are plain Rust, as are `explain`, `input` and `picture`.

mod components;
mod effects;
mod explain;
mod input;
mod library;
mod picture;
mod platform;
mod speech;
mod store;
mod text;
mod worker;

#[cfg(test)]
#[path = "../tests/stories/mod.rs"]
mod stories;

pub use components::start;
pub use library::serve_library;
pub use worker::serve_engine;
