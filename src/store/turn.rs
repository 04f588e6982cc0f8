//! Turns, and whose they are. Under Swap2 a turn can be a choice, and a seat is not a colour.

use std::ops::Not;

use gomoku_rules::{Color, NotationError, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Turn {
    Stone(Point),
    /// Swap2: play the rest of the game with this colour.
    Take(Color),
    /// Swap2: place two more stones and hand the choice back.
    AddTwo,
}

impl Turn {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            _ => None,
        }
    }
}

impl From<Turn> for String {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Stone(point) => point.into(),
            Turn::Take(color) => color.to_string(),
            Turn::AddTwo => "add".to_owned(),
        }
    }
}

impl TryFrom<String> for Turn {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        Ok(match text.as_str() {
            "black" => Self::Take(Color::Black),
            "white" => Self::Take(Color::White),
            "add" => Self::AddTwo,
            point => Self::Stone(point.parse()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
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

/// How far the opening has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first seat places black, white, black.
    Proposing,
    /// The second seat takes a colour, or adds two stones.
    Choosing,
    /// The second seat places white, black.
    Adding,
    /// The first seat takes a colour.
    ChoosingBack,
    Playing {
        black: Seat,
    },
}

impl Stage {
    pub fn after(turns: &[Turn], swap2: bool) -> Self {
        let settled = |chooser: Seat, color| Self::Playing {
            black: if color == Color::Black {
                chooser
            } else {
                !chooser
            },
        };
        match *turns {
            _ if !swap2 => Self::Playing { black: Seat::First },
            [] | [_] | [_, _] => Self::Proposing,
            [_, _, _] => Self::Choosing,
            [_, _, _, Turn::Take(color), ..] => settled(Seat::Second, color),
            [_, _, _, _] | [_, _, _, _, _] => Self::Adding,
            [_, _, _, _, _, _, Turn::Take(color), ..] => settled(Seat::First, color),
            _ => Self::ChoosingBack,
        }
    }

    /// Who acts, given the colour of the next stone.
    pub fn seat(self, next: Color) -> Seat {
        match self {
            Self::Proposing | Self::ChoosingBack => Seat::First,
            Self::Choosing | Self::Adding => Seat::Second,
            Self::Playing { black } if next == Color::Black => black,
            Self::Playing { black } => !black,
        }
    }

    pub fn allows(self, turn: Turn) -> bool {
        match turn {
            Turn::Stone(_) => !self.is_choice(),
            Turn::Take(_) => self.is_choice(),
            Turn::AddTwo => self == Self::Choosing,
        }
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::Choosing | Self::ChoosingBack)
    }

    pub fn is_opening(self) -> bool {
        !matches!(self, Self::Playing { .. })
    }
}
