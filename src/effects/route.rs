//! Keeps the address and the screen in step. All state is in the fragment, which no server sees.

use gloo::{events::EventListener, utils::window};
use gomoku_records::link;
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

    // A game by link shows in the address, which can be copied as it stands.
    let linked = store.linked_game().map(|game| link::to_fragment(&game));
    let wanted = (store.screen == Screen::Play).then(|| linked.unwrap_or_default());
    use_effect_with(wanted, |wanted| {
        match (wanted, screen_of(&page::fragment())) {
            (Some(wanted), Screen::Play) => page::replace_fragment(wanted),
            (Some(wanted), _) => page::push_fragment(wanted),
            (None, _) => {}
        }
    });
}

/// What the address asks for.
pub fn requested() -> Action {
    let fragment = page::fragment();
    match link::from_fragment(&fragment) {
        Some(link) => Action::OpenLink(link.into()),
        None => Action::Navigate(screen_of(&fragment)),
    }
}

fn screen_of(fragment: &str) -> Screen {
    match fragment.split('/').next() {
        Some("guide") => Screen::Guide,
        Some("games") => Screen::Games,
        _ => Screen::Play,
    }
}
