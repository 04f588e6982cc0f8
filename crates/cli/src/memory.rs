//! The size of the engine's table.

use std::time::Duration;

/// The memory that a search of this length can use. More would only take time to clear.
pub fn memory_for(time: Option<Duration>) -> usize {
    const BYTES_PER_MILLISECOND: u128 = 24 << 10;
    let bytes = |time: Duration| (4 << 20) + time.as_millis() * BYTES_PER_MILLISECOND;
    time.map_or(64 << 20, |time| bytes(time).min(256 << 20) as usize)
}
