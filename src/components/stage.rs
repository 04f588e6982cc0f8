use gomoku_rules::Turn;
use yew::prelude::*;

use super::{
    board::{Board, BoardInput},
    widgets::Button,
};
use crate::{
    effects::use_store,
    store::{self, Action, Activity, Command, Scene, Spot, ui},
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
            if store.activity == Activity::Setup && store.view.in_hand.is_some() {
                <p class={invitation()} aria-hidden="true">{ text.tap_the_board() }</p>
            }
        </div>
    }
}

/// Points at the centre, and lets a tap through.
fn invitation() -> Classes {
    scoped!(
        r#"
        position: absolute;
        top: 56%;
        left: 50%;
        width: max-content;
        max-width: 90%;
        padding: 0.25rem 0.875rem;
        border-radius: 1rem;
        background: #fffdf8;
        box-shadow: 0 1px 3px #2a170059;
        color: #2a2118;
        font-size: 0.875rem;
        font-weight: 600;
        pointer-events: none;
        translate: -50%;
        &::before {
            content: "";
            position: absolute;
            top: calc(var(--board) * -0.06);
            left: 50%;
            width: calc(var(--board) / 19);
            aspect-ratio: 1;
            border: 1.5px dashed var(--board-ink);
            border-radius: 50%;
            background: #fff3c4b0;
            translate: -50% -50%;
        }
        "#
    )
}
