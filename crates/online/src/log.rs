//! What one player has said. A log only grows.

use std::ops::Not;

use gomoku_rules::{OpeningRule, RuleSet, TimeControl, Turn};
use serde::{Deserialize, Serialize};

use crate::nostr::Id;

/// The most characters in a name.
pub const MAX_NAME: usize = 24;
/// So many entries and rounds fit an event, however long each is.
pub(crate) const MAX_ENTRIES: usize = 750;
pub(crate) const MAX_SPENT_MS: u32 = 9_999_999;

/// One of the two people, whichever seat they have in a round. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Sent the invite.
    Host,
    /// Took it up.
    Guest,
}

impl Side {
    /// The host, and then the guest.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// What the host proposes to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rule set.
    pub rules: RuleSet,
    /// The opening rule.
    pub opening: OpeningRule,
    /// Whether the guest starts the first game. Each rematch swaps the seats.
    pub guest_starts: bool,
    /// With none, a game can take days.
    pub clock: Option<TimeControl>,
}

/// What one player can ask of the other. It lapses when the board changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To end the game level.
    Draw,
    /// To go back to before the asker's last turn.
    TakeBack,
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Offers a draw. Two offers make one.
    Draw,
    /// Declines one.
    NoDraw,
    /// Asks for a take-back.
    TakeBack,
    /// Grants one.
    Allow,
    /// Declines one.
    Deny,
    /// Gives up.
    Resign,
    /// Admits that their own time is up.
    Flag,
    /// Says that the other's time is up, and that they have gone silent.
    Claim,
    /// Takes a turn.
    #[serde(untagged)]
    Turn(Turn),
}

/// Why a log changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// Its author did not sign it.
    #[error("the log is badly signed")]
    Signature,
    /// It is past the limits.
    #[error("the log is too long")]
    TooLong,
    /// It is damaged, or from a newer version.
    #[error("the log cannot be read")]
    Unreadable,
    /// It differs from what its author said before.
    #[error("the log rewrites its past")]
    Rewritten,
    /// It holds an act that the rules do not allow.
    #[error("the log holds an illegal turn")]
    Illegal,
}

/// Names a state of the board by the entry that brought it about. The start is 0.
pub(crate) type StateName = u16;

/// An act, after the state that it answers, and before the milliseconds that a turn took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry(pub StateName, pub Act, pub u32);

/// What has become of an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seating {
    Guest(Id),
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub name: String,
    /// Only the host has these two.
    pub terms: Option<Terms>,
    pub seating: Option<Seating>,
    /// The entries of each game. To start another list is to ask for a rematch.
    pub rounds: Vec<Vec<Entry>>,
}

impl Log {
    pub fn new(name: &str, terms: Option<Terms>) -> Self {
        Self {
            name: plain_name(name),
            terms,
            seating: None,
            rounds: vec![Vec::new()],
        }
    }

    pub fn size(&self) -> usize {
        self.rounds.iter().map(|entries| 1 + entries.len()).sum()
    }

    /// Whether it says all that `earlier` does.
    pub fn extends(&self, earlier: &Self) -> bool {
        let keeps = |(index, old): (usize, &Vec<Entry>)| {
            (self.rounds.get(index)).is_some_and(|new| new.starts_with(old))
        };
        (&self.name, self.terms) == (&earlier.name, earlier.terms)
            && earlier.seating.is_none_or(|it| self.seating == Some(it))
            && earlier.rounds.iter().enumerate().all(keeps)
    }
}

/// One line, without the characters that turn the text around it the other way.
pub(crate) fn plain_name(name: &str) -> String {
    let turns_text = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = Vec::from_iter(name.split_whitespace()).join(" ");
    let letters = (words.chars()).filter(|&it| !it.is_control() && !turns_text(it));
    String::from_iter(letters.take(MAX_NAME)).trim().into()
}
