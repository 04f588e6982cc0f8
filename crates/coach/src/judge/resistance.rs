//! Holding out in a lost position, where the test is only how soon the end comes.

use gomoku_engine::Verdict;
use gomoku_rules::{Game, Point};

use super::{Fate, Judge, Proof, ranking::SHORTLIST};
use crate::{Stone, stone::after};

const NODES_TO_EXHAUST: u64 = 30_000;

impl Judge {
    /// The engine's favourite among the direct answers to `line` that leave no win within `depth`.
    pub async fn resist(&mut self, game: &Game, line: &[Point], depth: u8) -> Option<Point> {
        for ranked in self.rank(game, line).await.into_iter().take(SHORTLIST) {
            let stone = Stone::new(game, ranked.point);
            if (stone.makes.is_empty() || !stone.blocks.is_empty())
                && let Fate::Holds(_) = self.lasts(game, ranked.point, depth).await
            {
                return Some(ranked.point);
            }
        }
        None
    }

    /// Whether a move leaves no win within `depth`. A four must still have an answer after its block.
    pub async fn holds_out(&mut self, game: &Game, point: Point, depth: u8) -> Fate {
        let fate = self.lasts(game, point, depth).await;
        let stone = Stone::new(game, point);
        let Some(four) = stone.makes.iter().find(|shape| shape.kind.is_four()) else {
            return fate;
        };
        let block = four.completions[0];
        let later = after(game, point).and_then(|next| after(&next, block));
        let (Fate::Holds(_), Some(later)) = (&fate, later) else {
            return fate;
        };
        if later.outcome().is_some() || self.resist(&later, &[], depth).await.is_some() {
            return fate;
        }
        match self.overrun(&later).await {
            Some(proof) => Fate::Loses(proof.after_attack(block)),
            None => Fate::Unknown,
        }
    }

    async fn lasts(&mut self, game: &Game, point: Point, depth: u8) -> Fate {
        let Some(next) = after(game, point).filter(|next| next.outcome().is_none()) else {
            return Fate::Unknown;
        };
        let attacker = next.position().turn();
        match self.attack(&next, attacker, depth, NODES_TO_EXHAUST).await {
            Verdict::Win(line) => Fate::Loses(Proof::by_threats(line)),
            Verdict::NoWin => Fate::Holds(depth),
            Verdict::OutOfBudget => Fate::Unknown,
        }
    }
}
