//! The latest copy that this tab knows of each game that it has met.

use std::rc::Rc;

use crate::store::game::{GameCopy, GameId, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub copy: GameCopy,
    /// The archive has it. Until then it belongs in the journal.
    pub is_confirmed: bool,
}

/// In order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(Vec<Held>);

impl Games {
    pub fn held(&self, id: GameId) -> Option<&Held> {
        Some(&self.0[self.find(id).ok()?])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Held> + Clone {
        self.0.iter()
    }

    /// None for a game that is unknown or deleted.
    pub fn session(&self, id: GameId) -> Option<&Rc<Session>> {
        self.held(id)?.copy.session.as_ref()
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &GameCopy> {
        let waiting = self.iter().filter(|held| !held.is_confirmed);
        waiting.map(|held| &held.copy)
    }

    /// Takes in a copy from anywhere, and returns the one that stands.
    pub(super) fn take(&mut self, copy: GameCopy, is_confirmed: bool) -> &Held {
        let offered = Held { copy, is_confirmed };
        let at = self.find(offered.copy.id).unwrap_or_else(|at| {
            self.0.insert(at, offered.clone());
            at
        });
        let held = &mut self.0[at];
        if offered.copy.supersedes(&held.copy) {
            *held = offered;
        } else if !held.copy.supersedes(&offered.copy) {
            held.is_confirmed |= is_confirmed;
        }
        held
    }

    fn find(&self, id: GameId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |held| held.copy.id)
    }
}
