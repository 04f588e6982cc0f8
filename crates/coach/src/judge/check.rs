//! The full check of a move, by the engine's search and the prover together.

use gomoku_engine::{Line, Query, Verdict};
use gomoku_rules::{Color, Game, Outcome, Point};

use super::{
    budget::{Judge, sees_win},
    proof::Proof,
};
use crate::stone::after;

const NODES_FOR_THREATS: u64 = 15_000;
pub const NODES_TO_CONFIRM: u64 = 150_000;
pub const NODES_TO_CHECK: u64 = 300_000;
/// A move that scores less after the full check may well lose to a longer search, so it is never
/// said to hold. On the engine's scale, this is a chance of about 40%.
pub const COMFORTABLE: i32 = -80;
/// The score of a loss that the engine sees.
pub const LOST: i32 = -20_000;

/// What the full check makes of a move.
pub enum Check {
    /// The opponent's win, from the position after the move.
    Loses(Proof),
    /// Nothing is proved against it. The score is the mover's.
    Scores(i32),
}

impl Check {
    pub const fn score(&self) -> i32 {
        match self {
            Self::Loses(_) => LOST,
            Self::Scores(score) => *score,
        }
    }
}

impl Judge {
    /// Checks a legal move with a search of `nodes`. It sets its own allowance.
    pub async fn check(&mut self, game: &Game, point: Point, nodes: u64) -> Check {
        let Some(next) = after(game, point) else {
            return Check::Scores(LOST);
        };
        match next.outcome() {
            Some(Outcome::Five { .. }) => return Check::Scores(-LOST),
            Some(_) => return Check::Scores(0),
            None => {}
        }
        let opponent = next.position().turn();
        self.allow(2 * NODES_FOR_THREATS);
        if let Some(proof) = self.find_win(&next, opponent, NODES_FOR_THREATS).await {
            return Check::Loses(proof);
        }
        let Some(reply) = self.search(&next, nodes).await else {
            return Check::Scores(0);
        };
        if sees_win(reply)
            && let Some(proof) = self
                .allow(NODES_TO_CONFIRM)
                .confirm(&next, opponent, NODES_TO_CONFIRM)
                .await
        {
            return Check::Loses(proof);
        }
        Check::Scores(-reply.score)
    }

    /// Proves a win that the latest search has seen, which may need quiet moves.
    pub async fn confirm(&mut self, game: &Game, winner: Color, nodes: u64) -> Option<Proof> {
        match self.prove_as_searched(game.position(), winner, nodes).await {
            Verdict::Win(line) => Some(Proof {
                line,
                is_all_threats: false,
            }),
            _ => None,
        }
    }

    /// The engine's line after `nodes`, which starts on none of `excluded`.
    pub async fn best_but(&mut self, game: &Game, excluded: &[Point], nodes: u64) -> Option<Line> {
        self.begin(
            game,
            Query::analyse(1).without(excluded.iter().copied()),
            nodes,
        );
        let lines = self.think_until(u64::MAX).await.0.lines;
        lines
            .into_iter()
            .find(|line| !excluded.contains(&line.moves[0]))
    }
}
