use yew::prelude::*;

use super::{
    board::{Board, BoardInput},
    coach::{CoachPanel, is_coaching},
    command_panel::CommandPanel,
    controls::Controls,
    move_list::MoveList,
    prompt::{Prompt, has_prompt},
    setup_screen::SetupScreen,
    stats_panel::StatsPanel,
    turn_indicator::TurnIndicator,
    widgets::{button, words},
};
use crate::{
    effects::use_store,
    store::{Action, Scene, Spot, Turn},
    text,
};

/// The board and what surrounds it. `styles/layout.css` arranges them for each shape of screen.
#[component]
pub fn PlayScreen() -> Html {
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
    let class = classes!(
        "play",
        store.is_setting_up().then_some("setting-up"),
        has_prompt(&store).then_some("prompting"),
        is_coaching(&store).then_some("coaching"),
    );
    // On a small phone the caption has two lines, of about 45 letters.
    let caption = classes!("caption", (store.caption.len() > 85).then_some("long"));
    html! {
        <div {class}>
            if store.is_setting_up() { <SetupScreen /> }
            <TurnIndicator />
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
            <div class="side">
                <p class={caption} aria-hidden="true">{ &store.caption }</p>
                if is_coaching(&store) { <CoachPanel /> } else { <Prompt /> }
                <Controls />
                <CommandPanel />
                <MoveList />
            </div>
            <StatsPanel />
        </div>
    }
}
