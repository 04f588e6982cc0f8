//! The kinds of puzzle that a player can ask for.

use gomoku_coach::{Aim, Motif, Puzzle};
use gomoku_engine::Means;

/// It prints as the end of its address, and as the catalogue knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Theme {
    FourThree,
    Threes,
    Fours,
    Defence,
    Quiet,
    Foul,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::FourThree,
        Self::Threes,
        Self::Fours,
        Self::Defence,
        Self::Quiet,
        Self::Foul,
    ];

    pub(super) fn includes(self, puzzle: &Puzzle) -> bool {
        let (task, is_win) = (puzzle.task, puzzle.task.aim == Aim::Win);
        match self {
            Self::FourThree => is_win && puzzle.motif == Motif::FourThree,
            Self::Threes => is_win && puzzle.motif == Motif::DoubleThree,
            Self::Fours => is_win && task.means == Means::Fours && task.moves > 3,
            Self::Defence => !is_win,
            Self::Quiet => puzzle.starts_quietly(),
            Self::Foul => puzzle.motif == Motif::Foul,
        }
    }
}
