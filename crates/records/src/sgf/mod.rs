//! The Smart Game Format, FF\[4\], as five-in-a-row programs and Go editors write it.

mod legacy;
mod read;
mod syntax;
mod write;

pub(crate) use legacy::transcode;
pub(crate) use read::read_game;
pub(crate) use syntax::{game_starts, opens};
pub use write::write_sgf;
