//! The best moves and their lines, as a thread makes them known.

use super::{moves::RootMove, searcher::Searcher};
use crate::{board::Cell, tactics::Forced};

/// The best moves by the deepest search so far.
#[derive(Clone, Default)]
pub struct Findings {
    pub best: Vec<RootMove>,
    pub depth: u32,
    /// The longest line looked at.
    pub reach: usize,
    /// Whether the next depth found a better move before it was cut short.
    is_revised: bool,
}

impl Findings {
    /// All threads report as they stop, and the last to do so may not have seen the most.
    fn keep_deeper(&mut self, other: Self) {
        if (other.depth, other.is_revised) >= (self.depth, self.is_revised) {
            *self = other;
        }
    }
}

impl Searcher {
    /// A move that has just beaten its window has no line yet, and gets one from the table.
    pub(super) fn complete_line(&mut self) {
        let mut line = self.root_moves[0].line.clone();
        let (&[first], nodes) = (&line[..], self.board.nodes) else {
            return;
        };
        self.board.play(first);
        while line.len() < self.depth as usize
            && let Some(cell) = self.expected_move()
        {
            self.board.play(cell);
            line.insert(0, cell);
        }
        line.iter().for_each(|_| self.board.undo());
        (self.root_moves[0].line, self.board.nodes) = (line, nodes);
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let cell = match self.board.forced() {
            Forced::Lost => return None,
            Forced::Block(block) => block,
            Forced::Nothing => self.orders.table.get(self.board.hash())?.best,
        };
        let is_legal =
            self.board.empty_cells().contains(cell) && self.board.allows(cell, self.board.turn());
        is_legal.then_some(cell)
    }

    /// Tells the others of this thread's best moves, or takes up theirs if they are deeper.
    pub(super) fn exchange_findings(&mut self, lines: usize, former_best: Cell) {
        let mut findings = self.orders.shared.findings();
        findings.keep_deeper(Findings {
            best: self.root_moves[..lines].to_vec(),
            depth: self.depth,
            reach: self.reach,
            is_revised: self.stopped && self.root_moves[0].cell != former_best,
        });
        if findings.depth > self.depth {
            self.depth = findings.depth;
            let is_best = |root: &RootMove| findings.best.iter().any(|it| it.cell == root.cell);
            self.root_moves.retain(|root| !is_best(root));
            self.root_moves.splice(..0, findings.best.iter().cloned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_that_rests_on_more_search_is_kept_whichever_thread_reports_last() {
        let report = |cell, depth, is_revised| Findings {
            best: vec![RootMove::new(Cell(cell))],
            depth,
            reach: 0,
            is_revised,
        };
        for (less, more) in [
            (report(1, 9, false), report(2, 9, true)),
            (report(1, 9, true), report(2, 10, false)),
        ] {
            for (mut kept, last) in [(less.clone(), more.clone()), (more, less)] {
                kept.keep_deeper(last);
                assert_eq!(kept.best[0].cell, Cell(2));
            }
        }
    }
}
