use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Color, Illegal, NotationError, Point, Square};

/// One act of a player. It reads and prints as `h8`, `black`, `white`, `add`, `swap`, `declare3`,
/// `offerh8` or `pass`.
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
    /// Trades colours with the other seat, which then has to do what this one would have.
    Swap,
    /// Fixes how many fifth moves Black offers.
    Declare(u8),
    /// Offers a fifth move.
    Offer(Point),
    /// Gives the move away. Two in a row are a draw.
    Pass,
}

/// Why a turn cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTurn {
    /// The board refuses the stone.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// A stone where the opening asks for a choice, or a choice that it does not offer.
    #[error("the opening does not allow it now")]
    Opening,
    /// The stone is on the wrong side of this square.
    #[error("the opening's central square does not allow it")]
    Square(Square),
    /// A number is due, and this is none of them.
    #[error("declare 1 to 8")]
    Number,
    /// A stone before all the offers are made.
    #[error("offer exactly {0}")]
    OfferExactly(u8),
    /// An offer that repeats this earlier one, or is symmetric to it.
    #[error("it is the same move as {0}")]
    SameAs(Point),
    /// The fifth stone is on none of the offers.
    #[error("it was not offered")]
    NotOffered,
    /// A pass under other rules than Renju, or in the opening.
    #[error("only Renju has passes, and only after the opening")]
    Pass,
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
            Self::Swap => f.write_str("swap"),
            Self::Declare(count) => write!(f, "declare{count}"),
            Self::Offer(point) => write!(f, "offer{}", String::from(point)),
            Self::Pass => f.write_str("pass"),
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
            "swap" => Self::Swap,
            "pass" => Self::Pass,
            _ => match (
                text.strip_prefix("declare").map(str::parse),
                text.strip_prefix("offer"),
            ) {
                (Some(Ok(count)), _) => Self::Declare(count),
                (_, Some(point)) => Self::Offer(point.parse()?),
                _ => Self::Stone(text.parse()?),
            },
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
