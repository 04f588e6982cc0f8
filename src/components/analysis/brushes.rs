use gomoku_rules::{Color, RuleSet};
use yew::prelude::*;

use crate::{
    components::widgets::{Button, Radios, named},
    effects::Store,
    store::{
        Spot, Symbol,
        analysis::{Action, Brush, Edit},
    },
};

/// The choices while stones are set up, or points are marked.
pub fn brushes(store: &Store, chosen: Brush) -> Html {
    let (text, position) = (store.text, store.view.shown.position());
    let colors = [Color::Black, Color::White];
    let name = |brush: &Brush| match brush {
        Brush::Stone(color) => text.side(color),
        Brush::Symbol(symbol) => text.mark_symbol(symbol),
        Brush::Letter => text.brush_letter().into(),
    };
    let onchange = store.on_some(|brush| Some(Action::Brush(Some(brush))));
    let finish = store.on_then_focus(Action::Brush(None), Spot::Board);
    if !matches!(chosen, Brush::Stone(_)) {
        let marks = Symbol::ALL
            .map(Brush::Symbol)
            .into_iter()
            .chain([Brush::Letter]);
        let class = scoped!(
            ".segments { flex-wrap: wrap; font-size: 0.8125rem; } span { text-transform: capitalize; }"
        );
        return html! {
            <>
                <div {class}><Radios<Brush> name="brush" label={text.mark_to_draw()} options={named(marks, name)} {chosen} {onchange} /></div>
                <Button label={text.finish_marking()} class="primary" onclick={finish} />
            </>
        };
    }
    html! {
        <>
            <h3 class="spoken">{ text.set_up_stones() }</h3>
            <Radios<Brush> name="brush" label={text.brush()} options={named(colors.map(Brush::Stone), name)} {chosen} {onchange} />
            <Radios<Color> name="mover" label={text.whose_move()} options={named(colors, |it| text.to_move(&text.side(it)))}
                chosen={position.turn()} onchange={edit(store, Edit::Turn)} />
            <Radios<RuleSet> name="ruleset" label={text.rules()} options={named(RuleSet::ALL, |it| text.rules_name(it))}
                chosen={position.rules()} onchange={edit(store, Edit::Rules)} />
            <Button label={text.finish_set_up()} class="primary" onclick={finish} />
        </>
    }
}

fn edit<T: 'static>(store: &Store, edit: fn(T) -> Edit) -> Callback<T> {
    store.on_some(move |value| Some(Action::Edit(edit(value))))
}
