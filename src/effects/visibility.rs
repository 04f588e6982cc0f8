//! Tells the store when the tab goes out of sight, and when it comes back.

use gloo::{events::EventListener, utils::document};
use yew::prelude::*;

use super::Store;
use crate::store::Action;

/// A page that is left turns hidden first, and gets no further frame. This action is then what
/// brings the effects up to date with a move [sent ahead](Store::send_ahead), so that it is saved.
#[hook]
pub fn use_visibility(store: &Store) {
    use_effect_with(store.dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let report = move || dispatch.emit(Action::Hide(document().hidden()));
        report();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| report());
        move || drop(listener)
    });
}
