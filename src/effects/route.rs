//! Keeps the address and the screen in step. All state is in the fragment, which no server sees.

use gloo::{events::EventListener, utils::window};
use gomoku_records::link;
use gomoku_rules::Game;
use yew::prelude::*;

use super::Store;
use crate::{
    platform::page,
    store::{Action, Pick, Screen, State, Train},
};

const ANALYSIS: &str = "&view=analysis";

#[hook]
pub fn use_route(store: &Store) {
    use_effect_with(store.dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            dispatch.emit(requested());
        });
        move || drop(listener)
    });

    // A puzzle, a game by link and the analysis board show in the address, which can be copied as it stands.
    let is_linked = store.linked_game().is_some() || store.is_analysing();
    let linked = is_linked.then(|| fragment_of(store, &store.whole_game()));
    let wanted = match store.exercise() {
        Some(exercise) => Some(exercise.fragment()),
        None => (store.screen == Screen::Play).then(|| linked.unwrap_or_default()),
    };
    use_effect_with((wanted, store.screen), |(wanted, screen)| match wanted {
        Some(wanted) if *screen == screen_of(&page::fragment()) => page::replace_fragment(wanted),
        Some(wanted) => page::push_fragment(wanted),
        None => {}
    });
}

/// What the address asks for.
pub fn requested() -> Action {
    let fragment = page::fragment();
    if screen_of(&fragment) == Screen::Puzzles {
        return Action::Train(Train::Open(match fragment.split_once('/') {
            None | Some((_, "")) => Pick::Current,
            Some((_, "daily")) => Pick::Daily,
            Some((_, name)) => Pick::Named(name.to_owned()),
        }));
    }
    match link::from_fragment(&fragment) {
        Some(Ok(game)) if fragment.contains(ANALYSIS) => Action::OpenAnalysis(game.into()),
        Some(link) => Action::OpenLink(link.into()),
        None => Action::Navigate(screen_of(&fragment)),
    }
}

/// The address that shows `game` to anyone, as this page is showing it.
pub fn address_of(state: &State, game: &Game) -> String {
    page::address_with(&fragment_of(state, game))
}

fn fragment_of(state: &State, game: &Game) -> String {
    link::to_fragment(game) + if state.is_analysing() { ANALYSIS } else { "" }
}

fn screen_of(fragment: &str) -> Screen {
    match fragment.split('/').next() {
        Some("guide") => Screen::Guide,
        Some("puzzles") => Screen::Puzzles,
        Some("games") => Screen::Games,
        _ => Screen::Play,
    }
}
