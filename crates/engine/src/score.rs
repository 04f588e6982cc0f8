//! The search's scale: [`SCORE_PER_LOGIT`] times the log-odds of winning, or a counted win.

use crate::board::Cell;

pub type Score = i32;

/// The score of a position whose odds of winning are *e* to one.
pub const SCORE_PER_LOGIT: Score = 200;
/// A move that scores this much more than another is *e* times as likely to be the best.
pub const POLICY_PER_NAT: i32 = 64;
/// No evaluation goes past this.
pub const MAX_EVALUATION: Score = 6_000;
pub const INFINITE: Score = 31_000;
const WIN: Score = 30_000;
const SLOWEST_WIN: Score = WIN - 500;

/// A five made `plies` stones after the root.
pub const fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

pub const fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub const fn is_decided(score: Score) -> bool {
    is_win(score.abs())
}

/// Counts a win or loss from `plies` further down the tree.
pub const fn shift_root(score: Score, plies: i32) -> Score {
    if is_decided(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

/// Stones left to play in a decided game.
pub const fn plies_to_end(score: Score) -> Score {
    WIN - score.abs()
}

/// A score as the chance of winning, from 0 to 1.
pub fn winning_chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_PER_LOGIT as f32).exp())
}

/// What an evaluator makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub score: Score,
    /// How far a short search is likely to move that score.
    pub unrest: Score,
}

impl Estimate {
    /// The unrest at which the search's margins are as written.
    pub const USUAL_UNREST: Score = 128;
    pub const MOST_UNREST: Score = 400;
}

/// A move and its promise, in one number that sorts by the promise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scored(i32);

impl Scored {
    pub const LOWEST: Self = Self(i32::MIN);
    pub const HIGHEST: Self = Self(i32::MAX);

    pub const fn new(cell: Cell, promise: i32) -> Self {
        Self(promise << 8 | cell.0 as i32)
    }

    pub const fn cell(self) -> Cell {
        Cell(self.0 as u8)
    }

    pub const fn promise(self) -> i32 {
        self.0 >> 8
    }

    pub const fn plus(self, promise: i32) -> Self {
        Self(self.0 + (promise << 8))
    }

    /// The best of `moves` that is worse than this one.
    #[inline(always)]
    pub fn next_among(self, moves: &[Self]) -> Option<Self> {
        // The gap to a move that is no worse wraps round to a large one, so no move needs a branch.
        let below = self.0.wrapping_sub(1);
        let gap = |it: &Self| below.wrapping_sub(it.0) as u32;
        let best = Self(below.wrapping_sub(moves.iter().map(gap).fold(u32::MAX, u32::min) as i32));
        (Self::LOWEST < best && best < self).then_some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_best_first_and_end_before_the_lowest() {
        let sorted =
            [(3, 900), (9, 0), (2, 0), (7, -900)].map(|(at, it)| Scored::new(Cell(at), it));
        let moves = [sorted[2], Scored::LOWEST, sorted[3], sorted[0], sorted[1]];
        let next = |latest: &Scored| latest.next_among(&moves);
        assert!(std::iter::successors(next(&Scored::HIGHEST), next).eq(sorted));
        assert!(sorted[3].next_among(&sorted).is_none());
        assert!(Scored::HIGHEST.next_among(&[]).is_none());
    }
}
