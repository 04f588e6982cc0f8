//! RenLib's libraries: a header, and then the nodes depth first. Each is a point and flags, and
//! then any further flags, comment and board text.

mod read;
mod write;

use gomoku_rules::Point;
pub(crate) use read::{body, read_study};
pub use write::write_lib;

use crate::moves::flip_row;

/// Version 3.4, the first with a node for the empty board.
const HEADER: &[u8; 20] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node is only a label or a mark on its parent's position.
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const EXTENDED: u8 = 0x01;
/// In the second of those.
const BOARD_TEXT: u8 = 0x01;
/// Parts a comment's title from its body.
const END_OF_TITLE: &str = "\u{8}";

/// Sixteen times the row from the top, plus the column from 1. 0 is no point.
fn code(point: Point) -> u8 {
    (16 * flip_row(point.row()) + point.column() + 1) as u8
}

fn point(code: u8) -> Option<Point> {
    Point::new(i32::from(code % 16) - 1, flip_row(i32::from(code / 16)))
}
