use gomoku_records::link::Link;
use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::{Store, open_fragment, use_store},
    platform::worker,
    store::{Alert, Part, Spot, sound_part, ui::Action},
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
    html! {
        <div role="alert" {class}>
            for &part in &store.ui.failures { { failure(&store, part) } }
            if let Some(alert) = &store.ui.alert {
                <div class="alert">
                    <p>{ store.text.alert(alert) }</p>
                    <div class="row">
                        { salvage(&store, alert) }
                        <Button label={store.text.dismiss()} icon={icons::CLOSE} icon_only=true onclick={store.on(Action::Alert(None))} />
                    </div>
                </div>
            }
        </div>
    }
}

/// A file that stays missing may belong to a release that has been replaced, hence the reload.
fn failure(store: &Store, part: Part) -> Html {
    let text = store.text;
    if part == Part::Engine && !worker::has_simd() {
        return html!(<div class="alert"><p>{ text.browser_too_old() }</p></div>);
    }
    let reload = |_| _ = gloo::utils::window().location().reload();
    html! {
        <div class="alert">
            <p>{ text.failure(part) }</p>
            <div class="row">
                <Button label={text.retry()} class="primary" onclick={store.on_then_focus(Action::Retry, Spot::Board)} />
                <Button label={text.reload_page()} onclick={reload} />
                if !matches!(part, Part::Engine | Part::Screens) {
                    <Button label={text.dismiss()} icon={icons::CLOSE} icon_only=true onclick={store.on(Action::Clear(part))} />
                }
            </div>
        </div>
    }
}

/// Offers the moves before a broken one.
fn salvage(store: &Store, alert: &Alert) -> Option<Html> {
    let (Alert::BrokenLink(error) | Alert::BadRecord(error)) = alert else {
        return None;
    };
    let (record, store) = (sound_part(error)?, store.clone());
    let label = store.text.open_sound_part(&record.game.moves().len());
    let link = matches!(alert, Alert::BrokenLink(_)).then(|| Link::from(record.tree()).to_string());
    let onclick = move |_| match &link {
        Some(link) => open_fragment(&store, link),
        None => store.open_from_file(0),
    };
    Some(html!(<Button {label} {onclick} />))
}
