//! The Gomoku site: a page ([`start`]), a worker that thinks ([`serve_engine`]) and a worker that
//! keeps games and reads files ([`serve_archive`]).
//!
//! Dependencies run one way: `components → effects → workers → storage → store`, with `text` and
//! `input` above the store and `platform` beside it.

mod components;
mod effects;
mod input;
mod picture;
mod platform;
mod storage;
mod store;
mod text;
mod workers;

#[cfg(test)]
#[path = "../tests/stories/mod.rs"]
mod stories;

pub use components::{LateCode, start};
pub use workers::{archive::serve_archive, engine::serve_engine};
