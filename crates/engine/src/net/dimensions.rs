//! The sizes of the net's layers, and the units of its numbers.

/// Numbers that describe a line, or a cell, to one side.
pub const CHANNELS: usize = 16;
/// A channel's 1, and where a cell's is clipped.
pub const CHANNEL_UNIT: i16 = 64;
/// The most that a cell's channel can be.
pub const CHANNEL_CAP: i16 = 127;
/// The board is summed in five by five regions, of three by three cells.
pub const REGIONS: usize = 25;
/// Numbers that describe a window of two by two regions.
pub const LOCAL: usize = 8;
/// What the head is told besides: the threats held, the fitted evaluation and the move number.
pub const FACTS: usize = 12;
/// The head's inputs: both sides' channels, the windows and the facts.
pub const INPUTS: usize = 2 * CHANNELS + LOCAL + FACTS;
/// The width of the head's hidden layer.
pub const HIDDEN: usize = 32;
/// Each profile of the fitted weights, free and pressed, has its own biases and output.
pub const CASES: usize = 6;
/// A head weight's 1.
pub const WEIGHT_UNIT: i16 = 1024;

/// Channels as Black sees them and as White does: one line of the processor's cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Views(pub [[i16; CHANNELS]; 2]);

/// The regions of each window.
pub fn windows() -> impl Iterator<Item = [usize; 4]> {
    (0..16).map(|window| [0, 1, 5, 6].map(|offset| window / 4 * 5 + window % 4 + offset))
}
