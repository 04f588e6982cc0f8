//! The panel under or beside the board, while a game is reviewed or a position analysed.

mod analysis;
mod graph;
mod review;

use yew::prelude::*;

use super::widgets::{button, icons};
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
        <section id="coach" class={classes!("panel", style())} tabindex="-1" aria-label={title}>
            <h2 class="spoken">{ title }</h2>
            { contents }
            <div class="close">{ close.icon_only(icons::CLOSE).html() }</div>
        </section>
    }
}

/// The rules of a panel that speaks about the board.
pub fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.375rem;
        padding: 0.5rem 0.625rem;
        outline: none;
        font-size: 0.875rem;
        line-height: 1.3;
        .close { position: absolute; top: -0.25rem; right: -0.25rem; }
        h3 { font-size: 0.9375rem; }
        &:has(.close) h3 { padding-right: 2rem; }
        .remark { display: grid; align-content: start; gap: 0.25rem; min-height: 5.25rem; }
        .works h3 { color: var(--good); }
        .fails p { color: var(--danger); }
        .row > * { flex: auto; }
        .row { gap: 0.25rem; }
        .row .button { padding: 0 0.125rem; font-size: 0.875rem; }
        .foot { display: flex; align-items: center; justify-content: space-between; gap: 0.5rem; margin: -0.25rem 0 -0.375rem; }
        .foot .button { flex: none; }
        a { display: flex; align-items: center; min-height: var(--target); }
        .moments, .lines { display: grid; gap: 0.25rem; }
        .lines { align-content: start; min-height: 8.75rem; }
        .moments .button, .lines .button { justify-content: start; width: 100%; padding: 0.25rem 0.5rem; font-weight: 400; text-align: start; }
        .moments .opinion { border-style: dashed; font-style: italic; }
        .lines b { flex: none; min-width: 6.75rem; }
        "#
    )
}
