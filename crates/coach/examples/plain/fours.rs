//! Wins by fours, in any order.

use std::collections::HashSet;

use gomoku_rules::{Color, Point};

use super::board::{Board, Key};

impl Board {
    /// The points of a win within `plies` for `attacker`, who is to move, last first. Its fours are
    /// made only on points that `may_try` lets through.
    pub fn win_by_fours(
        &mut self,
        attacker: Color,
        plies: u8,
        may_try: impl Fn(&Point) -> bool + Copy,
    ) -> Option<Vec<Point>> {
        self.try_fours(attacker, plies, may_try, &mut HashSet::new())
    }

    fn try_fours(
        &mut self,
        attacker: Color,
        plies: u8,
        may_try: impl Fn(&Point) -> bool + Copy,
        failed: &mut HashSet<Key>,
    ) -> Option<Vec<Point>> {
        let fives = self.gaps(attacker, 4);
        if !fives.is_empty() || plies < 3 || failed.contains(&self.key) {
            return (!fives.is_empty() && plies >= 1).then_some(fives);
        }
        for four in self.gaps(attacker, 3).into_iter().filter(may_try) {
            let rest = self.with(four, attacker, |board| match board.gaps(attacker, 4)[..] {
                _ if !board.gaps(!attacker, 4).is_empty() => None,
                [] => None,
                [block] if board.allows(block, !attacker) => {
                    let go_on =
                        |board: &mut Self| board.try_fours(attacker, plies - 2, may_try, failed);
                    Some([board.with(block, !attacker, go_on)?, vec![block]].concat())
                }
                // The block is forbidden, or there are two points to block.
                ref fives => Some(fives.to_vec()),
            });
            if let Some(rest) = rest.filter(|_| self.allows(four, attacker)) {
                return Some([rest, vec![four]].concat());
            }
        }
        failed.insert(self.key);
        None
    }
}
