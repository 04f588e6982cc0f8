//! What to do next in a game, where that is more than placing a stone.

use gomoku_rules::{Color, Turn};
use yew::prelude::*;

use super::link::send_link_button;
use crate::{
    components::{prompt::Prompt, widgets::Button},
    effects::Store,
    store::{Command, Kind, Player, play::Play},
};

/// The opening's choices, the link to send, or the way back from practice.
pub fn play_prompt(store: &Store, Play { session, .. }: &Play) -> Option<Html> {
    let text = store.text;
    if let Some(message) = text.instruction(store) {
        let choices = session.opening().choices().iter();
        let choices = choices.filter(|_| session.awaited() == Some(Player::Local));
        let label = |turn| match turn {
            Turn::Take(Color::Black) => text.take_black(),
            Turn::Take(Color::White) => text.take_white(),
            _ => text.add_two(),
        };
        return Some(html! {
            <Prompt {message}>
                for &turn in choices { <Button label={label(turn)} onclick={store.on(Command::Turn(turn))} /> }
            </Prompt>
        });
    }
    match session.kind {
        Kind::Practice => Some(html!(<Prompt message={text.studying_practice()} leaves=true />)),
        Kind::Link => Some(html! {
            <Prompt message={text.link_task(session)} leaves=true>
                if !store.shows_result() { { send_link_button(store, session) } }
            </Prompt>
        }),
        _ => None,
    }
}
