use gomoku_rules::Color;
use yew::prelude::*;

use super::widgets::{Button, button, button_row, words};
use crate::{
    effects::{Store, use_store},
    speech,
    store::{Action, State, Turn},
    text,
};

pub fn has_prompt(state: &State) -> bool {
    state.tab.study.is_some() || speech::instruction(state).is_some()
}

/// What to do next, where that is more than placing a stone: in Swap2, and in a game on study.
#[component]
pub fn Prompt() -> Html {
    let store = use_store();
    if !has_prompt(&store) {
        return html!();
    }
    let class = scoped!(
        r#"
        display: grid;
        gap: 0.25rem;
        padding: 0.375rem 0.5rem;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--accent-wash);
        font-size: 0.8125rem;
        line-height: 1.25;
        .row:empty { display: none; }
        .row .button { flex: auto; padding: 0 0.375rem; font-size: 0.875rem; }
        "#
    );
    let (message, buttons) = match speech::instruction(&store) {
        Some(instruction) => (instruction, swap2_choices(&store)),
        None => study(&store),
    };
    html! {
        <div {class}>
            { words("p", "", message) }
            { button_row(buttons) }
        </div>
    }
}

fn swap2_choices(store: &Store) -> Vec<Button> {
    let choices = [
        (text::take_black(), Turn::Take(Color::Black)),
        (text::take_white(), Turn::Take(Color::White)),
        (text::add_two(), Turn::AddTwo),
    ];
    let session = store.session();
    let offered = choices
        .into_iter()
        .filter(|(_, turn)| session.stage().allows(*turn) && !session.awaits_computer());
    offered
        .map(|(label, turn)| button(label, store.on(Action::Play(turn))))
        .collect()
}

fn study(store: &Store) -> (String, Vec<Button>) {
    let back = button(text::back_to_your_game(), store.on(Action::CloseStudy));
    let message = if store.is_record() {
        text::studying_record()
    } else {
        text::studying_practice()
    };
    (message.to_owned(), vec![back])
}
