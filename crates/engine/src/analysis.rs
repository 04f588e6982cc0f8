//! What a search thinks of a position.

use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

use crate::{
    Report,
    score::{Score, is_decided, plies_to_end, winning_chance},
    search::{RootMove, Shared},
};

/// The best moves that a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. There is none before the first ply is searched, or if the game is over.
    pub lines: Vec<Line>,
    /// Plies searched in full.
    pub depth: u32,
    /// Plies in the longest line looked at.
    pub reach: usize,
    /// Stones placed while searching, by all threads.
    pub nodes: u64,
}

/// A move, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move, as in a [`Report`].
    pub score: Score,
    /// The move itself comes first.
    pub moves: Vec<Point>,
}

impl Analysis {
    pub(crate) fn of(shared: &Shared) -> Self {
        let findings = shared.findings();
        let line = |root: &RootMove| Line {
            score: root.plain_score(),
            moves: root
                .line
                .iter()
                .rev()
                .filter_map(|cell| cell.point())
                .collect(),
        };
        Self {
            lines: findings.best.iter().map(line).collect(),
            depth: findings.depth,
            reach: findings.reach,
            nodes: shared.add_nodes(0),
        }
    }

    pub(crate) fn report(&self) -> Option<Report> {
        let line = self.lines.first()?;
        Some(Report {
            best: *line.moves.first()?,
            score: line.score,
            depth: self.depth,
            nodes: self.nodes,
        })
    }
}

impl Line {
    /// The score as the mover's chance of winning, from 0 to 1, a draw counting half.
    pub fn winning_chance(&self) -> f32 {
        winning_chance(self.score)
    }

    /// How many stones are left up to the five, if the search saw the game through.
    pub fn stones_to_five(&self) -> Option<u32> {
        is_decided(self.score).then(|| plies_to_end(self.score).unsigned_abs())
    }
}
