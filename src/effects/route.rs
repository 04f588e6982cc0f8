//! Keeps the address and the screen in step. All state is in the fragment, which no server sees.

use gloo::{events::EventListener, utils::window};
use gomoku_records::link::{self, Link};
use gomoku_rules::NodeId;
use yew::prelude::*;

use super::{keeping::refresh, store::Store};
use crate::{
    platform::page,
    store::{
        Action, Activity, Alert, Destination, GameId, Page, Pick, link_ids, puzzle::Puzzles, ui,
    },
};

#[hook]
pub fn use_route(store: &Store) {
    let following = store.clone();
    use_effect_with((), move |()| {
        let follow = move |_: &_| open_fragment(&following, &page::fragment());
        let listener = EventListener::new(&window(), "hashchange", follow);
        move || drop(listener)
    });

    let is_settled =
        store.ui.page.is_none() && !matches!(store.activity, Activity::Puzzle(Puzzles::Waiting(_)));
    let wanted = is_settled.then(|| store.activity.fragment().unwrap_or_default());
    use_effect_with(wanted, |wanted| match wanted {
        Some(wanted) if section(wanted) == section(&page::fragment()) => {
            page::replace_fragment(wanted);
        }
        Some(wanted) => page::push_fragment(wanted),
        None => {}
    });
}

/// Goes where a fragment leads. A link first meets what the archive knows of its game.
pub fn open_fragment(store: &Store, fragment: &str) {
    let (request, linked) = read(fragment);
    let (store, address) = (store.clone(), page::fragment());
    wasm_bindgen_futures::spawn_local(async move {
        refresh(store.clone(), linked).await;
        if page::fragment() == address {
            store.send(request);
        }
    });
}

/// What a fragment asks for, and the games that the store must hold to answer that.
pub(super) fn read(fragment: &str) -> (Action, Vec<GameId>) {
    let destination = match (section(fragment), Link::parse(fragment)) {
        (Some("guide"), _) => Destination::Page(Page::Guide),
        (Some("games"), _) => Destination::Page(Page::Games),
        (Some(_), _) => Destination::Puzzle(match fragment.split_once('/') {
            None | Some((_, "")) => Pick::Current,
            Some((_, "daily")) => Pick::Daily,
            Some((_, name)) => Pick::Named(name.to_owned()),
        }),
        (None, Some(Ok(Link { tree, .. })))
            if link::field(fragment, "view").as_deref() == Some("analysis") =>
        {
            Destination::Analysis(tree.game(tree.end(NodeId::ROOT)).into(), usize::MAX)
        }
        (None, Some(Ok(link))) => {
            let ids = link_ids(&link).collect();
            return (Destination::Link(link.into()).into(), ids);
        }
        (None, Some(Err(error))) => {
            return (
                ui::Action::Alert(Some(Alert::BrokenLink(error))).into(),
                Vec::new(),
            );
        }
        (None, None) => Destination::Home,
    };
    (destination.into(), Vec::new())
}

/// None for the board.
fn section(fragment: &str) -> Option<&str> {
    let first = fragment.split('/').next();
    first.filter(|name| ["guide", "puzzles", "games"].contains(name))
}
