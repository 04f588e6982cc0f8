use yew::prelude::*;

use crate::{
    components::{
        later::{Late, Later, OnlineView},
        widgets::{Button, Checkbox, Radios, Select},
    },
    effects::{Store, use_store},
    store::{
        profile::{Action, Language, Settings, Theme, Verbosity},
        ui::{self, Dialog},
    },
};

/// Reaches one of the settings that is on or off.
type Switch = fn(&mut Settings) -> &mut bool;

#[component]
pub fn SettingsSheet() -> Html {
    let store = use_store();
    let (text, now) = (store.text, store.settings());
    let mut languages = vec![(None, text.language_of_browser().into())];
    languages.extend(Language::ALL.map(|(language, _, name)| (Some(language), name.into())));
    let themes = vec![
        (Theme::System, text.theme_system().into()),
        (Theme::Light, text.theme_light().into()),
        (Theme::Dark, text.theme_dark().into()),
    ];
    let verbosities = vec![
        (Verbosity::Brief, text.verbosity_brief().into()),
        (Verbosity::Normal, text.verbosity_normal().into()),
        (Verbosity::Detailed, text.verbosity_detailed().into()),
    ];
    let switches: [(_, Switch); 7] = [
        (text.setting_sound(), |it| &mut it.sound),
        (text.setting_numbers(), |it| &mut it.move_numbers),
        (text.setting_threats(), |it| &mut it.show_threats),
        (text.setting_confirm(), |it| &mut it.confirm_taps),
        (text.setting_commands(), |it| &mut it.show_commands),
        (text.setting_shortcuts(), |it| &mut it.shortcuts),
        (text.setting_spell(), |it| &mut it.spell_letters),
    ];
    html! {
        <>
            <label class="field">
                { text.language_field() }
                <Select<Option<Language>> label={text.language_field()} options={languages} chosen={now.language}
                    onchange={configure(&store, |it, language| it.language = language)} />
            </label>
            <Radios<Theme> name="theme" label={text.theme()} options={themes} chosen={now.theme}
                onchange={configure(&store, |it, theme| it.theme = theme)} />
            <div>
                for (label, switch) in switches {
                    <Checkbox {label} checked={*switch(&mut { now })} onchange={configure(&store, move |it, _| *switch(it) ^= true)} />
                }
            </div>
            <Radios<Verbosity> name="verbosity" label={text.verbosity()} options={verbosities} chosen={now.verbosity}
                onchange={configure(&store, |it, verbosity| it.verbosity = verbosity)} />
            <p class="note">{ text.verbosity_note() }</p>
            <details ontoggle={store.on(ui::Action::OpenLobby)}>
                <summary>{ text.play_online() }</summary>
                if store.ui.lobby.is_some() { <Later view={Late::Online(OnlineView::RelayField)} /> }
            </details>
            <Button label={text.keys_and_commands()} onclick={store.on(ui::Action::Show(Some(Dialog::Help)))} />
        </>
    }
}

fn configure<T: 'static>(
    store: &Store,
    change: impl Fn(&mut Settings, T) + 'static,
) -> Callback<T> {
    let now = store.settings();
    store.on_some(move |value| {
        let mut next = now;
        change(&mut next, value);
        Some(Action::Configure(next))
    })
}
