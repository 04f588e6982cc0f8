//! Keeps the lobby in step with storage and with the relays.

mod connection;
mod relays;

use std::rc::Rc;

use gloo::{
    events::EventListener,
    timers::callback::Interval,
    utils::{document, window},
};
use gloo_net::http::Request;
use gomoku_online::relay_host;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::{
        dates,
        network::{FETCH_LIMIT_MS, within},
        page, socket,
        storage::Area,
    },
    storage::tables,
    store::online::{Action, Relays},
};

/// How often time limits and retries are looked at.
const BEAT_MS: u32 = 250;

#[hook]
pub fn use_online(store: &Store) {
    let relays = use_memo((), |()| relays::Relays::new(store.clone()));
    use_effect_with((), {
        let (store, relays) = (store.clone(), relays.clone());
        move |()| {
            read_storage(&store);
            let on = |name, then: fn(&Store, &Rc<relays::Relays>)| {
                let (store, relays) = (store.clone(), relays.clone());
                EventListener::new(&window(), name, move |_| then(&store, &relays))
            };
            let listeners = [
                on("storage", |store, _| read_storage(store)),
                on("focus", |store, _| read_storage(store)),
                on("pagehide", |_, relays| relays.pump()),
                on("offline", |_, relays| relays.reconnect(false)),
                on("online", |_, relays| relays.reconnect(true)),
                // After a sleep, a dead socket still looks open.
                on("visibilitychange", |store, relays| {
                    if !document().hidden() {
                        read_storage(store);
                        relays.reconnect(true);
                    }
                }),
            ];
            let beat = Interval::new(BEAT_MS, move || relays.pump());
            move || drop((listeners, beat))
        }
    });

    let front = store.activity.online();
    let is_opening = front.is_some_and(|it| it.topic.is_none());
    let listing = store.clone();
    use_effect_with((is_opening, store.ui.retries), move |&(is_opening, _)| {
        let listed = listing
            .latest()
            .ui
            .lobby
            .as_ref()
            .map(|it| it.listed.clone());
        if listed == Some(Relays::Awaited)
            || is_opening && !matches!(listed, Some(Relays::Listed(_)))
        {
            spawn_local(async move { listing.send(Action::Listed(listed_relays().await)) });
        }
    });

    let usual = (store.ui.lobby.as_ref()).map(|it| (it.listed.clone(), it.usual_relays()));
    let place = front.map(|it| (it.address.clone(), it.topic));
    let looking = store.clone();
    use_effect_with(
        (place, usual, store.ui.page, store.ui.is_hidden),
        move |_| look(&looking),
    );
    use_effect_with(store.clone(), move |_| relays.pump());
}

/// Has the table in front catch up with the screen.
fn look(store: &Store) {
    if let Some(random) = page::random_bytes() {
        store.send(Action::Look(random.into()));
    }
}

fn read_storage(store: &Store) {
    let stored = tables::tables(&Area::Local, dates::now()).into_iter();
    store.send(Action::Stored(stored.map(Rc::new).collect()));
    let choices = tables::own_choices(&Area::Local);
    // What could not be stored stays as it was typed.
    if choices != Default::default() {
        store.send(Action::Choose(choices));
    }
}

/// A site without the file lists none.
async fn listed_relays() -> Relays {
    let download = async {
        let request = Request::get("relays.json").cache(web_sys::RequestCache::NoCache);
        let response = request.send().await.ok()?;
        match response.status() {
            200 => response.text().await.ok(),
            403 | 404 => Some("[]".into()),
            _ => None,
        }
    };
    let Some(file) = within(FETCH_LIMIT_MS, download).await else {
        return Relays::Unreachable;
    };
    let listed: Option<Vec<String>> = serde_json::from_str(&file).ok();
    let resolve = |it: &String| socket::resolve(it).filter(|it| relay_host(it).is_some());
    let listed = listed.and_then(|listed| listed.iter().map(resolve).collect());
    listed.map_or(Relays::Unreadable, Relays::Listed)
}
