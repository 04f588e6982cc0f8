use gomoku_rules::{Color, Game};
use yew::prelude::*;

use super::widgets::{Button, button, button_row, words};
use crate::{
    effects::{Store, address_of, use_store},
    platform::{promise, sharing},
    speech,
    store::{Action, Dialog, State, Turn},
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
        p { max-height: 5em; overflow: hidden; overflow-wrap: anywhere; }
        .row { flex-wrap: nowrap; }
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
    let label = if store.tab.setup_open {
        text::close_study()
    } else {
        text::back_to_your_game()
    };
    let back = button(label, store.on(Action::CloseStudy));
    if let Some(game) = store.linked_game() {
        let (message, send) = by_link(store, &game);
        return (message, vec![send, back]);
    }
    let header = &store.session().header;
    let about = [
        speech::players(header),
        header.date.clone(),
        header.comment.clone(),
    ];
    let about = about
        .into_iter()
        .flatten()
        .reduce(|a, b| text::side_by_side(&a, &b));
    let message = if store.is_record() {
        text::studying_record()
    } else {
        text::studying_practice()
    };
    (about.unwrap_or(message.to_owned()), vec![back])
}

fn by_link(store: &Store, game: &Game) -> (String, Button) {
    let (address, dispatch) = (address_of(store, game), store.dispatch.clone());
    let send = Callback::from(move |_| {
        if sharing::has_share_sheet() {
            return sharing::open_share_sheet(text::site_name(), &address);
        }
        let dispatch = dispatch.clone();
        let report = move |copied: Option<_>| {
            dispatch.emit(match copied {
                Some(_) => Action::Say(text::link_copied().to_owned()),
                None => Action::Show(Some(Dialog::Share)),
            });
        };
        promise::settle(sharing::copy_text(&address), Box::new(report));
    });
    let send = button(text::send_link(), send);
    let send = if store.owes_link() {
        send.primary()
    } else {
        send
    };
    (speech::link_task(store, game), send)
}
