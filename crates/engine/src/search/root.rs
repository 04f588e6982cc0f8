//! The root: deepening, aspiration windows and the choice of moves.

use std::cmp::Reverse;

use super::{
    correction::Corrections,
    moves::RootMove,
    node::{Node, PLY},
    pace::Pace,
    searcher::Searcher,
};
use crate::score::{INFINITE, Score, is_decided, is_loss, plies_to_end};

/// The table has ten bits for a depth.
const MAX_DEPTH: u32 = 60;
/// Depths to spend on a decided game, looking for a faster win or a longer defence.
const DEPTHS_AFTER_DECIDED: u32 = 4;
/// A search of so few nodes would spend too many on a glance at every move, and skips the unlikely.
const FEW_NODES: u64 = 10_000;

impl Searcher {
    /// Searches until it has done enough, and leaves its findings in what the threads share.
    /// What it has learned of the evaluation still holds a move later.
    pub async fn run(mut self) -> Corrections {
        self.evaluations[0] = self.evaluator.estimate(&self.board).score;
        // The net has never been shown a position that threats alone decide.
        if self.orders.net.is_some() && self.board.sure_win().is_none() {
            self.order_root_moves();
        }
        let (budget, has_a_choice) = (self.orders.budget, self.root_moves.len() > 1);
        let lines = self
            .orders
            .lines
            .unwrap_or(1)
            .clamp(1, self.root_moves.len());
        let (mut pace, mut decided_depths) = (Pace::new(self.orders.usual_time), 0);
        while self.depth < budget.depth.clamp(1, MAX_DEPTH) {
            let former_best = self.root_moves[0].cell;
            for rank in 0..lines {
                self.deepen(rank).await;
            }
            match (self.stopped, lines) {
                (false, _) => self.depth += 1,
                (true, 1) => self.complete_line(),
                // Scores from two depths cannot be ranked together.
                (true, _) => break,
            }
            self.root_moves[..lines].sort_by_key(|root| Reverse(root.score));
            self.exchange_findings(lines, former_best);
            let is_spent = self.count_nodes() >= budget.nodes
                || self.orders.shared.is_stopped()
                || self.orders.shared.elapsed() >= pace.enough(&self.root_moves[0]);

            let scores = || self.root_moves[..lines].iter().map(|root| root.score);
            let is_nearly_over = scores().all(|score| plies_to_end(score) <= 5);
            decided_depths = (decided_depths + 1) * u32::from(scores().all(is_decided));
            if !scores().any(is_loss) {
                self.root_moves.retain(|root| !root.loses);
            }
            // Whoever sets a number of nodes may want them spent on the score.
            let is_forced = !has_a_choice || (self.root_moves.len() == 1 && budget.is_open_ended());
            let is_plain = is_nearly_over || (is_forced && self.orders.lines.is_none());
            if is_plain || is_spent || decided_depths > DEPTHS_AFTER_DECIDED {
                break;
            }
        }
        self.count_nodes();
        self.corrections
    }

    fn order_root_moves(&mut self) {
        let mut promise = [0; 256];
        let cells = self.root_moves.iter().map(|root| root.cell).collect();
        (self.evaluator).score_moves(&self.board, cells, false, &mut self.moves);
        for scored in self.moves.drain(..) {
            promise[scored.cell().index()] = scored.promise();
        }
        self.root_moves
            .sort_by_key(|root| Reverse(promise[root.cell.index()]));
        let top = promise[self.root_moves[0].cell.index()];
        for root in &mut self.root_moves {
            root.shortfall = top - promise[root.cell.index()];
        }
    }

    /// Finds the best move from `rank` on, one ply deeper, in a window around its last score that
    /// widens until it holds.
    async fn deepen(&mut self, rank: usize) {
        let (depth, known) = ((self.depth as i32 + 1) * PLY, self.root_moves[rank].score);
        let mut width = self.orders.margins.first_window.max(1);
        let mut node = if self.depth < 3 || is_decided(known) {
            Node::new(-INFINITE, INFINITE, depth)
        } else {
            Node::new(known - width, known + width, depth)
        };
        while !self.stopped {
            let score = self.search_root(rank, node).await;
            width *= 2;
            if score <= node.alpha {
                node.alpha = widened(score, -width);
            } else if score >= node.beta {
                node.beta = widened(score, width);
            } else {
                return;
            }
        }
    }

    /// Brings each move that raises alpha up to `rank`, so a search cut short still has its best.
    async fn search_root(&mut self, rank: usize, mut node: Node) -> Score {
        let mut best_score = -INFINITE;
        for index in rank..self.root_moves.len() {
            let RootMove {
                cell,
                noise,
                shortfall,
                ..
            } = self.root_moves[index];
            let unshifted = |bound| shifted(bound, -noise);
            let child = Node::new(
                unshifted(node.alpha),
                unshifted(node.beta),
                node.depth - PLY,
            );
            let reduction = match index - rank {
                0 => None,
                _ if is_loss(best_score) => Some(0),
                _ if self.cannot_afford(node.depth, shortfall) => continue,
                place => Some((self.orders.margins).root_reduction(node.depth, place, shortfall)),
            };
            let score = shifted(self.try_move(cell, child, reduction).await, noise);
            if self.stopped {
                break;
            }
            let root = &mut self.root_moves[index];
            root.loses = is_loss(score);
            best_score = best_score.max(score);
            if score > node.alpha {
                root.score = score;
                root.line.clone_from(&self.line);
                self.root_moves[rank..=index].rotate_right(1);
                if score >= node.beta {
                    break;
                }
                node.alpha = score;
            }
        }
        best_score
    }

    fn cannot_afford(&self, depth: i32, shortfall: i32) -> bool {
        let Self { orders, .. } = self;
        let limit = orders.margins.shortfall_base + orders.margins.shortfall_per_ply * depth / PLY;
        shortfall > limit && orders.budget.nodes <= FEW_NODES
    }
}

/// Noise leaves a win or a loss as it is.
pub fn shifted(score: Score, by: Score) -> Score {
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
