//! What is stored between visits, and the envelope that versions it.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Kind, Ledger, Prefs, Progress, Session};

const VERSION: u32 = 1;

/// A value stored under one key.
pub trait Document: Serialize + DeserializeOwned + PartialEq {
    /// The version is in the key too, so that an old tab never touches a newer release's data.
    const KEY: &'static str;

    /// Whether what was read can be trusted.
    fn is_sound(&self) -> bool {
        true
    }

    /// Takes in what another tab stored. By default this copy wins.
    fn absorb(&mut self, _stored: &Self) {}
}

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    version: u32,
    data: T,
}

impl<T> Envelope<T> {
    pub fn new(data: T) -> Self {
        let version = VERSION;
        Self { version, data }
    }

    /// What it holds, unless that is from a newer version.
    pub fn open(self) -> Option<T> {
        (self.version == VERSION).then_some(self.data)
    }
}

/// A stored value, if it can be trusted.
pub fn open<D: Document>(envelope: Envelope<D>) -> Option<D> {
    envelope.open().filter(D::is_sound)
}

/// What every tab shares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared {
    pub prefs: Prefs,
    pub ledger: Rc<Ledger>,
    pub recent: Rc<Recent>,
    pub progress: Rc<Progress>,
}

/// What one tab shows, which a reload keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    pub game: Rc<Session>,
    /// The game that New game left unfinished, until the next stone makes that final.
    pub previous: Option<Rc<Session>>,
    /// A link, record or practice game, shown in front of `game`.
    pub study: Option<Rc<Session>>,
    /// How many moves the link that is open arrived with.
    pub received: usize,
    pub setup_open: bool,
    pub reviewing: bool,
}

impl Tab {
    pub fn sessions(&mut self) -> impl Iterator<Item = &mut Rc<Session>> {
        let others = self.previous.iter_mut().chain(&mut self.study);
        others.chain([&mut self.game])
    }
}

/// The games played last, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent(Vec<Rc<Session>>);

impl Recent {
    const KEPT: usize = 16;

    pub fn keep(&mut self, session: &Rc<Session>) {
        if self
            .find(session.id)
            .is_some_and(|kept| kept.updated_at >= session.updated_at)
        {
            return;
        }
        self.0.retain(|kept| kept.id != session.id);
        let rank = |session: &Session| (session.updated_at, session.id);
        let place = self.0.partition_point(|kept| rank(kept) > rank(session));
        self.0.insert(place, session.clone());
        if self.0.len() > Self::KEPT {
            // However many are played in one tab, the game left open in another can be resumed.
            let spared: Vec<_> = self.resumable().take(2).map(|kept| kept.id).collect();
            let oldest = self.0.iter().rposition(|kept| !spared.contains(&kept.id));
            self.0.remove(oldest.unwrap_or(Self::KEPT));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rc<Session>> {
        self.0.iter()
    }

    pub fn find(&self, id: u64) -> Option<&Rc<Session>> {
        self.iter().find(|session| session.id == id)
    }

    pub fn changed_since(&self, earlier: &Self) -> Vec<Rc<Session>> {
        let changed = self
            .iter()
            .filter(|&session| earlier.find(session.id) != Some(session));
        changed.cloned().collect()
    }

    /// The game that a new tab resumes.
    pub fn in_progress(&self) -> Option<&Rc<Session>> {
        self.resumable().next()
    }

    fn resumable(&self) -> impl Iterator<Item = &Rc<Session>> {
        self.iter()
            .filter(|session| session.kind == Kind::Counted && session.is_in_progress())
    }
}

impl Document for Prefs {
    const KEY: &'static str = "gomoku.prefs.v1";
}

impl Document for Ledger {
    const KEY: &'static str = "gomoku.results.v1";

    fn is_sound(&self) -> bool {
        self.is_ordered()
    }

    fn absorb(&mut self, stored: &Self) {
        self.merge(stored);
    }
}

impl Document for Recent {
    const KEY: &'static str = "gomoku.recent.v1";

    fn is_sound(&self) -> bool {
        self.iter().all(|session| session.is_sound())
    }

    fn absorb(&mut self, stored: &Self) {
        stored.iter().for_each(|session| self.keep(session));
    }
}

impl Document for Progress {
    const KEY: &'static str = "gomoku.puzzles.v1";

    fn is_sound(&self) -> bool {
        self.is_ordered()
    }

    fn absorb(&mut self, stored: &Self) {
        self.merge(stored);
    }
}

impl Document for Tab {
    const KEY: &'static str = "gomoku.tab.v1";

    fn is_sound(&self) -> bool {
        self.clone().sessions().all(|session| session.is_sound())
    }
}
