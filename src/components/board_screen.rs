use yew::prelude::*;

use super::{
    command_panel::CommandPanel,
    controls::Controls,
    later::{Late, Later, OnlineView},
    more::More,
    move_list::MoveList,
    play::{PlayerBar, play_prompt},
    setup::{SetupAsides, SetupScreen},
    stage::Stage,
    stats_panel::StatsPanel,
    top_bar::TopBar,
};
use crate::{
    effects::use_store,
    store::{Activity, study::Tool},
};

/// Each is a class of `styles/table.css`, which arranges it for each shape of screen.
#[derive(Clone, Copy, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "kebab-case")]
enum Layout {
    SettingUp,
    Playing,
    Prompting,
    Coaching,
}

/// The board and what surrounds it. The board and the command field outlive a change of activity,
/// and so keep focus.
#[component]
pub fn BoardScreen() -> Html {
    let store = use_store();
    let later = |view| Some(html!(<Later {view} />));
    let (layout, panel) = match &store.activity {
        Activity::Setup => (Layout::SettingUp, None),
        Activity::Play(play) => match play_prompt(&store, play) {
            None => (Layout::Playing, None),
            prompt => (Layout::Prompting, prompt),
        },
        Activity::Online(_) => (Layout::Prompting, later(Late::Online(OnlineView::Panel))),
        Activity::Study(it) if it.tool == Tool::Replay => (Layout::Prompting, later(Late::Study)),
        Activity::Study(_) => (Layout::Coaching, later(Late::Study)),
        Activity::Analysis(_) => (Layout::Coaching, later(Late::Analysis)),
        Activity::Puzzle(_) => (Layout::Coaching, later(Late::Task)),
    };
    let below = match &store.activity {
        Activity::Setup => html!(<SetupAsides />),
        Activity::Play(_) | Activity::Study(_) => html!(<><Controls /><MoveList /></>),
        Activity::Analysis(_) => html!(<Later view={Late::StudyTools} />),
        Activity::Online(_) => {
            html!(<><Later view={Late::Online(OnlineView::Controls)} /><MoveList /></>)
        }
        Activity::Puzzle(_) => Html::default(),
    };
    let is_setup = layout == Layout::SettingUp;
    let is_puzzle = matches!(store.activity, Activity::Puzzle(_));
    let has_player_bars = matches!(layout, Layout::Playing | Layout::Prompting);
    let has_result = store.shows_result();
    // The board slides into place when a game starts from the setup, and at no other time.
    let has_left_setup = use_mut_ref(|| false);
    let is_new = *has_left_setup.borrow() && has_player_bars;
    has_left_setup.replace(is_setup || is_new);
    html! {
        <div class={classes!("play", layout.to_string(), has_result.then_some("has-result"), is_new.then_some("is-new"))}>
            if is_setup { <SetupScreen /> } else { <TopBar {has_player_bars} /> }
            if has_player_bars { <PlayerBar is_near=false /> }
            <Stage />
            if has_player_bars { <PlayerBar is_near=true /> }
            if store.has_result() { <Later view={Late::Result} /> }
            <div class="dock">
                <p class="notice" aria-hidden="true">{ Some(store.text.notice_shown(&store)).filter(|it| !it.is_empty()) }</p>
                { panel }
                <CommandPanel />
            </div>
            { below }
            if !is_puzzle { <More /> }
            if !is_puzzle && !store.activity.is_analysis() { <StatsPanel /> }
        </div>
    }
}
