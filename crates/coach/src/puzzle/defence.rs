//! Judges a move that is meant to stop a win.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Game, Point};

use super::{
    attempt::Ruling,
    goal::{by_fours, five_points, legal_moves, within},
};
use crate::{
    Win,
    judge::{Judge, Proof},
    stone::{after, ongoing_after},
};

impl Judge {
    /// `game` ends with the defender's move.
    pub(super) async fn rule_defence(&mut self, game: &Game, goal: Goal) -> Ruling {
        match self.parry(game, goal).await {
            Ruling::Loses(win) => {
                let proof = self.shorten(game, win.winner, win.proof()).await;
                Ruling::Loses(Win::new(game, win.winner, proof).unwrap_or(win))
            }
            ruling => ruling,
        }
    }

    /// The same, with whichever win comes to hand.
    pub(super) async fn parry(&mut self, game: &Game, goal: Goal) -> Ruling {
        let blocks = five_points(game);
        // After a four, only a five comes before the block.
        let goal_now = within(if blocks.is_empty() { goal.plies } else { 1 }, goal);
        let verdict = match self.decide(game, by_fours(goal_now)).await {
            win @ Verdict::Win(_) => win,
            verdict if goal.means == Means::Fours => verdict,
            _ => self.decide(game, goal_now).await,
        };
        match (verdict, &blocks[..]) {
            (Verdict::Win(line), _) => Win::new(game, goal.attacker, Proof::by_threats(line))
                .map_or(Ruling::Undecided, Ruling::Loses),
            (Verdict::OutOfBudget, _) => Ruling::Undecided,
            (Verdict::NoWin, &[block]) => Box::pin(self.after_four(game, block, goal)).await,
            (Verdict::NoWin, _) => Ruling::Solved,
        }
    }

    /// A four only buys a move: once it is blocked, any win that is left must still be stopped.
    async fn after_four(&mut self, game: &Game, block: Point, goal: Goal) -> Ruling {
        let Some(blocked) = ongoing_after(game, block) else {
            return Ruling::Solved;
        };
        // Fours can be spent in any order, and each proof here ends within its first step.
        if self.allowance() == 0 {
            return Ruling::Undecided;
        }
        let idle = blocked.position().passed().into();
        let threat = match self.decide(&idle, goal).await {
            Verdict::Win(line) => line,
            Verdict::NoWin => return Ruling::Solved,
            Verdict::OutOfBudget => return Ruling::Undecided,
        };
        if let Verdict::Win(_) = self.decide(&blocked, within(goal.plies + 1, goal)).await {
            return Ruling::Delays(block);
        }
        let moves = legal_moves(&blocked, &threat).into_iter();
        let mut games: Vec<_> = moves
            .filter_map(|point| Some((point, after(&blocked, point)?)))
            .collect();
        games.sort_by_cached_key(|(_, next)| five_points(next).len() == 1);
        for (point, next) in games {
            match self.parry(&next, goal).await {
                Ruling::Solved => return Ruling::Continues(vec![block, point]),
                Ruling::Continues(rest) => {
                    return Ruling::Continues([vec![block, point], rest].concat());
                }
                Ruling::Undecided => return Ruling::Undecided,
                _ => {}
            }
        }
        Ruling::Delays(block)
    }
}
