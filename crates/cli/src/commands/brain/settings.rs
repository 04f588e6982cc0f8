//! What `INFO` has said, and the limits that follow from it.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use gomoku_engine::Limits;
use gomoku_rules::RuleSet;
use itertools::Itertools;

use crate::{memory::memory_for, protocol::read_rules};

/// One move may have this fraction of the time left in a match.
const SHARES_OF_MATCH: i64 = 14;
/// The program itself, its stacks and its buffers.
const PROGRAM_BYTES: usize = 6 << 20;

/// The numbers by key. Times are in milliseconds. Except for the turn, 0 means no limit.
#[derive(Default)]
pub struct Settings(HashMap<String, i64>);

impl Settings {
    /// Takes `key value`. `INFO` is never answered, so what is not understood is ignored.
    pub fn set(&mut self, info: &str) {
        if let Some((key, value)) = info.split_whitespace().next_tuple() {
            self.0
                .extend(value.parse().map(|value| (key.into(), value)));
        }
    }

    pub fn start_game(&mut self) {
        self.0.remove("time_left");
    }

    /// Keeps the match clock for managers that do not send it before every move.
    pub fn spend(&mut self, time: Duration) {
        if let Some(left) = self.match_time_left() {
            let left = left.saturating_sub(time.as_millis() as i64 + 1);
            self.0.insert("time_left".into(), left);
        }
    }

    pub fn rules(&self) -> Result<RuleSet> {
        read_rules(self.get("rule").unwrap_or(0))
    }

    pub fn limits(&self) -> Limits {
        // Managers send the largest 32-bit number for a match with no limit.
        let is_limited = |&left: &i64| left < i64::from(i32::MAX) / 2;
        let left = self.match_time_left().filter(is_limited);
        let share = left.map(|left| left / SHARES_OF_MATCH);
        let allowed = self.get("timeout_turn").into_iter().chain(share).min();
        // The margin is for the pipe, and for a busy machine.
        let less_margin = |ms: i64| (ms - ms / 25).max(6) as u64 - 6;
        Limits {
            time: allowed.map(less_margin).map(Duration::from_millis),
            nodes: self.limit("max_node"),
            depth: self.limit("max_depth"),
        }
    }

    /// The bytes that the engine could use for the next move, and the most that it may hold.
    pub fn memory(&self) -> (usize, usize) {
        let limit = self.limit("max_memory").unwrap_or(usize::MAX);
        let allowed = limit.saturating_sub(PROGRAM_BYTES);
        (memory_for(self.limits().time).min(allowed), allowed)
    }

    fn match_time_left(&self) -> Option<i64> {
        let total = self.get("timeout_match");
        self.get("time_left").or(total).filter(|_| total != Some(0))
    }

    fn get(&self, key: &str) -> Option<i64> {
        self.0.get(key).copied()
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
            Some(90)
        );
        assert_eq!(
            millis(&["timeout_turn 100", "timeout_match 0", "time_left 0"]),
            Some(90)
        );
        assert_eq!(
            millis(&["timeout_turn 5000", "timeout_match 1400"]),
            Some(90)
        );
        assert_eq!(
            millis(&["timeout_turn 5000", "timeout_match 9000", "time_left -3"]),
            Some(0)
        );
    }

    #[test]
    fn the_match_clock_runs_down_unprompted_and_restarts_with_the_game() {
        let mut settings = settings(&["timeout_match 2800"]);
        let at_first = settings.limits();
        settings.spend(Duration::from_millis(1399));
        assert_eq!(settings.limits().time, Some(Duration::from_millis(90)));
        settings.start_game();
        assert_eq!(settings.limits(), at_first);
    }

    #[test]
    fn memory_stays_under_the_managers_limit() {
        let (wanted, allowed) = settings(&["timeout_turn 30000", "max_memory 20000000"]).memory();
        assert!(wanted <= allowed && allowed <= 20_000_000 - PROGRAM_BYTES);
    }
}
