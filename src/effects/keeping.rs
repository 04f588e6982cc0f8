//! Saves what changes, hands games to the archive, and takes in what other tabs save.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::{
        network::within,
        storage::{Area, ask_to_persist},
    },
    storage::{
        archive::Archive,
        device::{Device, fits_journal},
    },
    store::{Alert, GameCopy, GameId, Page, profile::Action, ui},
    workers::archive::{Request, Response},
};

const READING_LIMIT_MS: u32 = 5_000;

#[hook]
pub fn use_keeping(store: &Store, device: &Rc<RefCell<Device<Area>>>) {
    // What was sent last is not sent again until it changes, a page opens or Retry is pressed.
    let sent = use_mut_ref(|| (Vec::new(), None, 0));
    let is_introduced = use_mut_ref(|| false);
    // One batch at a time, so that typing in a large study does not send it at every key.
    let is_sending = use_state_eq(|| false);
    use_effect_with((store.clone(), *is_sending), {
        let (device, set_sending) = (device.clone(), is_sending.setter());
        move |&(ref store, is_sending)| {
            let is_journal_sound = device.borrow_mut().save(store);
            let due = (
                store.due_copies(is_journal_sound),
                store.ui.page,
                store.ui.retries,
            );
            let is_new = !is_sending && sent.replace(due.clone()) != due;
            if is_new && !due.0.is_empty() {
                keep(store, due.0, set_sending);
            }
            if is_new
                && (store.ui.page == Some(Page::Games) || !sent.borrow().0.is_empty())
                && !is_introduced.replace(true)
            {
                let asking = store.clone();
                store.ask(Request::Results, move |response| match response {
                    Some(Response::Results(entries)) => asking.send(Action::Results(entries)),
                    _ => _ = is_introduced.replace(false),
                });
            }
            let untold = device.borrow_mut().untold.take();
            untold
                .into_iter()
                .for_each(|it| store.send(ui::Action::Alert(Some(it))));
        }
    });

    // The browser then asks before the page is left.
    let is_at_risk = !store.profile.games.unconfirmed().all(fits_journal);
    use_effect_with(is_at_risk, |is_at_risk| {
        let options = EventListenerOptions::enable_prevent_default();
        let guard = is_at_risk.then(|| {
            EventListener::new_with_options(
                &window(),
                "beforeunload",
                options,
                Event::prevent_default,
            )
        });
        move || drop(guard)
    });

    let changes = use_mut_ref(|| 0);
    use_effect_with(
        (store.profile.ledger.clone(), store.profile.progress.clone()),
        move |_| {
            if changes.replace_with(|count| *count + 1) == 1 {
                ask_to_persist();
            }
        },
    );

    let (store, device) = (store.clone(), device.clone());
    use_effect_with((), move |()| {
        // A page misses storage events while it is in the history, and when storage is full.
        let listeners = ["storage", "pageshow", "focus"].map(|event| {
            let (store, device) = (store.clone(), device.clone());
            EventListener::new(&window(), event, move |_| {
                let records = device.borrow_mut().records();
                store.send(Action::Sync(records.into()));
                spawn_local(refresh(
                    store.clone(),
                    store.latest().place().ids().collect(),
                ));
            })
        });
        // A page that is left gets no further frame or timer, so Yew may never run the effect above.
        let leaving = ["visibilitychange", "pagehide"].map(|event| {
            let (store, device) = (store.clone(), device.clone());
            EventListener::new(&window(), event, move |_| {
                device.borrow_mut().save(&store.latest());
            })
        });
        move || drop((listeners, leaving))
    });
}

/// Brings the tab's copies of these games up to the archive's.
pub(super) async fn refresh(store: Store, ids: Vec<GameId>) {
    let games = store.latest().profile.games.clone();
    let held = ids.iter().filter_map(|&id| games.held(id));
    let known = Vec::from_iter(held.filter(|it| it.is_confirmed).map(|it| it.copy.clone()));
    store.send(Action::Archived(
        read_archive(&ids, &known).await.unwrap_or_default(),
    ));
}

/// None if the archive is blocked, or does not answer.
pub(super) async fn read_archive(ids: &[GameId], known: &[GameCopy]) -> Option<Vec<GameCopy>> {
    if ids.is_empty() {
        return Some(Vec::new());
    }
    within(READING_LIMIT_MS, async {
        Archive::open().await.ok()?.copies(ids, known).await.ok()
    })
    .await
}

/// A copy that does not go in stays unconfirmed, and so goes with the next.
fn keep(store: &Store, copies: Vec<GameCopy>, set_sending: UseStateSetter<bool>) {
    set_sending.set(true);
    let (asking, sent) = (store.clone(), copies.clone());
    store.ask(Request::Keep(copies), move |response| {
        match response {
            Some(Response::Kept(taken, mut standing)) => {
                standing.extend(sent.iter().filter(|it| taken.contains(&it.id)).cloned());
                asking.send(Action::Archived(standing));
            }
            Some(_) => asking.send(ui::Action::Alert(Some(Alert::NotSaving))),
            None => {}
        }
        set_sending.set(false);
    });
}
