use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::NotationError;

/// How the first stones are placed, and the colours shared out. It reads and prints in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OpeningRule {
    /// Each side places its own stones from the start.
    #[default]
    Free,
    /// One places three stones. The other takes a colour, or adds two and hands the choice back.
    Swap2,
    /// One places three stones, and the other takes a colour.
    Swap,
    /// Black opens in the centre, and plays its second stone outside the central 5×5.
    Pro,
    /// Five stones in growing squares, with a chance to swap after each. Instead of the fifth, Black
    /// may offer ten.
    Taraguchi10,
    /// Three stones, a chance to swap, a fourth with a number up to 8, a chance to swap, and that
    /// many offers of a fifth.
    Soosyrv8,
}

impl OpeningRule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Swap2,
        Self::Swap,
        Self::Pro,
        Self::Taraguchi10,
        Self::Soosyrv8,
    ];

    /// Whether fifth moves are offered. Such a rule is made for Renju.
    pub const fn has_offers(self) -> bool {
        matches!(self, Self::Taraguchi10 | Self::Soosyrv8)
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for OpeningRule {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, NotationError> {
        let mut rules = Self::ALL.iter().copied();
        let rule = rules.find(|it| it.to_string().eq_ignore_ascii_case(name));
        rule.ok_or_else(|| NotationError::Unreadable(name.into()))
    }
}
