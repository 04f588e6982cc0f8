use gomoku_engine::Level;
use gomoku_rules::Color;
use yew::prelude::*;

use super::widgets::{Button, Radios, named};
use crate::{
    effects::use_store,
    store::{self, Activity, Command, Setup, analysis, play, study},
};

/// The ways to go on from the position shown.
#[component]
pub fn Branches() -> Html {
    let store = use_store();
    let (text, picked, side) = (store.text, use_state_eq(|| None), use_state_eq(|| None));
    let level = picked.unwrap_or(
        store
            .setup()
            .opponent()
            .unwrap_or(store.profile.prefs.choices.level),
    );
    let color = side.unwrap_or(store.view.shown.position().turn());
    let practise = |level| -> store::Action {
        match store.activity {
            Activity::Play(_) => play::Action::Practise(level).into(),
            Activity::Analysis(_) => {
                analysis::Action::Practise(Setup::practice(level, color)).into()
            }
            _ => study::Action::Practise(level).into(),
        }
    };
    let is_played = matches!(&store.activity, Activity::Play(it) if it.session.ending().is_none());
    let (is_analysis, pick, take) = (store.activity.is_analysis(), picked.setter(), side.setter());
    let opponent = text.computer_level(&text.level_name(level));
    let (label, terms) = match is_analysis {
        true => (
            text.play_on_from_here(),
            text.dotted([opponent, text.you_are(&text.side(&color))]),
        ),
        false => (text.play_on(), opponent),
    };
    html! {
        <>
            // Where the controls offer a hint, a game that is not over can be reviewed from here.
            if is_played { <Button label={text.review()} onclick={store.on(Command::Review)} /> }
            if !is_analysis { <Button label={text.try_another_line()} onclick={store.on(practise(None))} /> }
            <Button {label} onclick={store.on(practise(Some(level)))} />
            // Not a drop-down list: Orca announces one that appears, and cuts off what it was saying.
            <details>
                <summary>{ terms }</summary>
                <Radios<Level> name="level" label={text.levels()} options={named(Level::ALL, |&it| text.level_name(it))}
                    chosen={level} onchange={move |level| pick.set(Some(level))} />
                if is_analysis {
                    <Radios<Color> name="side" label={text.you_play()} options={named([Color::Black, Color::White], |it| text.side(it))}
                        chosen={color} onchange={move |color| take.set(Some(color))} />
                }
            </details>
        </>
    }
}
