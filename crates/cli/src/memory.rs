//! The size of the engine's table.

use std::time::Duration;

/// For each thread but the first.
pub const BYTES_PER_THREAD: usize = 3 << 19;

/// The memory that a search of this length can use. More would only take time to clear.
pub fn memory_for(time: Option<Duration>, threads: usize) -> usize {
    const BYTES_PER_MILLISECOND: u128 = 24 << 10;
    let table = time.map_or(60 << 20, |time| time.as_millis() * BYTES_PER_MILLISECOND);
    let for_all = (table * threads as u128).min(252 << 20) as usize;
    (4 << 20) + for_all + (threads - 1) * BYTES_PER_THREAD
}
