//! A second opinion on a task, by plain search: every attack that it allows, and every legal
//! defence. The prover only suggests which attack to try first.

use std::collections::HashMap;

use gomoku_engine::Means;
use gomoku_rules::{Color, Point};

use crate::plain::{
    board::{Board, Key},
    suggest,
};

pub struct Attack {
    attacker: Color,
    means: Means,
    /// Whether the attacker, to move, wins a position within so many stones.
    known: HashMap<(Key, u8), bool>,
}

impl Attack {
    pub fn new(attacker: Color, means: Means) -> Self {
        let known = HashMap::new();
        Self {
            attacker,
            means,
            known,
        }
    }

    /// Whether the attacker, to move, makes five within `plies` stones.
    pub fn wins(&mut self, board: &mut Board, plies: u8) -> bool {
        if board.win_by_fours(self.attacker, plies, |_| true).is_some() {
            return true;
        }
        if self.means == Means::Fours || plies < 5 {
            return false;
        }
        if let Some(&wins) = self.known.get(&(board.key, plies)) {
            return wins;
        }
        let mut moves = board.gaps(!self.attacker, 4);
        if moves.is_empty() {
            // With no four to make, only a stone that makes room for one can threaten anything.
            let has_four = !board.gaps(self.attacker, 3).is_empty();
            moves = if has_four {
                board.points(None)
            } else {
                board.gaps(self.attacker, 2)
            };
            let position = board.position(self.attacker);
            let line = suggest(&position, self.attacker, (self.means, plies, 3_000));
            moves.splice(0..0, line.map(|line| line[0]));
        }
        let wins = moves
            .into_iter()
            .any(|point| self.wins_with(board, point, plies));
        self.known.insert((board.key, plies), wins);
        wins
    }

    /// Whether it does so by starting on `point`.
    pub fn wins_with(&mut self, board: &mut Board, point: Point, plies: u8) -> bool {
        let attacker = self.attacker;
        if board.gaps(attacker, 4).contains(&point) {
            return plies >= 1;
        }
        plies >= 3
            && board.with(point, attacker, |board| self.overcomes(board, plies - 1))
            && board.allows(point, attacker)
    }

    /// Whether the attacker has made a threat that no defence meets.
    fn overcomes(&mut self, board: &mut Board, plies: u8) -> bool {
        let defender = !self.attacker;
        if !board.gaps(defender, 4).is_empty() {
            return false;
        }
        let mut defences = board.gaps(self.attacker, 4);
        if defences.len() > 1 {
            return true;
        }
        if defences.is_empty() {
            let threat = (self.means == Means::Threats)
                .then(|| board.win_by_fours(self.attacker, plies - 1, |_| true));
            let Some(threat) = threat.flatten() else {
                return false;
            };
            defences = board.points(None);
            defences.sort_by_key(|point| !threat.contains(point));
        }
        defences.into_iter().all(|point| {
            board.with(point, defender, |board| self.wins(board, plies - 1))
                || !board.allows(point, defender)
        })
    }

    /// Whether the defender's stone on `point` leaves no win. A four must leave one that does.
    pub fn is_stopped_by(&mut self, board: &mut Board, point: Point, plies: u8) -> bool {
        let (attacker, defender) = (self.attacker, !self.attacker);
        let holds = |board: &mut Board| match board.gaps(defender, 4)[..] {
            _ if !board.gaps(attacker, 4).is_empty() => false,
            [] => !self.wins(board, plies),
            [block] if board.allows(block, attacker) => board.with(block, attacker, |board| {
                let mut moves = board.points(None).into_iter();
                moves.any(|next| self.is_stopped_by(board, next, plies))
            }),
            _ => true,
        };
        board.gaps(defender, 4).contains(&point)
            || board.with(point, defender, holds) && board.allows(point, defender)
    }
}
