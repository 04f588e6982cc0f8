//! Judges a move that is meant to win.

use gomoku_engine::{Goal, Means, Verdict};
use gomoku_rules::{Game, Point};

use super::{
    attempt::Ruling,
    goal::{by_fours, five_points, legal_moves, within},
};
use crate::{
    judge::{DEPTH, Judge},
    stone::after,
};

const NODES_FOR_SLOWER_WIN: u64 = 30_000;
const NODES_TO_CHOOSE_DEFENCE: u64 = 3_000;

impl Judge {
    /// `game` ends with the attacker's move.
    pub(super) async fn rule_attack(&mut self, game: &Game, goal: Goal) -> Ruling {
        let Some(mut threat) = self.threat(game, goal).await else {
            return Ruling::NoThreat;
        };
        match self.decide(game, goal).await {
            Verdict::Win(line) => Ruling::Continues(self.resist_longest(game, goal, line).await),
            Verdict::OutOfBudget => Ruling::Undecided,
            Verdict::NoWin => {
                let slower = self.prove(game.position(), within(DEPTH, goal), NODES_FOR_SLOWER_WIN);
                if let Verdict::Win(_) = slower.await {
                    return Ruling::Slower;
                }
                let favourite = self.search(game, NODES_TO_CHOOSE_DEFENCE).await;
                threat.splice(0..0, favourite.map(|report| report.best));
                let defence = self.outlast(game, goal, &threat).await;
                defence.map_or(Ruling::Undecided, Ruling::Defended)
            }
        }
    }

    /// The points of the attack that the last move threatens, unless the goal's means rule it out.
    pub(super) async fn threat(&mut self, game: &Game, goal: Goal) -> Option<Vec<Point>> {
        let fives = five_points(game);
        if !fives.is_empty() || goal.means == Means::Fours {
            return (!fives.is_empty()).then_some(fives);
        }
        match self
            .decide(
                &game.position().passed().into(),
                by_fours(within(DEPTH, goal)),
            )
            .await
        {
            Verdict::Win(line) => Some(line),
            Verdict::OutOfBudget => Some(Vec::new()),
            Verdict::NoWin => None,
        }
    }

    /// Finds the quickest win, and then a defence that allows none quicker.
    async fn resist_longest(
        &mut self,
        game: &Game,
        mut goal: Goal,
        mut line: Vec<Point>,
    ) -> Vec<Point> {
        while goal.plies > 2 {
            let quicker = within(goal.plies - 2, goal);
            if let Verdict::Win(shorter) = self.decide(game, quicker).await {
                (goal, line) = (quicker, shorter);
                continue;
            }
            if let Some(defence) = self.outlast(game, quicker, &line).await
                && let Some(next) = after(game, defence)
                && let Verdict::Win(rest) = self.decide(&next, within(goal.plies - 1, goal)).await
            {
                return [defence].into_iter().chain(rest).collect();
            }
            break;
        }
        line
    }

    /// A defence that leaves the goal out of reach.
    async fn outlast(&mut self, game: &Game, goal: Goal, likely: &[Point]) -> Option<Point> {
        let goal = within(goal.plies.saturating_sub(1), goal);
        for defence in legal_moves(game, likely) {
            if self.decide(&after(game, defence)?, goal).await == Verdict::NoWin {
                return Some(defence);
            }
        }
        None
    }
}
