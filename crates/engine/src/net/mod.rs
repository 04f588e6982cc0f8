//! A small network that corrects the fitted evaluation and move scores. `docs/net.md` describes it.

mod facts;
mod file;
pub mod inputs;
mod layers;
mod line;
mod memo;
#[cfg(test)]
mod tests;
mod tracker;
mod vectors;

use std::sync::{Arc, OnceLock};

pub use file::{BadNet, encode};
use layers::Head;
use line::LINES;
pub use memo::Memo;
pub use tracker::Tracker;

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
struct Views([[i16; CHANNELS]; 2]);

struct Parameters {
    /// By line. A power of two long, so that a mask stands in for a bounds check.
    lines: Box<[Views; LINES.next_power_of_two()]>,
    head: Head,
}

/// A network's weights. Clones share them.
///
/// ```
/// use gomoku_engine::{BadNet, Engine, Net};
///
/// assert!(Net::standard().is_some());
/// assert_eq!(Net::from_bytes(b"<html>").err(), Some(BadNet::Foreign));
/// let classical = Engine::new(64 << 20).with_net(None);
/// ```
#[derive(Clone)]
pub struct Net(Arc<Parameters>);

static STANDARD: OnceLock<Net> = OnceLock::new();

impl Net {
    /// The net that level 8 uses unless it is [given another](crate::Engine::with_net). A native
    /// build has it built in. A wasm build has none until one is [installed](Self::install), so
    /// that the other levels need not wait for the download.
    pub fn standard() -> Option<Self> {
        #[cfg(not(target_family = "wasm"))]
        if STANDARD.get().is_none() {
            Self::from_bytes(include_bytes!("../../net.bin"))
                .ok()?
                .install();
        }
        STANDARD.get().cloned()
    }

    /// Makes this the standard net, unless there is one already.
    pub fn install(self) {
        STANDARD.get_or_init(|| self);
    }
}

/// The regions of each window.
pub fn windows() -> impl Iterator<Item = [usize; 4]> {
    (0..16).map(|window| [0, 1, 5, 6].map(|offset| window / 4 * 5 + window % 4 + offset))
}
