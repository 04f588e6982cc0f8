use yew::prelude::*;

use super::widgets::{Button, block, button, button_row, icons, words};
use crate::{
    effects::use_store,
    platform::worker,
    store::{Action, Alert},
    text,
};

/// The one region for failures. It is there from load, so that what enters it is spoken.
#[component]
pub fn Alerts() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: grid;
        justify-content: center;
        padding: 0 var(--gutter);
        .alert {
            display: flex;
            align-items: center;
            gap: 0.5rem;
            margin-bottom: 0.25rem;
            padding: 0.125rem 0.125rem 0.125rem 0.75rem;
            border: 1px solid var(--danger);
            border-radius: var(--radius);
            background: var(--danger-wash);
            font-size: 0.875rem;
            line-height: 1.25;
        }
        p { flex: 1 1 9rem; overflow-wrap: anywhere; }
        .alert .row { flex: 0 1 auto; flex-wrap: nowrap; }
        "#
    );
    let alert = |message: AttrValue, remedies: Vec<Button>| {
        let parts = [words("p", "", message), button_row(remedies)];
        block("div", "alert", parts.into_iter().collect())
    };
    let engine = store.engine_failed.then(|| {
        if !worker::has_simd() {
            return alert(text::browser_too_old().into(), Vec::new());
        }
        let retry = button(text::retry(), store.on(Action::Retry));
        alert(text::engine_failed().into(), vec![retry.primary()])
    });
    let other = store.alert.clone().map(|Alert { message, salvage }| {
        let open = salvage.map(|session| {
            let label = text::open_sound_part(&session.turns().len());
            button(label, store.on(Action::OpenGame(session)))
        });
        let dismiss = button(text::dismiss(), store.on(Action::Alert(None)));
        let remedies = open.into_iter().chain([dismiss.icon_only(icons::CLOSE)]);
        alert(message.into(), remedies.collect())
    });
    html!(<div role="alert" {class}>{ engine }{ other }</div>)
}
