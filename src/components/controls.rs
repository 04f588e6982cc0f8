use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::use_store,
    store::{Activity, Command, Spot, profile::Action},
};

/// What a game needs at hand, within a thumb's reach.
#[component]
pub fn Controls() -> Html {
    let store = use_store();
    let (text, view) = (store.text, &store.view);
    // Review takes Hint's place for a game to look back on, unless the result card offers it.
    let (can_undo, can_hint, is_past) = match &store.activity {
        Activity::Play(it) => {
            let is_over = it.session.ending().is_some();
            (
                it.can_undo(),
                it.allows_help() && view.shown.outcome().is_none(),
                is_over && !store.shows_result(),
            )
        }
        _ => (false, false, true),
    };
    html! {
        <ControlRow>
            <Button label={text.undo()} icon={icons::UNDO} enabled={can_undo} onclick={store.on(Command::Undo)} />
            // The keys keep a press that was meant for one from landing on the other.
            if is_past {
                <Button key="review" label={text.review()} icon={icons::ANALYSIS} onclick={store.on_then_focus(Command::Review, Spot::Coach)} />
            } else {
                <Button key="hint" label={text.hint()} icon={icons::HINT} enabled={can_hint} onclick={store.on(Command::Hint)} />
            }
            <Button label={text.new_game()} icon={icons::NEW} onclick={store.on(Command::New)} />
            <MuteButton />
        </ControlRow>
    }
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub children: Html,
}

#[component]
pub fn ControlRow(RowProps { children }: &RowProps) -> Html {
    let class = scoped!(
        r#"
        display: flex;
        gap: 0.375rem;
        height: var(--controls);
        padding-bottom: 0.5rem;
        .button { flex: 1 1 0; flex-direction: column; gap: 0.125rem; min-width: min-content; padding: 0 0.125rem; font-size: 0.8125rem; line-height: 1; }
        @media (max-width: 359px) { .button { font-size: 0.75rem; } }
        "#
    );
    let heading = use_store().text.actions();
    html!(<div class={classes!("controls", class)}><h2 class="spoken">{ heading }</h2>{ children.clone() }</div>)
}

#[component]
pub fn MuteButton() -> Html {
    let store = use_store();
    let pressed = !store.settings().sound;
    let icon = if pressed { icons::MUTED } else { icons::SOUND };
    html!(<Button label={store.text.mute()} {icon} {pressed} onclick={store.on(Action::ToggleMute)} />)
}
