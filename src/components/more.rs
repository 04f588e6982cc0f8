use gomoku_engine::Level;
use yew::prelude::*;

use super::{
    controls::MuteButton,
    widgets::{Button, Radios, named},
};
use crate::{
    effects::use_store,
    store::{
        self, Activity, Command, Destination, Kind, play, study,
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
            if session.is_none() {
                <Button label={text.stats()} class="phone-only" onclick={show(Dialog::Stats)} />
                <MuteButton />
            } else if !store.activity.is_analysis() {
                <Button label={text.analyse()} onclick={store.on(Command::Analyse)} />
            }
            <Button label={text.import()} onclick={show(Dialog::Import)} />
            if session.is_some() && !store.shows_result() { <Button label={text.share()} onclick={show(Dialog::Share)} /> }
            if session.is_some_and(|it| !it.tree.children(it.head).is_empty()) {
                <Button label={text.redo()} onclick={store.on(Command::Redo)} />
            }
            // The coach has the place of the bar that offers this.
            if matches!(&store.activity, Activity::Study(it) if it.tool != study::Tool::Replay) {
                <Button label={text.change_setup()} onclick={store.on(Destination::Setup)} />
            }
            <Branches />
        </div>
    }
}

/// The ways to go on from the position shown, unless that is simply to play.
#[component]
fn Branches() -> Html {
    let store = use_store();
    let (text, picked) = (store.text, use_state_eq(|| None));
    let (practise, is_played): (fn(_) -> store::Action, _) = match &store.activity {
        _ if store.view.shown.outcome().is_some() => return html!(),
        Activity::Study(_) => (|level| study::Action::Practise(level).into(), false),
        Activity::Play(it)
            if it.allows_help() && (!it.is_live() || it.session.kind != Kind::Counted) =>
        {
            (
                |level| play::Action::Practise(level).into(),
                it.session.ending().is_none(),
            )
        }
        _ => return html!(),
    };
    let (level, pick) = (picked.unwrap_or(store.setup().level), picked.setter());
    html! {
        <>
            // Where the controls offer a hint, a game that is not over can be reviewed from here.
            if is_played { <Button label={text.review()} onclick={store.on(Command::Review)} /> }
            if !store.activity.is_analysis() { <Button label={text.try_another_line()} onclick={store.on(practise(None))} /> }
            <Button label={text.play_on()} onclick={store.on(practise(Some(level)))} />
            // Not a drop-down list: Orca announces one that appears, and cuts off what it was saying.
            <details>
                <summary>{ text.computer_level(&text.level_name(level)) }</summary>
                <Radios<Level> name="level" label={text.levels()} options={named(Level::ALL, |&it| text.level_name(it))}
                    chosen={level} onchange={move |level| pick.set(Some(level))} />
            </details>
        </>
    }
}
