//! What the threats on the board decide with no search.

use gomoku_rules::Color;

use crate::board::{Board, Cell, CellSet, Shape, Threat};

/// What the opponent's fours leave the side to move.
pub enum Forced {
    Nothing,
    Block(Cell),
    /// There are two points to block, or the one is forbidden.
    Lost,
}

impl Board {
    #[inline]
    pub fn forced(&mut self) -> Forced {
        let mut fives = self.cells(!self.turn(), Threat::Five).into_iter();
        match fives.next() {
            None => Forced::Nothing,
            Some(block) if fives.next().is_none() && self.allows(block, self.turn()) => {
                Forced::Block(block)
            }
            Some(_) => Forced::Lost,
        }
    }

    /// A move that wins by force, with the plies up to the five. Neither side may have a four.
    pub fn sure_win(&mut self) -> Option<(Cell, usize)> {
        let mover = self.turn();
        let mut open_fours = self.cells(mover, Threat::OpenFour).into_iter();
        if let Some(cell) = open_fours.find(|&cell| self.allows(cell, mover)) {
            return Some((cell, 3));
        }
        let mut four_threes = self.cells(mover, Threat::FourThree).into_iter();
        if let Some(cell) = four_threes.find(|&cell| self.winning_four_three(cell, mover).is_some())
        {
            return Some((cell, 5));
        }
        let double_three = self.cells(mover, Threat::DoubleThree).first()?;
        self.fours(!mover).is_empty().then_some((double_three, 5))
    }

    /// The moves that might stop an open four or a four-three, if the opponent threatens either.
    pub fn defences(&mut self) -> Option<CellSet> {
        let stops = self
            .stops_to_open_fours()
            .or_else(|| self.stops_to_four_threes())?;
        Some((stops | self.fours(self.turn())) & self.empty_cells())
    }

    /// The cells that spoil every open four that the opponent threatens, if it threatens any.
    pub fn stops_to_open_fours(&mut self) -> Option<CellSet> {
        let attacker = !self.turn();
        let mut stops = None;
        for cell in self.cells(attacker, Threat::OpenFour) {
            if self.allows(cell, attacker) {
                let spoilers = self.lines().spoilers(cell, attacker, Shape::Four);
                stops = Some(stops.unwrap_or(CellSet::BOARD) & (spoilers | cell.into()));
            }
        }
        stops
    }

    fn stops_to_four_threes(&mut self) -> Option<CellSet> {
        let (defender, attacker) = (self.turn(), !self.turn());
        let mut stops = None;
        for cell in self.cells(attacker, Threat::FourThree) {
            if let Some(block) = self.winning_four_three(cell, attacker) {
                let spoilers = self.lines().spoilers(cell, attacker, Shape::OpenThree);
                // A stone on these lines would make the forced block a four.
                let counters = self.lines().lines_with(block, defender, Shape::Three);
                stops = Some(stops.unwrap_or(CellSet::BOARD) & (spoilers | counters | cell.into()));
            }
        }
        stops
    }

    /// The forced block, if the four-three is legal and real and that block is no four itself.
    fn winning_four_three(&mut self, cell: Cell, attacker: Color) -> Option<Cell> {
        let cross = self.lines().cross(cell, attacker);
        let block = self.lines().five_point(cell, cross, attacker)?;
        let is_real =
            !self.rules().restricts(attacker) || self.scratch_lines().real_threes(cell, cross) == 1;
        (is_real && !self.fours(!attacker).contains(block)).then_some(block)
    }
}
