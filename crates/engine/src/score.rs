//! The search's scale: [`SCORE_PER_LOGIT`] times the log-odds of winning, or a counted win.

pub type Score = i32;

pub const SCORE_PER_LOGIT: Score = 200;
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
