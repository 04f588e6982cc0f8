use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Color, NotationError, Point};

/// One act of a player. It reads and prints as `h8`, `black`, `white` or `add`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Turn {
    /// Places the next stone.
    Stone(Point),
    /// Plays the rest of the game with this colour.
    Take(Color),
    /// Swap2: places two more stones, and hands the choice of colour back.
    AddTwo,
}

impl Turn {
    /// Where its stone goes, if it places one.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            _ => None,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stone(point) => f.write_str(&String::from(point)),
            Self::Take(color) => color.fmt(f),
            Self::AddTwo => f.write_str("add"),
        }
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(match text {
            "black" => Self::Take(Color::Black),
            "white" => Self::Take(Color::White),
            "add" => Self::AddTwo,
            point => Self::Stone(point.parse()?),
        })
    }
}

impl From<Turn> for String {
    fn from(turn: Turn) -> Self {
        turn.to_string()
    }
}

impl TryFrom<String> for Turn {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}
