//! Keeps the document's theme, language and title in step, and tells the store when it is hidden.

use gloo::{events::EventListener, utils::document};
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::{focus, page},
    store::{Activity, Page, ui},
};

#[hook]
pub fn use_page(store: &Store) {
    let text = store.text;
    let is_own_move = store.ui.lobby.as_ref().is_some_and(|it| it.is_own_move);
    let title = match (store.ui.page, &store.activity) {
        _ if is_own_move => text.title_your_move(),
        (Some(Page::Games), _) => text.title_games(),
        (Some(Page::Guide), _) => text.title_guide(),
        (Some(Page::Puzzles), _) | (None, Activity::Puzzle(_)) => text.title_puzzles(),
        (None, _) => text.title(),
    };
    use_effect_with(
        (title, text.language, store.settings().theme),
        |(title, language, theme)| {
            document().set_title(title);
            page::set_root_attribute("lang", language.tag());
            page::set_root_attribute("data-theme", &format!("{theme:?}").to_ascii_lowercase());
        },
    );

    // A new page starts at its top, for the eye and for a screen reader.
    let is_arriving = use_mut_ref(|| true);
    use_effect_with(store.ui.page, move |page| {
        if !is_arriving.replace(false) && page.is_some() {
            focus::move_to_top("main h2");
        }
    });

    let store = store.clone();
    use_effect_with((), move |()| {
        let report = move || store.send(ui::Action::Hide(document().hidden()));
        report();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| report());
        move || drop(listener)
    });
}
