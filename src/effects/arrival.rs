//! Gathers all that the first screen needs: the profile, the tab's games and the words.

use std::{cell::RefCell, rc::Rc};

use futures_lite::future::zip;
use yew::Properties;

use super::{keeping::read_archive, loading::load_first_text, route, store::stamp};
use crate::{
    platform::{page, storage::Area},
    storage::device::Device,
    store::{Alert, Part, State, reduce_game, ui},
    text::Text,
};

/// After this long, the page starts in English.
const LANGUAGE_LIMIT_MS: u32 = 5_000;

#[derive(Properties)]
pub struct Arrival {
    pub state: Rc<State>,
    pub text: Text,
    pub device: Rc<RefCell<Device<Area>>>,
}

impl PartialEq for Arrival {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

pub async fn arrive() -> Arrival {
    let mut device = Device::new(Area::Local, Area::Session);
    let (mut records, resumable) = (device.records(), device.resumable());
    let place = device.place(&mut records.games);
    let (request, linked) = route::read(&page::fragment());
    let wanted = place.map_or(resumable.clone(), |place| place.ids().collect());
    let journaled: Vec<_> = records.games.iter().map(|copy| copy.id).collect();

    let mut ids = wanted.clone();
    for &id in journaled.iter().chain(&linked) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    let language = records.prefs.and_then(|prefs| prefs.settings.language);
    let (archived, text) = zip(
        read_archive(&ids, &[]),
        load_first_text(language, LANGUAGE_LIMIT_MS),
    )
    .await;
    let is_missing = archived.is_none() && wanted.iter().any(|id| !journaled.contains(id));

    let mut state = State::new(records, archived.unwrap_or_default(), place, &resumable);
    state.ui.alert = is_missing.then_some(Alert::NoArchive);
    state
        .ui
        .failures
        .extend(text.is_none().then_some(Part::Language));
    // An online game has an address of its own, but a new tab resumes it like any other.
    let resumes = page::fragment().is_empty() && state.activity.online().is_some();
    let state = Rc::new(state);
    Arrival {
        state: reduce_game(
            state,
            if resumes {
                ui::Action::OpenLobby.into()
            } else {
                request
            },
            stamp(),
        ),
        text: text.unwrap_or_default(),
        device: Rc::new(device.into()),
    }
}
