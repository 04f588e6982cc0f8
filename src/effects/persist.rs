//! Loads the store, saves what changes, and takes in what other tabs save.

use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use super::{
    route,
    store::{Store, use_new_store},
};
use crate::{
    platform::{
        json,
        storage::{Area, Unavailable, ask_to_persist},
    },
    store::{self, Action, Document, Envelope, Prefs, Shared, State},
    text::{self, Language},
};

#[hook]
pub fn use_persistent_store() -> Store {
    let disk = use_memo((), |()| Disk::default());
    let store = use_new_store(|stamp| {
        let state = State::new(disk.shared(), disk.load(Area::Tab), stamp);
        store::reduce(state.into(), route::requested(), stamp)
    });

    let saved = use_mut_ref(|| (store.shared.clone(), None));
    use_effect_with(store.clone(), {
        let disk = disk.clone();
        move |store| {
            let (shared, tab) = &mut *saved.borrow_mut();
            if shared.prefs != store.shared.prefs {
                disk.save(Area::Device, &store.shared.prefs);
            }
            if shared.ledger != store.shared.ledger {
                disk.save(Area::Device, &*store.shared.ledger);
                disk.ask_to_keep();
            }
            if shared.recent != store.shared.recent {
                disk.save(Area::Device, &*store.shared.recent);
            }
            if shared.progress != store.shared.progress {
                disk.save(Area::Device, &*store.shared.progress);
                disk.ask_to_keep();
            }
            if tab.as_ref() != Some(&store.tab) {
                disk.save(Area::Tab, &store.tab);
            }
            (*shared, *tab) = (store.shared.clone(), Some(store.tab.clone()));
            if let Some(trouble) = disk.untold.take() {
                store.send(trouble);
            }
        }
    });

    use_effect_with(store.dispatch.clone(), move |dispatch| {
        // A page that comes back from the browser's history has missed its storage events.
        let listeners = ["storage", "pageshow"].map(|event| {
            let (disk, dispatch) = (disk.clone(), dispatch.clone());
            EventListener::new(&window(), event, move |_| {
                if !disk.has_failed.get() {
                    dispatch.emit(Action::Sync(disk.shared()));
                }
            })
        });
        move || drop(listeners)
    });
    store
}

/// A look ahead, before the page has words. The store deals with whatever is wrong.
pub fn stored_language() -> Option<Language> {
    let prefs: Prefs = store::open(json::read(&Area::Device.read(Prefs::KEY).ok()??)?)?;
    prefs.settings.language
}

/// Web storage, and what has gone wrong with it.
#[derive(Default)]
struct Disk {
    has_failed: Cell<bool>,
    has_asked: Cell<bool>,
    untold: Cell<Option<Action>>,
}

impl Disk {
    fn shared(&self) -> Shared {
        Shared {
            prefs: self.load(Area::Device).unwrap_or_default(),
            ledger: Rc::new(self.load(Area::Device).unwrap_or_default()),
            progress: Rc::new(self.load(Area::Device).unwrap_or_default()),
            recent: Rc::new(self.load(Area::Device).unwrap_or_default()),
        }
    }

    fn load<D: Document>(&self, area: Area) -> Option<D> {
        self.noting_failure(self.read(area))?
    }

    /// Reads before it writes, so that nothing another tab has stored is lost.
    fn save<D: Document + Clone>(&self, area: Area, mine: &D) {
        self.noting_failure(self.read::<D>(area).and_then(|stored| {
            let mut merged = mine.clone();
            stored.iter().for_each(|stored| merged.absorb(stored));
            if stored.as_ref() == Some(&merged) {
                return Ok(());
            }
            area.write(D::KEY, Envelope::new(merged))
        }));
    }

    fn read<D: Document>(&self, area: Area) -> Result<Option<D>, Unavailable> {
        let Some(stored) = area.read(D::KEY)? else {
            return Ok(None);
        };
        let document = json::read(&stored).and_then(store::open);
        if document.is_none() {
            area.set_aside(D::KEY, &stored)?;
            let alert = text::data_set_aside().into();
            self.untold.set(Some(Action::Alert(Some(alert))));
        }
        Ok(document)
    }

    fn noting_failure<T>(&self, result: Result<T, Unavailable>) -> Option<T> {
        if result.is_err() && !self.has_failed.replace(true) {
            self.untold.set(Some(Action::SavingFailed));
        }
        result.ok()
    }

    fn ask_to_keep(&self) {
        if !self.has_asked.replace(true) {
            ask_to_persist();
        }
    }
}
