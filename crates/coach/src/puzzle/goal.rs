//! What judging and mining share: goals for the prover, and the moves to try against them.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Game, Point};

use crate::judge::Judge;

impl Judge {
    /// The prover's answer, with all the nodes that are left. The game may be over.
    pub(super) async fn decide(&mut self, game: &Game, goal: Goal) -> Verdict {
        match game.outcome() {
            Some(end) if end.winner() == Some(goal.attacker) => Verdict::Win(Vec::new()),
            Some(_) => Verdict::NoWin,
            None => self.prove(game.position(), goal, u64::MAX).await,
        }
    }
}

/// The same goal within another number of stones.
pub(super) const fn within(plies: u8, goal: Goal) -> Goal {
    Goal { plies, ..goal }
}

/// The same goal by fours alone.
pub(super) const fn by_fours(goal: Goal) -> Goal {
    let means = Means::Fours;
    Goal { means, ..goal }
}

/// The points where the last move's side would make five.
pub(super) fn five_points(game: &Game) -> Vec<Point> {
    let last = game.moves().last();
    let shapes = last.map(|&last| game.position().shapes_through(last));
    let fours = shapes
        .into_iter()
        .flatten()
        .filter(|shape| shape.kind.is_four());
    fours.flat_map(|four| four.completions).collect()
}

/// Every legal move, those of `first` before the rest.
pub(super) fn legal_moves(game: &Game, first: &[Point]) -> Vec<Point> {
    let mut moves: Vec<_> = game.position().legal_points().collect();
    let place = |point| first.iter().position(|&it| it == point);
    moves.sort_by_key(|&point| place(point).unwrap_or(usize::MAX));
    moves
}
