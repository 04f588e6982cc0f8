//! Web storage that never throws.

use gloo::{
    storage::{LocalStorage, SessionStorage, Storage as _},
    utils::window,
};
use serde::Serialize;

use super::page;

/// Storage is blocked, full, or from a newer release.
#[derive(Debug)]
pub struct Unavailable;

/// Text by key. Tests stand in for the browser here.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// As JSON.
    fn write(&self, key: &str, value: impl Serialize) -> Result<(), Unavailable>;
    fn write_text(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str) -> Result<(), Unavailable>;
}

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's alone.
    Session,
}

impl Area {
    /// gloo throws where storage is blocked, so look first.
    fn probe(self) -> Result<web_sys::Storage, Unavailable> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Unavailable)
    }
}

impl Storage for Area {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let keys = js_sys::Object::keys(self.probe()?.as_ref());
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.probe()?.get_item(key).or(Err(Unavailable))
    }

    fn write(&self, key: &str, value: impl Serialize) -> Result<(), Unavailable> {
        self.probe()?;
        let written = match self {
            Self::Local => LocalStorage::set(key, value),
            Self::Session => SessionStorage::set(key, value),
        };
        written.or(Err(Unavailable))
    }

    fn write_text(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.probe()?.set_item(key, text).or(Err(Unavailable))
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.probe()?.remove_item(key).or(Err(Unavailable))
    }
}

/// Asks the browser not to evict this site's data when it runs short of space.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if page::has(&navigator, "storage") && page::has(&navigator.storage(), "persist") {
        let _ = navigator.storage().persist();
    }
}
