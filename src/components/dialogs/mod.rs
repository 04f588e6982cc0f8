//! The one modal dialog, and what can be in it.

mod help;
mod import;
mod reset;
mod settings;
mod share;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use web_sys::{Blob, HtmlDialogElement};
use yew::prelude::*;

pub use self::{
    help::HelpSheet, import::ImportSheet, reset::confirm_reset, settings::SettingsSheet,
    share::ShareSheet,
};
use super::{
    alerts::Alerts,
    icons,
    later::{Late, Later},
    stats_panel::StatsPanel,
    widgets::Button,
};
use crate::{
    effects::{Store, use_store},
    platform::{files, focus},
    store::ui::{Action, Dialog},
};

/// The browser's own dialog holds focus while it is open, closes on Escape, and gives focus back.
#[component]
pub fn Dialogs() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        width: min(30rem, 100%);
        max-width: none;
        max-height: calc(100dvh - 1rem);
        margin: auto;
        border: 0;
        border-radius: var(--sheet-radius);
        background: var(--surface);
        color: inherit;
        box-shadow: var(--lift), 0 1rem 3rem #0006;
        &[open] { animation: appear 0.14s ease-out; }
        &::backdrop { background: #140d0499; }
        .sheet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; padding: 0.5rem 1rem 1.25rem; }
        .title { display: flex; align-items: center; justify-content: space-between; margin: 0 -0.625rem -0.75rem 0; }
        .sheet > .row > * { flex: auto; }
        .sheet > [role=alert] { justify-content: stretch; padding: 0; }
        .sheet > img { justify-self: center; width: min(100%, 32svh); aspect-ratio: 1; border-radius: var(--radius); }
        .sheet > .panel { padding: 0; box-shadow: none; }
        .sheet > .panel h2 { visibility: hidden; }
        @media (max-width: 559px) { margin-bottom: 0; border-radius: var(--sheet-radius) var(--sheet-radius) 0 0; }
        "#
    );
    let dropped = use_dropped_file(&store);
    let element = use_node_ref();
    // The element cannot say: after Escape, it may close itself before the next render.
    let is_open = use_mut_ref(|| false);
    use_effect_with(
        (element.clone(), store.ui.dialog),
        move |(element, dialog)| {
            if let Some(element) = element.cast::<HtmlDialogElement>() {
                let was_open = is_open.replace(dialog.is_some());
                element.close();
                if dialog.is_some() {
                    let _ = element.show_modal();
                } else if was_open {
                    // If a text field gets focus just as the page comes back, Orca often says nothing,
                    // and stays in browse mode.
                    focus::renew("#command:focus");
                }
            }
        },
    );
    let is_dialog_itself = |event: &Event| {
        let target = event.target_dyn_into::<HtmlDialogElement>();
        target.map(|dialog| dialog.open())
    };
    // A click that reaches the dialog itself was on the backdrop, unless it ends a drag from inside.
    let is_from_backdrop = use_mut_ref(|| false);
    let pressed = is_from_backdrop.clone();
    let onpointerdown =
        move |event: PointerEvent| _ = pressed.replace(is_dialog_itself(&event).is_some());
    let onclick = store.on_some(move |event: MouseEvent| {
        is_dialog_itself(&event)
            .filter(|_| is_from_backdrop.take())
            .map(|_| Action::Show(None))
    });
    let onclose = store.on_some(move |event: Event| {
        (is_dialog_itself(&event) == Some(false)).then_some(Action::Show(None))
    });
    let oncancel =
        store.on_some(move |event: Event| is_dialog_itself(&event).map(|_| Action::Show(None)));
    html! {
        <dialog ref={element} {class} aria-labelledby="dialog-title" {onpointerdown} {onclick} {onclose} {oncancel}>
            if let Some((title, contents)) = store.ui.dialog.map(|dialog| sheet(dialog, &store, dropped)) {
                <div class="sheet">
                    <div class="title">
                        <h2 id="dialog-title">{ title }</h2>
                        <Button label={store.text.close()} icon={icons::CLOSE} icon_only=true onclick={store.on(Action::Show(None))} />
                    </div>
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
    use_effect_with(store.ui.dialog.is_some(), {
        let (dropped, store) = (dropped.setter(), store.clone());
        move |&is_open| {
            if !is_open {
                dropped.set(None);
            }
            let listeners = ["dragover", "drop"].map(|name| {
                let (dropped, store) = (dropped.clone(), store.clone());
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(&window(), name, options, move |event| {
                    if files::is_dragged(event) {
                        event.prevent_default();
                    }
                    if let Some(file) = files::dropped(event).filter(|_| name == "drop") {
                        store.send(Action::Show(Some(Dialog::Import)));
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
    let text = store.text;
    match dialog {
        Dialog::Settings => (text.settings(), html!(<Later view={Late::Settings} />)),
        Dialog::Help => (text.keys_and_commands(), html!(<Later view={Late::Help} />)),
        Dialog::ResetStats => (
            text.reset_stats_question(),
            html!(<Later view={Late::ResetStats} />),
        ),
        Dialog::Stats => (text.stats(), html!(<StatsPanel />)),
        Dialog::Share => (text.share(), html!(<Later view={Late::Share} />)),
        Dialog::Import => (text.import(), html!(<Later view={Late::Import(dropped)} />)),
        Dialog::Restore => (
            text.restore(),
            html!(<Later view={Late::Import(dropped)} />),
        ),
    }
}
