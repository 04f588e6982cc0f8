//! How the low levels err: as people do, by not seeing a stone, and then playing well enough on
//! the board that they think they see.

use fastrand::Rng;
use gomoku_rules::{Color, Direction, Game, Point, Position, Shape, ShapeKind};

use crate::style::Style;

/// A position with some of the opponent's stones missing.
pub struct Oversight {
    pub position: Position,
    /// One of them belongs to a three.
    pub missed_a_three: bool,
}

/// What a player of this style takes in of a game, if that is not all of it.
pub fn oversight(game: &Game, style: &Style, rng: &mut Rng) -> Option<Oversight> {
    if style.misses_threes == 0 && style.misses_stones == 0 {
        return None;
    }
    let position = game.position();
    let opponent = !position.turn();
    let last = game.moves().last().copied();
    let distance = |stone: Point| {
        last.map_or(0, |last| {
            stone
                .column()
                .abs_diff(last.column())
                .max(stone.row().abs_diff(last.row()))
        })
    };

    let shapes = position.shapes(opponent);
    let mut unseen = Vec::new();
    for three in shapes.iter().filter(|shape| !shape.kind.is_four()) {
        if rng.u32(..400) < style.misses_threes * obscurity(three, distance) {
            unseen.extend(three.stones.iter().max_by_key(|&&stone| distance(stone)));
        }
    }
    let missed_a_three = !unseen.is_empty();
    for stone in position.board().stones(opponent) {
        let in_a_shape = shapes.iter().any(|shape| shape.stones.contains(&stone));
        if !in_a_shape && rng.u32(..400) < style.misses_stones * distance(stone).min(4) {
            unseen.push(stone);
        }
    }

    let seen = |color| -> Vec<Point> {
        position
            .board()
            .stones(color)
            .filter(|stone| !unseen.contains(stone))
            .collect()
    };
    let (black, white) = (seen(Color::Black), seen(Color::White));
    let position = Position::set_up(position.rules(), &black, &white, position.turn()).ok()?;
    (!unseen.is_empty()).then_some(Oversight {
        position,
        missed_a_three,
    })
}

/// How easy a three is to miss, in quarters: a solid row at the last move is the plainest.
fn obscurity(three: &Shape, distance: impl Fn(Point) -> u32) -> u32 {
    let diagonal = matches!(three.direction, Direction::Rising | Direction::Falling);
    let broken = three.kind == ShapeKind::BrokenThree;
    let far = three.stones.iter().all(|&stone| distance(stone) > 2);
    1 + 2 * (u32::from(diagonal) + u32::from(broken) + u32::from(far))
}
