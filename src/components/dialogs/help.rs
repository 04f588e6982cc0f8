use yew::prelude::*;

use crate::{components::widgets::Terms, effects::use_store};

#[component]
pub fn HelpSheet() -> Html {
    let store = use_store();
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
        (store.text.help_anywhere(), store.text.help_anywhere_keys()),
        (store.text.help_board(), store.text.help_board_keys()),
        (store.text.help_typed(), store.text.help_typed_commands()),
        (store.text.help_online(), store.text.help_online_commands()),
        (store.text.help_tree(), store.text.help_tree_keys()),
        (store.text.help_study(), store.text.help_study_commands()),
    ];
    // Focusable, so that the arrow keys can scroll it.
    html! {
        <div {class} tabindex="0" role="document">
            if !store.settings().shortcuts { <p class="note">{ store.text.shortcuts_are_off() }</p> }
            for (heading, table) in sections {
                <h3>{ heading }</h3>
                <Terms pairs={rows(table)} />
            }
        </div>
    }
}

/// A table in the catalogue reads `key = meaning | key = meaning`.
fn rows(table: &str) -> Vec<(&str, String)> {
    let rows = table.split('|').filter_map(|row| row.split_once('='));
    rows.map(|(keys, meaning)| (keys.trim(), meaning.trim().into()))
        .collect()
}
