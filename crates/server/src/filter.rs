//! What a subscription asks for.

use gomoku_online::nostr::{Id, KIND};
use serde::Deserialize;

use crate::entry::Entry;

/// A condition that the relay does not know is refused, since ignoring it would widen the answer.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    pub ids: Option<Vec<Id>>,
    pub authors: Option<Vec<Id>>,
    kinds: Option<Vec<u16>>,
    #[serde(rename = "#d")]
    pub games: Option<Vec<Id>>,
    pub since: Option<u64>,
    pub until: Option<u64>,
    pub limit: Option<usize>,
}

impl Filter {
    pub fn wants_games(&self) -> bool {
        allows(self.kinds.as_deref(), &KIND)
    }

    pub fn matches(&self, entry: &Entry) -> bool {
        self.wants_games()
            && allows(self.games.as_deref(), &entry.game)
            && allows(self.authors.as_deref(), &entry.author)
            && allows(self.ids.as_deref(), &entry.id)
            && self.since.is_none_or(|since| since <= entry.created_at)
            && self.until.is_none_or(|until| entry.created_at <= until)
    }
}

fn allows<T: PartialEq>(list: Option<&[T]>, value: &T) -> bool {
    list.is_none_or(|list| list.contains(value))
}
