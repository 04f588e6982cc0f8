use yew::prelude::*;

use crate::{
    components::widgets::{terms, words},
    effects::Store,
    text,
};

pub fn sheet(store: &Store) -> Html {
    let class = scoped!(
        r#"
        display: grid;
        gap: 0.5rem;
        dl div { display: grid; grid-template-columns: 2fr 3fr; gap: 0.75rem; padding: 0.1875rem 0; }
        dl { font-size: 0.875rem; }
        dt { font-weight: 650; }
        "#
    );
    let sections = [
        (text::help_anywhere(), text::help_anywhere_keys()),
        (text::help_board(), text::help_board_keys()),
        (text::help_typed(), text::help_typed_commands()),
    ];
    // Focusable, so that the arrow keys can scroll it.
    html! {
        <div {class} tabindex="0" role="document">
            if !store.settings().shortcuts { { words("p", "note", text::shortcuts_are_off()) } }
            for (heading, table) in sections {
                { words("h3", "", heading) }
                { terms("", rows(table)) }
            }
        </div>
    }
}

/// A table in the catalogue reads `key = meaning | key = meaning`.
fn rows(table: &'static str) -> Vec<(AttrValue, AttrValue)> {
    let rows = table.split('|').filter_map(|row| row.split_once('='));
    rows.map(|(keys, meaning)| (keys.trim().into(), meaning.trim().into()))
        .collect()
}
