//! The puzzles' screen: the board, the task, and the player's progress.

mod progress;
mod task;

use yew::prelude::*;

use super::{command_panel::CommandPanel, stage::Stage, turn_indicator::TurnIndicator};
use crate::effects::use_store;

#[component]
pub fn PuzzleScreen() -> Html {
    let store = use_store();
    html! {
        <div class="play coaching">
            <TurnIndicator />
            <Stage />
            <div class="side">
                { task::panel(&store) }
                <CommandPanel />
            </div>
            { progress::panel(&store) }
        </div>
    }
}
