use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    Board, Color, Direction, Foul, Point, RuleSet, Shape,
    line::{Line, foul_at},
};

/// The stones, the side to move and the rules.
///
/// ```
/// use gomoku_rules::{Color, FoulKind, Illegal, Position, RuleSet, ShapeKind, parse_moves};
///
/// let (black, white) = (parse_moves("g8 i8 h7 h9")?, parse_moves("c2 d2 e2")?);
/// let position = Position::set_up(RuleSet::Renju, &black, &white, Color::Black)?;
/// assert_eq!(position.board().stones(Color::White).count(), 3);
/// assert_eq!(position.shapes(Color::White)[0].kind, ShapeKind::OpenThree);
///
/// // H8 would make two open threes, which only Black may not.
/// let h8 = "h8".parse()?;
/// assert!(position.forbidden_points().eq([h8]));
/// let Err(Illegal::Forbidden(foul)) = position.check(h8) else { unreachable!() };
/// assert_eq!((foul.kind, foul.lines.len()), (FoulKind::DoubleThree, 2));
/// assert!(position.passed().check(h8).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Diagram", into = "Diagram")]
pub struct Position {
    board: Board,
    turn: Color,
    rules: RuleSet,
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Illegal {
    /// A stone stands there.
    #[error("the point is taken by {by}")]
    Taken {
        /// That stone's colour.
        by: Color,
    },
    /// Renju forbids it to Black.
    #[error("it is forbidden for black: {}", .0.kind)]
    Forbidden(Foul),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// Why stones cannot be a start position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadSetup {
    /// A point is listed twice.
    #[error("two stones are set up on {0}")]
    Doubled(Point),
    /// One side has already won.
    #[error("the stones set up already make five through {0}")]
    AlreadyWon(Point),
}

impl Position {
    /// The empty board, Black to move.
    pub const fn new(rules: RuleSet) -> Self {
        Self {
            board: Board::EMPTY,
            turn: Color::Black,
            rules,
        }
    }

    /// A position as in a book's diagram: any stones, either side to move.
    pub fn set_up(
        rules: RuleSet,
        black: &[Point],
        white: &[Point],
        turn: Color,
    ) -> Result<Self, BadSetup> {
        let mut board = Board::EMPTY;
        for (stones, color) in [(black, Color::Black), (white, Color::White)] {
            for &point in stones {
                if board.at(point).is_some() {
                    return Err(BadSetup::Doubled(point));
                }
                board = board.with(point, color);
            }
        }
        let position = Self { board, turn, rules };
        match Point::all().find(|&point| !position.winning_lines(point).is_empty()) {
            Some(point) => Err(BadSetup::AlreadyWon(point)),
            None => Ok(position),
        }
    }

    /// The position with every stone at its [image](Point::image).
    pub fn image(&self, way: u8) -> Self {
        let stones =
            Point::all().filter_map(|point| Some((point.image(way), self.board.at(point)?)));
        let board = stones.fold(Board::EMPTY, |board, (point, color)| {
            board.with(point, color)
        });
        Self { board, ..*self }
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The rules in force.
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The same stones with the other side to move, which shows what the last move threatens.
    pub fn passed(&self) -> Self {
        let turn = !self.turn;
        Self { turn, ..*self }
    }

    /// Whether the side to move may play on `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if let Some(by) = self.board.at(point) {
            return Err(Illegal::Taken { by });
        }
        let foul = self
            .rules
            .restricts(self.turn)
            .then(|| foul_at(&self.board, point));
        foul.flatten().map(Illegal::Forbidden).map_or(Ok(()), Err)
    }

    /// Every point where the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.check(point).is_ok())
    }

    /// The empty points where the side to move may not play.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        let empty = self.board.empty_points();
        empty.filter(|&point| self.check(point).is_err())
    }

    /// The threes and fours that the stone on `point` is part of, strongest first.
    pub fn shapes_through(&self, point: Point) -> Vec<Shape> {
        let Some(color) = self.board.at(point) else {
            return Vec::new();
        };
        let mut shapes = Vec::new();
        for direction in Direction::ALL {
            let line = Line {
                rules: self.rules,
                stone: point,
                color,
                direction,
            };
            shapes.extend(line.fours(&self.board));
            shapes.extend(line.three(&self.board));
        }
        strongest_first(shapes)
    }

    /// Every three and four of one side, strongest first.
    pub fn shapes(&self, color: Color) -> Vec<Shape> {
        let mut shapes: Vec<Shape> = Vec::new();
        let stones = self.board.stones(color);
        for shape in stones.flat_map(|stone| self.shapes_through(stone)) {
            match shapes.iter_mut().find(|seen| seen.stones == shape.stones) {
                Some(seen) if seen.completions.len() < shape.completions.len() => *seen = shape,
                Some(_) => {}
                None => shapes.push(shape),
            }
        }
        strongest_first(shapes)
    }

    pub(crate) fn after(&self, point: Point) -> Self {
        Self {
            board: self.board.with(point, self.turn),
            turn: !self.turn,
            rules: self.rules,
        }
    }

    /// The winning lines through the stone on `point`, each in order. Empty if it wins nothing.
    pub(crate) fn winning_lines(&self, point: Point) -> Vec<Vec<Point>> {
        let Some(color) = self.board.at(point) else {
            return Vec::new();
        };
        let wins = |&direction: &Direction| {
            let length = self.board.run_length(point, direction, color);
            self.rules.wins(color, length)
        };
        let directions = Direction::ALL.into_iter().filter(wins);
        directions
            .map(|direction| self.board.run(point, direction, color))
            .collect()
    }
}

fn strongest_first(mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.sort_by_key(|shape| Reverse(shape.kind));
    shapes
}

/// A position as it is stored or sent, before it has been checked.
#[derive(Serialize, Deserialize)]
struct Diagram {
    rules: RuleSet,
    black: Vec<Point>,
    white: Vec<Point>,
    turn: Color,
}

impl From<Position> for Diagram {
    fn from(position: Position) -> Self {
        Self {
            rules: position.rules,
            black: position.board.stones(Color::Black).collect(),
            white: position.board.stones(Color::White).collect(),
            turn: position.turn,
        }
    }
}

impl TryFrom<Diagram> for Position {
    type Error = BadSetup;

    fn try_from(diagram: Diagram) -> Result<Self, BadSetup> {
        Self::set_up(diagram.rules, &diagram.black, &diagram.white, diagram.turn)
    }
}
