use yew::prelude::*;

use super::widgets::Button;
use crate::{effects::use_store, store::Destination};

#[derive(PartialEq, Properties)]
pub struct PromptProps {
    pub message: AttrValue,
    /// Whether it ends with the way back to the tab's own game.
    #[prop_or_default]
    pub leaves: bool,
    #[prop_or_default]
    pub children: Html,
}

/// A few words under the board, and the buttons that answer them.
#[component]
pub fn Prompt(props: &PromptProps) -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: grid;
        gap: 0.25rem;
        font: var(--detail);
        p { overflow-wrap: anywhere; }
        .row { flex-wrap: nowrap; gap: 0.375rem; }
        .row .narrow { min-width: 0; }
        .row:empty { display: none; }
        .row .button { flex: auto; padding: 0 0.375rem; font-size: 0.875rem; }
        "#
    );
    let label = store
        .profile
        .own_game()
        .map_or(store.text.close_study(), |_| store.text.back_to_your_game());
    html! {
        <div class={classes!("prompt", class)}>
            <p>{ &props.message }</p>
            <div class="row">
                { props.children.clone() }
                if props.leaves { <Button {label} onclick={store.on(Destination::OwnGame)} /> }
            </div>
        </div>
    }
}
