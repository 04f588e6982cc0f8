use yew::prelude::*;

use super::{
    later::{Late, Later},
    widgets::{Button, Terms},
};
use crate::{
    effects::use_store,
    store::{
        Activity, Mode,
        profile::Stats,
        ui::{Action, Dialog},
    },
    text::Text,
};

/// The record in the mode being played.
#[component]
pub fn StatsPanel() -> Html {
    let store = use_store();
    let (text, stats) = (
        store.text,
        use_memo(store.profile.ledger.clone(), |it| Stats::of(it)),
    );
    let own = store
        .profile
        .own_game()
        .filter(|_| store.activity != Activity::Setup);
    let mode = match store.activity.online() {
        Some(_) => Mode::Online,
        None => {
            own.map_or(store.profile.prefs.choices, |own| own.setup)
                .mode
        }
    };
    let was_unfolded = use_state_eq(|| false);
    let unfold = was_unfolded.setter().to_callback().reform(|_: Event| true);
    html! {
        <section class={classes!("panel", "stats", style())} aria-label={text.stats()}>
            <h2>{ text.stats() }</h2>
            <Terms class="figures" pairs={totals(&stats, mode, text)} />
            if mode == Mode::Computer && !stats.form().is_empty() {
                <details ontoggle={&unfold}>
                    <summary>{ text.recent_form() }</summary>
                    if *was_unfolded { <Later view={Late::Form} /> }
                </details>
            }
            if mode != Mode::TwoPlayers && stats.has_openings {
                <details ontoggle={unfold}>
                    <summary>{ text.by_opening() }</summary>
                    if *was_unfolded { <Later view={Late::ByOpening} /> }
                </details>
            }
            <Button label={text.reset_stats()} class="quiet" onclick={store.on(Action::Show(Some(Dialog::ResetStats)))} />
        </section>
    }
}

fn totals(stats: &Stats, mode: Mode, text: Text) -> Vec<(&'static str, String)> {
    let (computer, two) = (stats.computer, stats.two_players);
    let totals = match mode {
        Mode::Computer => vec![
            (text.wins(), Some(computer.wins)),
            (text.losses(), Some(computer.losses)),
            (text.draws(), Some(computer.draws)),
            (text.streak(), Some(stats.streak)),
            (text.best_streak(), Some(stats.best_streak)),
            (text.fastest_win(), stats.fastest_win),
        ],
        Mode::Online => vec![
            (text.wins(), Some(stats.online.wins)),
            (text.losses(), Some(stats.online.losses)),
            (text.draws(), Some(stats.online.draws)),
        ],
        _ => vec![
            (text.black_wins(), Some(two.wins)),
            (text.white_wins(), Some(two.losses)),
            (text.draws(), Some(two.draws)),
        ],
    };
    let written = |count: Option<usize>| count.map_or(text.none_yet().into(), |it| it.to_string());
    totals
        .into_iter()
        .map(|(term, count)| (term, written(count)))
        .collect()
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        details { margin: -0.5rem 0 -0.75rem; }
        details + details { margin-top: 0; }
        .button.quiet { position: absolute; top: 0; right: 0.5rem; color: var(--muted); font: var(--detail); }
        dialog & .button.quiet { right: -0.5rem; top: -0.75rem; }
        "#
    )
}
