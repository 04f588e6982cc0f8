//! What a review finds.

use gomoku_rules::{Color, Point};
use serde::{Deserialize, Serialize};

use crate::{Moment, Win};

/// Who stands better in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// The evaluation's opinion of Black's chance, from 1 to 99 percent.
    Opinion(u8),
    /// This side has won, or has a proved win.
    Won(Color),
    /// The game has ended in a draw.
    Drawn,
}

/// What is known about a game so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Positions judged, out of `standings.len()`.
    pub done: usize,
    /// The position after each number of moves, from none to all. They fill in from the end, and
    /// the earliest opinion so far may still turn into a proved win.
    pub standings: Vec<Option<Standing>>,
    /// The key moments, in order of play. Once there, they stay.
    pub moments: Vec<Moment>,
    /// How the game was lost. It stays empty unless the last position is won, and once set it
    /// changes only by gaining its slip at the end.
    pub ending: Option<Ending>,
    /// Where the resistance gave way, after the game was lost to a longer win. It is no key moment,
    /// but it is often the mistake that a beginner can see, and it can be tried again.
    pub collapse: Option<Moment>,
}

impl Review {
    /// The key moment at a move, counted from 0.
    pub fn moment_at(&self, index: usize) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.index == index)
    }
}

/// How a game came to be lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By the losing moment at this index, after which the winner never let go.
    LostBy {
        /// As in [`Moment::index`](crate::Moment::index).
        index: usize,
    },
    /// No move can be blamed with proof.
    AlreadyLost {
        /// Every position from this many moves on is a proved loss. If a move of the loser led to
        /// it, no other was proved to hold.
        from: usize,
        /// The win from that position, unless the game had ended there.
        win: Option<Win>,
        /// Where the evaluation thinks that it went wrong.
        slip: Option<Slip>,
    },
}

/// The move that cost the loser most, key moments aside, in the evaluation's opinion only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// Its place in the game, from 0.
    pub index: usize,
    /// What the engine would have played.
    pub preferred: Point,
    /// The loser's chance before it, in percent.
    pub before: u8,
    /// And after it.
    pub after: u8,
}
