//! The reducer's only source of time and chance.

/// When an action happened, and some chance to go with it.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Milliseconds since 1970.
    pub now: u64,
    pub random: u16,
}

impl Stamp {
    /// With the time above them, these fit a JavaScript number.
    const CHANCE_BITS: u32 = 11;

    pub fn id(self) -> u64 {
        (self.now << Self::CHANCE_BITS) | (u64::from(self.random) % (1 << Self::CHANCE_BITS))
    }
}
