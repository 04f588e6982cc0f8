use gomoku_rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{button, button_row, words};
use crate::{
    effects::{Store, use_store},
    input::typed_action,
    platform::page,
    speech::{self, Query},
    store::{Action, Dialog, Spot},
    text,
};

/// Play and questions without the grid: typed, or by button for a touch screen reader.
#[component]
pub fn CommandPanel() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        form { margin-top: 0.375rem; }
        .row { margin-bottom: 0.5rem; }
        .row .button { flex: auto; font-size: 0.875rem; }
        "#
    );
    let field = use_node_ref();
    let is_invalid = use_state_eq(|| false);
    let onsubmit = {
        let (store, field, is_invalid) = (store.clone(), field.clone(), is_invalid.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast() {
                is_invalid.set(!submit(&field, &store));
            }
        }
    };
    let onkeydown = store.on_some(|event: KeyboardEvent| {
        let leaves = event.key() == "Escape" && !page::is_composing(&event);
        leaves.then_some(Action::Focus(Spot::Board))
    });
    let stones = |color| words("p", "", speech::answer(&store, Query::Stones(color)));
    html! {
        <div {class}>
            { words("h2", "spoken", text::type_or_ask()) }
            <form {onsubmit}>
                <label class="field">
                    { text::command_field() }
                    <input
                        id="command"
                        ref={field}
                        type="text"
                        placeholder={text::command_example()}
                        maxlength="40"
                        autocomplete="off"
                        autocapitalize="none"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="go"
                        aria-invalid={is_invalid.then_some("true")}
                        {onkeydown}
                    />
                </label>
            </form>
            <details>
                { words("summary", "", text::ask_about_board()) }
                { questions(&store) }
                <p class="note" aria-hidden="true">{ &store.caption }</p>
            </details>
            <div class="spoken">
                { words("h2", "", text::stones()) }
                { for [Color::Black, Color::White].map(stones) }
            </div>
        </div>
    }
}

/// Acts on what was typed, and says whether it made sense. What did not is left there to edit.
fn submit(field: &HtmlInputElement, store: &Store) -> bool {
    let action = typed_action(&field.value(), &store.latest());
    let is_understood = action.is_ok();
    if is_understood {
        field.set_value("");
    }
    store.send(action.unwrap_or_else(Action::Say));
    is_understood
}

fn questions(store: &Store) -> Html {
    let subject = store.subject();
    let questions = [
        (text::ask_last().into(), Query::Last),
        (text::ask_around(&subject), Query::Around(subject)),
        (text::ask_lines(&subject), Query::Lines(subject)),
        (text::ask_threats().into(), Query::Threats),
        (text::ask_black().into(), Query::Stones(Color::Black)),
        (text::ask_white().into(), Query::Stones(Color::White)),
        (text::ask_moves().into(), Query::Moves),
        (text::ask_status().into(), Query::Status),
    ];
    let questions = questions.map(|(label, query)| button(label, store.on(Action::Ask(query))));
    let others = [
        button(text::ask_repeat(), store.on(Action::Repeat)),
        button(
            text::keys_and_commands(),
            store.on(Action::Show(Some(Dialog::Help))),
        ),
    ];
    button_row(questions.into_iter().chain(others))
}
