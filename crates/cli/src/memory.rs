//! The size of the engine's table.

use std::time::Duration;

/// The memory that a search of this length can use. More would only take time to clear.
pub fn memory_for(time: Option<Duration>, threads: u16) -> usize {
    const BYTES_PER_MILLISECOND: u128 = 24 << 10;
    let table = time.map_or(60 << 20, |time| time.as_millis() * BYTES_PER_MILLISECOND);
    let for_all = (table * u128::from(threads)).min(252 << 20) as usize;
    (4 << 20) + for_all + (usize::from(threads) - 1) * (3 << 19)
}
