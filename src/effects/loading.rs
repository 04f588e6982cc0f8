//! Fetches a language and the puzzles when they are wanted, and again on Retry.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::{
        network::{FETCH_LIMIT_MS, fetch_text},
        page,
    },
    store::{Activity, Download, Page, Part, profile::Language, puzzle, ui},
    text::Text,
};

/// The language that the player, or else the browser, asks for.
fn wanted(chosen: Option<Language>) -> Language {
    let asked = || page::languages().find_map(|tag| Language::of_tag(&tag));
    chosen.or_else(asked).unwrap_or_default()
}

/// The words of the first download.
pub(super) async fn load_first_text(chosen: Option<Language>, limit_ms: u32) -> Option<Text> {
    fetch_translation(wanted(chosen), "txt", limit_ms).await
}

/// All the words of a language, which may be those of `known` already.
pub async fn load_whole_text(language: Language, known: Text) -> Option<Text> {
    if known.language == language && known.is_whole() {
        return Some(known);
    }
    fetch_translation(language, "whole.txt", FETCH_LIMIT_MS).await
}

async fn fetch_translation(language: Language, ending: &str, limit_ms: u32) -> Option<Text> {
    match language {
        Language::English => Some(Text::default()),
        _ => Text::of(&fetch_text(&format!("{}.{ending}", language.tag()), limit_ms).await?),
    }
}

#[hook]
pub fn use_language(store: &Store, text: UseStateSetter<Text>) {
    let (store, is_arriving) = (store.clone(), use_mut_ref(|| true));
    use_effect_with(
        (store.settings().language, store.ui.retries),
        move |&(chosen, _)| {
            if is_arriving.replace(false) {
                return;
            }
            spawn_local(async move {
                let loaded = match wanted(chosen) == store.text.language {
                    true => Some(store.text),
                    false => load_whole_text(wanted(chosen), store.text).await,
                };
                if store.latest().settings().language == chosen {
                    text.set(loaded.unwrap_or_default());
                    let report = if loaded.is_some() {
                        ui::Action::Clear
                    } else {
                        ui::Action::Failed
                    };
                    store.send(report(Part::Language));
                }
            });
        },
    );
}

#[hook]
pub fn use_puzzles(store: &Store) {
    let store = store.clone();
    // Only the later download can take the file in. A puzzle's own actions wait for that.
    let is_at_home = store.ui.page == Some(Page::Puzzles) && store.has(Download::Later);
    let is_shown = is_at_home || matches!(store.activity, Activity::Puzzle(_));
    let is_wanted = is_shown && store.ui.puzzles.is_none();
    use_effect_with((is_wanted, store.ui.retries), move |&(is_wanted, _)| {
        store.send(ui::Action::Clear(Part::Puzzles));
        if is_wanted {
            spawn_local(async move {
                let file = fetch_text("puzzles.txt", FETCH_LIMIT_MS).await;
                store.send(puzzle::Action::Load(file.unwrap_or_default()));
            });
        }
    });
}
