//! A game as of one revision, and which of two copies is the later.

use std::{cmp::Reverse, rc::Rc};

use super::session::{GameId, Kind, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCopy {
    pub id: GameId,
    /// Rises with each change.
    pub revision: u64,
    /// Written in format 1, where the time of writing stands in for the revision.
    pub is_legacy: bool,
    /// None once the game is deleted. The copy stays, so that no older one brings the game back.
    pub session: Option<Rc<Session>>,
}

impl GameCopy {
    /// More revisions than a tab that has not heard of a deletion could make, in either format.
    const DELETION: u64 = 1 << 42;

    /// The copy that follows `earlier`, or else the first.
    pub fn after(earlier: Option<&Self>, session: Rc<Session>) -> Self {
        // Such games are made in several places, where only their length tells how late each is.
        let floor = match (&session.online, session.kind) {
            (Some(online), _) => online.entries << 8,
            (None, Kind::Link) => session.turns().len() << 8,
            _ => 0,
        };
        Self {
            id: session.id,
            revision: earlier.map_or(0, |it| it.revision).max(floor as u64) + 1,
            is_legacy: false,
            session: Some(session),
        }
    }

    pub fn deleted(&self) -> Self {
        Self {
            id: self.id,
            revision: self.revision + Self::DELETION,
            is_legacy: false,
            session: None,
        }
    }

    pub fn supersedes(&self, other: &Self) -> bool {
        // A tab of format 1 cannot follow a game that goes on here, so must not cut it short.
        let is_final = |copy: &Self, against: &Self| {
            let length = |it: &Self| it.session.as_ref().map(|session| session.turns().len());
            against.is_legacy
                && !copy.is_legacy
                && (copy.is_played_out() || length(copy) > length(against))
        };
        let rank = |copy: &Self, against| {
            // Two tabs can make the same revision. Each must then pick the same copy.
            let content = copy.session.as_ref().map(|session| {
                let turns: Vec<_> = session.turns().into_iter().map(String::from).collect();
                (copy.is_played_out(), Reverse(session.played_at), turns)
            });
            let is_final = is_final(copy, against);
            (is_final, copy.revision, content.is_none(), content)
        };
        rank(self, other) > rank(other, self)
    }

    fn is_played_out(&self) -> bool {
        let session = self.session.as_ref();
        session.is_some_and(|session| session.game().outcome().is_some())
    }
}
