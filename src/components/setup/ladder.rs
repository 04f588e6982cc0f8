use gomoku_engine::Level;
use yew::prelude::*;

use crate::{
    components::face::Face,
    effects::use_store,
    store::{Player, Setup, profile::Stats, setup::Action},
};

/// The eight opponents, with a tick on those that have been beaten.
#[component]
pub fn Ladder() -> Html {
    let store = use_store();
    let (text, chosen, stats) = (store.text, store.setup(), Stats::of(&store.profile.ledger));
    let name = |level| match (text.level_name(level), stats.has_beaten(level)) {
        (name, true) => text.list(&name, &text.beaten()),
        (name, false) if stats.next_opponent() == Some(level) => text.list(&name, &text.up_next()),
        (name, false) => name,
    };
    html! {
        <fieldset class={classes!("ladder", style())}>
            <legend class="spoken">{ text.levels() }</legend>
            <div class="segments">
                for level in Level::ALL {
                    <label title={name(level)} class={classes!((stats.next_opponent() == Some(level)).then_some("next"))}>
                        <input type="radio" name="level" aria-label={name(level)} checked={level == chosen.level}
                            onchange={store.on(Action::Choose(Setup { level, ..chosen }))} />
                        <span>
                            <Face player={Player::Computer(level)} is_ringed={level == chosen.level} is_beaten={stats.has_beaten(level)} />
                            <small class="number">{ level.number() }</small>
                            <small class="name">{ text.level_title(&level.number()) }</small>
                        </span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        --size: min(2.125rem, 9.5vw);
        .segments { background: linear-gradient(var(--line) 0 0) center calc(var(--size) / 2 + 6px) / 88% 2px no-repeat; }
        .segments label { flex: 1; min-width: 0; }
        .segments input + span { gap: 0.25rem; align-content: start; padding: 7px 0 5px; border: 0; background: none; box-shadow: none; }
        .next .face:not(.ringed) { outline: 2px dashed var(--accent); outline-offset: 2px; }
        small { display: none; font-size: 0.75rem; }
        @media (orientation: portrait) and (min-height: 830px) { .number { display: block; } }
        @media (orientation: landscape) and (min-width: 560px) { --size: min(2.125rem, 4.4vw); }
        @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
            --size: min(3rem, 3.7vw);
            .name { display: block; }
        }
        "#
    )
}
