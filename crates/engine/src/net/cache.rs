//! Positions already evaluated, which deepening and transpositions meet again.

use crate::score::Estimate;

const MOST_ENTRIES: u64 = 1 << 16;

/// Each entry is thirty-two more bits of a position's hash, its score and its unrest.
pub struct Cache(Box<[(u32, i16, i16)]>);

impl Cache {
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![(0, 0, 0); nodes.min(MOST_ENTRIES).next_power_of_two() as usize].into())
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch_index::prefetch_index(&self.0, self.index(hash));
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn get_or(&mut self, hash: u64, evaluate: impl FnOnce() -> Estimate) -> Estimate {
        // Never 0, which marks an entry as unused.
        let check = (hash >> 32) as u32 | 1;
        let entry = &mut self.0[self.index(hash)];
        if entry.0 != check {
            let Estimate { score, unrest } = evaluate();
            *entry = (check, score as i16, unrest as i16);
        }
        Estimate {
            score: entry.1.into(),
            unrest: entry.2.into(),
        }
    }
}
