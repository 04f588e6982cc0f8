//! Keeps the address and the screen in step. All state is in the fragment, which no server sees.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use super::Store;
use crate::{
    platform::page,
    store::{Action, Screen},
};

#[hook]
pub fn use_route(store: &Store) {
    use_effect_with(store.dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            dispatch.emit(requested());
        });
        move || drop(listener)
    });
}

/// What the address asks for.
pub fn requested() -> Action {
    let fragment = page::fragment();
    Action::Navigate(match fragment.split('/').next() {
        Some("guide") => Screen::Guide,
        Some("games") => Screen::Games,
        _ => Screen::Play,
    })
}
