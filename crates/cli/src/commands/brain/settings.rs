//! What `INFO` has said, and the limits that follow from it.

use std::time::Duration;

use anyhow::Result;
use gomoku_engine::Limits;
use gomoku_rules::RuleSet;

use crate::{protocol::read_rules, thinking::memory_for};

/// One move may have this fraction of the time left in a match.
const SHARES_OF_MATCH: i64 = 14;
/// The program itself, its stacks and its buffers.
const PROGRAM_BYTES: usize = 6 << 20;

/// Times are in milliseconds. Except for the turn, 0 means no limit.
#[derive(Default)]
pub struct Settings {
    rule: i64,
    timeout_turn: Option<i64>,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    max_memory: i64,
    max_node: i64,
    max_depth: i64,
}

impl Settings {
    /// Takes `key value`. `INFO` is never answered, so what is not understood is ignored.
    pub fn set(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse)) else {
            return;
        };
        match key {
            "rule" => self.rule = value,
            "timeout_turn" => self.timeout_turn = Some(value),
            "timeout_match" => self.timeout_match = Some(value),
            "time_left" => self.time_left = Some(value),
            "max_memory" => self.max_memory = value,
            "max_node" => self.max_node = value,
            "max_depth" => self.max_depth = value,
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        self.time_left = None;
    }

    /// Keeps the match clock for managers that do not send it before every move.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self
            .match_time_left()
            .map(|left| left.saturating_sub(time.as_millis() as i64 + 1));
    }

    pub fn rules(&self) -> Result<RuleSet> {
        read_rules(self.rule)
    }

    pub fn limits(&self) -> Limits {
        // Managers send the largest 32-bit number for a match with no limit.
        let left = self
            .match_time_left()
            .filter(|&left| left < i64::from(i32::MAX) / 2);
        let allowed = self
            .timeout_turn
            .into_iter()
            .chain(left.map(|left| left / SHARES_OF_MATCH))
            .min();
        Limits {
            // The margin is for the pipe, and for a busy machine.
            time: allowed
                .map(|ms| ms.max(0) as u64)
                .map(|ms| Duration::from_millis(ms.saturating_sub(6 + ms / 25))),
            nodes: self.max_node.try_into().ok().filter(|&nodes| nodes > 0),
            depth: self.max_depth.try_into().ok().filter(|&depth| depth > 0),
        }
    }

    /// The bytes that the engine could use for the next move, and the most that it may hold.
    pub fn memory(&self) -> (usize, usize) {
        let limit = usize::try_from(self.max_memory)
            .ok()
            .filter(|&bytes| bytes > 0);
        let allowed = limit.map_or(usize::MAX, |bytes| bytes.saturating_sub(PROGRAM_BYTES));
        (memory_for(self.limits().time).min(allowed), allowed)
    }

    fn match_time_left(&self) -> Option<i64> {
        self.time_left
            .or(self.timeout_match)
            .filter(|_| self.timeout_match != Some(0))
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
