//! The order in which a node tries its moves.

use super::{root::shifted, searcher::Searcher};
use crate::{
    board::{Cell, CellSet},
    score::{Score, Scored},
    vectors::dispatch,
};

/// A move that the search may choose.
#[derive(Clone)]
pub struct RootMove {
    pub cell: Cell,
    /// Added to its score, so that games vary. It never outweighs a win or a loss.
    pub noise: Score,
    /// How far the net's opinion of it falls short of the likeliest move's.
    pub shortfall: i32,
    pub loses: bool,
    /// With the noise, from when it was last the best.
    pub score: Score,
    /// From then too, last move first.
    pub line: Vec<Cell>,
}

impl RootMove {
    pub const fn new(cell: Cell) -> Self {
        Self {
            cell,
            noise: 0,
            shortfall: 0,
            loses: false,
            score: 0,
            line: Vec::new(),
        }
    }

    pub fn plain_score(&self) -> Score {
        shifted(self.score, -self.noise)
    }
}

/// A move to try.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    /// How far its promise falls short of the best move's, in the policy's units.
    pub shortfall: i32,
}

/// Yields the table's move before scoring any other, since that one often ends the node.
pub struct Picker {
    first: Cell,
    is_first_due: bool,
    unscored: Option<CellSet>,
    threatened: bool,
    /// Where this node's moves begin, among the searcher's.
    base: usize,
    latest: Scored,
    /// The promise that shortfalls are counted from.
    top: i32,
}

impl Picker {
    pub fn new(stack: &[Scored], cells: CellSet, first: Cell, threatened: bool) -> Self {
        Self {
            first,
            is_first_due: cells.contains(first),
            unscored: Some(cells),
            threatened,
            base: stack.len(),
            latest: Scored::HIGHEST,
            top: 0,
        }
    }

    pub fn next(&mut self, searcher: &mut Searcher) -> Option<Candidate> {
        if std::mem::take(&mut self.is_first_due) {
            let cell = self.first;
            return Some(Candidate { cell, shortfall: 0 });
        }
        // Few moves are ever reached, so picking the best each time beats sorting.
        self.latest = match self.unscored.take() {
            Some(cells) => self.score(cells, searcher)?,
            None => {
                let moves = &searcher.moves[self.base..];
                dispatch!(searcher.processor, _v => self.latest.next_among(moves))?
            }
        };
        Some(Candidate {
            cell: self.latest.cell(),
            shortfall: self.top - self.latest.promise(),
        })
    }

    pub fn finish(self, stack: &mut Vec<Scored>) {
        stack.truncate(self.base);
    }

    /// Returns the best besides the table's move, which is scored only to measure the others by.
    fn score(&mut self, cells: CellSet, searcher: &mut Searcher) -> Option<Scored> {
        let Searcher {
            board,
            moves,
            orders,
            ..
        } = searcher;
        (searcher.evaluator).score_moves(board, cells, self.threatened, moves);
        let moves = &mut moves[self.base..];
        let (first, best) = dispatch!(searcher.processor, _v => {
            searcher.history.promote(board, &orders.margins, moves);
            // The moves are still in the order of the cells.
            let first = cells.contains(self.first).then(|| cells.rank(self.first));
            let first = first.map(|index| std::mem::replace(&mut moves[index], Scored::LOWEST));
            (first.unwrap_or(Scored::LOWEST), Scored::HIGHEST.next_among(moves))
        });
        let best = best?;
        let lead = (first.promise() - best.promise()).max(0);
        self.top = best.promise() + lead * orders.margins.shortfall_by_first / 16;
        Some(best)
    }
}
