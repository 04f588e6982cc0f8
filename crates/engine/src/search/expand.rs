//! One node's loop over its moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    moves::Picker,
    node::{Node, PLY},
    searcher::Searcher,
    settle::Unsettled,
    table::{Bound, Entry},
};
use crate::{
    board::{Cell, CellSet, Threat},
    score::{INFINITE, Score, is_decided, is_loss, win_in},
    tactics::Forced,
};

impl Searcher {
    /// Scores a move for its player, at full depth only if a search `reduction` shallower beats
    /// alpha. The first move of a node has no reduction and gets the whole window at once.
    pub(super) async fn try_move(
        &mut self,
        cell: Cell,
        node: Node,
        reduction: Option<i32>,
    ) -> Score {
        let Some(reduction) = reduction else {
            return self.score_move(cell, node).await;
        };
        let scout = Node {
            beta: node.alpha + 1,
            ..node
        };
        let reduced = Node {
            depth: node.depth - reduction,
            expects_cut: false,
            ..scout
        };
        let mut score = self.score_move(cell, reduced).await;
        if score > node.alpha && reduction > 0 && node.depth > 0 {
            let depth = node.depth + self.orders.margins.second_look(score - node.alpha);
            score = self.score_move(cell, Node { depth, ..scout }).await;
        }
        if score > node.alpha && score < node.beta && node.depth > 0 {
            score = self.score_move(cell, node).await;
        }
        score
    }

    /// Plays a move and the blocks that it forces, which cost no depth, and searches what is left.
    async fn score_move(&mut self, cell: Cell, mut node: Node) -> Score {
        let (mover, ply) = (self.board.turn(), self.board.ply());
        self.line.clear();
        self.play(cell);
        let score = loop {
            node = node.flipped();
            match self.board.forced() {
                Forced::Block(block) => self.play(block),
                Forced::Lost => break -win_in(self.board.ply() + 2),
                Forced::Nothing => match self.settle(&node) {
                    Break(score) => break score,
                    // Only nodes that search moves pay for a frame on the heap.
                    Continue(unsettled) => break Box::pin(self.expand(node, unsettled)).await,
                },
            }
        };
        let score = if self.board.turn() == mover {
            score
        } else {
            -score
        };
        self.reach = self.reach.max(self.board.ply());
        while self.board.ply() > ply {
            self.line.push(self.board.recent()[0]);
            self.undo();
        }
        score
    }

    async fn expand(&mut self, mut node: Node, unsettled: Unsettled) -> Score {
        let Unsettled { stored, outlook } = unsettled;
        if self.board.nodes >= self.next_pause {
            self.check_in().await;
        }
        let (mover, ply, alpha) = (self.board.turn(), self.board.ply(), node.alpha);
        let defences = self.board.defences();
        let threatened = defences.is_some();
        let mut cells = defences.unwrap_or_else(|| self.board.candidates());
        cells.remove(node.excluded);
        let first = stored.map_or(Cell::NONE, |entry| entry.best);
        if first == Cell::NONE && node.depth > 4 * PLY && node.excluded == Cell::NONE {
            node.depth -= self.orders.margins.unfamiliar_reduction;
        }
        let extension = match self.test_singular(&node, unsettled).await {
            Continue(extension) => extension,
            Break(score) => return score,
        };

        let (mut best, mut best_score) = (Cell::NONE, -INFINITE);
        let (mut tried, mut count) = (CellSet::EMPTY, 0);
        let (most_moves, most_shortfall) =
            self.orders.margins.breadth(node.depth, outlook, threatened);
        let (fours, mut best_line) = (self.board.fours(mover), Vec::new());
        let mut picker = Picker::new(&self.moves, cells, first, threatened);
        while (count < most_moves || is_loss(best_score))
            && let Some(candidate) = picker.next(self)
        {
            let (cell, margins) = (candidate.cell, &self.orders.margins);
            if self.stopped || (candidate.shortfall > most_shortfall && !is_loss(best_score)) {
                break;
            }
            if !self.board.allows(cell, mover) {
                continue;
            }
            let depth = node.depth - margins.step(outlook, threatened, fours.contains(cell))
                + if cell == first { extension } else { 0 };
            let reduction =
                (count > 0).then(|| margins.reduction(&node, count, candidate, threatened));
            let child = Node {
                depth,
                excluded: Cell::NONE,
                ..node
            };
            let score = self.try_move(cell, child, reduction).await;
            tried.insert(cell);
            count += 1;
            best_score = best_score.max(score);
            if score > node.alpha {
                best = cell;
                if node.is_principal() || !best_line.is_empty() {
                    best_line.clone_from(&self.line);
                }
                if score >= node.beta {
                    self.history
                        .reward(&self.board, cell, tried, node.depth / PLY);
                    best_score = self.orders.margins.cut_score(&node, score);
                    break;
                }
                node.alpha = score;
            }
        }
        picker.finish(&mut self.moves);
        self.line.clear();
        self.line.append(&mut best_line);

        if count == 0 {
            let open_four = self.board.holds(!mover, Threat::OpenFour);
            return defences.map_or(0, |_| -win_in(ply + if open_four { 4 } else { 6 }));
        }
        self.store(&Node { alpha, ..node }, best, best_score);
        best_score
    }

    /// Searches the other moves shallowly. If none comes near the table's move, that move earns
    /// more depth; if one beats beta too, the node is as good as cut.
    async fn test_singular(
        &mut self,
        node: &Node,
        Unsettled {
            stored,
            mut outlook,
        }: Unsettled,
    ) -> ControlFlow<Score, i32> {
        let margins = &self.orders.margins;
        let worth_testing = |entry: &Entry| {
            node.depth >= margins.singular_depth
                && entry.bound != Bound::Upper
                && entry.depth >= node.depth - 3 * PLY
                && !is_decided(entry.score)
        };
        let Some(entry) = stored.filter(worth_testing) else {
            return Continue(0);
        };
        let bar = entry.score - margins.singular_per_ply * node.depth / PLY;
        let others = Node {
            alpha: bar - 1,
            beta: bar,
            depth: node.depth / 2,
            excluded: entry.best,
            ..*node
        };
        outlook.improving = false;
        let unsettled = Unsettled {
            stored: None,
            outlook,
        };
        match Box::pin(self.expand(others, unsettled)).await {
            score if score < bar => Continue(self.orders.margins.singular_extension),
            _ if bar >= node.beta => Break(bar),
            _ => Continue(0),
        }
    }
}
