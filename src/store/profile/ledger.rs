//! Results by game id. Ledgers merge in any order, so reloads, tabs and backups never count twice.

use gomoku_engine::Level;
use gomoku_rules::NamedOpening;
use serde::{Deserialize, Serialize};

use crate::store::game::{GameCopy, GameId, GameResult, Kind, named_opening};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    id: GameId,
    /// The order of results: a time, or later if the clock was set back.
    at: u64,
    /// The computer's level, or none for two players.
    pub level: Option<Level>,
    #[serde(default)]
    pub online: bool,
    /// That of a Renju game against an opponent.
    pub opening: Option<NamedOpening>,
    /// `Open` stands for a result that was taken back, so that no older copy revives it.
    #[serde(rename = "verdict")]
    pub result: GameResult,
    /// The player's own moves against the computer.
    pub moves: usize,
    /// That of the game. Format 1 has none.
    #[serde(default)]
    revision: u64,
    /// Rises when the stats are reset, and again when a backup brings the result back.
    #[serde(default)]
    resets: u32,
}

impl Entry {
    /// What a copy of a counted or online game adds to the stats.
    pub fn of(copy: &GameCopy) -> Option<Self> {
        let session = copy
            .session
            .as_ref()
            .filter(|it| matches!(it.kind, Kind::Counted | Kind::Online))?;
        let stones = |color| session.game().position().board().stones(color).count();
        Some(Self {
            id: copy.id,
            at: session.played_at,
            level: session.setup.opponent(),
            online: session.kind == Kind::Online,
            opening: named_opening(&session.game()).filter(|_| session.setup.is_duel()),
            result: session.result(),
            moves: session.player_color().map_or(0, stones),
            revision: copy.revision,
            resets: 0,
        })
    }

    fn is_reset(self) -> bool {
        self.resets % 2 == 1
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// The latest reset made in format 1, which dropped all that was written up to a time.
    reset_at: u64,
    /// In order of id.
    entries: Vec<Entry>,
}

impl Ledger {
    pub fn has(&self, id: GameId) -> bool {
        self.find(id).is_ok()
    }

    /// Follows a game, unless a later revision of it is known.
    pub fn record(&mut self, mut entry: Entry) {
        match self.find(entry.id).map(|index| &mut self.entries[index]) {
            Ok(kept) if kept.revision > entry.revision => {}
            Ok(kept) if (kept.result, kept.moves) == (entry.result, entry.moves) => {
                kept.revision = entry.revision;
            }
            Err(_) if entry.result == GameResult::Open => {}
            _ => {
                let times = self.entries.iter().map(|entry| entry.at.saturating_add(1));
                entry.at = times.fold(entry.at, u64::max);
                self.put(entry);
            }
        }
    }

    pub fn reset(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.resets |= 1);
    }

    pub fn merge(&mut self, other: &Self) {
        if other.reset_at > self.reset_at {
            self.reset_at = other.reset_at;
            let earlier = self.entries.iter_mut().filter(|it| it.at <= other.reset_at);
            earlier.for_each(|entry| entry.resets |= 1);
        }
        other.entries.iter().for_each(|&entry| self.keep(entry));
    }

    /// Takes in a backup's results. One that counts there or here counts from now on.
    pub fn restore(&mut self, backup: &Self) {
        for &entry in &backup.entries {
            let here = self.find(entry.id).ok().map(|index| self.entries[index]);
            self.keep(entry);
            let counts = !entry.is_reset() || here.is_some_and(|here| !here.is_reset());
            if let Ok(index) = self.find(entry.id) {
                let kept = &mut self.entries[index];
                kept.resets = kept
                    .resets
                    .saturating_add((counts && kept.is_reset()).into());
            }
        }
    }

    /// The results that count, oldest first.
    pub fn results(&self) -> Vec<Entry> {
        let mut results = self.entries.clone();
        results.retain(|entry| entry.result != GameResult::Open && !entry.is_reset());
        results.sort_unstable_by_key(|entry| (entry.at, entry.id));
        results
    }

    fn keep(&mut self, entry: Entry) {
        let rank = |it: Entry| (it.revision, it.resets, it.at, it.result as u8, it.moves);
        let kept = self.find(entry.id).map(|index| self.entries[index]);
        if !kept.is_ok_and(|kept| rank(kept) >= rank(entry)) {
            self.put(entry);
        }
    }

    fn put(&mut self, entry: Entry) {
        match self.find(entry.id) {
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
    }

    fn find(&self, id: GameId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |kept| kept.id)
    }
}
