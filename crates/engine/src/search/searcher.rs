//! The state of one search.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::{
    correction::Corrections,
    moves::{History, MoveStack, RootMove},
    table::Table,
};
use crate::{
    board::{Board, Cell},
    evaluation::evaluate,
    net::{Net, ScoreCache, Tracker},
    score::Score,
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
}

impl Budget {
    /// Whether only a clock ends the search.
    pub const fn is_open_ended(self) -> bool {
        self.nodes == u64::MAX && self.depth == u32::MAX
    }
}

/// What the owner of a search tells it about the time, between two pauses.
#[derive(Default)]
pub struct Alarms {
    /// Finish this depth and begin no other.
    pub wind_down: AtomicBool,
    pub stop: AtomicBool,
}

/// One search of one position.
pub struct Searcher {
    pub board: Board,
    pub net: Option<Tracker>,
    cache: ScoreCache,
    pub root_moves: Vec<RootMove>,
    pub budget: Budget,
    pub table: Table,
    pub history: History,
    pub corrections: Corrections,
    pub moves: MoveStack,
    /// The static evaluation at each ply of the current line.
    pub evaluations: [Score; MAX_PLY],
    pub chain: Vec<Cell>,
    pub alarms: Arc<Alarms>,
    pub next_pause: u64,
    /// Depths completed. Nothing stops the first.
    pub depth: u32,
    pub stopped: bool,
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
            cache: ScoreCache::for_nodes(if net.is_some() { budget.nodes } else { 0 }),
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
            alarms: Arc::default(),
            next_pause: NODES_PER_PAUSE.min(budget.nodes),
            depth: 0,
            stopped: false,
        }
    }

    pub fn play(&mut self, cell: Cell) {
        if let Some(net) = &mut self.net {
            net.play(cell, self.board.turn());
        }
        self.board.play(cell);
    }

    pub fn undo(&mut self) {
        if let Some(net) = &mut self.net {
            net.undo();
        }
        self.board.undo();
    }

    pub fn evaluate(&mut self) -> Score {
        let (fitted, hash) = (evaluate(&self.board), self.board.hash());
        let Some(net) = &mut self.net else {
            return fitted;
        };
        self.cache.get(hash).unwrap_or_else(|| {
            let score = net.evaluate(&self.board, fitted);
            self.cache.put(hash, score);
            score
        })
    }

    /// Lets the owner have its say, and stops the search if that or the budget asks for it.
    pub async fn check_in(&mut self) {
        futures_util::pending!();
        let nodes_left = self.budget.nodes.saturating_sub(self.board.nodes);
        self.stopped = self.depth > 0 && (nodes_left == 0 || self.alarms.stop.load(Relaxed));
        self.next_pause = self.board.nodes + nodes_left.clamp(1, NODES_PER_PAUSE);
    }
}
