use gomoku_rules::Turn;
use yew::prelude::*;

use super::{
    board::{Board, BoardInput},
    widgets::Button,
};
use crate::{
    effects::use_store,
    store::{self, Action, Command, Scene, Spot, ui},
};

/// The board, joined to the store.
#[component]
pub fn Stage() -> Html {
    let store = use_store();
    let (text, state) = (store.text, store.latest());
    let view = use_memo(state.scene(), Scene::view);
    let (redraw, playing) = (use_force_update(), store.clone());
    let on_input = use_callback((), move |input, ()| match input {
        BoardInput::Choose(point) => playing.send(Command::Turn(Turn::Stone(point))),
        BoardInput::Focus(point) => playing.send(ui::Action::MoveCursor(point)),
        // Phones are slow, so the stone is drawn before all that follows from it.
        BoardInput::Tap(point) => {
            playing.send_ahead(Action::Tap(point));
            redraw.force_update();
        }
    });
    html! {
        <div class="stage">
            <h2 class="spoken">{ text.board() }</h2>
            <Button label={text.skip_board()} class="skip" onclick={store.on(store::Event::Jump(Spot::Command))} />
            <Board
                {view} {text} {on_input}
                cursor={state.ui.cursor}
                in_hand={state.view().in_hand}
                spell_letters={state.settings().spell_letters}
                confirm_taps={state.settings().confirm_taps}
            />
        </div>
    }
}
