//! What to do next in a game, where that is more than placing a stone.

use gomoku_rules::{Color, Turn};
use yew::prelude::*;

use super::{prompt::Prompt, widgets::Button};
use crate::{
    effects::Store,
    platform::{page, sharing},
    store::{
        Command, Kind, Notice, Player,
        play::Play,
        ui::{Action, Dialog},
    },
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
        Kind::Link => {
            let (address, sending) = (
                page::address_with(&session.link(session.head).to_string()),
                store.clone(),
            );
            let class = session.owes_link().then_some("primary");
            Some(html! {
                <Prompt message={text.link_task(session)} leaves=true>
                    <Button label={text.send_link()} {class} onclick={move |_| send_link(&sending, &address)} />
                </Prompt>
            })
        }
        _ => None,
    }
}

fn send_link(store: &Store, address: &str) {
    if sharing::has_share_sheet() {
        return sharing::open_share_sheet(store.text.site_name(), address);
    }
    let store = store.clone();
    sharing::when_settled(sharing::copy_text(address), move |copied| match copied {
        Some(_) => store.tell(Notice::LinkCopied),
        None => store.send(Action::Show(Some(Dialog::Share))),
    });
}
