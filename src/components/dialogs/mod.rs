//! The one modal dialog, and what can be in it.

mod help;
mod settings;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::widgets::{button, button_row, icons, words};
use crate::{
    effects::{Store, use_store},
    store::{Action, Dialog},
    text,
};

/// The browser's own dialog holds focus while it is open, closes on Escape, and gives focus back.
#[component]
pub fn Dialogs() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        width: min(30rem, 100% - 1rem);
        max-width: none;
        max-height: calc(100dvh - 1rem);
        margin: auto;
        border: 1px solid var(--line);
        border-radius: 1rem;
        background: var(--surface);
        color: inherit;
        box-shadow: 0 1rem 3rem #0006;
        &::backdrop { background: #1a120899; }
        .sheet { display: grid; gap: 0.625rem; padding: 0.5rem 1rem 1rem; }
        .title { display: flex; align-items: center; justify-content: space-between; }
        h2 { font-size: 1.125rem; }
        h3 { font-size: 0.9375rem; }
        .row > * { flex: auto; }
        "#
    );
    let element = use_node_ref();
    use_effect_with((element.clone(), store.dialog), |(element, dialog)| {
        if let Some(element) = element.cast::<HtmlDialogElement>() {
            element.close();
            if dialog.is_some() {
                let _ = element.show_modal();
            }
        }
    });
    let is_dialog_itself = |event: &Event| {
        let target = event.target_dyn_into::<HtmlDialogElement>();
        target.map(|dialog| dialog.open())
    };
    // A click that reaches the dialog itself was on the backdrop.
    let onclick = store
        .on_some(move |event: MouseEvent| is_dialog_itself(&event).map(|_| Action::Show(None)));
    let onclose = store.on_some(move |event: Event| {
        (is_dialog_itself(&event) == Some(false)).then_some(Action::Show(None))
    });
    let oncancel =
        store.on_some(move |event: Event| is_dialog_itself(&event).map(|_| Action::Show(None)));
    let close = button(text::close(), store.on(Action::Show(None))).icon_only(icons::CLOSE);
    html! {
        <dialog ref={element} {class} aria-labelledby="dialog-title" {onclick} {onclose} {oncancel}>
            if let Some((title, contents)) = store.dialog.map(|dialog| sheet(dialog, &store)) {
                <div class="sheet">
                    <div class="title"><h2 id="dialog-title">{ title }</h2>{ close.html() }</div>
                    { contents }
                </div>
            }
        </dialog>
    }
}

fn sheet(dialog: Dialog, store: &Store) -> (&'static str, Html) {
    match dialog {
        Dialog::Settings => (text::settings(), settings::sheet(store)),
        Dialog::Help => (text::keys_and_commands(), help::sheet(store)),
        Dialog::ResetStats => (text::reset_stats_question(), confirm_reset(store)),
        Dialog::Share | Dialog::Import => ("", html!()),
    }
}

fn confirm_reset(store: &Store) -> Html {
    let buttons = [
        button(text::cancel(), store.on(Action::Show(None))),
        button(text::reset(), store.on(Action::ResetStats)).primary(),
    ];
    let parts = [
        words("p", "", text::reset_stats_warning()),
        button_row(buttons),
    ];
    parts.into_iter().collect()
}
