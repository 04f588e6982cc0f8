//! What to do next in a game, where that is more than placing a stone.

use yew::prelude::*;

use super::link::send_link_button;
use crate::{
    components::{
        later::{Late, Later},
        prompt::Prompt,
    },
    effects::Store,
    store::{Kind, play::Play},
};

/// The opening's choices, the link to send, or the way back from practice.
pub fn play_prompt(store: &Store, play @ Play { session, .. }: &Play) -> Option<Html> {
    let text = store.text;
    if play.is_guided() {
        return Some(html!(<Later view={Late::Opening} />));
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
