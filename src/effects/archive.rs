//! Hands the games played lately to the archive.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::Store;
use crate::{
    library::{Request, Response},
    platform::parcel,
    store::{Action, Recent},
};

/// Web storage holds the last few games at once, move by move. The archive takes them when one
/// ends or is left, so the library is not even loaded for a first game in progress.
#[hook]
pub fn use_archive(store: &Store) {
    let archived = use_mut_ref(Rc::<Recent>::default);
    let is_arriving = use_mut_ref(|| true);
    let store = store.clone();
    use_effect_with(store.shared.recent.clone(), move |recent| {
        let unsaved = recent.changed_since(&archived.borrow());
        let is_still_played = match &unsaved[..] {
            [only] => only.is_in_progress() && !store.is_record(),
            several => several.is_empty(),
        };
        if !is_arriving.replace(false) && !is_still_played {
            keep(&store, Request::Keep(unsaved), archived);
        }
    });
}

/// Brings the archive up to date, ahead of a request that reads it.
pub fn flush_archive(store: &Store) {
    let recent = store.shared.recent.iter().cloned().collect();
    keep(store, Request::Keep(recent), Rc::default());
}

/// A game that fails to go in stays among the recent ones, and goes with the next.
fn keep(store: &Store, request: Request, archived: Rc<RefCell<Rc<Recent>>>) {
    let (dispatch, recent) = (store.dispatch.clone(), store.shared.recent.clone());
    let listener = move |response| match response {
        Response::Done(_) => _ = archived.replace(recent.clone()),
        Response::NoStorage => dispatch.emit(Action::SavingFailed),
        _ => {}
    };
    store
        .library
        .enqueue(parcel::wrap(&request, None), Rc::new(listener));
}
