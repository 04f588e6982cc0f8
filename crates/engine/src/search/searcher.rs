//! The state of one thread's search.

use std::{sync::Arc, time::Duration};

use super::{
    correction::Corrections, history::History, margins::Margins, moves::RootMove, shared::Shared,
    table::Table,
};
use crate::{
    Net,
    board::{Board, Cell},
    evaluator::Evaluator,
    score::{Score, Scored},
    vectors::Processor,
};

/// Room for a move on every point.
pub const MAX_PLY: usize = 256;
/// Nodes between two pauses: well under a millisecond.
pub const NODES_PER_PAUSE: u64 = 1024;

/// Where a search ends by itself.
#[derive(Clone, Copy)]
pub struct Budget {
    pub nodes: u64,
    pub depth: u32,
    /// How many plies ahead the leaves look for a win by fours.
    pub fours_plies: usize,
    /// Whether the stones of that look count for as little as they cost. Otherwise they use up most
    /// of the nodes on a crowded board.
    pub discounts_fours: bool,
}

impl Budget {
    /// Whether only a clock ends the search.
    pub const fn is_open_ended(self) -> bool {
        self.nodes == u64::MAX && self.depth == u32::MAX
    }
}

/// What every thread of a search is to do, and with what.
#[derive(Clone)]
pub struct Orders {
    pub budget: Budget,
    /// For an analysis, how many moves get a line and a score. A search for a move has none, and
    /// ends as soon as the move is plain.
    pub lines: Option<usize>,
    /// The time that a move takes as a rule, if there is any point in saving some.
    pub usual_time: Option<Duration>,
    pub net: Option<Net>,
    pub margins: Margins,
    pub table: Table,
    pub shared: Arc<Shared>,
}

/// One thread's search of one position.
pub struct Searcher {
    pub orders: Orders,
    pub board: Board,
    pub evaluator: Evaluator,
    pub processor: Processor,
    pub root_moves: Vec<RootMove>,
    pub history: History,
    pub corrections: Corrections,
    /// The moves of every node on the current line.
    pub moves: Vec<Scored>,
    /// The static evaluation at each ply of the current line.
    pub evaluations: [Score; MAX_PLY],
    /// The best line from the position or the move that was last scored, last move first.
    pub line: Vec<Cell>,
    pub next_pause: u64,
    counted_nodes: u64,
    /// Depths completed. Nothing stops the first.
    pub depth: u32,
    pub reach: usize,
    pub stopped: bool,
}

impl Searcher {
    /// Chooses among `root_moves`, which are legal, best first, and not empty.
    pub fn new(
        board: Board,
        root_moves: Vec<RootMove>,
        orders: Orders,
        corrections: Corrections,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(orders.net.clone(), &board, orders.budget.nodes),
            processor: Processor::new(),
            next_pause: NODES_PER_PAUSE.min(orders.budget.nodes),
            history: History::default(),
            corrections,
            orders,
            board,
            root_moves,
            moves: Vec::new(),
            evaluations: [0; MAX_PLY],
            line: Vec::new(),
            counted_nodes: 0,
            depth: 0,
            reach: 0,
            stopped: false,
        }
    }

    pub fn play(&mut self, cell: Cell) {
        // Both miss the processor's cache as a rule, and the move takes about as long as they do.
        let hash = self.board.hash_after(cell);
        self.orders.table.prefetch(hash);
        self.evaluator.expect(hash);
        self.board.play(cell);
        self.evaluator.play(&self.board);
    }

    pub fn undo(&mut self) {
        self.evaluator.undo();
        self.board.undo();
    }

    /// Lets the owner have its say, and stops the search if that or the budget asks for it.
    pub async fn check_in(&mut self) {
        futures_util::pending!();
        let nodes_left = (self.orders.budget.nodes).saturating_sub(self.count_nodes());
        self.stopped = self.depth > 0 && (nodes_left == 0 || self.orders.shared.is_stopped());
        self.next_pause = self.board.nodes + nodes_left.clamp(1, NODES_PER_PAUSE);
    }

    /// Adds this thread's latest nodes to those of all, and returns the sum.
    pub fn count_nodes(&mut self) -> u64 {
        let counted = std::mem::replace(&mut self.counted_nodes, self.board.nodes);
        self.orders.shared.add_nodes(self.board.nodes - counted)
    }
}
