//! Thin wrappers of the browser, which know nothing of the game.

pub mod audio;
pub mod focus;
pub mod page;
pub mod storage;
pub mod worker;
