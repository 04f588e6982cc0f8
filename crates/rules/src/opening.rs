use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::{Color, Turn};

/// One of the two players, whichever colour they come to hold. `!seat` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Holds Black until the opening says otherwise.
    First,
    /// Holds White until then.
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How the first stones are placed, and the colours shared out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OpeningRule {
    /// Each side places its own stones from the start.
    #[default]
    Free,
    /// One places three stones. The other takes a colour, or adds two and hands the choice back.
    Swap2,
}

/// What the seat that acts has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Duty {
    /// Place stones of both colours for the other seat to choose from, until this many stand.
    Propose(usize),
    /// Take one of [`Opening::choices`].
    Choose,
    /// The opening is over: place a stone of their own colour.
    Play,
}

/// An opening rule as a state machine: which seat acts, what it may do, who holds which colour.
///
/// ```
/// use gomoku_rules::{Color, Duty, Opening, OpeningRule, Seat, Turn};
///
/// let mut opening = Opening::new(OpeningRule::Swap2, Color::Black);
/// for turn in ["h8", "i9", "g6"] {
///     assert_eq!((opening.seat(), opening.duty()), (Seat::First, Duty::Propose(3)));
///     opening = opening.after(turn.parse()?).unwrap();
/// }
/// assert_eq!(opening.after("a1".parse()?), None);
///
/// // The second seat takes Black, so the first places the next stone, which is white.
/// let opening = opening.after(Turn::Take(Color::Black)).unwrap();
/// assert_eq!((opening.seat(), opening.color_of(Seat::First)), (Seat::First, Color::White));
/// # Ok::<(), gomoku_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    duty: Duty,
    seat: Seat,
    black: Seat,
    next_stone: Color,
    stones: usize,
}

impl Opening {
    const PROPOSED: usize = 3;

    /// Before the first turn of a game whose first stone has this colour.
    pub const fn new(rule: OpeningRule, first_stone: Color) -> Self {
        let (duty, seat) = match (rule, first_stone) {
            (OpeningRule::Swap2, _) => (Duty::Propose(Self::PROPOSED), Seat::First),
            (OpeningRule::Free, Color::Black) => (Duty::Play, Seat::First),
            (OpeningRule::Free, Color::White) => (Duty::Play, Seat::Second),
        };
        Self {
            duty,
            seat,
            black: Seat::First,
            next_stone: first_stone,
            stones: 0,
        }
    }

    /// Who acts.
    pub const fn seat(self) -> Seat {
        self.seat
    }

    /// What they have to do.
    pub const fn duty(self) -> Duty {
        self.duty
    }

    /// The turns that are open instead of a stone.
    pub fn choices(self) -> &'static [Turn] {
        const ALL: &[Turn] = &[
            Turn::Take(Color::Black),
            Turn::Take(Color::White),
            Turn::AddTwo,
        ];
        match (self.duty, self.stones) {
            (Duty::Choose, Self::PROPOSED) => ALL,
            (Duty::Choose, _) => &ALL[..2],
            _ => &[],
        }
    }

    /// The colour that a seat holds. It can still change until the duty is [`Duty::Play`].
    pub fn color_of(self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    /// The opening after `turn`, if it allows that. Whether a point is free is the board's matter.
    pub fn after(mut self, turn: Turn) -> Option<Self> {
        match turn {
            Turn::Stone(_) if self.duty != Duty::Choose => {
                (self.stones, self.next_stone) = (self.stones + 1, !self.next_stone);
            }
            _ if !self.choices().contains(&turn) => return None,
            Turn::Take(Color::Black) => (self.duty, self.black) = (Duty::Play, self.seat),
            Turn::Take(Color::White) => (self.duty, self.black) = (Duty::Play, !self.seat),
            _ => self.duty = Duty::Propose(self.stones + 2),
        }
        if self.duty == Duty::Propose(self.stones) {
            (self.duty, self.seat) = (Duty::Choose, !self.seat);
        } else if self.duty == Duty::Play && self.color_of(self.seat) != self.next_stone {
            self.seat = !self.seat;
        }
        Some(self)
    }
}
