use serde::{Deserialize, Serialize};

use crate::{Color, Opening, OpeningRule, Seat, Turn};

/// A clock for each player, which gains a little with every turn.
///
/// ```
/// use gomoku_rules::{OpeningRule, Seat, TimeControl, Turn};
///
/// let control = TimeControl { minutes: 3, increment: 2 };
/// let turns: Vec<Turn> = ["h8", "i9", "g7"].map(|it| it.parse().unwrap()).into();
/// let left = |seat| control.left(seat, OpeningRule::Free, &turns, &[0, 5_000, 1_000, 700]);
/// assert_eq!((left(Seat::First), left(Seat::Second)), (181_000, 176_300));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// For each player's whole game.
    pub minutes: u8,
    /// Seconds added after each turn.
    pub increment: u8,
}

impl TimeControl {
    /// The milliseconds that a seat has left. `spent` is what each turn took, and then what the
    /// next has taken so far. The clocks start with the first turn, which is itself not timed.
    pub fn left(self, seat: Seat, rule: OpeningRule, turns: &[Turn], spent: &[u32]) -> u32 {
        let mut opening = Opening::new(rule, Color::Black);
        let mut left = u32::from(self.minutes) * 60_000;
        for index in 0..=turns.len() {
            let turn = turns.get(index);
            if index > 0 && opening.seat() == seat {
                left = left.saturating_sub(spent.get(index).copied().unwrap_or(0));
                left += turn.map_or(0, |_| u32::from(self.increment) * 1_000);
            }
            opening = turn.and_then(|&it| opening.after(it)).unwrap_or(opening);
        }
        left
    }
}
