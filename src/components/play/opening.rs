use gomoku_rules::{Duty, Turn};
use yew::prelude::*;

use crate::{
    components::{prompt::Prompt, widgets::Button},
    effects::Store,
    store::{Command, Player},
};

/// What the opening asks for, and a button for each choice.
pub fn opening_prompt(store: &Store) -> Html {
    let (text, Some(session)) = (store.text, store.activity.session()) else {
        return html!();
    };
    let opening = session.opening();
    let choices: &[Turn] = match session.awaited() {
        Some(Player::Local) => opening.choices(),
        _ => &[],
    };
    let class = (opening.duty() == Duty::Declare).then_some("narrow");
    html! {
        <Prompt message={text.opening_task(store, false).unwrap_or_default()}>
            for &turn in choices { <Button label={text.choice(turn)} {class} onclick={store.on(Command::Turn(turn))} /> }
        </Prompt>
    }
}
