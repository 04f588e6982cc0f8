//! Keeps the words in the language that the player, or else the browser, asks for.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::Store;
use crate::{
    platform::{page, release},
    store::Action,
    text::{self, Language},
};

/// Fetches and installs the catalogue, and calls `then` unless another was asked for meanwhile.
pub fn load_language(chosen: Option<Language>, then: impl Fn() + 'static) {
    thread_local!(static LATEST: Cell<Language> = const { Cell::new(Language::English) });
    let language = wanted(chosen);
    LATEST.set(language);
    if language == text::language() {
        return then();
    }
    let install = move |file: Option<String>| {
        if LATEST.get() == language {
            page::set_root_attribute("lang", text::install(&file.unwrap_or_default()).tag());
            then();
        }
    };
    match language {
        Language::English => install(None),
        _ => release::fetch_text(&format!("{}.txt", language.tag()), Rc::new(install)),
    }
}

#[hook]
pub fn use_language(store: &Store) {
    let store = store.clone();
    use_effect_with(store.settings().language, move |&chosen| {
        load_language(chosen, move || {
            if text::language() != store.latest().language {
                store.library.change_language();
                store.send(Action::SetLanguage(text::language()));
            }
            if text::language() != wanted(chosen) {
                store.send(Action::Alert(Some(text::language_failed().into())));
            }
        });
    });
}

fn wanted(chosen: Option<Language>) -> Language {
    let asked = || page::languages().find_map(|tag| Language::of_tag(&tag));
    chosen.or_else(asked).unwrap_or_default()
}
