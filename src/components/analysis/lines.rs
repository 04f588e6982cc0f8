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
        position: relative;
        margin-block: -0.375rem;
        .lines { min-height: calc(3 * var(--target) + 2px); }
        li { display: flex; gap: 0.25rem; margin-inline: -0.625rem; }
        li + li { border-top: 1px solid var(--line); }
        li > [aria-pressed] { flex: 1; gap: 0.5rem; overflow: hidden; padding: 0 0.5rem; white-space: nowrap; }
        li > [aria-pressed=false]:not(:hover) { background: none; }
        li .note { flex: 1; overflow: hidden; text-align: start; text-overflow: ellipsis; }
        .point { min-width: 1.875rem; text-align: start; }
        .rank { flex: none; width: 1.375rem; border-radius: 0.375rem; background: var(--board-green); color: #fff; font-size: 0.8125rem; line-height: 1.375rem; }
        .lines:empty + p { position: absolute; inset: 0; display: grid; place-items: center; }
        @media (orientation: portrait), (max-height: 599px) { h3, .lines:not(:empty) + p { position: absolute; top: 0; opacity: 0; pointer-events: none; } }
        @media (orientation: landscape) and (min-height: 600px) {
            min-height: 13.25rem;
            h3 { padding-top: 0.5rem; }
        }
        "#
    );
    let text = store.text;
    let moves = (1..).zip(&search.best.candidates).map(|(rank, candidate)| {
        let (prospect, line) = text.candidate(candidate);
        let is_shown = search.shown.first() == Some(&candidate.point);
        html! {
            <li key={rank}>
                <button type="button" class="button" aria-pressed={is_shown.to_string()} onclick={store.on(Action::Show(rank))}>
                    <span class="spoken">{ text.numbered(&rank, &text.side_by_side(&candidate.point, &prospect)) + " " }</span>
                    <span class="rank" aria-hidden="true">{ rank }</span>
                    <span class="point" aria-hidden="true">{ candidate.point.to_string() }</span>
                    <span class="note">{ line }</span>
                    <span aria-hidden="true">{ prospect }</span>
                </button>
                if is_shown {
                    <Button label={text.keep_line()} class="primary" onclick={store.on_then_focus(Action::Keep, Spot::Board)} />
                }
            </li>
        }
    });
    html! {
        <div {class}>
            <h3>{ text.best_moves_for(&text.side(&store.view.shown.position().turn())) }</h3>
            <ol class="lines">{ for moves }</ol>
            <p class="note">{ text.analysis_note(search) }</p>
        </div>
    }
}
