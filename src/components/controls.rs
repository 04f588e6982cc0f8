use yew::prelude::*;

use super::{icons, widgets::Button};
use crate::{
    effects::use_store,
    store::{Activity, Command, Destination, Kind, Spot, profile::Action},
};

#[component]
pub fn Controls() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        display: grid;
        grid-template-columns: 1fr 1.4fr 1fr 1.8fr 1fr;
        gap: 0.25rem;
        &:lang(ru) { grid-template-columns: 1.2fr 1.1fr 1.15fr 1.7fr 1fr; }
        .button {
            flex-direction: column;
            gap: 0.125rem;
            min-height: var(--controls-height);
            padding: 0.125rem 0;
            font-size: 0.75rem;
            letter-spacing: -0.03em;
            line-height: 1;
        }
        "#
    );
    let (text, is_muted) = (store.text, !store.settings().sound);
    let is_over = store
        .activity
        .session()
        .is_some_and(|it| it.ending().is_some());
    // Review stands where Hint did, for a game to look back on.
    let (can_undo, can_hint, is_past, is_finished) = match &store.activity {
        Activity::Play(it) => (
            it.can_undo(),
            it.allows_help(),
            is_over,
            is_over && it.session.kind == Kind::Counted,
        ),
        Activity::Study(it) if it.session.kind == Kind::Analysis => {
            (it.session.is_begun(), true, false, false)
        }
        activity => (false, false, *activity != Activity::Setup, false),
    };
    html! {
        <div {class}>
            <h2 class="spoken">{ text.actions() }</h2>
            <Button label={text.undo()} icon={icons::UNDO} enabled={can_undo} onclick={store.on(Command::Undo)} />
            <Button label={text.new_game()} icon={icons::NEW} class={is_finished.then_some("primary")} onclick={store.on(Command::New)} />
            if is_past {
                <Button label={text.review()} icon={icons::REVIEW} onclick={store.on_then_focus(Command::Review, Spot::Coach)} />
            } else {
                <Button label={text.hint()} icon={icons::HINT} enabled={can_hint} onclick={store.on(Command::Hint)} />
            }
            <Button label={text.change_setup()} icon={icons::SETUP} onclick={store.on(Destination::Setup)} />
            <Button label={text.mute()} icon={if is_muted { icons::MUTED } else { icons::SOUND }} pressed={is_muted} onclick={store.on(Action::ToggleMute)} />
        </div>
    }
}
