//! From a proof to a line that a person can play through.

use gomoku_rules::Point;

use super::Prover;
use crate::{
    board::{Cell, Threat},
    fitted::Policy,
    fours::Chain,
};

/// Fours to try for each length: ample, since the proof has shown that a chain is there.
const FUEL: u32 = 100_000;

impl Prover {
    /// The main line of a proved root, up to the five.
    pub(super) fn winning_line(&mut self) -> Vec<Point> {
        let mut line = Vec::new();
        let mut id = self.root;
        while let Some((cell, child)) = self.graph.main_move(id) {
            self.extend(&mut line, cell);
            id = child;
        }
        // The proof ends where a chain of fours wins, whatever the defender does.
        loop {
            let mover = self.board.turn();
            if let Some(five) = self.board.cells(mover, Threat::Five).first() {
                self.extend(&mut line, five);
                break;
            }
            let moves = if self.is_attackers_turn() {
                self.shortest_chain()
            } else {
                Vec::from_iter(self.last_stand())
            };
            if moves.is_empty() {
                break;
            }
            for cell in moves.into_iter().rev() {
                self.extend(&mut line, cell);
            }
        }
        line.iter().for_each(|_| self.board.undo());
        line.into_iter().filter_map(Cell::point).collect()
    }

    fn extend(&mut self, line: &mut Vec<Cell>, cell: Cell) {
        line.push(cell);
        self.board.play(cell);
    }

    /// Last move first.
    fn shortest_chain(&mut self) -> Vec<Cell> {
        let mut chain = Vec::new();
        let mut lengths = (3..=self.plies_left()).step_by(2);
        let found = lengths.any(|plies| {
            let found = self.board.chain_past_fouls(plies, FUEL, &mut chain);
            matches!(found, Chain::Wins(_))
        });
        if found { chain } else { Vec::new() }
    }

    /// A natural move for a lost defender: a block if it may, else a legal move that is no four.
    fn last_stand(&mut self) -> Option<Cell> {
        let (attacker, defender) = (self.goal.attacker, !self.goal.attacker);
        let legal = self.board.legal(self.board.empty_cells());
        let policy = Policy::new(&self.board, true);
        let blocks = self.board.cells(attacker, Threat::Five);
        let fours = self.board.fours(defender);
        legal.into_iter().max_by_key(|&cell| {
            (
                blocks.contains(cell),
                !fours.contains(cell),
                policy.score(cell),
            )
        })
    }
}
