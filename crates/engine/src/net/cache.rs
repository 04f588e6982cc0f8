//! The scores of positions already evaluated, which deepening and transpositions meet again.

use crate::score::Score;

const MOST_ENTRIES: u64 = 1 << 16;

/// Each entry is sixteen more bits of a position's hash, and its score.
pub struct ScoreCache(Box<[(u16, i16)]>);

impl ScoreCache {
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![(0, 0); nodes.min(MOST_ENTRIES).next_power_of_two() as usize].into())
    }

    pub fn get(&self, hash: u64) -> Option<Score> {
        let (kept, score) = self.0[self.index(hash)];
        (kept == check(hash)).then_some(score.into())
    }

    pub fn put(&mut self, hash: u64, score: Score) {
        self.0[self.index(hash)] = (check(hash), score as i16);
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}

/// Never 0, which marks an entry as unused.
fn check(hash: u64) -> u16 {
    ((hash >> 48) as u16).max(1)
}
