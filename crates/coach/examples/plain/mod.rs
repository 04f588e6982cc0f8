//! What both audits search with. It shares nothing with the engine, which only suggests moves.

pub mod board;
mod fours;

use gomoku_engine::{Goal, Means, Prover, Verdict};
use gomoku_rules::{Color, Point, Position};

/// The prover's line, if it finds a win by these means, within these plies and nodes.
pub fn suggest(
    position: &Position,
    attacker: Color,
    (means, plies, nodes): (Means, u8, u64),
) -> Option<Vec<Point>> {
    let goal = Goal {
        attacker,
        means,
        plies,
    };
    match Prover::new(position, goal, 256 << 20).advance(nodes) {
        Verdict::Win(line) => Some(line),
        _ => None,
    }
}
