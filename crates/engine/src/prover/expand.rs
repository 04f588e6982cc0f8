//! The moves that each side must be given in a proof.

use super::{Means, Prover, graph::Expansion, zone::CheckedChain};
use crate::{
    board::{Cell, CellSet, Shape, Threat},
    fitted::Policy,
    fours::Chain,
    score::POLICY_PER_NAT,
    tactics::Forced,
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
        match self.board.forced() {
            _ if plies < 3 => return FAILS,
            Forced::Lost => return FAILS,
            Forced::Block(block) => return Expansion::Tries(vec![(block, 1)], 0),
            Forced::Nothing => {}
        }
        let relevant = match self.checked_chain(plies) {
            Ok(win) => return Expansion::Succeeds(win.plies),
            Err(relevant) => relevant,
        };
        let mut cells = self.board.fours(attacker);
        if self.guide.is_some() && plies >= 5 {
            cells |=
                self.certain_stops().unwrap_or(self.board.candidates()) & self.board.empty_cells();
        }
        if let Some(guide) = &mut self.guide {
            let legal = self.board.legal(cells);
            return Expansion::Tries(guide.attacks(&self.board, legal), 0);
        }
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
                let shapes = lines.cross(cell, attacker).0;
                relevant.contains(cell) || shapes.iter().any(|&shape| shape >= least)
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
        match self.board.forced() {
            Forced::Lost => return Expansion::Tries(Vec::new(), 2),
            Forced::Block(block) => return Expansion::Tries(vec![(block, 1)], 0),
            Forced::Nothing => {}
        }
        let is_root = self.board.ply() == 0;
        if self.goal.means == Means::Fours && !is_root {
            return HOLDS;
        }
        self.board.pass();
        let threat = self.checked_chain(plies - 1);
        self.board.undo();
        let (cells, length) = match threat {
            Ok(threat) => {
                let stops = self.certain_stops().unwrap_or(CellSet::BOARD);
                (
                    threat.zone & stops | self.board.fours(defender),
                    threat.plies + 1,
                )
            }
            Err(_) if is_root || self.guide.is_some() && plies >= 4 => (CellSet::BOARD, 0),
            Err(_) => return HOLDS,
        };
        if self.checked_chain(usize::MAX).is_ok() {
            return HOLDS;
        }
        let cells = self.board.legal(cells & self.board.empty_cells());
        match &mut self.guide {
            Some(guide) if !cells.is_empty() => {
                Expansion::Resists(guide.defences(&self.board, cells, length == 0), length)
            }
            _ => Expansion::Tries(self.with_guesses(cells), length),
        }
    }

    /// Looks for a chain of fours for the side to move, and plays it through on the board.
    /// Failing that, gives the cells where even a lone stone might open one.
    fn checked_chain(&mut self, plies: usize) -> Result<CheckedChain, CellSet> {
        let mut line = Vec::new();
        match self.board.chain_past_fouls(plies, FUEL, &mut line) {
            Chain::Wins(_) => self.board.check_chain(&line).ok_or(CellSet::BOARD),
            Chain::Fails(relevant) => Err(relevant),
            Chain::OutOfFuel => {
                // Only the test for a threat, after a pass, has no second chance.
                self.skipped_a_threat |=
                    self.board.ply() > 0 && self.board.recent()[0] == Cell::NONE;
                Err(CellSet::BOARD)
            }
        }
    }

    /// The stops to the opponent's open fours, unless a distant stone might make one a foul.
    fn certain_stops(&mut self) -> Option<CellSet> {
        let opponent = !self.board.turn();
        let mut open_fours = self.board.cells(opponent, Threat::OpenFour).into_iter();
        let is_certain = open_fours.all(|cell| !self.board.may_be_foul(cell, opponent));
        self.board.stops_to_open_fours().filter(|_| is_certain)
    }

    /// The legal ones among `cells`, each thought harder the less the policy likes it.
    fn with_guesses(&mut self, cells: CellSet) -> Vec<(Cell, u16)> {
        let mover = self.board.turn();
        let legal = self.board.legal(cells);
        let threatened = !self.is_attackers_turn() || self.board.holds(!mover, Threat::OpenFour);
        let policy = Policy::new(&self.board, threatened);
        let scores = Vec::from_iter(legal.into_iter().map(|cell| (cell, policy.score(cell))));
        let best = scores.iter().map(|scored| scored.1).max().unwrap_or(0);
        let guess = |&(cell, score): &(Cell, i32)| {
            let doubt = (best - score) * 2 / POLICY_PER_NAT;
            (cell, (1 + doubt + doubt * doubt / 2).min(255) as u16)
        };
        scores.iter().map(guess).collect()
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::format_moves;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Goal, Verdict,
        testing::{crowded_game, seeded},
    };

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_move_that_threatens_a_chain_is_tried(game in crowded_game()) {
            let attacker = game.position().turn();
            let goal = Goal { attacker, means: Means::Threats, plies: 41 };
            let mut prover = Prover::new(game.position(), goal, 1 << 20);
            let Expansion::Tries(tried, _) = prover.expand() else { return Ok(()) };
            let is_free = matches!(prover.board.forced(), Forced::Nothing);
            if !is_free || prover.board.holds(!attacker, Threat::OpenFour) {
                return Ok(());
            }
            let left_out = prover.board.empty_cells() - tried.iter().map(|tried| tried.0).collect();
            for cell in left_out {
                if prover.board.allows(cell, attacker) {
                    prover.board.play(cell);
                    prover.board.pass();
                    let threatens = prover.checked_chain(39).is_ok();
                    prover.board.undo();
                    prover.board.undo();
                    // A stone may link up fours that win without it, and those are all tried.
                    let by_fours = Goal { means: Means::Fours, ..goal };
                    let is_needless = || {
                        let verdict = Prover::new(game.position(), by_fours, 1 << 24).advance(u64::MAX);
                        matches!(verdict, Verdict::Win(_))
                    };
                    prop_assert!(!threatens || is_needless(), "{:?} after {} in {}", cell.point(), format_moves(game.moves()), game.start().rules());
                }
            }
        }
    }
}
