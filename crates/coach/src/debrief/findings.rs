//! What a debrief finds.

use gomoku_rules::Shape;
use serde::{Deserialize, Serialize};

use crate::{Moment, Review, Win};

/// What is known about a game so far, for one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Debrief {
    /// Up to three, the plainest first. They are found before the rest, and once there, they stay.
    pub cases: Vec<Case>,
    /// The winner's best move, if one stands out.
    pub praise: Option<Praise>,
    /// Every move's verdict, which comes last.
    pub review: Option<Review>,
}

/// A move to learn from. [`retry`](crate::retry) judges another in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// What it is about.
    pub topic: Topic,
    /// The move and a better one. As an opinion, a losing move may have no allowed win.
    pub moment: Moment,
    /// The three or the four that was there to be seen before the move.
    pub shape: Option<Shape>,
    /// Whether the better move is proved to win; or else the move played is proved to lose, and
    /// the better one leaves no win to the prover and a fair game to the full search.
    pub is_proved: bool,
}

/// What a case is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Topic {
    /// The player could have made five.
    MissedFive,
    /// The player had a forced win.
    MissedWin,
    /// The move left the opponent's three or four alone.
    Unblocked,
    /// The move let the opponent start a short win, such as by two threats at once.
    Overlooked,
    /// The move was forbidden.
    Foul,
    /// The game went wrong here.
    TurningPoint,
}

/// A move that began the win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Praise {
    /// Its place in the game, from 0.
    pub index: usize,
    /// The win, from the position before it.
    pub win: Win,
}
