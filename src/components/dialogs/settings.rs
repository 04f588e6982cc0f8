use yew::prelude::*;

use crate::{
    components::widgets::{Choice, block, button, checkbox, radio_group, select, words},
    effects::Store,
    store::{Action, Dialog, Settings, Theme, Verbosity},
    text::{self, Language},
};

/// Reaches one of the settings that is on or off.
type Switch = fn(&mut Settings) -> &mut bool;

pub fn sheet(store: &Store) -> Html {
    let now = store.settings();
    let choice = |label: &'static str, settings: Settings| {
        Choice::new(
            label,
            settings == now,
            store.on(Action::Configure(settings)),
        )
    };
    let themes = [
        (text::theme_system(), Theme::System),
        (text::theme_light(), Theme::Light),
        (text::theme_dark(), Theme::Dark),
    ];
    let themes = themes.map(|(label, theme)| choice(label, Settings { theme, ..now }));
    let verbosities = [
        (text::verbosity_brief(), Verbosity::Brief),
        (text::verbosity_normal(), Verbosity::Normal),
        (text::verbosity_detailed(), Verbosity::Detailed),
    ];
    let verbosities =
        verbosities.map(|(label, verbosity)| choice(label, Settings { verbosity, ..now }));
    let switches: [(_, Switch); 6] = [
        (text::setting_sound(), |settings| &mut settings.sound),
        (text::setting_numbers(), |settings| {
            &mut settings.move_numbers
        }),
        (text::setting_threats(), |settings| {
            &mut settings.show_threats
        }),
        (text::setting_confirm(), |settings| {
            &mut settings.confirm_taps
        }),
        (text::setting_shortcuts(), |settings| {
            &mut settings.shortcuts
        }),
        (text::setting_spell(), |settings| {
            &mut settings.spell_letters
        }),
    ];
    let switches = switches.into_iter().map(|(label, switch)| {
        let mut flipped = now;
        *switch(&mut flipped) ^= true;
        checkbox(Choice {
            is_chosen: !*switch(&mut flipped),
            ..choice(label, flipped)
        })
    });
    let parts = [
        language_list(store),
        radio_group("theme", text::theme(), themes.into()),
        block("div", "", switches.collect()),
        radio_group("verbosity", text::verbosity(), verbosities.into()),
        words("p", "note", text::verbosity_note()),
        button(
            text::keys_and_commands(),
            store.on(Action::Show(Some(Dialog::Help))),
        )
        .html(),
    ];
    parts.into_iter().collect()
}

fn language_list(store: &Store) -> Html {
    let now = store.settings();
    let names = Language::ALL.map(|(_, _, name)| name);
    let names = [text::language_of_browser()].into_iter().chain(names);
    let onchange = store.on_some(move |index: usize| {
        let language = Language::ALL
            .get(index.wrapping_sub(1))
            .map(|&(language, ..)| language);
        Some(Action::Configure(Settings { language, ..now }))
    });
    let chosen = now.language.map_or(0, |language| language as usize + 1);
    let list = select(
        text::language_field(),
        names.map(str::to_owned).collect(),
        chosen,
        onchange,
    );
    block(
        "label",
        "field",
        [text::language_field().into(), list].into_iter().collect(),
    )
}
