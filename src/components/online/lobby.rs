use gomoku_online::{MAX_NAME, Stage};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::invite::InviteCard;
use crate::{
    components::{face::Face, widgets::Button},
    effects::{Store, use_store},
    platform::{focus, page},
    store::{
        Command, Destination, Player,
        online::{Action, OwnChoices, Question, Relays},
        setup, ui,
    },
};

/// All that comes before the first move: the invite, joining, and what stands in the way.
#[component]
pub fn LobbyScreen() -> Html {
    let store = use_store();
    let (text, (title, words)) = (store.text, store.text.lobby(&store));
    // Whatever had focus goes with the buttons of the step before.
    use_effect_with(title.clone(), |_| focus::move_to_top("main h2"));
    let Some((online, lobby, table)) = store.online() else {
        return html!();
    };
    let button = |label: &'static str, class, onclick| html!(<Button {label} {class} {onclick} />);
    let leave = |label| button(label, Some("quiet"), store.on(Destination::Setup));
    let answer = |yes| {
        html! {
            <>
                { button(yes, Some("primary"), store.on(Command::Accept)) }
                { leave(text.not_now()) }
            </>
        }
    };
    let (leaving, starting) = (
        store.on(Destination::Setup),
        store.on(setup::Action::PlayByLink),
    );
    let by_link =
        Callback::from(move |_| [&leaving, &starting].into_iter().for_each(|it| it.emit(())));
    let has_no_relay = online.address.is_none() && lobby.listed != Relays::Awaited;
    let onsubmit = store.on_some(|event: SubmitEvent| {
        event.prevent_default();
        Some(Command::Accept)
    });
    let actions = match (table.map(|it| it.stage()), online.question) {
        (_, Some(Question::Relays)) => answer(text.connect()),
        (_, Some(Question::Join)) => {
            html!(<form {onsubmit}>{ name_field(&store) }{ answer(text.join()) }</form>)
        }
        (Some(Stage::Inviting), _) => html! {
            <>
                <InviteCard address={page::address_with(online.address.as_deref().unwrap_or_default())} />
                { button(text.cancel_invite(), Some("quiet"), store.on(Action::CancelInvite)) }
            </>
        },
        _ => html! {
            <>
                if has_no_relay { { button(text.play_by_link(), Some("primary"), by_link) } }
                if has_no_relay && lobby.listed == Relays::Unreachable { { button(text.retry(), None, store.on(ui::Action::Retry)) } }
                { leave(text.close_study()) }
            </>
        },
    };
    html! {
        <div class={classes!("page", "lobby", style())}>
            <div class="faces"><Face player={Player::Local} /><span /><Face player={Player::Remote} /></div>
            <h2 tabindex="-1">{ title }</h2>
            <p>{ words }</p>
            if let Some(terms) = table.and_then(|it| text.terms(it)) { <p class="terms">{ terms }</p> }
            if let Some(trouble) = text.trouble(&store) { <p class="trouble">{ trouble }</p> }
            { actions }
        </div>
    }
}

pub fn name_field(store: &Store) -> Html {
    let choices = store.ui.lobby.as_ref().map(|it| it.choices.clone());
    let (OwnChoices { name, relay }, label) = (choices.unwrap_or_default(), store.text.your_name());
    let oninput = store.on_some(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        Some(Action::Choose(OwnChoices {
            name,
            relay: relay.clone(),
        }))
    });
    html! {
        <input type="text" aria-label={label} placeholder={label} autocomplete="nickname" maxlength={MAX_NAME.to_string()} value={name} {oninput} />
    }
}

fn style() -> Classes {
    scoped!(
        r#"
        &.page { max-width: 26rem; padding-top: 0.5rem; text-align: center; overflow-wrap: anywhere; }
        &.page h2 { justify-content: center; padding: 0 2rem; font: var(--heading); }
        h2 + p { margin-top: -0.75rem; color: var(--muted); }
        form { display: grid; gap: inherit; }
        .terms { font-weight: 600; }
        .trouble { padding: 0.375rem 0.75rem; border-radius: var(--radius); background: var(--danger-wash); }
        .primary { min-height: 3rem; font: var(--name); }
        .faces { --size: 4rem; display: none; align-items: center; justify-content: center; gap: 1rem; }
        .faces span:not(.face) { width: 2rem; border-top: 4px dotted var(--edge); }
        @media (min-height: 721px) {
            .faces { display: flex; margin-top: 1.5rem; }
            &.page h2 { padding: 0; font: var(--title); }
            h2 + p { margin-top: -0.5rem; }
        }
        "#
    )
}
