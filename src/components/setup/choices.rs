use gomoku_rules::{Color, OpeningRule, RuleSet, TimeControl};
use yew::prelude::*;

use crate::{
    components::widgets::{Checkbox, Radios, named},
    effects::Store,
    store::{Setup, profile, setup::Action},
};

/// Minutes and increments.
const CLOCKS: [(u8, u8); 3] = [(3, 2), (5, 3), (10, 5)];

/// What the options hold once they are unfolded.
pub fn choices(store: &Store) -> Html {
    let (text, chosen) = (store.text, store.setup());
    let clocks = CLOCKS.map(|(minutes, increment)| Some(TimeControl { minutes, increment }));
    let clocks = named([None].into_iter().chain(clocks), |clock| {
        clock.map_or(text.clock_none().into(), |it| text.minutes(&it.minutes))
    });
    let openings = OpeningRule::ALL
        .iter()
        .copied()
        .filter(|&opening| Setup { opening, ..chosen }.under(chosen.rules).opening == opening);
    let openings = named(openings, |&it| {
        text.rule_name(it).unwrap_or(text.opening_free().into())
    });
    let mut settings = store.settings();
    settings.play_fouls ^= true;
    html! {
        <>
            if chosen.is_duel() {
                <Radios<Color> name="color" label={text.you_play()} options={named([Color::Black, Color::White], |it| text.side(it))}
                    chosen={chosen.color()} onchange={store.on_some(move |color| Some(Action::Choose(chosen.playing(color))))} />
            }
            <Radios<RuleSet> name="rules" label={text.rules()} options={named(RuleSet::ALL, |it| text.rules_name(it))}
                chosen={chosen.rules} onchange={store.on_some(move |rules| Some(Action::Choose(chosen.under(rules))))} />
            <p class="note">{ text.rules_summary(&chosen.rules) }</p>
            if chosen.rules == RuleSet::Renju {
                <Checkbox label={text.play_fouls()} checked={store.settings().play_fouls} onchange={store.on(profile::Action::Configure(settings))} />
            }
            <Radios<OpeningRule> name="opening" label={text.opening_field()} options={openings}
                chosen={chosen.opening} onchange={store.on_some(move |opening| Some(Action::Choose(Setup { opening, ..chosen })))} />
            if chosen.opening != OpeningRule::Free { <p class="note">{ text.opening_summary(&chosen.opening) }</p> }
            <Radios<Option<TimeControl>> name="clock" label={text.clock_field()} options={clocks}
                chosen={chosen.clock} onchange={store.on_some(move |clock| Some(Action::Choose(Setup { clock, ..chosen })))} />
            if let Some(clock) = chosen.clock { <p class="note">{ text.increment_note(&clock.increment) }</p> }
        </>
    }
}
