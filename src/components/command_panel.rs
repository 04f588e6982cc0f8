use gomoku_rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::Button;
use crate::{
    effects::{Store, use_store},
    input::typed_action,
    platform::page,
    store::{
        self, Query, Spot,
        ui::{Action, Dialog},
    },
};

/// Play and questions without the grid: typed, or by button for a touch screen reader.
#[component]
pub fn CommandPanel() -> Html {
    let store = use_store();
    let (text, subject) = (store.text, store.subject());
    let class = scoped!(
        r#"
        margin-top: auto;
        .row { gap: 0.25rem; margin-bottom: 0.5rem; }
        .row .button { flex: auto; font-size: 0.8125rem; }
        .field { grid-template-columns: auto minmax(6rem, 1fr); align-items: center; gap: 0.75rem; }
        "#
    );
    let (field, is_invalid) = (use_node_ref(), use_state_eq(|| false));
    let onsubmit = {
        let (store, field, is_invalid) = (store.clone(), field.clone(), is_invalid.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            is_invalid.set(field.cast().is_some_and(|field| !submit(&field, &store)));
        }
    };
    // Once focus has found it, it stays: folding again would move what is about to be clicked.
    let was_focused = use_state_eq(|| false);
    let (is_shown, reveal) = (
        *was_focused || store.settings().show_commands,
        was_focused.setter(),
    );
    let onkeydown = store.on_some(|event: KeyboardEvent| {
        let leaves = event.key() == "Escape" && !page::is_composing(&event);
        leaves.then_some(store::Event::Jump(Spot::Board))
    });
    let questions = [
        (text.ask_last().into(), Query::Last),
        (text.ask_around(&subject), Query::Around(subject)),
        (text.ask_lines(&subject), Query::Lines(subject)),
        (text.ask_threats().into(), Query::Threats),
        (text.ask_black().into(), Query::Stones(Color::Black)),
        (text.ask_white().into(), Query::Stones(Color::White)),
        (text.ask_moves().into(), Query::Moves),
        (text.ask_status().into(), Query::Status),
    ];
    html! {
        <div class={classes!(class, (!is_shown).then_some("spoken"))} onfocusin={move |_| reveal.set(true)}>
            <h2 class="spoken">{ text.type_or_ask() }</h2>
            <form {onsubmit}>
                <label class="field">
                    { text.command_field() }
                    <input
                        id="command" ref={field} type="text" placeholder={text.command_example()}
                        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go"
                        aria-invalid={is_invalid.then_some("true")} {onkeydown}
                    />
                </label>
            </form>
            <details>
                <summary>{ text.ask_about_board() }</summary>
                <div class="row">
                    for (label, query) in questions { <Button {label} onclick={store.on(store::Event::Asked(query))} /> }
                    <Button label={text.ask_repeat()} onclick={store.on(store::Event::Repeated)} />
                    <Button label={text.keys_and_commands()} onclick={store.on(Action::Show(Some(Dialog::Help)))} />
                </div>
                <p class="note" aria-hidden="true">{ text.caption(&store) }</p>
            </details>
            <div class="spoken">
                <h2>{ text.stones() }</h2>
                for color in [Color::Black, Color::White] { <p>{ text.all_stones(store.view.shown.position(), color) }</p> }
            </div>
        </div>
    }
}

/// Acts on what was typed, and says whether it made sense. What did not is left there, selected,
/// to be edited or typed over.
fn submit(field: &HtmlInputElement, store: &Store) -> bool {
    let action = typed_action(&field.value(), &store.latest(), store.text);
    let is_understood = action.is_ok();
    if is_understood {
        field.set_value("");
    } else {
        field.select();
    }
    store.send(action.unwrap_or_else(|why| store::Event::from(why).into()));
    is_understood
}
