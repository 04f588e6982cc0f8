//! The two workers, and the page's one way of asking either. Workers answer with data, not words.

pub mod archive;
pub mod client;
pub mod engine;
