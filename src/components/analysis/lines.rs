use yew::prelude::*;

use crate::{
    components::widgets::Button,
    effects::Store,
    store::{
        Spot,
        analysis::{Action, Search},
    },
};

/// The engine's best moves. One press plays a line out on the board, and Keep line adds it.
pub fn best_lines(store: &Store, search: &Search) -> Html {
    let class = scoped!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        margin-block: -0.25rem;
        .lines { min-height: calc(3 * var(--target)); }
        li + li { border-top: 1px solid var(--line); }
        .lines .button { gap: 0.5rem; width: calc(100% + 1rem); margin: -0.5px -0.5rem; padding: 0 0.5rem; white-space: nowrap; }
        .lines .button[aria-pressed=false]:not(:hover) { background: none; }
        .lines .note { flex: 1; overflow: hidden; text-align: start; text-overflow: ellipsis; }
        .point { min-width: 1.875rem; text-align: start; }
        .rank { flex: none; width: 1.375rem; border-radius: 0.375rem; background: var(--board-green); color: #fff; font-size: 0.8125rem; line-height: 1.375rem; }
        .foot { display: flex; align-items: center; justify-content: space-between; gap: 0.5rem; min-height: 1.5rem; }
        .foot .button { flex: none; margin-bottom: 0.25rem; }
        @media (orientation: portrait) { h3 { position: absolute; opacity: 0; pointer-events: none; } }
        @media (orientation: landscape) { h3 { padding-top: 0.375rem; } }
        "#
    );
    let text = store.text;
    let moves = (1..).zip(&search.best.candidates).map(|(rank, candidate)| {
        let (prospect, line) = text.candidate(candidate);
        let is_shown = search.shown.first() == Some(&candidate.point);
        html! {
            <li key={rank}>
                <button type="button" class="button" aria-pressed={is_shown.to_string()} onclick={store.on(Action::Show((!is_shown).then_some(rank)))}>
                    <span class="spoken">{ text.numbered(&rank, &text.side_by_side(&candidate.point, &prospect)) + " " }</span>
                    <span class="rank" aria-hidden="true">{ rank }</span>
                    <span class="point" aria-hidden="true">{ candidate.point.to_string() }</span>
                    <span class="note">{ line }</span>
                    <span aria-hidden="true">{ prospect }</span>
                </button>
            </li>
        }
    });
    html! {
        <div {class}>
            <h3>{ text.best_moves_for(&text.side(&store.view.shown.position().turn())) }</h3>
            <ol class="lines">{ for moves }</ol>
            <div class="foot">
                <p class="note">{ text.analysis_note(search) }</p>
                if !search.shown.is_empty() {
                    <Button label={text.keep_line()} class="primary" onclick={store.on_then_focus(Action::Keep, Spot::Board)} />
                }
            </div>
        </div>
    }
}
