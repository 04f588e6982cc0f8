use gomoku_engine::Level;
use yew::prelude::*;

use super::{
    styles,
    widgets::{block, button, terms, words},
};
use crate::{
    effects::{Store, use_store},
    speech,
    store::{Action, Dialog, Mode, Setup, Stats, Tally},
    text,
};

/// The record in the mode being played.
#[component]
pub fn StatsPanel() -> Html {
    let store = use_store();
    let stats = use_memo(store.shared.ledger.clone(), |ledger| Stats::of(ledger));
    let setup = if store.tab.setup_open {
        store.shared.prefs.choices
    } else {
        store.tab.game.setup
    };
    let is_computer = setup.mode == Mode::Computer;
    let has_history = is_computer && !stats.form().is_empty();
    let mode = if is_computer {
        text::vs_computer()
    } else {
        text::two_players()
    };
    let reset = button(
        text::reset_stats(),
        store.on(Action::Show(Some(Dialog::ResetStats))),
    );
    let parts = [
        Some(words("p", "note mode", mode)),
        Some(totals(&stats, setup.mode)),
        has_history.then(|| form(&stats)),
        has_history.then(|| by_level(&stats)),
        is_computer
            .then(|| suggestion(&store, &stats, setup))
            .flatten(),
        Some(reset.quiet().html()),
    ];
    html! {
        <section class={classes!("panel", "stats", style())} aria-labelledby="stats">
            <h2 id="stats">{ text::stats() }</h2>
            { for parts.map(Option::unwrap_or_default) }
        </section>
    }
}

fn totals(stats: &Stats, mode: Mode) -> Html {
    let (computer, two) = (stats.computer, stats.two_players);
    let totals = match mode {
        Mode::Computer => vec![
            (text::wins(), Some(computer.wins)),
            (text::losses(), Some(computer.losses)),
            (text::draws(), Some(computer.draws)),
            (text::streak(), Some(stats.streak)),
            (text::best_streak(), Some(stats.best_streak)),
            (text::fastest_win(), stats.fastest_win),
        ],
        Mode::TwoPlayers => vec![
            (text::black_wins(), Some(two.wins)),
            (text::white_wins(), Some(two.losses)),
            (text::draws(), Some(two.draws)),
        ],
    };
    let pairs = totals.into_iter().map(|(term, count)| {
        let count = count.map_or(text::none_yet().into(), |count| count.to_string());
        (term.into(), count.into())
    });
    terms("figures", pairs.collect())
}

/// A bar for each recent game: up for a win and down for a loss, longer at a higher level.
fn form(stats: &Stats) -> Html {
    let results = stats.form().iter();
    let results: Vec<_> = results
        .map(|(_, verdict)| text::form_result(verdict))
        .collect();
    let bars = stats.form().iter().map(|(level, verdict)| {
        html!(<i class={classes!(verdict.to_string(), styles::setting("level", level))} />)
    });
    html! {
        <>
            { words("h3", "", text::recent_form()) }
            <div class="form" role="img" aria-label={text::form_summary(&speech::list(results))}>
                { for bars }
            </div>
        </>
    }
}

fn by_level(stats: &Stats) -> Html {
    let rows = Level::ALL.into_iter().filter_map(|level| {
        let Tally {
            wins,
            losses,
            draws,
        } = stats.at_level(level);
        (wins + losses + draws > 0).then(|| {
            let name = words("span", "", text::level_short(&level.number()) + " ");
            let record = words("span", "", text::level_record(&wins, &losses, &draws));
            block("li", "", [name, record].into_iter().collect())
        })
    });
    block("ul", "", rows.collect())
}

fn suggestion(store: &Store, stats: &Stats, setup: Setup) -> Option<Html> {
    let level = stats.next_level(setup.level)?;
    let store = store.clone();
    let accept = Callback::from(move |_| {
        store.send(Action::Choose(Setup { level, ..setup }));
        store.send(Action::OpenSetup);
    });
    let parts = [
        words("p", "note", text::level_is_easy(&setup.level.number())),
        button(text::try_level(&level.number()), accept).html(),
    ];
    Some(parts.into_iter().collect())
}

fn style() -> Classes {
    scoped!(
        r#"
        position: relative;
        .mode { position: absolute; top: 0.75rem; right: 0.75rem; }
        h3 { color: var(--muted); font-size: 0.75rem; font-weight: 400; }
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
        .quiet { font-size: 0.8125rem; }
        "#
    )
}
