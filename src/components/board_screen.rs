use yew::prelude::*;

use super::{
    command_panel::CommandPanel,
    controls::Controls,
    later::{Late, Later},
    move_list::MoveList,
    play::play_prompt,
    setup_screen::SetupScreen,
    stage::Stage,
    stats_panel::StatsPanel,
    turn_indicator::TurnIndicator,
};
use crate::{
    effects::use_store,
    store::{Activity, study::Tool},
};

/// The board and what surrounds it. The board and the command field outlive a change of activity,
/// and so keep focus. `styles/layout.css` arranges them for each shape of screen.
#[component]
pub fn BoardScreen() -> Html {
    let store = use_store();
    let (class, panel) = match &store.activity {
        Activity::Setup => ("setting-up", None),
        Activity::Play(play) => {
            play_prompt(&store, play).map_or(("", None), |it| ("prompting", Some(it)))
        }
        Activity::Study(study) if study.tool == Tool::Replay => {
            ("prompting", Some(html!(<Later view={Late::Study} />)))
        }
        Activity::Study(_) => ("coaching", Some(html!(<Later view={Late::Study} />))),
        Activity::Puzzle(_) => ("coaching", Some(html!(<Later view={Late::Task} />))),
    };
    let is_game = !matches!(store.activity, Activity::Puzzle(_));
    let caption = store.text.caption(&store);
    // On a small phone the caption has two lines, of about 45 letters.
    let length = (caption.len() > 85).then_some("long");
    html! {
        <div class={classes!("play", class)}>
            if store.activity == Activity::Setup { <SetupScreen /> }
            <TurnIndicator />
            <Stage />
            <div class="side">
                <p class={classes!("caption", length)} aria-hidden="true">{ caption }</p>
                { panel }
                if is_game { <Controls /> }
                <CommandPanel />
                if is_game { <MoveList /> }
            </div>
            if is_game { <StatsPanel /> } else { <Later view={Late::Progress} /> }
        </div>
    }
}
