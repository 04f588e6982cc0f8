//! Results by game id. Ledgers merge in any order, so reloads, tabs and backups never count twice.

use std::fmt;

use gomoku_engine::Level;
use serde::{Deserialize, Serialize};

use super::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No result. In the ledger it stands for one taken back, so that no older copy revives it.
    Open,
    Win,
    Loss,
    Draw,
    Black,
    White,
}

impl Verdict {
    pub const ALL: [Self; 6] = [
        Self::Win,
        Self::Loss,
        Self::Draw,
        Self::Black,
        Self::White,
        Self::Open,
    ];
}

impl fmt::Display for Verdict {
    /// The name that the catalogue and the style sheets know it by.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    id: u64,
    /// When it was written. Of two entries for one game, the later one wins.
    at: u64,
    /// The computer's level, or none for two players.
    pub level: Option<Level>,
    pub verdict: Verdict,
    /// The player's own moves against the computer.
    pub moves: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Whatever was written up to this time is gone for good.
    reset_at: u64,
    /// In order of id.
    entries: Vec<Entry>,
}

impl Ledger {
    pub fn record(&mut self, session: &Session, now: u64) {
        self.keep(Entry {
            id: session.id,
            at: self.next_time(now),
            level: session.setup.opponent(),
            verdict: session.verdict(),
            moves: session.own_moves(),
        });
    }

    pub fn reset(&mut self, now: u64) {
        self.reset_at = self.next_time(now);
        self.entries.clear();
    }

    pub fn merge(&mut self, other: &Self) {
        self.reset_at = self.reset_at.max(other.reset_at);
        other.entries.iter().for_each(|&entry| self.keep(entry));
        self.entries.retain(|entry| entry.at > self.reset_at);
    }

    /// Takes in a backup's results. A reset on this device stands, and one on the other does not.
    pub fn restore(&mut self, backup: &Self) {
        self.merge(&Self {
            reset_at: 0,
            entries: backup.entries.clone(),
        });
    }

    pub fn is_ordered(&self) -> bool {
        self.entries.is_sorted_by(|a, b| a.id < b.id)
    }

    /// The results that count, oldest first.
    pub fn results(&self) -> Vec<Entry> {
        // Ids are nearly in this order already, and a general sort would add to the download.
        let mut results: Vec<Entry> = Vec::new();
        for &entry in self
            .entries
            .iter()
            .filter(|entry| entry.verdict != Verdict::Open)
        {
            results.insert(
                results.partition_point(|earlier| earlier.at <= entry.at),
                entry,
            );
        }
        results
    }

    fn keep(&mut self, entry: Entry) {
        let rank = |entry: Entry| (entry.at, entry.verdict as u8, entry.moves);
        match self.entries.binary_search_by_key(&entry.id, |kept| kept.id) {
            Ok(index) if rank(self.entries[index]) < rank(entry) => self.entries[index] = entry,
            Ok(_) => {}
            Err(index) => self.entries.insert(index, entry),
        }
    }

    /// A time after all that is written, even if the clock was set back.
    fn next_time(&self, now: u64) -> u64 {
        let times = self.entries.iter().map(|entry| entry.at);
        now.max(times.fold(self.reset_at, u64::max).saturating_add(1))
    }
}
