//! `SWAP2BOARD` lists only stones, and leaves the choices between them unsaid.

use gomoku_rules::{Color, Duty, Opening, OpeningRule, Point, Turn};

/// What Swap2 asks of the brain after these stones, if they end where it gets to act.
pub fn duty(stones: &[Point]) -> Option<Duty> {
    let start = Opening::new(OpeningRule::Swap2, Color::Black);
    // A stone where a choice was due shows that the choice was to add two.
    let opening = stones.iter().try_fold(start, |opening, &point| {
        let opening = opening.after(Turn::AddTwo).unwrap_or(opening);
        opening.after(Turn::Stone(point))
    })?;
    Some(opening.duty()).filter(|&duty| stones.is_empty() || duty == Duty::Choose)
}
