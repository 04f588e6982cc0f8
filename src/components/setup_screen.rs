use gomoku_rules::{Color, OpeningRule, RuleSet};
use yew::prelude::*;

use super::widgets::{Button, Checkbox, Levels, Radios, named};
use crate::{
    effects::{Store, use_store},
    store::{Destination, Mode, Setup, setup::Action},
};

#[component]
pub fn SetupScreen() -> Html {
    let store = use_store();
    let (text, chosen) = (store.text, store.setup());
    let modes = vec![
        (Mode::Computer, text.vs_computer().into()),
        (Mode::TwoPlayers, text.two_players().into()),
    ];
    let colors = named([Color::Black, Color::White], |color| text.side(color));
    let rules = named(RuleSet::ALL, |rules| text.rules_name(rules));
    let (is_computer, is_swap2) = (
        chosen.mode == Mode::Computer,
        chosen.opening == OpeningRule::Swap2,
    );
    let opening = if is_swap2 {
        OpeningRule::Free
    } else {
        OpeningRule::Swap2
    };

    let leaving = store.profile.game_in_progress();
    let mut notes = vec![text.rules_summary(&chosen.rules)];
    notes.extend(is_swap2.then(|| text.swap2_note(&is_computer)));
    notes.extend(
        leaving
            .and_then(|it| it.setup.opponent())
            .map(|_| text.starting_resigns().into()),
    );
    html! {
        <section id="setup" class={style()}>
            <h2 class="spoken">{ text.setup() }</h2>
            <Radios<Mode> name="mode" label={text.opponent()} options={modes} chosen={chosen.mode}
                onchange={choose(&store, |it, mode| Setup { mode, ..it })} />
            if is_computer {
                <Radios<Color> name="color" label={text.you_play()} options={colors} chosen={chosen.color()}
                    onchange={choose(&store, Setup::playing)} />
                <Levels {text} chosen={chosen.level} onchange={choose(&store, |it, level| Setup { level, ..it })} />
            }
            <Radios<RuleSet> name="rules" label={text.rules()} options={rules} chosen={chosen.rules}
                onchange={choose(&store, |it, rules| Setup { rules, ..it })} />
            <Checkbox label={text.swap2()} checked={is_swap2} onchange={store.on(Action::Choose(Setup { opening, ..chosen }))} />
            <div class="row">
                <Button label={text.start_game()} class="primary" onclick={store.on(Action::Start)} />
                if !is_computer { <Button label={text.play_by_link()} onclick={store.on(Action::PlayByLink)} /> }
                if leaving.is_some() { <Button label={text.keep_playing()} onclick={store.on(Destination::OwnGame)} /> }
            </div>
            <p class="note">{ notes.join(" ") }</p>
        </section>
    }
}

fn choose<T: 'static>(store: &Store, change: fn(Setup, T) -> Setup) -> Callback<T> {
    let chosen = store.setup();
    store.on_some(move |value| Some(Action::Choose(change(chosen, value))))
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
