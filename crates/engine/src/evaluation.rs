//! How good a position looks to the side to move, with no search.

use crate::{
    board::{Board, Threat},
    score::{MAX_EVALUATION, Score},
    weights::Weights,
};

/// Weights are finer than scores, because some two hundred of them are added up.
pub const WEIGHT_PER_SCORE: i32 = 8;

pub fn evaluate(board: &Board) -> Score {
    let pressed = board.is_pressed();
    let weights = &Weights::of(board.rules(), board.turn())[usize::from(pressed)];
    let total = board.worth(pressed) + i32::from(weights.holdings[holdings(board)]);
    (total / WEIGHT_PER_SCORE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// Which kinds of threat each side could make next, a bit each.
pub fn holdings(board: &Board) -> usize {
    use Threat::*;
    let bits = |color, threats: [Threat; 5]| {
        threats.iter().fold(0, |bits, &threat| {
            bits << 1 | usize::from(board.holds(color, threat))
        })
    };
    let own = bits(
        board.turn(),
        [OpenThree, DoubleThree, Four, FourAndMore, FourThree],
    );
    let other = bits(
        !board.turn(),
        [DoubleThree, Four, FourAndMore, FourThree, OpenFour],
    );
    own << 5 | other
}
