//! The moves that each side must be given in a proof.

use super::{Means, Prover, graph::Expansion};
use crate::{
    board::{Cell, CellSet, Shape, Threat},
    fours::{Allowance, Chain},
    policy::{POLICY_PER_NAT, Policy},
    tactics::Duty,
};

/// Fours that one look for a chain may try. Positions from real games need a few dozen.
const FUEL: u32 = 2_000;
const FAILS: Expansion = Expansion::Tries(Vec::new(), 0);
const HOLDS: Expansion = Expansion::Succeeds(0);

impl Prover {
    pub(super) fn expand(&mut self) -> Expansion {
        if self.is_attackers_turn() {
            self.attacks()
        } else {
            self.defences()
        }
    }

    fn attacks(&mut self) -> Expansion {
        let (attacker, plies) = (self.goal.attacker, self.plies_left());
        if plies >= 1 && self.board.holds(attacker, Threat::Five) {
            return Expansion::Succeeds(1);
        }
        match self.board.duty() {
            _ if plies < 3 => return FAILS,
            Duty::Lost => return FAILS,
            Duty::Block(block) => return Expansion::Tries(vec![(block, 1)], 0),
            Duty::Free => {}
        }
        if let Some(win) = self.checked_chain(plies) {
            return Expansion::Succeeds(win.plies);
        }
        let mut cells = self.board.fours(attacker);
        if self.goal.means == Means::Threats && plies >= 5 {
            // With no four to make, a move must make room for one; else it may just feed a chain.
            let least = if cells.is_empty() {
                Shape::Three
            } else {
                Shape::Two
            };
            let free = self.certain_stops().unwrap_or(self.board.empty_cells());
            let lines = self.board.lines();
            let builds = |&cell: &Cell| {
                lines
                    .cross(cell, attacker)
                    .0
                    .iter()
                    .any(|&shape| shape >= least)
            };
            cells.extend((free & self.board.empty_cells()).into_iter().filter(builds));
        }
        Expansion::Tries(self.with_guesses(cells), 0)
    }

    fn defences(&mut self) -> Expansion {
        let (defender, plies) = (self.board.turn(), self.plies_left());
        if plies < 2 || self.board.holds(defender, Threat::Five) || !self.board.has_legal_move() {
            return HOLDS;
        }
        match self.board.duty() {
            Duty::Lost => return Expansion::Tries(Vec::new(), 2),
            Duty::Block(block) => return Expansion::Tries(vec![(block, 1)], 0),
            Duty::Free => {}
        }
        let is_root = self.board.ply() == 0;
        if self.goal.means == Means::Fours && !is_root {
            return HOLDS;
        }
        self.board.pass();
        let threat = self.checked_chain(plies - 1);
        self.board.undo();
        let (cells, length) = match threat {
            Some(threat) => {
                let stops = self.certain_stops().unwrap_or(CellSet::BOARD);
                (
                    threat.zone & stops | self.board.fours(defender),
                    threat.plies + 1,
                )
            }
            None if is_root => (CellSet::BOARD, 0),
            None => return HOLDS,
        };
        if self.checked_chain(usize::MAX).is_some() {
            return HOLDS;
        }
        Expansion::Tries(self.with_guesses(cells & self.board.empty_cells()), length)
    }

    /// Looks for a chain of fours for the side to move, and plays it through on the board.
    fn checked_chain(&mut self, plies: usize) -> Option<super::zone::CheckedChain> {
        let mut line = Vec::new();
        match self
            .board
            .chain_of_fours(Allowance { plies, fuel: FUEL }, &mut line)
        {
            Chain::Wins(_) => self.board.check_chain(&line),
            Chain::Fails => None,
            Chain::OutOfFuel => {
                // Only the test for a threat, after a pass, has no second chance.
                self.skipped_a_threat |=
                    self.board.ply() > 0 && self.board.recent()[0] == Cell::NONE;
                None
            }
        }
    }

    /// The stops to the opponent's open fours, unless a distant stone might make one a foul.
    fn certain_stops(&mut self) -> Option<CellSet> {
        let opponent = !self.board.turn();
        let mut open_fours = self.board.cells(opponent, Threat::OpenFour).into_iter();
        let is_certain = open_fours.all(|cell| !self.board.pattern(cell, opponent).may_be_foul());
        self.board.stops_to_open_fours().filter(|_| is_certain)
    }

    /// The legal ones among `cells`, each thought harder the less the policy likes it.
    fn with_guesses(&mut self, cells: CellSet) -> Vec<(Cell, u8)> {
        let mover = self.board.turn();
        let legal: CellSet = cells
            .into_iter()
            .filter(|&cell| self.board.allows(cell, mover))
            .collect();
        let threatened = !self.is_attackers_turn() || self.board.holds(!mover, Threat::OpenFour);
        let policy = Policy::new(&self.board, threatened);
        let best = legal
            .into_iter()
            .map(|cell| policy.score(cell))
            .max()
            .unwrap_or(0);
        let guess = |cell| {
            let doubt = (best - policy.score(cell)) * 2 / POLICY_PER_NAT;
            (1 + doubt + doubt * doubt / 2).min(255) as u8
        };
        legal.into_iter().map(|cell| (cell, guess(cell))).collect()
    }
}
