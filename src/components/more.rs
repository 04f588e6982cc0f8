use gomoku_rules::Turn;
use yew::prelude::*;

use super::{
    controls::MuteButton,
    later::{Late, Later},
    widgets::Button,
};
use crate::{
    effects::{Store, use_store},
    store::{
        Activity, Command, Destination, Kind, Spot, study,
        ui::{Action, Dialog},
    },
};

/// What is wanted now and then. On a phone it is a scroll away.
#[component]
pub fn More() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-content: start;
        column-gap: 0.5rem;
        .button { padding: 0 0.5rem; background: none; color: var(--accent); font-size: 0.875rem; }
        details { flex-basis: 100%; }
        summary { padding-inline: 0.5rem; }
        legend { position: absolute; opacity: 0; }
        .segments { display: grid; grid-template-columns: repeat(2, 1fr); margin-bottom: 0.5rem; }
        "#
    );
    let (text, show) = (store.text, |dialog| store.on(Action::Show(Some(dialog))));
    let session = store.activity.session();
    html! {
        <div class={classes!("more", class)}>
            if store.activity.online().is_some() {
                <Button label={text.stats()} class="phone-only" onclick={show(Dialog::Stats)} />
            }
            if session.is_none() {
                <Button label={text.stats()} class="phone-only" onclick={show(Dialog::Stats)} />
                <MuteButton />
            } else if store.activity.is_analysis() {
                <Button label={text.review()} onclick={store.on_then_focus(Command::Review, Spot::Coach)} />
            } else if store.activity.play().is_none_or(|it| it.allows_help()) {
                <Button label={text.analyse()} onclick={store.on(Command::Analyse)} />
            }
            <Button label={text.import()} onclick={show(Dialog::Import)} />
            if session.is_some() && !store.shows_result() { <Button label={text.share()} onclick={show(Dialog::Share)} /> }
            if store.activity.play().is_some_and(|it| it.is_live() && it.session.offers_pass()) {
                <Button label={text.pass()} onclick={store.on(Command::Turn(Turn::Pass))} />
            }
            if matches!(&store.activity, Activity::Play(it) if !it.session.tree.children(it.session.head).is_empty()) {
                <Button label={text.redo()} onclick={store.on(Command::Redo)} />
            }
            // The coach has the place of the bar that offers this.
            if store.activity.is_analysis() || matches!(&store.activity, Activity::Study(it) if it.tool != study::Tool::Replay) {
                <Button label={text.change_setup()} onclick={store.on(Destination::Setup)} />
            }
            if offers_branches(&store) { <Later view={Late::Branches} /> }
        </div>
    }
}

/// In a counted game's latest position, the way to go on is simply to play.
fn offers_branches(store: &Store) -> bool {
    match &store.activity {
        _ if store.view.shown.outcome().is_some() => false,
        Activity::Study(_) | Activity::Analysis(_) => true,
        Activity::Play(it) => {
            it.allows_help() && (!it.is_live() || it.session.kind != Kind::Counted)
        }
        _ => false,
    }
}
