//! A whole game, judged from the last move back.

mod collapse;
mod ending;
mod moves;
mod reviewer;

pub use ending::{Ending, Slip};
use gomoku_rules::{Color, Game};
use reviewer::Reviewer;
use serde::{Deserialize, Serialize};

use crate::{Job, Moment};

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

/// Reviews a game, finished or not. The [crate's front page](crate) has an example.
pub fn review(game: &Game) -> Job<Review> {
    let blank = Review {
        done: 0,
        standings: vec![None; game.moves().len() + 1],
        moments: Vec::new(),
        ending: None,
        collapse: None,
    };
    Job::new(blank.clone(), |shown| Reviewer::new(game, blank).run(shown))
}
