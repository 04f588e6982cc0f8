use gomoku_online::relay_host;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    effects::use_store,
    platform::socket,
    store::online::{Action, OwnChoices},
};

/// A relay of the player's own, beside the site's. What is no address stays in the field.
#[component]
pub fn RelayField() -> Html {
    let (store, refused) = (use_store(), use_state_eq(|| None::<String>));
    let choices = store.ui.lobby.as_ref().map(|it| it.choices.clone());
    let (OwnChoices { name, relay }, text) = (choices.unwrap_or_default(), store.text);
    let refuse = refused.setter();
    let onchange = store.on_some(move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        let relay = match typed.trim() {
            "" => Some(String::new()),
            whole if whole.contains("://") => socket::resolve(whole),
            host => socket::resolve(&format!("wss://{host}")),
        };
        let relay = relay.filter(|it| it.is_empty() || relay_host(it).is_some());
        refuse.set(relay.is_none().then_some(typed));
        Some(Action::Choose(OwnChoices {
            name: name.clone(),
            relay: relay?,
        }))
    });
    html! {
        <>
            <label class="field">
                { text.own_relay() }
                <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" aria-describedby="relay-note"
                    aria-invalid={refused.is_some().then_some("true")} value={(*refused).clone().unwrap_or(relay)} {onchange} />
            </label>
            <p id="relay-note" class="note live" aria-live="polite">{ if refused.is_some() { text.no_relay_address() } else { text.own_relay_note() } }</p>
        </>
    }
}
