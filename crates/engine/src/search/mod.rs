//! Iterative-deepening principal variation search.

mod correction;
mod moves;
mod node;
mod pruning;
mod root;
mod table;
mod task;

use correction::Corrections;
use moves::{History, MoveStack};
pub use node::LEAF_FUEL;
pub use root::RootMove;
pub use table::Table;
use task::Orders;
pub use task::{Order, Task};

use crate::{
    board::{Board, Cell},
    evaluation::evaluate,
    net::{Memo, Net, Tracker},
    score::Score,
};

/// Depth is counted in fractions of a ply, so that reductions can be fine.
const PLY: i32 = 16;
/// Room for a move on every point.
const MAX_PLY: usize = 256;
/// Nodes between two pauses: well under a millisecond.
pub const NODES_PER_PAUSE: u64 = 1024;

/// Where a search ends by itself.
#[derive(Clone, Copy)]
pub struct Budget {
    pub nodes: u64,
    pub depth: u32,
    /// How many plies ahead the leaves look for a win by fours.
    pub fours_plies: usize,
}

impl Budget {
    /// Whether only a clock ends the search.
    pub const fn is_open_ended(self) -> bool {
        self.nodes == u64::MAX && self.depth == u32::MAX
    }
}

/// What a search found, and the table that it borrowed.
pub struct Conclusion {
    pub best: Cell,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
    pub table: Table,
}

/// One search of one position.
pub struct Searcher {
    board: Board,
    net: Option<Tracker>,
    memo: Memo,
    root_moves: Vec<RootMove>,
    budget: Budget,
    table: Table,
    history: History,
    corrections: Corrections,
    moves: MoveStack,
    /// The static evaluation at each ply of the current line.
    evaluations: [Score; MAX_PLY],
    chain: Vec<Cell>,
    orders: Orders,
    next_pause: u64,
    /// Depths completed. Nothing stops the first.
    depth: u32,
    stopped: bool,
}

impl Searcher {
    /// Chooses among `root_moves`, which are legal, best first, and not empty.
    pub fn new(
        board: Board,
        root_moves: Vec<RootMove>,
        budget: Budget,
        table: Table,
        net: Option<Net>,
    ) -> Self {
        Self {
            memo: Memo::for_nodes(if net.is_some() { budget.nodes } else { 0 }),
            net: net.map(|net| Tracker::new(net, &board)),
            board,
            root_moves,
            budget,
            table,
            history: History::default(),
            corrections: Corrections::default(),
            moves: MoveStack::default(),
            evaluations: [0; MAX_PLY],
            chain: Vec::new(),
            orders: Orders::default(),
            next_pause: NODES_PER_PAUSE.min(budget.nodes),
            depth: 0,
            stopped: false,
        }
    }

    fn play(&mut self, cell: Cell) {
        if let Some(net) = &mut self.net {
            net.play(cell, self.board.turn());
        }
        self.board.play(cell);
    }

    fn undo(&mut self) {
        if let Some(net) = &mut self.net {
            net.undo();
        }
        self.board.undo();
    }

    fn evaluate(&mut self) -> Score {
        let (fitted, hash) = (evaluate(&self.board), self.board.hash());
        let Some(net) = &mut self.net else {
            return fitted;
        };
        self.memo.get(hash).unwrap_or_else(|| {
            let score = net.evaluate(&self.board, fitted);
            self.memo.put(hash, score);
            score
        })
    }

    /// Lets the owner have its say, and stops the search if that or the budget asks for it.
    async fn check_in(&mut self) {
        task::pause().await;
        let nodes_left = self.budget.nodes.saturating_sub(self.board.nodes);
        self.stopped = self.depth > 0 && (nodes_left == 0 || self.orders.include(Order::Stop));
        self.next_pause = self.board.nodes + nodes_left.clamp(1, NODES_PER_PAUSE);
    }
}
