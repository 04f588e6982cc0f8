//! The page's one key listener.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::store::Store;
use crate::{
    input::{Focused, Key, key_action},
    platform::page,
};

#[hook]
pub fn use_keys(store: &Store) {
    let store = store.clone();
    use_effect_with((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                // Autofill sends a keydown that is no keyboard event.
                if let Some(event) = event.dyn_ref() {
                    on_key(event, &store);
                }
            });
        move || drop(listener)
    });
}

fn on_key(event: &KeyboardEvent, store: &Store) {
    if event.ctrl_key() || event.alt_key() || event.meta_key() || page::is_composing(event) {
        return;
    }
    let (name, code) = (event.key(), event.code());
    let key = Key {
        name: &name,
        code: &code,
        shift: event.shift_key(),
        repeat: event.repeat(),
    };
    if let Some(action) = key_action(key, focused(event), &store.latest()) {
        event.prevent_default();
        store.send(action);
    }
}

fn focused(event: &Event) -> Focused {
    const FIELDS: &str = "input:not([type=radio], [type=checkbox]), textarea, select";
    // A radio button that is already chosen has no use for Enter or Space.
    const CONTROLS: &str = "a, button, summary, [type=checkbox], [type=radio]:not(:checked)";
    let places = [
        ("[role=grid]", Focused::Board),
        (FIELDS, Focused::Field),
        (CONTROLS, Focused::Control),
    ];
    let mut places = places.into_iter();
    let found = places.find(|(selector, _)| page::closest(event, selector).is_some());
    found.map_or(Focused::Page, |(_, focused)| focused)
}
