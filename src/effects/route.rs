//! Keeps the address and the screen in step. All state is in the fragment, which no server sees.

use gloo::{events::EventListener, utils::window};
use gomoku_records::link::{self, Link};
use gomoku_rules::{NodeId, RuleSet};
use yew::prelude::*;

use super::{keeping::refresh, store::Store};
use crate::{
    platform::page,
    store::{
        Action, Activity, Alert, Destination, GameId, Page, Pick, Session, link_ids,
        puzzle::{Puzzles, Theme},
        ui,
    },
    workers::archive::Request,
};

#[hook]
pub fn use_route(store: &Store) {
    let following = store.clone();
    use_effect_with((), move |()| {
        let follow = move |_: &_| open_fragment(&following, &page::fragment());
        let listener = EventListener::new(&window(), "hashchange", follow);
        move || drop(listener)
    });

    let reading = store.clone();
    use_effect_with(
        (store.ui.shared_study.clone(), store.ui.rereads),
        move |(fragment, _)| {
            if let Some(fragment) = fragment.clone() {
                read_study(&reading, fragment);
            }
        },
    );

    let is_settled = store.ui.page.is_none()
        && store.ui.shared_study.is_none()
        && !matches!(store.activity, Activity::Puzzle(Puzzles::Waiting(_)));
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

/// A link with a whole study in it is read as a file is. Its main line shows meanwhile.
fn read_study(store: &Store, fragment: String) {
    let taking = store.clone();
    store.ask(Request::Part(0, fragment.clone().into()), drop);
    store.ask(Request::Read(RuleSet::default(), None), move |response| {
        if taking.latest().ui.shared_study.as_ref() == Some(&fragment) {
            taking.take(response.as_ref());
        }
    });
}

/// What a fragment asks for, and the games that the store must hold to answer that.
pub(super) fn read(fragment: &str) -> (Action, Vec<GameId>) {
    let destination = match (section(fragment), Link::parse(fragment)) {
        (Some("guide"), _) => Destination::Page(Page::Guide),
        (Some("games"), _) => Destination::Page(Page::Games),
        (Some(_), _) => match fragment.split_once('/').map_or("", |it| it.1) {
            "" => Destination::Page(Page::Puzzles),
            name => Destination::Puzzle(pick(name)),
        },
        (None, _)
            if link::field(fragment, "join")
                .or(link::field(fragment, "relay"))
                .is_some() =>
        {
            Destination::Online(fragment.into())
        }
        (None, Some(Ok(Link { tree, .. })))
            if link::field(fragment, "view").as_deref() == Some("analysis") =>
        {
            let number = |key| link::field(fragment, key)?.parse::<u64>().ok();
            let (id, shown) = (
                number("study"),
                number("at").map_or(usize::MAX, |it| it as usize),
            );
            let mut line = Session::unsaved_study((&tree.game(tree.end(NodeId::ROOT))).into());
            if link::field(fragment, "tree").is_some() {
                return (
                    Destination::SharedStudy(line.into(), fragment.into()).into(),
                    Vec::new(),
                );
            }
            line.id = id.unwrap_or(line.id);
            return (
                Destination::Analysis(line.into(), shown).into(),
                Vec::from_iter(id),
            );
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

fn pick(name: &str) -> Pick {
    let is_named = |theme: &Theme| name.strip_prefix("theme-") == Some(&theme.to_string());
    match (name, Theme::ALL.into_iter().find(is_named)) {
        ("next", _) => Pick::Current,
        ("daily", _) => Pick::Daily,
        ("own", _) => Pick::Own,
        (_, Some(theme)) => Pick::Theme(theme),
        _ => Pick::Named(name.to_owned()),
    }
}

/// None for the board.
fn section(fragment: &str) -> Option<&str> {
    let first = fragment.split('/').next();
    first.filter(|name| ["guide", "puzzles", "games"].contains(name))
}
