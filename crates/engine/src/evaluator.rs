//! What a search scores positions and moves with.

use crate::{
    Net,
    board::{Board, CellSet},
    fitted::{self, Policy},
    net::{self, Cache},
    score::{Estimate, Scored},
};

/// It follows one board, and is told of every move made on it.
pub enum Evaluator {
    Fitted(Box<fitted::Tracker>),
    Net(Box<net::Tracker>, Cache),
}

impl Evaluator {
    /// The net if there is one, for a search of about this many nodes.
    pub fn new(net: Option<Net>, board: &Board, nodes: u64) -> Self {
        match net {
            Some(net) => Self::Net(
                net::Tracker::new(net, board).into(),
                Cache::for_nodes(nodes),
            ),
            None => Self::Fitted(fitted::Tracker::new(board).into()),
        }
    }

    /// Takes in the move that has just been made on `board`.
    pub fn play(&mut self, board: &Board) {
        match self {
            Self::Fitted(tracker) => tracker.play(board),
            Self::Net(tracker, _) => tracker.play(board),
        }
    }

    pub fn undo(&mut self) {
        match self {
            Self::Fitted(tracker) => tracker.undo(),
            Self::Net(tracker, _) => tracker.undo(),
        }
    }

    /// Starts to fetch what is known of the position with this hash.
    pub fn expect(&self, hash: u64) {
        if let Self::Net(_, cache) = self {
            cache.prefetch(hash);
        }
    }

    pub fn estimate(&mut self, board: &Board) -> Estimate {
        match self {
            Self::Fitted(tracker) => Estimate {
                score: tracker.evaluate(board),
                unrest: Estimate::USUAL_UNREST,
            },
            Self::Net(tracker, cache) => cache.get_or(board.hash(), || tracker.evaluate(board)),
        }
    }

    /// Adds each of `cells` to `scored` in their order, with how promising it looks.
    pub fn score_moves(
        &mut self,
        board: &Board,
        cells: CellSet,
        threatened: bool,
        scored: &mut Vec<Scored>,
    ) {
        match self {
            Self::Fitted(_) => {
                let policy = Policy::new(board, threatened);
                cells.for_each(|cell| scored.push(Scored::new(cell, policy.score(cell))));
            }
            Self::Net(tracker, _) => tracker.score_moves(board, cells, scored),
        }
    }
}
