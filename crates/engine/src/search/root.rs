//! The root: deepening, aspiration windows and the choice of move.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    moves::RootMove,
    node::{Node, PLY},
    pruning,
    searcher::Searcher,
    table::Table,
};
use crate::{
    Report,
    score::{INFINITE, Score, is_decided, is_loss, plies_to_end},
};

/// The table has ten bits for a depth.
const MAX_DEPTH: u32 = 60;
const FIRST_WINDOW: Score = 30;
/// Depths to spend on a decided game, looking for a faster win or a longer defence.
const DEPTHS_AFTER_DECIDED: u32 = 4;

impl Searcher {
    /// What the search found, and the table that it borrowed.
    pub async fn run(mut self) -> (Option<Report>, Table) {
        self.evaluations[0] = self.evaluate();
        let mut score = 0;
        let mut decided_depths = 0;
        let has_a_choice = self.root_moves.len() > 1;
        while self.depth < self.budget.depth.clamp(1, MAX_DEPTH) {
            score = self.deepen(score).await;
            if self.stopped {
                break;
            }
            self.depth += 1;
            decided_depths = if is_decided(score) {
                decided_depths + 1
            } else {
                0
            };
            if !is_loss(score) {
                self.root_moves.retain(|root| !root.loses);
            }
            // Whoever sets a number of nodes may want them spent on the score.
            let is_forced = self.root_moves.len() == 1 && self.budget.is_open_ended();
            let is_plain = !has_a_choice || is_forced || plies_to_end(score) <= 5;
            let is_spent =
                self.board.nodes >= self.budget.nodes || self.alarms.wind_down.load(Relaxed);
            if is_plain || is_spent || decided_depths > DEPTHS_AFTER_DECIDED {
                break;
            }
        }
        let best = self.root_moves[0];
        let score = shifted(score, -best.noise);
        let report = Report::new(best.cell, score, self.depth, self.board.nodes);
        (report, self.table)
    }

    /// Searches one ply deeper, in a window around the last score that widens until it holds.
    async fn deepen(&mut self, mut known: Score) -> Score {
        let depth = (self.depth as i32 + 1) * PLY;
        let mut width = FIRST_WINDOW;
        let mut node = if self.depth < 3 || is_decided(known) {
            Node::new(-INFINITE, INFINITE, depth)
        } else {
            Node::new(known - width, known + width, depth)
        };
        loop {
            let score = self.search_root(node).await;
            if self.stopped {
                return if score > node.alpha { score } else { known };
            }
            width *= 2;
            if score <= node.alpha {
                node.alpha = widened(score, -width);
            } else if score >= node.beta {
                known = score;
                node.beta = widened(score, width);
            } else {
                return score;
            }
        }
    }

    /// Brings each move that raises alpha to the front, so a search cut short still has its best.
    async fn search_root(&mut self, mut node: Node) -> Score {
        let mut best_score = -INFINITE;
        for index in 0..self.root_moves.len() {
            let RootMove { cell, noise, .. } = self.root_moves[index];
            let unshifted = |bound| shifted(bound, -noise);
            let child = Node::new(
                unshifted(node.alpha),
                unshifted(node.beta),
                node.depth - PLY,
            );
            let reduction = match index {
                0 => None,
                _ if is_loss(best_score) => Some(0),
                _ => Some(pruning::root_reduction(node.depth, index)),
            };
            let score = shifted(self.try_move(cell, child, reduction).await, noise);
            if self.stopped {
                break;
            }
            self.root_moves[index].loses = is_loss(score);
            best_score = best_score.max(score);
            if score > node.alpha {
                self.root_moves[..=index].rotate_right(1);
                if score >= node.beta {
                    break;
                }
                node.alpha = score;
            }
        }
        best_score
    }
}

/// Noise leaves a win or a loss as it is.
fn shifted(score: Score, by: Score) -> Score {
    if is_decided(score) { score } else { score + by }
}

/// A window's bound after `score` has fallen outside it. A win or a loss opens that side fully.
fn widened(score: Score, by: Score) -> Score {
    if is_decided(score) {
        by.signum() * INFINITE
    } else {
        score + by
    }
}
