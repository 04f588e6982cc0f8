use gomoku_rules::{Color, OpeningRule, RuleSet, TimeControl};
use yew::prelude::*;

use crate::{
    components::widgets::{Checkbox, Radios, named},
    effects::Store,
    store::{Setup, setup::Action},
};

/// Minutes and increments.
const CLOCKS: [(u8, u8); 3] = [(3, 2), (5, 3), (10, 5)];

/// What the options hold once they are unfolded.
pub fn choices(store: &Store) -> Html {
    let (text, chosen) = (store.text, store.setup());
    let (is_duel, is_swap2) = (chosen.is_duel(), chosen.opening == OpeningRule::Swap2);
    let clocks = CLOCKS.map(|(minutes, increment)| Some(TimeControl { minutes, increment }));
    let clocks = named([None].into_iter().chain(clocks), |clock| {
        clock.map_or(text.clock_none().into(), |it| text.minutes(&it.minutes))
    });
    let opening = if is_swap2 {
        OpeningRule::Free
    } else {
        OpeningRule::Swap2
    };
    html! {
        <>
            if is_duel {
                <Radios<Color> name="color" label={text.you_play()} options={named([Color::Black, Color::White], |it| text.side(it))}
                    chosen={chosen.color()} onchange={store.on_some(move |color| Some(Action::Choose(chosen.playing(color))))} />
            }
            <Radios<RuleSet> name="rules" label={text.rules()} options={named(RuleSet::ALL, |it| text.rules_name(it))}
                chosen={chosen.rules} onchange={store.on_some(move |rules| Some(Action::Choose(Setup { rules, ..chosen })))} />
            <p class="note">{ text.rules_summary(&chosen.rules) }</p>
            <Checkbox label={text.swap2()} checked={is_swap2} onchange={store.on(Action::Choose(Setup { opening, ..chosen }))} />
            <p class="note">{ text.swap2_note(&is_duel) }</p>
            <Radios<Option<TimeControl>> name="clock" label={text.clock_field()} options={clocks}
                chosen={chosen.clock} onchange={store.on_some(move |clock| Some(Action::Choose(Setup { clock, ..chosen })))} />
            if let Some(clock) = chosen.clock { <p class="note">{ text.increment_note(&clock.increment) }</p> }
        </>
    }
}
