use yew::prelude::*;

use super::{
    command_panel::CommandPanel,
    controls::Controls,
    later::{Late, Later},
    more::More,
    move_list::MoveList,
    play::{PlayerBar, ResultCard, play_prompt},
    setup::{SetupAsides, SetupScreen},
    stage::Stage,
    stats_panel::StatsPanel,
    top_bar::TopBar,
};
use crate::{
    effects::use_store,
    store::{Activity, study::Tool},
};

/// The board and what surrounds it. The board and the command field outlive a change of activity,
/// and so keep focus. `styles/table.css` arranges them for each shape of screen.
#[component]
pub fn BoardScreen() -> Html {
    let store = use_store();
    let (layout, panel) = match &store.activity {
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
    let (is_setup, is_puzzle) = (
        store.activity == Activity::Setup,
        matches!(store.activity, Activity::Puzzle(_)),
    );
    let has_player_bars = !is_setup && layout != "coaching";
    let has_result = store.shows_result();
    // The board slides into place when a game starts from the setup, and at no other time.
    let has_left_setup = use_mut_ref(|| false);
    let is_new = *has_left_setup.borrow() && has_player_bars;
    has_left_setup.replace(is_setup || is_new);
    html! {
        <div class={classes!("play", layout, has_result.then_some("has-result"), is_new.then_some("is-new"))}>
            if is_setup { <SetupScreen /> } else { <TopBar {has_player_bars} /> }
            if has_player_bars { <PlayerBar is_near=false /> }
            <Stage />
            if has_player_bars { <PlayerBar is_near=true /> }
            if has_result { <ResultCard /> }
            <div class="dock">
                <p class="notice" aria-hidden="true">{ Some(store.text.notice_shown(&store)).filter(|it| !it.is_empty()) }</p>
                { panel }
                <CommandPanel />
            </div>
            if is_setup { <SetupAsides /> } else if !is_puzzle { <Controls /><MoveList /> }
            if is_puzzle { <Later view={Late::Progress} /> } else { <More /> }
            if !is_puzzle { <StatsPanel /> }
        </div>
    }
}
