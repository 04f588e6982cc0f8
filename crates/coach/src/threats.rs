//! The threats that stand on the board, found with no search.

use gomoku_rules::{Color, Point, Position, Shape};
use serde::{Deserialize, Serialize};

/// One side's threats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threats {
    /// Its threes and fours, strongest first.
    pub shapes: Vec<Shape>,
    /// Where it would make five.
    pub winning_points: Vec<Point>,
}

/// One side's threes, fours and winning points, whoever is to move. It uses the rules alone, so
/// calling it does not link the engine.
///
/// ```
/// use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};
///
/// let moves = parse_moves("h8 g8 i8 a1 j8 a3 k8")?;
/// let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
/// let threats = gomoku_coach::threats(game.position(), Color::Black);
/// assert_eq!(threats.winning_points, parse_moves("l8")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn threats(position: &Position, color: Color) -> Threats {
    let shapes = position.shapes(color);
    let fours = || shapes.iter().filter(|shape| shape.kind.is_four());
    let wins = |point: &Point| fours().any(|four| four.completions.contains(point));
    let winning_points = Point::all().filter(wins).collect();
    Threats {
        shapes,
        winning_points,
    }
}
