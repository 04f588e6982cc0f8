//! The Smart Game Format, FF\[4\], as five-in-a-row programs and Go editors write it.

mod branches;
mod read;
mod syntax;
mod write;

pub(crate) use branches::read_study;
pub(crate) use read::read_game;
pub(crate) use syntax::{game_starts, mend_brackets, opens};
pub use write::{write_sgf, write_sgf_study};
