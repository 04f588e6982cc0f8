//! The few facts of a game that lists are filtered and sorted by.

use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::store::{GameCopy, GameId, GameResult, Kind, Session, profile::Entry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: GameId,
    pub updated_at: u64,
    /// None for a game that is deleted or not begun, which has no place in the list.
    pub facts: Option<Facts>,
    /// Format 1 has neither of these.
    pub revision: Option<u64>,
    pub result: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub kind: Kind,
    pub level: Option<Level>,
    pub rules: RuleSet,
    #[serde(rename = "verdict")]
    pub result: GameResult,
    /// The players' and the title, in lower case, one a line.
    pub names: String,
}

impl Card {
    /// A game's result outlives it, since deleting leaves the stats alone.
    pub fn of(copy: &GameCopy, earlier: Option<&Self>) -> Self {
        let session = copy.session.as_deref();
        let result = Entry::of(copy).or(earlier.and_then(|card| card.result));
        Self {
            id: copy.id,
            updated_at: session.map_or(copy.revision, |it| it.played_at),
            facts: session.filter(|it| it.is_listed()).map(Facts::of),
            revision: (!copy.is_legacy).then_some(copy.revision),
            result: result.filter(|_| !copy.is_legacy),
        }
    }

    /// Whether the game beside it is that very copy.
    pub fn describes(&self, copy: &GameCopy) -> bool {
        let played_at = copy.session.as_ref().map(|it| it.played_at);
        (self.revision, Some(self.updated_at)) == (Some(copy.revision), played_at)
    }

    /// What a card with no game beside it stands for.
    pub fn deletion(&self) -> GameCopy {
        GameCopy {
            id: self.id,
            revision: self.revision.unwrap_or(self.updated_at),
            is_legacy: self.revision.is_none(),
            session: None,
        }
    }
}

impl Facts {
    pub fn of(session: &Session) -> Self {
        let header = &session.header;
        let names = [&header.black, &header.white, &header.title].into_iter();
        let names: Vec<_> = names.flatten().map(|name| name.to_lowercase()).collect();
        Self {
            kind: session.kind,
            level: session.setup.opponent(),
            rules: session.setup.rules,
            result: session.result(),
            names: names.join("\n"),
        }
    }
}
