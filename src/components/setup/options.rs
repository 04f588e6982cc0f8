use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    components::{
        icons,
        later::{Late, Later},
    },
    effects::use_store,
    platform::focus,
};

/// Colour, rules, opening and clock, folded into one row. Unfolded, they lie over the board.
#[component]
pub fn Options() -> Html {
    let (store, is_open) = (use_store(), use_state_eq(|| false));
    let (text, chosen) = (store.text, store.setup());
    let is_duel = chosen.is_duel();
    let summary = [
        is_duel.then(|| text.side(&chosen.color())),
        Some(text.rules_name(&chosen.rules)),
        text.rule_name(chosen.opening),
        chosen.clock.map(|it| text.minutes(&it.minutes)),
    ];
    let (toggle, close) = (is_open.clone(), is_open.setter());
    let onfocusout = {
        let close = close.clone();
        // With no new target, the click was on something that takes no focus.
        move |event: FocusEvent| {
            let next = event
                .related_target()
                .and_then(|it| it.dyn_into::<Element>().ok());
            if next.is_some_and(|it| matches!(it.closest(".options"), Ok(None))) {
                close.set(false);
            }
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            focus::move_to(".options > button");
            close.set(false);
        }
    };
    html! {
        <div class={classes!("options", style())} {onkeydown} {onfocusout}>
            <button type="button" class="button" aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!*toggle)}>
                <span class="spoken">{ format!("{}: ", text.options()) }</span>
                if is_duel { <span class="stone" data-stone={chosen.color().to_string()} /> }
                { text.dotted(summary.into_iter().flatten()) }
                { icons::icon(icons::DOWN) }
            </button>
            if *is_open { <div class="panel"><Later view={Late::Choices} /></div> }
        </div>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        display: grid;
        & > .button { padding: 0 0.375rem; border-color: var(--line); background: none; font-size: 0.875rem; font-weight: 500; }
        .segments { flex-wrap: wrap; }
        .icon { width: 1rem; height: 1rem; }
        [aria-expanded=true] .icon { rotate: 180deg; }
        .panel {
            position: absolute;
            z-index: 3;
            top: 100%;
            left: 0;
            width: min(100%, 24rem);
            box-shadow: var(--lift), 0 0.5rem 2rem #2a170059;
            animation: appear 0.14s ease-out;
        }
        .check { margin-block: -0.25rem; font-size: 0.875rem; }
        .opening label { flex-basis: 22%; }
        .opening label:nth-child(n + 5) { flex-basis: 45%; }
        "#
    )
}
