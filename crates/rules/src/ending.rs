use crate::{Color, Outcome};

/// How a game ended, on the board or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This colour made five.
    Five(Color),
    /// Black played a forbidden point.
    Foul,
    /// The side to move has no legal point, or both sides have passed.
    FullBoard,
    /// This colour gave up.
    Resignation(Color),
    /// A record gives this colour the win, and the board does not show why.
    Awarded(Color),
    /// The players agreed to a draw.
    Agreement,
    /// This colour ran out of time.
    Time(Color),
}

impl Ending {
    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Five(winner) | Self::Awarded(winner) => Some(winner),
            Self::Resignation(loser) | Self::Time(loser) => Some(!loser),
            Self::Foul => Some(Color::White),
            Self::FullBoard | Self::Agreement => None,
        }
    }
}

impl From<&Outcome> for Ending {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Five { winner, .. } => Self::Five(*winner),
            Outcome::Foul(_) => Self::Foul,
            Outcome::Draw => Self::FullBoard,
        }
    }
}
