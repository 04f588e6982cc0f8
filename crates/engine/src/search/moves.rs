//! The order in which a node tries its moves.

use crate::{
    board::{Board, Cell, CellSet},
    net::Tracker,
    policy::Policy,
    score::Score,
};

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: Cell,
    /// Added to its score, so that games vary. It never outweighs a win or a loss.
    pub noise: Score,
    pub loses: bool,
}

impl RootMove {
    pub const fn new(cell: Cell) -> Self {
        Self {
            cell,
            noise: 0,
            loses: false,
        }
    }
}

/// Which moves have lately refuted others, for each side.
pub struct History {
    merits: [[i16; 256]; 2],
    /// The latest refutation of a move on each cell.
    counters: [[Cell; 256]; 2],
}

impl Default for History {
    fn default() -> Self {
        Self {
            merits: [[0; 256]; 2],
            counters: [[Cell::NONE; 256]; 2],
        }
    }
}

impl History {
    const LIMIT: i32 = 4096;
    const PER_POLICY_UNIT: i32 = 18;
    const COUNTER_BONUS: i32 = 37;

    /// What each move on this board has earned, in the policy's units.
    fn bonuses(&self, board: &Board) -> impl Fn(Cell) -> i32 {
        let side = board.turn() as usize;
        let (merits, counter) = (
            &self.merits[side],
            self.counters[side][board.recent()[0].index()],
        );
        move |cell| {
            i32::from(merits[cell.index()]) / Self::PER_POLICY_UNIT
                + Self::COUNTER_BONUS * i32::from(cell == counter)
        }
    }

    /// Credits the move that failed high, and debits those tried before it.
    pub fn reward(&mut self, board: &Board, best: Cell, tried: CellSet, plies: i32) {
        let side = board.turn() as usize;
        self.counters[side][board.recent()[0].index()] = best;
        let bonus = (60 * plies + 30).min(Self::LIMIT / 4);
        for cell in tried {
            let entry = &mut self.merits[side][cell.index()];
            let change = if cell == best { bonus } else { -bonus };
            *entry += (change - i32::from(*entry) * bonus / Self::LIMIT) as i16;
        }
    }
}

/// The untried moves of every node on the current line, each as `promise × 256 + cell`.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// A move to try.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    /// How far its promise falls short of the best move's, in the policy's units.
    pub shortfall: i32,
}

/// Yields the table's move before scoring any other, since that one often ends the node.
pub struct Picker {
    first: Option<Cell>,
    unscored: CellSet,
    threatened: bool,
    base: usize,
    top: Option<i32>,
}

impl Picker {
    pub fn new(stack: &MoveStack, mut cells: CellSet, first: Cell, threatened: bool) -> Self {
        let first = cells.contains(first).then(|| {
            cells.remove(first);
            first
        });
        Self {
            first,
            unscored: cells,
            threatened,
            base: stack.0.len(),
            top: None,
        }
    }

    pub fn next(
        &mut self,
        stack: &mut MoveStack,
        board: &Board,
        history: &History,
        net: Option<&mut Tracker>,
    ) -> Option<Candidate> {
        if let Some(cell) = self.first.take() {
            return Some(Candidate { cell, shortfall: 0 });
        }
        if !self.unscored.is_empty() {
            let policy = Policy::new(board, self.threatened);
            let bonus = history.bonuses(board);
            let mut push =
                |cell: Cell, score| stack.0.push((score + bonus(cell)) << 8 | i32::from(cell.0));
            let cells = std::mem::take(&mut self.unscored);
            match net {
                Some(net) => net.score_moves(board, cells, &policy, push),
                None => cells
                    .into_iter()
                    .for_each(|cell| push(cell, policy.score(cell))),
            }
        }
        // Few moves are ever reached, so picking the best each time beats sorting.
        let untried = &stack.0[self.base..];
        let best = untried.iter().copied().max()?;
        let place = untried.iter().position(|&packed| packed == best)?;
        stack.0.swap_remove(self.base + place);
        let top = *self.top.get_or_insert(best >> 8);
        Some(Candidate {
            cell: Cell(best as u8),
            shortfall: top - (best >> 8),
        })
    }

    pub fn finish(self, stack: &mut MoveStack) {
        stack.0.truncate(self.base);
    }
}
