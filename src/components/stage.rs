use yew::prelude::*;

use super::{
    board::{Board, BoardInput},
    widgets::{button, words},
};
use crate::{
    effects::use_store,
    store::{Action, Scene, Spot, Turn},
    text,
};

/// The board, joined to the store.
#[component]
pub fn Stage() -> Html {
    let store = use_store();
    let state = store.latest();
    let view = use_memo(state.scene(), Scene::view);
    let redraw = use_force_update();
    let on_input = use_callback((), {
        let store = store.clone();
        move |input, ()| {
            let by_finger = match input {
                BoardInput::Choose(point) => return store.send(Action::Play(Turn::Stone(point))),
                BoardInput::Focus(point) => return store.send(Action::MoveCursor(point)),
                BoardInput::Release(point) => Action::Play(Turn::Stone(point)),
                BoardInput::Tap(point) => Action::Tap(point),
            };
            // Phones are slow, so the stone is drawn before all that follows from it.
            store.send_ahead(by_finger);
            redraw.force_update();
        }
    });
    let skip = button(text::skip_board(), store.on(Action::Focus(Spot::Command)));
    html! {
        <div class="stage">
            { words("h2", "spoken", text::board()) }
            { skip.class("button skip").html() }
            <Board
                {view}
                cursor={state.cursor}
                in_hand={state.stone_in_hand()}
                spell_letters={state.settings().spell_letters}
                confirm_taps={state.settings().confirm_taps}
                {on_input}
            />
        </div>
    }
}
