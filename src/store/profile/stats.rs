//! Totals, folded from the ledger.

use std::collections::BTreeMap;

use gomoku_engine::Level;
use gomoku_rules::NamedOpening;

use super::ledger::Ledger;
use crate::store::game::GameResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
}

impl Tally {
    pub fn by_opening(ledger: &Ledger) -> BTreeMap<NamedOpening, Self> {
        let mut tallies = BTreeMap::<_, Self>::new();
        for (opening, result) in ledger
            .results()
            .iter()
            .filter_map(|it| Some((it.opening?, it.result)))
        {
            tallies.entry(opening).or_default().add(result);
        }
        tallies
    }

    fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Win | GameResult::Black => self.wins += 1,
            GameResult::Loss | GameResult::White => self.losses += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Open => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub computer: Tally,
    /// From Black's side: a loss is White's win.
    pub two_players: Tally,
    pub online: Tally,
    pub has_openings: bool,
    pub streak: usize,
    pub best_streak: usize,
    pub fastest_win: Option<usize>,
    /// Every result against the computer, oldest first.
    history: Vec<(Level, GameResult)>,
}

impl Stats {
    pub fn of(ledger: &Ledger) -> Self {
        let mut stats = Self::default();
        for entry in ledger.results() {
            stats.has_openings |= entry.opening.is_some();
            let Some(level) = entry.level else {
                let tally = if entry.online {
                    &mut stats.online
                } else {
                    &mut stats.two_players
                };
                tally.add(entry.result);
                continue;
            };
            stats.computer.add(entry.result);
            stats.history.push((level, entry.result));
            if entry.result == GameResult::Win {
                stats.streak += 1;
                stats.best_streak = stats.best_streak.max(stats.streak);
                stats.fastest_win = stats.fastest_win.into_iter().chain([entry.moves]).min();
            } else {
                stats.streak = 0;
            }
        }
        stats
    }

    pub fn at_level(&self, level: Level) -> Tally {
        tally(self.latest_at(level))
    }

    /// The last results against the computer, oldest first.
    pub fn form(&self) -> &[(Level, GameResult)] {
        const SHOWN: usize = 20;
        &self.history[self.history.len().saturating_sub(SHOWN)..]
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.history.contains(&(level, GameResult::Win))
    }

    /// The level above the highest that has been beaten.
    pub fn next_opponent(&self) -> Option<Level> {
        let highest = Level::ALL.into_iter().rfind(|&it| self.has_beaten(it))?;
        Level::new(highest.number() + 1)
    }

    fn latest_at(&self, level: Level) -> impl Iterator<Item = GameResult> {
        let latest = self.history.iter().rev();
        latest.filter_map(move |&(played, result)| (played == level).then_some(result))
    }
}

fn tally(results: impl Iterator<Item = GameResult>) -> Tally {
    let mut tally = Tally::default();
    results.for_each(|result| tally.add(result));
    tally
}
