//! A quick search for a win by continuous fours, on the bare lines.
//!
//! It follows only chains in which each four lies on a live line through the one before. Every win
//! it finds is real; the prover, which tries fours in any order, finds the rest.

use gomoku_rules::Color;

use crate::board::{Board, Cell, CellSet, Cross, Lines, Shape, Threat};

/// How a search for a chain of fours ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chain {
    /// It wins, with the five on this ply.
    Wins(usize),
    /// There is none. An attacking stone that is alone on its lines could change that only on
    /// these cells, where it would join the fours that were tried or cut a counter-four.
    Fails(CellSet),
    OutOfFuel,
}

impl Board {
    /// Looks for a chain for the side to move, when neither side has a four. A win leaves its fours
    /// and blocks in `line`, last first, up to the four that cannot be blocked. The five must come
    /// within `plies`, and at most `fuel` fours are tried.
    pub fn chain_of_fours(&mut self, plies: usize, fuel: u32, line: &mut Vec<Cell>) -> Chain {
        self.chain(false, plies, fuel, line)
    }

    /// The same, but under Renju a four need not lie on a line through the one before if a foul
    /// links them: White's blocks make one for Black, or Black's four lifts one.
    pub fn chain_past_fouls(&mut self, plies: usize, fuel: u32, line: &mut Vec<Cell>) -> Chain {
        self.chain(self.rules().restricts(Color::Black), plies, fuel, line)
    }

    fn chain(&mut self, minds_fouls: bool, plies: usize, fuel: u32, line: &mut Vec<Cell>) -> Chain {
        let attacker = self.turn();
        let fours = self.fours(attacker);
        if fours.is_empty() {
            return Chain::Fails(CellSet::EMPTY);
        }
        let open_fours = self.cells(attacker, Threat::OpenFour);
        let empty = self.empty_cells();
        let fouls = if minds_fouls {
            self.suspects()
        } else {
            CellSet::EMPTY
        };
        line.clear();
        let mut search = ChainSearch {
            lines: self.scratch_lines(),
            attacker,
            empty,
            fuel,
            line,
            relevant: CellSet::EMPTY,
            traps: minds_fouls && attacker == Color::White,
            liftable: if attacker == Color::Black {
                fouls
            } else {
                CellSet::EMPTY
            },
        };
        let won = search
            .try_each(open_fours, fours, CellSet::EMPTY, plies)
            .or_else(|| search.try_each(fours - open_fours, fours, CellSet::EMPTY, plies));
        let ChainSearch {
            fuel: left,
            relevant,
            ..
        } = search;
        self.nodes += 2 * u64::from(fuel - left);
        match won {
            Some(plies) => Chain::Wins(plies),
            None if left == 0 => Chain::OutOfFuel,
            None => Chain::Fails(relevant),
        }
    }
}

struct ChainSearch<'a> {
    lines: &'a mut Lines,
    attacker: Color,
    empty: CellSet,
    fuel: u32,
    line: &'a mut Vec<Cell>,
    /// For [`Chain::Fails`].
    relevant: CellSet,
    /// Whether to follow up a block with the fours that lead Black to its lines.
    traps: bool,
    /// Black's fouls, to be tried again after each four.
    liftable: CellSet,
}

impl ChainSearch<'_> {
    /// `fours` holds every cell that may make a four; `pending` those still to be followed up.
    fn try_each(
        &mut self,
        moves: CellSet,
        fours: CellSet,
        pending: CellSet,
        plies: usize,
    ) -> Option<usize> {
        moves.into_iter().find_map(|cell| {
            let won = self.try_four(cell, fours, pending, plies)?;
            self.line.push(cell);
            Some(won)
        })
    }

    fn try_four(
        &mut self,
        cell: Cell,
        mut fours: CellSet,
        mut focus: CellSet,
        plies: usize,
    ) -> Option<usize> {
        let (attacker, defender) = (self.attacker, !self.attacker);
        let cross = self.lines.cross(cell, attacker);
        if plies < 3 || cross.fours() == 0 || self.is_foul(cell, cross, attacker) {
            return None;
        }
        if cross.fours() > 1 || cross.has(Shape::OpenFour) {
            return Some(3);
        }
        let block = self.lines.five_point(cell, cross, attacker)?;
        let empty = self.empty - CellSet::from_iter([cell, block]);
        for (direction, shape) in cross.0.into_iter().enumerate() {
            if shape >= Shape::Two {
                focus |= cell.line(direction);
            } else if !(cell.line(direction) & fours & empty).is_empty() {
                self.relevant |= cell.line(direction);
            }
            if shape >= Shape::Three {
                let window = self.lines.key_points(cell, direction, attacker).fours;
                fours.extend(cell.along(direction, window));
            }
        }
        self.relevant |= focus;
        if !self.liftable.is_empty() {
            (fours, focus) = (fours | self.liftable, focus | self.liftable);
            self.relevant = CellSet::BOARD;
        }
        let leads_nowhere = (fours & focus & empty).is_empty();
        if self.fuel == 0 || (leads_nowhere && !self.lines.rules().restricts(defender)) {
            return None;
        }
        self.fuel -= 1;
        let before = std::mem::replace(&mut self.empty, empty);
        self.lines.toggle(cell, attacker);
        let won = self.after_block(block, fours & empty, focus, plies);
        self.lines.toggle(cell, attacker);
        self.empty = before;
        won
    }

    fn after_block(
        &mut self,
        block: Cell,
        fours: CellSet,
        mut focus: CellSet,
        plies: usize,
    ) -> Option<usize> {
        let defender = !self.attacker;
        let cross = self.lines.cross(block, defender);
        if self.is_foul(block, cross, defender) {
            return Some(3);
        }
        if cross.fours() > 0 {
            self.relevant |= self.lines.lines_with(block, defender, Shape::Four);
        }
        if cross.fours() > 1 || cross.has(Shape::OpenFour) {
            return None;
        }
        let counter = self.lines.five_point(block, cross, defender);
        self.lines.toggle(block, defender);
        if self.traps {
            focus |= self.leading_to(block, cross, fours - focus);
        }
        let won = match counter {
            // Blocking a counter-four is no choice, so the attack keeps what it was about to try.
            Some(forced) => self.try_each(forced.into(), fours, focus, plies - 2),
            None => self.try_each(fours & focus, fours, CellSet::EMPTY, plies - 2),
        };
        self.lines.toggle(block, defender);
        let won = won?;
        self.line.push(block);
        Some(won + 2)
    }

    /// Those of `fours` that Black must block on a line where its `stone` has company.
    fn leading_to(&mut self, stone: Cell, cross: Cross, fours: CellSet) -> CellSet {
        let live = (0..4).filter(|&direction| cross.0[direction] >= Shape::Two);
        let lines = live.fold(CellSet::EMPTY, |lines, direction| {
            lines | stone.line(direction)
        });
        let leads = |&cell: &Cell| {
            let cross = self.lines.cross(cell, self.attacker);
            self.lines
                .five_point(cell, cross, self.attacker)
                .is_some_and(|it| lines.contains(it))
        };
        fours.into_iter().filter(leads).collect()
    }

    fn is_foul(&mut self, cell: Cell, cross: Cross, color: Color) -> bool {
        if !self.lines.rules().restricts(color) || !cross.may_be_foul() {
            return false;
        }
        // Whether a three is real can turn on a distant stone.
        self.relevant = CellSet::BOARD;
        self.lines.forbids(cell, cross, color)
    }
}
