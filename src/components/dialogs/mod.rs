//! The one modal dialog, and what can be in it.

mod help;
mod import;
mod settings;
mod share;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use web_sys::{Blob, HtmlDialogElement};
use yew::prelude::*;

use self::{import::ImportSheet, share::ShareSheet};
use super::{
    alerts::Alerts,
    widgets::{button, button_row, icons, words},
};
use crate::{
    effects::{Store, use_store},
    platform::{files, focus},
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
        .sheet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.625rem; padding: 0.5rem 1rem 1rem; }
        .title { display: flex; align-items: center; justify-content: space-between; }
        h2 { font-size: 1.125rem; }
        h3 { font-size: 0.9375rem; }
        .row > * { flex: auto; }
        .sheet > [role=alert] { justify-content: stretch; padding: 0; }
        .sheet > img { justify-self: center; width: min(100%, 32svh); aspect-ratio: 1; border-radius: 0.5rem; }
        "#
    );
    let dropped = use_dropped_file(&store);
    let element = use_node_ref();
    use_effect_with((element.clone(), store.dialog), |(element, dialog)| {
        if let Some(element) = element.cast::<HtmlDialogElement>() {
            let was_open = element.open();
            element.close();
            if dialog.is_some() {
                let _ = element.show_modal();
            } else if was_open {
                // If a text field gets focus just as the page comes back, Orca often says nothing,
                // and stays in browse mode.
                focus::renew("#command:focus");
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
            if let Some((title, contents)) = store.dialog.map(|dialog| sheet(dialog, &store, dropped)) {
                <div class="sheet">
                    <div class="title"><h2 id="dialog-title">{ title }</h2>{ close.html() }</div>
                    <Alerts />
                    { contents }
                </div>
            }
        </dialog>
    }
}

/// A file dropped anywhere opens Import, which holds it until it closes.
#[hook]
fn use_dropped_file(store: &Store) -> Option<Blob> {
    let dropped = use_state_eq(|| None);
    use_effect_with(store.dialog.is_some(), {
        let (dropped, dispatch) = (dropped.setter(), store.dispatch.clone());
        move |&is_open| {
            if !is_open {
                dropped.set(None);
            }
            let listeners = ["dragover", "drop"].map(|name| {
                let (dropped, dispatch) = (dropped.clone(), dispatch.clone());
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(&window(), name, options, move |event| {
                    if files::is_dragged(event) {
                        event.prevent_default();
                    }
                    if let Some(file) = files::dropped(event).filter(|_| name == "drop") {
                        dispatch.emit(Action::Show(Some(Dialog::Import)));
                        dropped.set(Some(file));
                    }
                })
            });
            move || drop(listeners)
        }
    });
    (*dropped).clone()
}

fn sheet(dialog: Dialog, store: &Store, dropped: Option<Blob>) -> (&'static str, Html) {
    match dialog {
        Dialog::Settings => (text::settings(), settings::sheet(store)),
        Dialog::Help => (text::keys_and_commands(), help::sheet(store)),
        Dialog::ResetStats => (text::reset_stats_question(), confirm_reset(store)),
        Dialog::Share => (text::share(), html!(<ShareSheet />)),
        Dialog::Import => (text::import(), html!(<ImportSheet {dropped} />)),
        Dialog::Restore => (text::restore(), html!(<ImportSheet {dropped} />)),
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
