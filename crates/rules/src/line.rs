//! Finds threes, fours and fouls by trying moves rather than by matching patterns. They are one
//! search, since a three counts only if its four is no foul.

use crate::{
    Board, Color, Color::Black, Direction, Foul, FoulKind, Point, RuleSet, Shape, ShapeKind,
};

/// One line of the board, seen from one of its stones.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub rules: RuleSet,
    pub stone: Point,
    pub color: Color,
    pub direction: Direction,
}

impl Line {
    /// The fours through the stone. One line can hold two, as in `X.XXX.X`.
    pub fn fours(self, board: &Board) -> Vec<Shape> {
        let mut fours: Vec<Shape> = Vec::new();
        for end in self.five_points(board) {
            let stones = self.joined_by(board, end);
            match fours.first_mut() {
                Some(four) if four.stones == stones => {
                    four.kind = ShapeKind::OpenFour;
                    four.completions.push(end);
                }
                _ => fours.push(self.shape(ShapeKind::Four, stones, vec![end])),
            }
        }
        fours
    }

    /// The three through the stone, if a legal move can make it an open four.
    pub fn three(self, board: &Board) -> Option<Shape> {
        if !self.five_points(board).is_empty() {
            return None;
        }
        let mut completions = self.ends(board);
        completions.retain(|&end| self.opens_four(board, end) && self.may_extend(board, end));
        let stones = self.joined_by(board, *completions.first()?);
        let kind = match board.run_length(self.stone, self.direction, self.color) {
            3 => ShapeKind::OpenThree,
            _ => ShapeKind::BrokenThree,
        };
        Some(self.shape(kind, stones, completions))
    }

    /// Only a move at an end of the stone's run can join it into anything longer.
    fn ends(self, board: &Board) -> Vec<Point> {
        board.open_ends(self.stone, self.direction, self.color)
    }

    fn five_points(self, board: &Board) -> Vec<Point> {
        let mut ends = self.ends(board);
        ends.retain(|&end| {
            let length = board.run_length(end, self.direction, self.color);
            self.rules.wins(self.color, length)
        });
        ends
    }

    fn opens_four(self, board: &Board, end: Point) -> bool {
        board.run_length(end, self.direction, self.color) == 4
            && self.five_points(&board.with(end, self.color)).len() == 2
    }

    /// Renju counts no three whose open four would be a foul, or a five on another line.
    fn may_extend(self, board: &Board, end: Point) -> bool {
        !self.rules.restricts(self.color)
            || !(makes_five(board, end) || foul_at(board, end).is_some())
    }

    fn joined_by(self, board: &Board, end: Point) -> Vec<Point> {
        let mut stones = board.run(end, self.direction, self.color);
        stones.retain(|&stone| stone != end);
        stones
    }

    fn shape(self, kind: ShapeKind, stones: Vec<Point>, completions: Vec<Point>) -> Shape {
        Shape {
            kind,
            direction: self.direction,
            stones,
            completions,
        }
    }
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL
        .iter()
        .any(|&direction| board.run_length(point, direction, Black) == 5)
}

/// The foul that a black stone on the empty `point` would be. Five outranks every foul.
pub(crate) fn foul_at(board: &Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    let foul = |kind, lines: Vec<_>, least| (lines.len() >= least).then_some(Foul { kind, lines });
    let after = board.with(point, Black);
    let lines = Direction::ALL.map(|direction| Line {
        rules: RuleSet::Renju,
        stone: point,
        color: Black,
        direction,
    });
    let overlines = Direction::ALL
        .into_iter()
        .filter(|&direction| board.run_length(point, direction, Black) > 5)
        .map(|direction| (direction, board.run(point, direction, Black)));
    let fours = lines.iter().flat_map(|line| line.fours(&after));
    let fours = fours.map(|four| (four.direction, four.stones));
    let threes = lines.iter().filter_map(|line| line.three(&after));
    let threes = threes.map(|three| (three.direction, three.stones));

    foul(FoulKind::Overline, overlines.collect(), 1)
        .or_else(|| foul(FoulKind::DoubleFour, fours.collect(), 2))
        .or_else(|| foul(FoulKind::DoubleThree, threes.collect(), 2))
}
