//! Web storage that never throws, and never destroys what it cannot read.

use gloo::{
    storage::{LocalStorage, SessionStorage, Storage},
    utils::window,
};
use serde::Serialize;

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept.
    Device,
    /// This tab's alone.
    Tab,
}

/// Storage is blocked or full.
pub struct Unavailable;

impl Area {
    pub fn read(self, key: &str) -> Result<Option<String>, Unavailable> {
        self.probe()?.get_item(key).or(Err(Unavailable))
    }

    pub fn write(self, key: &str, value: impl Serialize) -> Result<(), Unavailable> {
        self.probe()?;
        let written = match self {
            Self::Device => LocalStorage::set(key, value),
            Self::Tab => SessionStorage::set(key, value),
        };
        written.or(Err(Unavailable))
    }

    /// Moves `text` from `key` to a key that nothing else uses. If that fails, it stays put.
    pub fn set_aside(self, key: &str, text: &str) -> Result<(), Unavailable> {
        let storage = self.probe()?;
        let mut copy = 1;
        while self.read(&format!("{key}.aside.{copy}"))?.is_some() {
            copy += 1;
        }
        let kept = storage.set_item(&format!("{key}.aside.{copy}"), text);
        kept.and_then(|()| storage.remove_item(key))
            .or(Err(Unavailable))
    }

    /// gloo throws where storage is blocked, so look first.
    fn probe(self) -> Result<web_sys::Storage, Unavailable> {
        let storage = match self {
            Self::Device => window().local_storage(),
            Self::Tab => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Unavailable)
    }
}

/// Asks the browser not to evict this site's data when it runs short of space.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::page::has(&navigator, "storage") && super::page::has(&navigator.storage(), "persist")
    {
        let _ = navigator.storage().persist();
    }
}
