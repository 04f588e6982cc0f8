//! The reducer's only source of time and chance.

use super::profile::day_of;

/// When an action happened, and some chance to go with it.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Milliseconds since 1970.
    pub now: u64,
    /// How many minutes the player's clock is ahead of UTC.
    pub zone: i32,
    pub random: u16,
}

impl Stamp {
    /// With the time above them, these fit a JavaScript number.
    const CHANCE_BITS: u32 = 11;

    pub fn day(self) -> u64 {
        day_of(self.now, self.zone)
    }

    pub fn id(self) -> u64 {
        (self.now << Self::CHANCE_BITS) | (u64::from(self.random) % (1 << Self::CHANCE_BITS))
    }
}
