//! What an online game adds around the board.

use yew::prelude::*;

use crate::{
    components::{play::play_prompt, prompt::Prompt, widgets::Button},
    effects::Store,
    store::{Command, online::Question},
};

pub fn connection(store: &Store) -> Html {
    let class = scoped!(
        r#"
        flex: none;
        padding: 0.25rem 0.625rem;
        border-radius: 1rem;
        background: var(--danger-wash);
        color: var(--danger);
        font: var(--detail);
        font-weight: 600;
        &.is-on { background: var(--good-wash); color: var(--good); }
        "#
    );
    let Some((_, lobby, Some(table))) = store.online() else {
        return html!();
    };
    let (text, is_on) = (store.text, lobby.is_connected(table));
    let words = match (is_on, lobby.is_cut_off(table)) {
        (true, _) => text.connected(),
        (_, true) => text.reconnecting(),
        _ => text.connecting(),
    };
    html!(<p class={classes!("connection", class, is_on.then_some("is-on"))}>{ words }</p>)
}

/// The question to answer, what the opening asks for, and what has become of the last move.
pub fn panel(store: &Store) -> Html {
    let class = scoped!(
        r#"
        font: var(--detail);
        color: var(--muted);
        overflow-wrap: anywhere;
        &.trouble { padding: 0.125rem 0.625rem; border-radius: 0.5rem; background: var(--danger-wash); color: var(--ink); }
        "#
    );
    let (text, Some(online)) = (store.text, store.activity.online()) else {
        return html!();
    };
    let button = |label: &'static str, class, command: Command| html!(<Button {label} {class} onclick={store.on(command)} />);
    let yes = |label| button(label, Some("primary"), Command::Accept);
    let no = |label| button(label, None, Command::Decline);
    let answers = match online.question {
        Some(Question::Resign) => Some([no(text.keep_playing()), yes(text.yes_resign())]),
        Some(Question::Offer(_)) => Some([no(text.decline()), yes(text.accept())]),
        Some(Question::Claim) => Some([html!(), yes(text.claim_the_win())]),
        _ => None,
    };
    let prompt = match answers {
        Some(answers) => {
            let class = scoped!("p { font-weight: 600; }");
            Some(
                html!(<div {class}><Prompt message={text.online_question(store)}>{ for answers }</Prompt></div>),
            )
        }
        None => online
            .play
            .as_ref()
            .and_then(|play| play_prompt(store, play)),
    };
    let trouble = text.trouble(store);
    let is_trouble = trouble.is_some();
    let line = trouble.or_else(|| {
        text.pending(store)
            .filter(|_| prompt.is_none() && !store.shows_result())
    });
    html! {
        <>
            if let Some(line) = line { <p class={classes!("sending", class, is_trouble.then_some("trouble"))}>{ line }</p> }
            { prompt }
        </>
    }
}
