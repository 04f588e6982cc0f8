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
    let view = use_memo(store.scene(), Scene::view);
    let on_input = use_callback(store.dispatch.clone(), |input, dispatch| {
        dispatch.emit(match input {
            BoardInput::Choose(point) => Action::Play(Turn::Stone(point)),
            BoardInput::Tap(point) => Action::Tap(point),
            BoardInput::Focus(point) => Action::MoveCursor(point),
        });
    });
    let skip = button(text::skip_board(), store.on(Action::Focus(Spot::Command)));
    html! {
        <div class="stage">
            { words("h2", "spoken", text::board()) }
            { skip.class("button skip").html() }
            <Board
                {view}
                cursor={store.cursor}
                in_hand={store.stone_in_hand()}
                spell_letters={store.settings().spell_letters}
                confirm_taps={store.settings().confirm_taps}
                {on_input}
            />
        </div>
    }
}
