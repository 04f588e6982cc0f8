use gomoku_rules::{Color, RuleSet};
use yew::prelude::*;

use super::{
    level_group::level_group,
    widgets::{Choice, button, button_row, checkbox, radio_group, words},
};
use crate::{
    effects::use_store,
    speech,
    store::{Action, Mode, Setup},
    text,
};

#[component]
pub fn SetupPanel() -> Html {
    let store = use_store();
    let chosen = store.setup();
    let choice = |label: String, setup: Setup| {
        Choice::new(label, setup == chosen, store.on(Action::Choose(setup)))
    };
    let modes = [
        (Mode::Computer, text::vs_computer()),
        (Mode::TwoPlayers, text::two_players()),
    ];
    let modes = modes.map(|(mode, label)| choice(label.into(), Setup { mode, ..chosen }));
    let colors = [Color::Black, Color::White];
    let colors = colors.map(|color| choice(text::side(&color), Setup { color, ..chosen }));
    let on_level = |level| store.on(Action::Choose(Setup { level, ..chosen }));
    let rules =
        RuleSet::ALL.map(|rules| choice(speech::rules_name(rules), Setup { rules, ..chosen }));
    let swap2 = Choice {
        is_chosen: chosen.swap2,
        ..choice(
            text::swap2().into(),
            Setup {
                swap2: !chosen.swap2,
                ..chosen
            },
        )
    };

    let is_computer = chosen.mode == Mode::Computer;
    let is_leaving = store.tab.game.is_in_progress();
    let mut notes = vec![speech::rules_summary(chosen.rules)];
    notes.extend(chosen.swap2.then(|| text::swap2_note(&is_computer)));
    let resigns = is_leaving && store.tab.game.setup.mode == Mode::Computer;
    notes.extend(resigns.then(|| text::starting_resigns().to_owned()));

    let mut buttons = vec![button(text::start_game(), store.on(Action::Start)).primary()];
    buttons
        .extend((!is_computer).then(|| button(text::play_by_link(), store.on(Action::PlayByLink))));
    buttons.extend(is_leaving.then(|| button(text::keep_playing(), store.on(Action::CloseSetup))));

    let parts = [
        Some(words("h2", "spoken", text::setup())),
        Some(radio_group("mode", text::opponent(), modes.into())),
        is_computer.then(|| radio_group("color", text::you_play(), colors.into())),
        is_computer.then(|| level_group("level", chosen.level, on_level)),
        Some(radio_group("rules", text::rules(), rules.into())),
        Some(checkbox(swap2)),
        Some(button_row(buttons)),
        Some(words("p", "note", notes.join(" "))),
    ];
    html! {
        <section id="setup" class={style()}>
            { for parts.map(Option::unwrap_or_default) }
        </section>
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: end;
        gap: 0.375rem 0.5rem;
        fieldset { flex: 1 1 auto; }
        .level { flex: 2 1 23rem; }
        .row { flex: 1 1 auto; flex-wrap: nowrap; }
        .row .button { flex: auto; }
        .note { flex: 100%; }
        @media (max-width: 599px) {
            .row { flex-basis: 100%; }
            .mode legend, .color legend, .rules legend { position: absolute; opacity: 0; }
            .segments span { padding: 0 0.375rem; font-size: 0.875rem; }
        }
        @media (max-width: 374px) {
            .level .segments { display: grid; grid-template-columns: repeat(4, 1fr); }
        }
        "#
    )
}
