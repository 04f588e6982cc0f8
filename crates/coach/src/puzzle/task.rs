//! What a puzzle asks.

use gomoku_engine::{Goal, Means};
use gomoku_rules::Color;
use strum::{Display, EnumString};

/// Whose win a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    /// The player's, who is to find it.
    Win,
    /// The opponent's, which the player is to stop.
    Stop,
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// To win, or to stop a win.
    pub aim: Aim,
    /// The only moves that the attacker may use.
    pub means: Means,
    /// The attacker's five must be among this many of its stones.
    pub moves: u8,
}

impl Task {
    /// Stones of both colours up to the five, with the attacker to move.
    pub(super) const fn plies(self) -> u8 {
        self.moves.saturating_mul(2).saturating_sub(1)
    }

    /// The win that `player` is to find or to stop.
    pub(super) fn goal(self, player: Color) -> Goal {
        let attacker = match self.aim {
            Aim::Win => player,
            Aim::Stop => !player,
        };
        Goal {
            attacker,
            means: self.means,
            plies: self.plies(),
        }
    }
}
