//! What scores a node without a search of its moves, and what is kept of one.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    node::Node,
    pruning::{Outlook, damped},
    searcher::{MAX_PLY, Searcher},
    table::{Bound, Entry, key},
};
use crate::{
    board::Cell,
    fours::Chain,
    score::{Score, is_decided, shift_root, win_in},
};

/// Fours that one leaf may try.
pub const LEAF_FUEL: u32 = 48;
/// A search for fours places about this many stones in the time that evaluating one takes.
const FOURS_PER_NODE: u64 = 8;

/// What [`Searcher::settle`] learned of a node that needs its moves searched.
#[derive(Clone, Copy)]
pub struct Unsettled {
    pub stored: Option<Entry>,
    pub outlook: Outlook,
}

impl Searcher {
    /// Scores the node from its threats, the table or its evaluation, if any of them is enough.
    pub(super) fn settle(&mut self, node: &Node) -> ControlFlow<Score, Unsettled> {
        let ply = self.board.ply();
        if let Some((cell, plies)) = self.board.sure_win() {
            self.line.push(cell);
            return Break(win_in(ply + plies));
        }
        if node.alpha >= win_in(ply + 3) {
            return Break(node.alpha);
        }
        let (margins, pressed) = (&self.orders.margins, self.board.is_pressed());
        let is_leaf = margins.is_leaf(node.depth, pressed);
        let stored = if is_leaf { None } else { self.stored(node) };
        if let Some(entry) = stored.filter(|entry| !node.is_principal() && entry.settles(node.beta))
            && (entry.depth + margins.table_slack >= node.depth || is_decided(entry.score))
        {
            return Break(entry.score);
        }
        let mut estimate = self.evaluator.estimate(&self.board);
        let correction = self.corrections.get(&self.board) * margins.correction_share / 16;
        estimate.score += correction;
        self.evaluations[ply % MAX_PLY] = estimate.score;
        if is_leaf {
            let won = (estimate.score < node.beta).then(|| self.win_by_fours());
            return Break(won.flatten().unwrap_or(estimate.score));
        }
        let improving = ply < 2 || estimate.score > self.evaluations[(ply - 2) % MAX_PLY];
        let is_better = |entry: &Entry| entry.settles(estimate.score) && !is_decided(entry.score);
        estimate.score = stored
            .filter(is_better)
            .map_or(estimate.score, |entry| entry.score);
        let (outlook, score) = (Outlook::new(node, estimate, improving), estimate.score);
        if !node.is_principal() {
            let spare =
                score - margins.futility(node.depth, outlook, pressed, correction) - node.beta;
            if spare >= 0 && !is_decided(node.beta) {
                let score = damped(score, node.beta, margins.futility_damping);
                // The margin has allowed for a threat that is plain to see.
                if pressed || spare >= margins.futility_if_menaced || !self.is_menaced() {
                    return Break(score);
                }
            } else if score + margins.razor(node.depth, outlook) <= node.alpha {
                let score = damped(score, node.alpha, margins.razor_damping);
                return Break(self.win_by_fours().unwrap_or(score));
            }
        }
        if stored.is_none()
            && let Some(won) = self.win_by_fours()
        {
            return Break(won);
        }
        Continue(Unsettled { stored, outlook })
    }

    pub(super) fn store(&mut self, node: &Node, best: Cell, score: Score) {
        let bound = match score {
            _ if self.stopped => return,
            _ if score >= node.beta => Bound::Lower,
            _ if score <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let evaluation = self.evaluations[self.board.ply() % MAX_PLY];
        let entry = Entry {
            best,
            score,
            depth: node.depth,
            bound,
        };
        if node.excluded == Cell::NONE && entry.settles(evaluation) {
            self.corrections
                .learn(&self.board, score - evaluation, node.depth);
        }
        let score = shift_root(score, self.board.ply() as i32);
        self.orders
            .table
            .put(self.key(node), Entry { score, ..entry });
    }

    fn win_by_fours(&mut self) -> Option<Score> {
        let (budget, before) = (self.orders.budget, self.board.nodes);
        let chain = (self.board).chain_of_fours(budget.fours_plies, LEAF_FUEL, &mut self.line);
        if budget.discounts_fours {
            self.board.nodes = before + (self.board.nodes - before) / FOURS_PER_NODE;
        }
        match chain {
            Chain::Wins(plies) => Some(win_in(self.board.ply() + plies)),
            Chain::Fails(_) | Chain::OutOfFuel => None,
        }
    }

    /// Whether the opponent would win by fours, if it were to move.
    fn is_menaced(&mut self) -> bool {
        if self.board.fours(!self.board.turn()).is_empty() {
            return false;
        }
        self.board.pass();
        let is_lost = self.win_by_fours().is_some();
        self.board.undo();
        self.line.clear();
        is_lost
    }

    fn stored(&self, node: &Node) -> Option<Entry> {
        let entry = self.orders.table.get(self.key(node))?;
        Some(Entry {
            score: shift_root(entry.score, -(self.board.ply() as i32)),
            ..entry
        })
    }

    fn key(&self, node: &Node) -> u64 {
        key(self.board.hash(), node.excluded)
    }
}
