//! The sizes of the net's layers, and the units of its numbers.

/// Numbers that describe a line, or a cell, to one side.
pub const UNITS: usize = 32;
/// A unit's 1. It is kept in a byte.
pub const UNIT: i16 = 64;
/// Numbers that describe a region to one side: each is two neighbouring units, summed.
pub const CHANNELS: usize = UNITS / 2;
/// The board is summed in five by five regions, of three by three cells.
pub const REGIONS: usize = 25;
/// Two by two regions make a window.
pub const WINDOWS: usize = 16;
/// Numbers that describe a window.
pub const LOCAL: usize = 8;
/// The most that one of those can be.
pub const LOCAL_CAP: i16 = 8;
/// What the head is told besides: the threats held, the move number and the rules.
pub const FACTS: usize = 16;
/// A fact's 1.
pub const FACT_UNIT: u8 = 64;
/// The head's inputs: both sides' channels, the windows and the facts.
pub const INPUTS: usize = 2 * CHANNELS + LOCAL + FACTS;
/// The width of the head's first hidden layer.
pub const HIDDEN: usize = 64;
/// The width of its second.
pub const DEEPER: usize = 16;
/// Each side of Renju and either side of the other rules, free and pressed, has its own head.
pub const CASES: usize = 6;
/// A head weight's 1.
pub const WEIGHT_UNIT: i16 = 1024;

/// A line's or a cell's units as Black sees them and as White does: one line of the cache.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Units(pub [[i8; UNITS]; 2]);

/// A region's channels as Black sees them and as White does.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Channels(pub [[i16; CHANNELS]; 2]);

/// The regions of a window.
pub const fn regions_of(window: usize) -> [usize; 4] {
    let first = window / 4 * 5 + window % 4;
    [first, first + 1, first + 5, first + 6]
}
