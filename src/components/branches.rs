use gomoku_engine::Level;
use yew::prelude::*;

use super::widgets::{Button, Radios, named};
use crate::{
    effects::use_store,
    store::{self, Activity, Command, play, study},
};

/// The ways to go on from the position shown.
#[component]
pub fn Branches() -> Html {
    let store = use_store();
    let (text, picked) = (store.text, use_state_eq(|| None));
    let (practise, is_played): (fn(_) -> store::Action, _) = match &store.activity {
        Activity::Play(it) => (
            |level| play::Action::Practise(level).into(),
            it.session.ending().is_none(),
        ),
        _ => (|level| study::Action::Practise(level).into(), false),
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
