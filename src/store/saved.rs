//! What is stored between visits, and the envelope that versions it.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Kind, Ledger, Prefs, Session};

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
}

/// Reads a stored value, unless it is damaged or from a newer version.
pub fn open<D: Document>(text: &str) -> Option<D> {
    let Envelope::<D> { version, data } = serde_json::from_str(text).ok()?;
    (version == VERSION && data.is_sound()).then_some(data)
}

/// What every tab shares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared {
    pub prefs: Prefs,
    pub ledger: Rc<Ledger>,
    pub recent: Rc<Recent>,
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
            // However many others were played since, a new tab can still resume its game.
            let resumable = self.in_progress().map(|session| session.id);
            let oldest = self.0.iter().rposition(|kept| Some(kept.id) != resumable);
            self.0.remove(oldest.unwrap_or(Self::KEPT));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rc<Session>> {
        self.0.iter()
    }

    pub fn find(&self, id: u64) -> Option<&Rc<Session>> {
        self.iter().find(|session| session.id == id)
    }

    /// The game that a new tab resumes.
    pub fn in_progress(&self) -> Option<&Rc<Session>> {
        self.iter()
            .find(|session| session.kind == Kind::Counted && session.is_in_progress())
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

impl Document for Tab {
    const KEY: &'static str = "gomoku.tab.v1";

    fn is_sound(&self) -> bool {
        self.clone().sessions().all(|session| session.is_sound())
    }
}
