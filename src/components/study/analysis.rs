use gomoku_rules::{Color, RuleSet};
use yew::prelude::*;

use crate::{
    components::widgets::{Button, Radios, named},
    effects::{Store, use_store},
    store::{
        Edit,
        study::{Action, Analysing},
    },
};

#[derive(PartialEq, Properties)]
pub struct AnalysisProps {
    pub analysing: Analysing,
}

#[component]
pub fn AnalysisPanel(AnalysisProps { analysing }: &AnalysisProps) -> Html {
    let store = use_store();
    let (text, position) = (store.text, store.view.shown.position());
    let colors = [Color::Black, Color::White];
    let moves = (1..).zip(&analysing.best.candidates).map(|(rank, candidate)| {
        let (prospect, line) = text.candidate(candidate);
        html! {
            <li>
                <button type="button" class="button" onclick={store.on(Action::Place(candidate.point))}>
                    <b>{ text.numbered(&rank, &text.side_by_side(&candidate.point, &prospect)) + " " }</b>
                    <span class="note">{ line }</span>
                </button>
            </li>
        }
    });
    let (label, brush) = match analysing.brush {
        Some(_) => (text.finish_set_up(), None),
        None => (text.set_up_stones(), Some(Color::Black)),
    };
    html! {
        <>
            if let Some(chosen) = analysing.brush {
                <h3>{ text.set_up_stones() }</h3>
                <Radios<Color> name="brush" label={text.brush()} options={named(colors, |it| text.side(it))} {chosen}
                    onchange={edit(&store, |color| Edit::Brush(Some(color)))} />
                <Radios<Color> name="mover" label={text.whose_move()} options={named(colors, |it| text.to_move(&text.side(it)))}
                    chosen={position.turn()} onchange={edit(&store, Edit::Turn)} />
                <Radios<RuleSet> name="ruleset" label={text.rules()} options={named(RuleSet::ALL, |it| text.rules_name(it))}
                    chosen={position.rules()} onchange={edit(&store, Edit::Rules)} />
            } else {
                <h3>{ text.best_moves_for(&text.side(&position.turn())) }</h3>
                <ol class="lines">{ for moves }</ol>
                <p class="note">{ text.analysis_note(analysing) }</p>
            }
            <div class="row">
                <Button {label} onclick={store.on(Action::Edit(Edit::Brush(brush)))} />
                <Button label={text.clear_board()} onclick={store.on(Action::Edit(Edit::Clear))} />
            </div>
        </>
    }
}

fn edit<T: 'static>(store: &Store, edit: fn(T) -> Edit) -> Callback<T> {
    store.on_some(move |value| Some(Action::Edit(edit(value))))
}
