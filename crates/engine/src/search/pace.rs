//! When a search that may save time has thought enough.

use std::time::Duration;

use super::moves::RootMove;
use crate::{board::Cell, score::Score};

/// A fall in the score that is worth a longer look.
const WORRYING_FALL: Score = 40;

pub struct Pace {
    usual: Option<Duration>,
    best: (Cell, Score),
    /// Depths since the best move last changed.
    steady_depths: u32,
}

impl Pace {
    /// With no usual time, the search uses all that it has.
    pub const fn new(usual: Option<Duration>) -> Self {
        Self {
            usual,
            best: (Cell::NONE, 0),
            steady_depths: 0,
        }
    }

    /// Takes in the best move at a new depth, and returns the time after which no other is begun.
    pub fn enough(&mut self, best: &RootMove) -> Duration {
        let (cell, score) = std::mem::replace(&mut self.best, (best.cell, best.score));
        self.steady_depths = if cell == best.cell {
            self.steady_depths + 1
        } else {
            0
        };
        let worry = if best.score <= score - WORRYING_FALL {
            5
        } else {
            0
        };
        let tenths = 18 - 2 * self.steady_depths.min(6) + worry;
        (self.usual).map_or(Duration::MAX, |usual| (usual / 10).saturating_mul(tenths))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_move_gets_less_time_than_usual_and_a_new_or_falling_one_more() {
        let mut pace = Pace::new(Some(Duration::from_secs(1)));
        let mut millis = |cell, score| {
            let best = RootMove {
                score,
                ..RootMove::new(Cell(cell))
            };
            pace.enough(&best).as_millis()
        };
        let steady = [(); 9].map(|()| millis(1, 0));
        assert!(steady.is_sorted_by(|a, b| a >= b));
        assert_eq!(
            [steady[8], millis(1, -60), millis(2, -60)],
            [600, 1100, 1800]
        );
    }
}
