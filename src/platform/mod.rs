//! Thin wrappers of the browser, which know nothing of the game.

pub mod audio;
pub mod code;
pub mod dates;
pub mod files;
pub mod focus;
pub mod network;
pub mod page;
pub mod sharing;
pub mod socket;
pub mod storage;
pub mod worker;
