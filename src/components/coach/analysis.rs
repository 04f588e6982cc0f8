use gomoku_rules::{Color, RuleSet};
use yew::prelude::*;

use crate::{
    components::widgets::{Choice, block, button, button_row, radio_group, words},
    effects::Store,
    speech,
    store::{Action, Edit, Turn},
    text,
};

pub fn sheet(store: &Store) -> Html {
    let (contents, label, brush) = match store.coaching.brush {
        Some(brush) => (tools(store, brush), text::finish_set_up(), None),
        None => (best_moves(store), text::set_up_stones(), Some(Color::Black)),
    };
    let toggle = button(label, store.on(Action::Edit(Edit::Brush(brush))));
    let clear = button(text::clear_board(), store.on(Action::Edit(Edit::Clear)));
    html!(<>{ contents }{ button_row([toggle, clear]) }</>)
}

fn best_moves(store: &Store) -> Html {
    let lines = &store.coaching.lines;
    let side = text::side(&store.shown_game().position().turn());
    let moves = (1..).zip(&lines.moves).map(|(rank, (point, prospect, line))| {
        let name = text::numbered(&rank, &text::side_by_side(point, prospect));
        html! {
            <li>
                <button type="button" class="button" onclick={store.on(Action::Play(Turn::Stone(*point)))}>
                    { words("b", "", name + " ") }
                    { words("span", "note", line.clone()) }
                </button>
            </li>
        }
    });
    let note = if lines.round == 0 {
        text::thinking_headline()
    } else {
        &lines.note
    };
    let parts = [
        words("h3", "", text::best_moves_for(&side)),
        block("ol", "lines", moves.collect()),
        words("p", "note", note.to_owned()),
    ];
    parts.into_iter().collect()
}

fn tools(store: &Store, brush: Color) -> Html {
    let position = *store.shown_game().position();
    let choice = |label: String, is_chosen, edit| {
        Choice::new(label, is_chosen, store.on(Action::Edit(edit)))
    };
    let colors = [Color::Black, Color::White];
    let brushes =
        colors.map(|color| choice(text::side(&color), color == brush, Edit::Brush(Some(color))));
    let turns = colors.map(|color| {
        choice(
            text::to_move(&text::side(&color)),
            color == position.turn(),
            Edit::Turn(color),
        )
    });
    let rules = RuleSet::ALL.map(|rules| {
        choice(
            speech::rules_name(rules),
            rules == position.rules(),
            Edit::Rules(rules),
        )
    });
    let parts = [
        words("h3", "", text::set_up_stones()),
        radio_group("brush", text::brush(), brushes.into()),
        radio_group("mover", text::whose_move(), turns.into()),
        radio_group("ruleset", text::rules(), rules.into()),
    ];
    parts.into_iter().collect()
}
