use yew::prelude::*;

use super::{
    coach::{CoachPanel, is_coaching},
    command_panel::CommandPanel,
    controls::Controls,
    move_list::MoveList,
    prompt::{Prompt, has_prompt},
    setup_panel::SetupPanel,
    stage::Stage,
    stats_panel::StatsPanel,
    turn_indicator::TurnIndicator,
};
use crate::effects::use_store;

/// The board and what surrounds it. `styles/layout.css` arranges them for each shape of screen.
#[component]
pub fn PlayScreen() -> Html {
    let store = use_store();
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
            if store.is_setting_up() { <SetupPanel /> }
            <TurnIndicator />
            <Stage />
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
