//! Holding out in a lost position, where the test is only how soon the end comes.

use gomoku_engine::Verdict;
use gomoku_rules::{Game, Point};

use super::{
    budget::Judge,
    proof::{Proof, Safety},
    ranking::SHORTLIST,
};
use crate::{
    Stone,
    stone::{after, ongoing_after},
};

const NODES_TO_EXHAUST: u64 = 30_000;

impl Judge {
    /// The engine's favourite among the direct answers to `line` that leave no win within `depth`.
    pub async fn resist(&mut self, game: &Game, line: &[Point], depth: u8) -> Option<Point> {
        for ranked in self.rank(game, line).await.into_iter().take(SHORTLIST) {
            let stone = Stone::new(game, ranked.point);
            if (stone.makes.is_empty() || !stone.blocks.is_empty())
                && let Safety::Holds(_) = self.lasts(game, ranked.point, depth).await
            {
                return Some(ranked.point);
            }
        }
        None
    }

    /// Whether a move leaves no win within `depth`. A four must still have an answer after its block.
    pub async fn holds_out(&mut self, game: &Game, point: Point, depth: u8) -> Safety {
        let safety = self.lasts(game, point, depth).await;
        let stone = Stone::new(game, point);
        let Some(four) = stone.makes.iter().find(|shape| shape.kind.is_four()) else {
            return safety;
        };
        let block = four.completions[0];
        let later = after(game, point).and_then(|next| after(&next, block));
        let (Safety::Holds(_), Some(later)) = (&safety, later) else {
            return safety;
        };
        if later.outcome().is_some() || self.resist(&later, &[], depth).await.is_some() {
            return safety;
        }
        match self.forced_loss(&later).await {
            Some(proof) => Safety::Loses(proof.after_attack(block)),
            None => Safety::Unknown,
        }
    }

    async fn lasts(&mut self, game: &Game, point: Point, depth: u8) -> Safety {
        let Some(next) = ongoing_after(game, point) else {
            return Safety::Unknown;
        };
        let attacker = next.position().turn();
        match self.attack(&next, attacker, depth, NODES_TO_EXHAUST).await {
            Verdict::Win(line) => Safety::Loses(Proof::by_threats(line)),
            Verdict::NoWin => Safety::Holds(depth),
            Verdict::OutOfBudget => Safety::Unknown,
        }
    }
}
