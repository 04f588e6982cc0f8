//! One node of the tree: what settles it at once, and its loop over moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    moves::Picker,
    node::{Node, PLY},
    pruning::{self, Outlook},
    searcher::{MAX_PLY, Searcher},
    table::{Bound, Entry},
};
use crate::{
    board::{Cell, CellSet, Threat, mix},
    fours::Chain,
    score::{INFINITE, Score, is_decided, is_loss, shift_root, win_in},
    tactics::Forced,
};

/// Fours that one leaf may try.
pub const LEAF_FUEL: u32 = 48;

/// What [`Searcher::settle`] learned of a node that needs its moves searched.
struct Unsettled {
    stored: Option<Entry>,
    improving: bool,
}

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
            score = self.score_move(cell, scout).await;
        }
        if score > node.alpha && score < node.beta && node.depth > 0 {
            score = self.score_move(cell, node).await;
        }
        score
    }

    /// Plays a move and the blocks that it forces, which cost no depth, and searches what is left.
    async fn score_move(&mut self, cell: Cell, mut node: Node) -> Score {
        let (mover, ply) = (self.board.turn(), self.board.ply());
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
        while self.board.ply() > ply {
            self.undo();
        }
        score
    }

    /// Scores the node from its threats, the table or its evaluation, if any of them is enough.
    fn settle(&mut self, node: &Node) -> ControlFlow<Score, Unsettled> {
        let ply = self.board.ply();
        if let Some((_, plies)) = self.board.sure_win() {
            return Break(win_in(ply + plies));
        }
        if node.alpha >= win_in(ply + 3) {
            return Break(node.alpha);
        }
        let pressed = self.board.is_pressed();
        let is_leaf = pruning::is_leaf(node.depth, pressed);
        let stored = if is_leaf { None } else { self.stored(node) };
        if let Some(entry) = stored.filter(|entry| !node.is_principal() && entry.settles(node.beta))
            && (entry.depth >= node.depth || is_decided(entry.score))
        {
            return Break(entry.score);
        }
        let mut evaluation = self.evaluate() + self.corrections.get(&self.board);
        self.evaluations[ply % MAX_PLY] = evaluation;
        if is_leaf {
            let won = if evaluation < node.beta {
                self.win_by_fours()
            } else {
                None
            };
            return Break(won.unwrap_or(evaluation));
        }
        let improving = ply < 2 || evaluation > self.evaluations[(ply - 2) % MAX_PLY];
        if !node.is_principal() {
            if let Some(entry) =
                stored.filter(|entry| entry.settles(evaluation) && !is_decided(entry.score))
            {
                evaluation = entry.score;
            }
            let margin = pruning::futility_margin(node.depth, improving, pressed);
            if evaluation - margin >= node.beta && !is_decided(node.beta) {
                return Break(evaluation);
            }
            if evaluation + pruning::razor_margin(node.depth) <= node.alpha {
                return Break(self.win_by_fours().unwrap_or(evaluation));
            }
        }
        if stored.is_none()
            && let Some(won) = self.win_by_fours()
        {
            return Break(won);
        }
        Continue(Unsettled { stored, improving })
    }

    async fn expand(
        &mut self,
        mut node: Node,
        Unsettled { stored, improving }: Unsettled,
    ) -> Score {
        if self.board.nodes >= self.next_pause {
            self.check_in().await;
        }
        let (mover, ply, alpha) = (self.board.turn(), self.board.ply(), node.alpha);
        let defences = self.board.defences();
        let outlook = Outlook {
            improving,
            threatened: defences.is_some(),
        };
        let mut cells = defences.unwrap_or_else(|| self.board.candidates());
        cells.remove(node.excluded);
        let first = stored.map_or(Cell::NONE, |entry| entry.best);
        if first == Cell::NONE && node.depth > 4 * PLY && node.excluded == Cell::NONE {
            node.depth -= pruning::UNFAMILIAR_REDUCTION;
        }
        let extension = match self.test_singular(&node, stored).await {
            Continue(extension) => extension,
            Break(score) => return score,
        };

        let (mut best, mut best_score) = (Cell::NONE, -INFINITE);
        let (mut tried, mut count) = (CellSet::EMPTY, 0);
        let mut picker = Picker::new(&self.moves, cells, first, outlook.threatened);
        while let Some(candidate) = picker.next(
            &mut self.moves,
            &self.board,
            &self.history,
            self.net.as_mut(),
        ) {
            let cell = candidate.cell;
            if self.stopped
                || (!is_loss(best_score) && pruning::is_hopeless(&node, outlook, count, candidate))
            {
                break;
            }
            if !self.board.allows(cell, mover) {
                continue;
            }
            let is_four = self.board.pattern(cell, mover).threat() >= Threat::Four as usize;
            let depth = node.depth - pruning::step(outlook, is_four)
                + if cell == first { extension } else { 0 };
            let reduction = (count > 0).then(|| pruning::reduction(&node, count, candidate));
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
                if score >= node.beta {
                    self.history
                        .reward(&self.board, cell, tried, node.depth / PLY);
                    break;
                }
                node.alpha = score;
            }
        }
        picker.finish(&mut self.moves);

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
        stored: Option<Entry>,
    ) -> ControlFlow<Score, i32> {
        let worth_testing = |entry: &Entry| {
            node.depth >= pruning::SINGULAR_DEPTH
                && entry.bound != Bound::Upper
                && entry.depth >= node.depth - 3 * PLY
                && !is_decided(entry.score)
        };
        let Some(entry) = stored.filter(worth_testing) else {
            return Continue(0);
        };
        let bar = entry.score - pruning::singular_margin(node.depth);
        let others = Node {
            alpha: bar - 1,
            beta: bar,
            depth: node.depth / 2,
            excluded: entry.best,
            ..*node
        };
        let unsettled = Unsettled {
            stored: None,
            improving: false,
        };
        match Box::pin(self.expand(others, unsettled)).await {
            score if score < bar => Continue(pruning::SINGULAR_EXTENSION),
            _ if bar >= node.beta => Break(bar),
            _ => Continue(0),
        }
    }

    fn win_by_fours(&mut self) -> Option<Score> {
        let plies = self.budget.fours_plies;
        match self.board.chain_of_fours(plies, LEAF_FUEL, &mut self.chain) {
            Chain::Wins(plies) => Some(win_in(self.board.ply() + plies)),
            Chain::Fails(_) | Chain::OutOfFuel => None,
        }
    }

    fn stored(&self, node: &Node) -> Option<Entry> {
        let entry = self.table.get(self.key(node))?;
        Some(Entry {
            score: shift_root(entry.score, -(self.board.ply() as i32)),
            ..entry
        })
    }

    fn store(&mut self, node: &Node, best: Cell, score: Score) {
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
        self.table.put(self.key(node), Entry { score, ..entry });
    }

    fn key(&self, node: &Node) -> u64 {
        self.board.hash() ^ mix(u64::from(!node.excluded.0) << 32)
    }
}
