use yew::prelude::*;

use super::widgets::{Button, button, icons, words};
use crate::{
    effects::use_store,
    store::{Action, Coach, Spot},
    text,
};

#[component]
pub fn Controls() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: grid;
        grid-template-columns: 1fr 1.4fr 1fr 1.8fr 1fr;
        gap: 0.25rem;
        &:lang(ru) { grid-template-columns: 1.2fr 1.1fr 1.15fr 1.7fr 1fr; }
        .button {
            flex-direction: column;
            gap: 0.125rem;
            min-height: var(--controls-height);
            padding: 0.125rem 0;
            font-size: 0.75rem;
            letter-spacing: -0.03em;
            line-height: 1;
        }
        "#
    );
    let is_muted = !store.settings().sound;
    let is_over = store.whole_game().outcome().is_some() && store.tab.study.is_none();
    let new_game = button(text::new_game(), store.on(Action::NewGame)).icon(icons::NEW);
    let coach = if store.is_past() {
        let review = store.on_then_focus(Action::Coach(Coach::Review), Spot::Coach);
        button(text::review(), review).icon(icons::REVIEW)
    } else {
        let hint = button(text::hint(), store.on(Action::Coach(Coach::Hint)));
        hint.icon(icons::HINT).enabled(!store.is_setting_up())
    };
    let buttons = [
        button(text::undo(), store.on(Action::Undo))
            .icon(icons::UNDO)
            .enabled(store.can_undo()),
        if is_over && !store.tab.reviewing {
            new_game.primary()
        } else {
            new_game
        },
        coach,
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
