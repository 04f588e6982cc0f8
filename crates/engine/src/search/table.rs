//! The transposition table. An entry is one atomic word, so threads share it with no lock.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{
    board::{Cell, mix},
    score::Score,
};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Cell,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to lie on the stored score's side of `threshold`.
    pub fn settles(&self, threshold: Score) -> bool {
        self.bound
            != if self.score >= threshold {
                Bound::Upper
            } else {
                Bound::Lower
            }
    }
}

/// What a position is stored under, when a search leaves out one of its moves or none.
pub fn key(hash: u64, excluded: Cell) -> u64 {
    hash ^ mix(u64::from(!excluded.0) << 32)
}

/// From the low end: move 8 bits, score 16, depth 10, bound 2, age 3 and key 25. Zero is vacant.
#[derive(Clone, Copy)]
struct Slot(u64);

const KEY_SHIFT: u32 = 39;
const AGES: u64 = 8;

impl Slot {
    fn new(hash: u64, entry: Entry, age: u64) -> Self {
        Self(
            u64::from(entry.best.0)
                | u64::from(entry.score as u16) << 8
                | (entry.depth.clamp(0, 1023) as u64) << 24
                | (entry.bound as u64) << 34
                | age << 36
                | hash >> KEY_SHIFT << KEY_SHIFT,
        )
    }

    fn load(word: &AtomicU64) -> Self {
        Self(word.load(Relaxed))
    }

    fn holds(self, hash: u64) -> bool {
        (self.0 ^ hash) >> KEY_SHIFT == 0 && self.0 != 0
    }

    fn entry(self) -> Entry {
        Entry {
            best: Cell(self.0 as u8),
            score: Score::from((self.0 >> 8) as i16),
            depth: (self.0 >> 24) as i32 & 1023,
            bound: match self.0 >> 34 & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        }
    }

    /// Deep and recent entries are worth keeping.
    fn worth(self, age: u64) -> i32 {
        let searches_ago = age.wrapping_sub(self.0 >> 36) % AGES;
        if self.0 == 0 {
            i32::MIN
        } else {
            self.entry().depth - 64 * searches_ago as i32
        }
    }
}

const SLOTS_PER_BUCKET: usize = 4;
const BUCKET_BYTES: usize = SLOTS_PER_BUCKET * size_of::<Slot>();

/// Clones share their entries.
#[derive(Clone, Default)]
pub struct Table {
    /// Plain words, which the system hands over zeroed as they are first touched. Clearing a large
    /// table here would hold up the first move.
    words: Arc<Box<[AtomicU64]>>,
    /// Where the buckets begin, so that none straddles two cache lines.
    start: usize,
    buckets: usize,
    age: u64,
}

impl Table {
    /// Empties the table and gives it a size.
    pub fn reset(&mut self, bytes: usize) {
        self.buckets = Self::buckets_in(bytes);
        let words = (self.buckets + 1) * SLOTS_PER_BUCKET;
        // The old words go first, so that the two are never held at once.
        self.words = Arc::default();
        self.words = Arc::new(bytemuck::zeroed_slice_box(words));
        self.start = self.words.as_ptr().align_offset(BUCKET_BYTES) % SLOTS_PER_BUCKET;
        self.age = 0;
    }

    /// Keeps the entries for another search, as older ones, if the table has this size already.
    pub fn reuse(&mut self, bytes: usize) {
        if self.buckets == Self::buckets_in(bytes) {
            self.age = (self.age + 1) % AGES;
        } else {
            self.reset(bytes);
        }
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch_index::prefetch_index(self.bucket(hash), 0);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut slots = self.bucket(hash).iter().map(Slot::load);
        slots.find(|slot| slot.holds(hash)).map(Slot::entry)
    }

    /// What any search so far has found of the position with this hash.
    pub fn recall(&self, hash: u64) -> Option<Entry> {
        (self.buckets > 0).then(|| self.get(key(hash, Cell::NONE)))?
    }

    pub fn put(&self, hash: u64, mut entry: Entry) {
        let slots = || {
            self.bucket(hash)
                .iter()
                .map(|word| (word, Slot::load(word)))
        };
        if let Some((word, old)) = slots().find(|(_, slot)| slot.holds(hash)) {
            if entry.best == Cell::NONE {
                entry.best = old.entry().best;
            }
            if entry.bound == Bound::Exact || entry.depth + 48 > old.worth(self.age) {
                word.store(Slot::new(hash, entry, self.age).0, Relaxed);
            }
        } else if let Some((word, _)) = slots().min_by_key(|(_, slot)| slot.worth(self.age)) {
            word.store(Slot::new(hash, entry, self.age).0, Relaxed);
        }
    }

    fn buckets_in(bytes: usize) -> usize {
        (bytes / BUCKET_BYTES).clamp(1, u32::MAX as usize)
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let index = ((u64::from(hash as u32) * self.buckets as u64) >> 32) as usize;
        &self.words[self.start + index * SLOTS_PER_BUCKET..][..SLOTS_PER_BUCKET]
    }
}
