use yew::prelude::*;

use super::widgets::{Button, button, icons, words};
use crate::{effects::use_store, store::Action, text};

#[component]
pub fn Controls() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: grid;
        grid-auto-columns: 1fr;
        grid-auto-flow: column;
        gap: 0.375rem;
        .button {
            flex-direction: column;
            gap: 0.125rem;
            min-height: var(--controls-height);
            padding: 0.125rem 0;
            font-size: 0.75rem;
            letter-spacing: -0.02em;
            line-height: 1;
        }
        "#
    );
    let is_muted = !store.settings().sound;
    let is_over = store.whole_game().outcome().is_some() && store.tab.study.is_none();
    let new_game = button(text::new_game(), store.on(Action::NewGame)).icon(icons::NEW);
    let buttons = [
        button(text::undo(), store.on(Action::Undo))
            .icon(icons::UNDO)
            .enabled(store.can_undo()),
        if is_over {
            new_game.primary()
        } else {
            new_game
        },
        button(text::change_setup(), store.on(Action::OpenSetup)).icon(icons::SETUP),
        button(text::mute(), store.on(Action::ToggleMute))
            .icon(if is_muted { icons::MUTED } else { icons::SOUND })
            .pressed(is_muted),
    ];
    html! {
        <div {class}>
            { words("h2", "spoken", text::actions()) }
            { for buttons.map(Button::html) }
        </div>
    }
}
