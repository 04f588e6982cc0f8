//! How good a position looks to the side to move, kept current along the search's line.

use gomoku_rules::Color;

use super::{
    pattern::{Pattern, Worth},
    weights::Weights,
};
use crate::{
    board::{Board, COLORS, CROSS_CODES, Cell, Lines, REACH, Threat, Window, bits},
    score::{MAX_EVALUATION, Score},
};

/// Weights are finer than scores, because some two hundred of them are added up.
pub const WEIGHT_PER_SCORE: i32 = 8;

#[derive(Clone, Copy)]
struct Frame {
    /// Each colour's packed cross; 0 under a stone.
    crosses: [[u16; 2]; 256],
    worth: [Worth; 2],
}

pub struct Tracker {
    now: Frame,
    earlier: Vec<Frame>,
    patterns: &'static [Pattern; 1 << 16],
    worths: [&'static [Worth; CROSS_CODES]; 2],
}

impl Tracker {
    pub fn new(board: &Board) -> Self {
        let mut tracker = Self {
            now: Frame {
                crosses: [[0; 2]; 256],
                worth: [Worth::ZERO; 2],
            },
            earlier: Vec::new(),
            patterns: Pattern::all(),
            worths: COLORS.map(|color| Worth::of_codes(board.rules(), color)),
        };
        for cell in board.empty_cells() {
            for color in COLORS {
                tracker.set_cross(cell, color, board.lines().cross(cell, color).packed());
            }
        }
        tracker
    }

    /// Takes in the move that has just been made on `board`.
    pub fn play(&mut self, board: &Board) {
        let (lines, [cell, _]) = (board.lines(), board.recent());
        self.earlier.push(self.now);
        for color in COLORS {
            self.set_cross(cell, color, 0);
        }
        // The low bit of each cell within reach; the fifth matters only where six is not five.
        let within_reach = if board.rules().wins(!board.turn(), 6) {
            0x05_5154
        } else {
            0x15_5155
        };
        for direction in 0..4 {
            self.refresh_line(lines, cell, direction, within_reach);
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.now = earlier;
        }
    }

    pub fn evaluate(&self, board: &Board) -> Score {
        let (pressed, mover) = (board.is_pressed(), board.turn() as usize);
        let weights = &Weights::of(board.rules(), board.turn())[usize::from(pressed)];
        let total = self.now.worth[mover].moving(pressed)
            + self.now.worth[1 - mover].waiting(pressed)
            + i32::from(weights.holdings[self.holdings(board)]);
        (total / WEIGHT_PER_SCORE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Which kinds of threat each side could make next, a bit each.
    pub fn holdings(&self, board: &Board) -> usize {
        use Threat::*;
        let has_four = |color, with_more| {
            let mut fours = board.cells(color, Four).into_iter();
            fours.any(|cell| self.pattern(cell, color).has_more() == with_more)
        };
        let (own, other) = (board.turn(), !board.turn());
        let held = [
            board.holds(own, OpenThree),
            board.holds(own, DoubleThree),
            has_four(own, false),
            has_four(own, true),
            board.holds(own, FourThree),
            board.holds(other, DoubleThree),
            has_four(other, false),
            has_four(other, true),
            board.holds(other, FourThree),
            board.holds(other, OpenFour),
        ];
        (held.into_iter()).fold(0, |bits, is_held| bits << 1 | usize::from(is_held))
    }

    #[inline(always)]
    fn refresh_line(&mut self, lines: &Lines, cell: Cell, direction: usize, within_reach: u64) {
        let span = lines.span(cell, direction);
        let empty = !(span | span >> 1) >> (2 * REACH);
        for bit in bits(empty & within_reach) {
            let neighbour = cell.step(direction, (bit / 2) as i32 - REACH as i32);
            let window = Window(span >> bit);
            for color in COLORS {
                let shape = lines.table(color).shape(window.neighbours(color));
                let old = self.now.crosses[neighbour.index()][color as usize];
                let new = old & !(0xF << (4 * direction)) | (shape as u16) << (4 * direction);
                self.set_cross(neighbour, color, new);
            }
        }
    }

    #[inline(always)]
    fn set_cross(&mut self, cell: Cell, color: Color, cross: u16) {
        let (side, old) = (color as usize, self.pattern(cell, color));
        self.now.crosses[cell.index()][side] = cross;
        let [old, new] = [old, self.pattern(cell, color)].map(|it| self.worths[side][it.code()]);
        self.now.worth[side].replace(old, new);
    }

    fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.patterns[usize::from(self.now.crosses[cell.index()][color as usize])]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{crowded_game, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn moves_and_undos_leave_the_sums_of_a_fresh_one(game in crowded_game()) {
            let mut board = Board::new(game.start());
            let mut tracker = Tracker::new(&board);
            for &point in game.moves() {
                board.play(point.into());
                tracker.play(&board);
            }
            for _ in game.moves() {
                let fresh = Tracker::new(&board).now;
                prop_assert_eq!((tracker.now.crosses, tracker.now.worth), (fresh.crosses, fresh.worth));
                board.undo();
                tracker.undo();
            }
        }
    }
}
