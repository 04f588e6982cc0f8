//! What `INFO` has said, and the limits that follow from it.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use gomoku_engine::Limits;
use gomoku_rules::RuleSet;
use itertools::Itertools;

use crate::{
    memory::{BYTES_PER_THREAD, memory_for},
    protocol::read_rules,
    search::cores,
};

/// A move takes one of this many shares of the time left in a match as a rule,
const USUAL_SHARES: i64 = 20;
/// and one of this many at most.
const FEWEST_SHARES: i64 = 7;
/// In Piskvork's `rule`. To Yixin-Board, the same number is Renju.
const CONTINUOUS: i64 = 2;
/// The program itself, its stacks and its buffers.
const PROGRAM_BYTES: usize = 6 << 20;

/// The numbers by key. Times are in milliseconds. Except for the turn, 0 means no limit.
#[derive(Default)]
pub struct Settings {
    numbers: HashMap<String, i64>,
    /// The time left is the brain's own reckoning, and ends with the game.
    is_clock_own: bool,
}

impl Settings {
    /// Takes `key value`. `INFO` is never answered, so what is not understood is ignored.
    pub fn set(&mut self, info: &str) {
        if let Some((key, value)) = info.split_whitespace().next_tuple() {
            self.numbers
                .extend(value.parse().map(|value| (key.into(), value)));
            self.is_clock_own &= key != "time_left";
        }
    }

    pub fn start_game(&mut self) {
        if self.is_clock_own {
            self.numbers.remove("time_left");
        }
    }

    /// Keeps the match clock for managers that do not send it before every move.
    pub fn spend(&mut self, time: Duration) {
        if let Some(left) = self.match_time_left() {
            let left = left.saturating_sub(time.as_millis() as i64 + 1);
            self.numbers.insert("time_left".into(), left);
            self.is_clock_own = true;
        }
    }

    pub fn rules(&self) -> Result<RuleSet> {
        // Only Piskvork sends `game_type`.
        let ignored = self.get("game_type").map_or(0, |_| CONTINUOUS);
        read_rules(self.get("rule").unwrap_or(0) & !ignored)
    }

    pub fn threads(&self) -> Option<usize> {
        Some(self.limit::<usize>("thread_num")?.min(cores()))
    }

    /// There is none unless time that is saved can be used later.
    pub fn usual_time(&self) -> Option<Duration> {
        let share = self.match_share(USUAL_SHARES)?;
        let is_scarce = self.get("timeout_turn").is_none_or(|turn| share < turn);
        is_scarce.then(|| Duration::from_millis(share.max(0) as u64))
    }

    pub fn limits(&self) -> Limits {
        let share = self.match_share(FEWEST_SHARES);
        let allowed = self.get("timeout_turn").into_iter().chain(share).min();
        // The margin is for the pipe, and for a busy machine.
        let less_margin = |ms: i64| (ms - ms / 50).max(4) as u64 - 4;
        Limits {
            time: allowed.map(less_margin).map(Duration::from_millis),
            nodes: self.limit("max_node"),
            depth: self.limit("max_depth"),
        }
    }

    /// The bytes that the engine could use for the next move, and the most that it may hold. The
    /// system is slow to take back what threads once used.
    pub fn memory(&self, threads: usize, retired_threads: usize) -> (usize, usize) {
        let limit = self.limit("max_memory").unwrap_or(usize::MAX);
        let allowed = limit.saturating_sub(PROGRAM_BYTES + retired_threads * BYTES_PER_THREAD);
        // Yixin-Board gives the table's size instead, in kilobytes.
        let table = self
            .limit::<usize>("hash_size")
            .map(|it| it.saturating_mul(1024));
        let allowed = allowed.min(table.unwrap_or(usize::MAX));
        (
            memory_for(self.limits().time, threads).min(allowed),
            allowed,
        )
    }

    fn match_share(&self, shares: i64) -> Option<i64> {
        // Managers send the largest 32-bit number for a match with no limit.
        let is_limited = |&left: &i64| left < i64::from(i32::MAX) / 2;
        Some(self.match_time_left().filter(is_limited)? / shares)
    }

    fn match_time_left(&self) -> Option<i64> {
        let total = self.get("timeout_match");
        self.get("time_left").or(total).filter(|_| total != Some(0))
    }

    fn get(&self, key: &str) -> Option<i64> {
        self.numbers.get(key).copied()
    }

    fn limit<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        self.get(key).filter(|&value| value > 0)?.try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &[&str]) -> Settings {
        let mut settings = Settings::default();
        infos.iter().for_each(|info| settings.set(info));
        settings
    }

    fn millis(infos: &[&str]) -> Option<u128> {
        settings(infos).limits().time.map(|time| time.as_millis())
    }

    #[test]
    fn a_move_gets_less_than_the_turn_and_a_share_of_the_match() {
        assert_eq!(millis(&[]), None);
        assert_eq!(millis(&["time_left 2147483647"]), None);
        assert_eq!(millis(&["timeout_turn 0"]), Some(0));
        assert_eq!(
            millis(&["timeout_turn 100", "time_left 2147483647"]),
            Some(94)
        );
        assert_eq!(
            millis(&["timeout_turn 100", "timeout_match 0", "time_left 0"]),
            Some(94)
        );
        assert_eq!(
            millis(&["timeout_turn 5000", "timeout_match 700"]),
            Some(94)
        );
        assert_eq!(
            millis(&["timeout_turn 5000", "timeout_match 9000", "time_left -3"]),
            Some(0)
        );
    }

    #[test]
    fn the_match_clock_runs_down_unprompted_and_restarts_with_the_game() {
        let mut settings = settings(&["timeout_match 1400"]);
        let at_first = settings.limits();
        settings.spend(Duration::from_millis(699));
        assert_eq!(settings.limits().time, Some(Duration::from_millis(94)));
        settings.start_game();
        assert_eq!(settings.limits(), at_first);
    }

    #[test]
    fn the_time_left_may_come_before_the_game_starts() {
        let mut settings = settings(&["timeout_match 900000"]);
        settings.spend(Duration::from_secs(1));
        settings.set("time_left 700");
        settings.start_game();
        assert_eq!(settings.limits().time, Some(Duration::from_millis(94)));
    }

    #[test]
    fn time_is_saved_only_where_it_can_be_used_later() {
        let usual = |infos| settings(infos).usual_time().map(|time| time.as_millis());
        assert_eq!(usual(&["timeout_turn 100"]), None);
        assert_eq!(usual(&["timeout_turn 100", "time_left 60000"]), None);
        assert_eq!(usual(&["timeout_turn 5000", "time_left 60000"]), Some(3000));
    }

    #[test]
    fn rule_2_is_renju_except_to_piskvork() {
        let rules = |infos| settings(infos).rules().unwrap();
        assert_eq!(rules(&["rule 2"]), RuleSet::Renju);
        assert_eq!(rules(&["rule 2", "game_type 0"]), RuleSet::Freestyle);
        assert_eq!(rules(&["game_type 1", "rule 3"]), RuleSet::Standard);
        assert_eq!(rules(&["game_type 1", "rule 6"]), RuleSet::Renju);
    }

    #[test]
    fn memory_stays_under_the_managers_limit() {
        let (wanted, allowed) =
            settings(&["timeout_turn 30000", "max_memory 20000000"]).memory(8, 2);
        assert!(wanted <= allowed && allowed <= 17_000_000 - PROGRAM_BYTES);
    }
}
