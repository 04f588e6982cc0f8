use gomoku_engine::Level;
use yew::prelude::*;

use super::{
    styles,
    widgets::{Button, Terms},
};
use crate::{
    effects::use_store,
    store::{
        Activity, Mode,
        profile::{Stats, Tally},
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
    let setup = own.map_or(store.profile.prefs.choices, |own| own.setup);
    let is_computer = setup.mode == Mode::Computer;
    html! {
        <section class={classes!("panel", "stats", style())} aria-label={text.stats()}>
            <h2>{ text.stats() }</h2>
            <Terms class="figures" pairs={totals(&stats, is_computer, text)} />
            if is_computer && !stats.form().is_empty() {
                <details><summary>{ text.recent_form() }</summary>{ history(&stats, text) }</details>
            }
            <Button label={text.reset_stats()} class="quiet" onclick={store.on(Action::Show(Some(Dialog::ResetStats)))} />
        </section>
    }
}

fn totals(stats: &Stats, is_computer: bool, text: Text) -> Vec<(&'static str, String)> {
    let (computer, two) = (stats.computer, stats.two_players);
    let totals = match is_computer {
        true => vec![
            (text.wins(), Some(computer.wins)),
            (text.losses(), Some(computer.losses)),
            (text.draws(), Some(computer.draws)),
            (text.streak(), Some(stats.streak)),
            (text.best_streak(), Some(stats.best_streak)),
            (text.fastest_win(), stats.fastest_win),
        ],
        false => vec![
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

/// A bar for each recent game, up for a win and down for a loss, longer at a higher level. Then
/// the record at each level.
fn history(stats: &Stats, text: Text) -> Html {
    let results = text.listed(
        stats
            .form()
            .iter()
            .map(|(_, result)| text.form_result(result)),
    );
    let levels = Level::ALL.map(|level| (level.number(), stats.at_level(level)));
    html! {
        <>
            <div class="form" role="img" aria-label={text.form_summary(&results)}>
                for (level, result) in stats.form() { <i class={classes!(result.to_string(), styles::setting("level", level))} /> }
            </div>
            <ul>
                for (level, it) in levels.into_iter().filter(|it| it.1 != Tally::default()) {
                    <li><span>{ text.level_short(&level) + " " }</span><span>{ text.level_record(&it.wins, &it.losses, &it.draws) }</span></li>
                }
            </ul>
        </>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        details { margin: -0.5rem 0 -0.75rem; }
        ul { padding-block: 0.5rem; }
        li { display: flex; justify-content: space-between; font-size: 0.8125rem; }
        .form {
            display: grid;
            grid-template-columns: repeat(20, 1fr);
            gap: 2px;
            height: 3rem;
            background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
        }
        i {
            position: relative;
            top: 50%;
            height: calc(0.5rem + var(--level) * 0.125rem);
            border-radius: 2px;
            background: var(--danger);
            forced-color-adjust: none;
        }
        .win { background: var(--good); translate: 0 -100%; }
        .draw { height: 4px; background: var(--muted); translate: 0 -50%; }
        .button.quiet { position: absolute; top: 0; right: 0.5rem; color: var(--muted); font: var(--detail); }
        dialog & .button.quiet { right: -0.5rem; top: -0.75rem; }
        "#
    )
}
