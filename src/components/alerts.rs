use yew::prelude::*;

use super::widgets::{Button, block, button, icons, words};
use crate::{effects::use_store, store::Action, text};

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
        p { flex: 1; overflow-wrap: anywhere; }
        "#
    );
    let alert = |message: AttrValue, remedy: Button| {
        block(
            "div",
            "alert",
            [words("p", "", message), remedy.html()]
                .into_iter()
                .collect(),
        )
    };
    let engine = store.engine_failed.then(|| {
        let retry = button(text::retry(), store.on(Action::Retry));
        alert(text::engine_failed().into(), retry.primary())
    });
    let other = store.alert.clone().map(|message| {
        let dismiss = button(text::dismiss(), store.on(Action::Alert(None)));
        alert(message.into(), dismiss.icon_only(icons::CLOSE))
    });
    html!(<div role="alert" {class}>{ engine }{ other }</div>)
}
