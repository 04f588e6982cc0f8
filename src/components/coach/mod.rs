//! The panel under or beside the board, while a game is reviewed or a position analysed.

mod analysis;
mod graph;
mod review;

use yew::prelude::*;

use super::{
    remark_style,
    widgets::{button, icons},
};
use crate::{
    effects::use_store,
    store::{Action, Coach, State},
    text,
};

pub fn is_coaching(state: &State) -> bool {
    state.tab.reviewing || state.is_analysing()
}

#[component]
pub fn CoachPanel() -> Html {
    let store = use_store();
    let (title, contents) = if store.is_analysing() {
        (text::analysis(), analysis::sheet(&store))
    } else {
        (text::review(), review::sheet(&store))
    };
    let close = button(text::done(), store.on(Action::Coach(Coach::Close)));
    html! {
        <section id="coach" class={classes!("panel", remark_style::sheet())} tabindex="-1" aria-label={title}>
            <h2 class="spoken">{ title }</h2>
            { contents }
            <div class="close">{ close.icon_only(icons::CLOSE).html() }</div>
        </section>
    }
}
