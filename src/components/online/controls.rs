use yew::prelude::*;

use crate::{
    components::{
        controls::{ControlRow, MuteButton},
        icons,
        widgets::Button,
    },
    effects::Store,
    store::{Command, Destination, Spot},
};

const DRAW: &str = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M8 10h8M8 14h8";
const RESIGN: &str = "M6 21V4h12l-3 4.5 3 4.5H6";

pub fn controls(store: &Store) -> Html {
    let (text, Some((_, _, Some(table)))) = (store.text, store.online()) else {
        return html!();
    };
    let is_open = store
        .activity
        .session()
        .is_some_and(|it| it.ending().is_none());
    let undone = table.side().zip(table.rounds().pop());
    let can_undo =
        is_open && undone.is_some_and(|(own, round)| round.before_last_turn(own).is_some());
    html! {
        <ControlRow>
            if table.side().is_some() && (is_open || store.shows_result()) {
                <Button label={text.undo()} icon={icons::UNDO} enabled={can_undo} onclick={store.on(Command::Undo)} />
                <Button label={text.offer_draw()} icon={DRAW} enabled={is_open} onclick={store.on(Command::Draw)} />
                <Button label={text.resign()} icon={RESIGN} enabled={is_open} onclick={store.on(Command::Resign)} />
            } else {
                if table.side().is_some() { <Button label={text.rematch()} icon={icons::AGAIN} onclick={store.on(Command::New)} /> }
                if !store.shows_result() {
                    <Button label={text.review()} icon={icons::ANALYSIS} enabled={!is_open} onclick={store.on_then_focus(Command::Review, Spot::Coach)} />
                }
                <Button label={text.new_game()} icon={icons::NEW} onclick={store.on(Destination::Setup)} />
            }
            <MuteButton />
        </ControlRow>
    }
}

/// For the result card: the running score, and who has asked for another game.
pub fn rematch(store: &Store) -> Html {
    let (text, Some((_, _, Some(table)))) = (store.text, store.online()) else {
        return html!();
    };
    let words = [
        Some(text.score(table)),
        text.trouble(store).or_else(|| text.pending(store)),
    ];
    html! {
        <>
            <p class="note">{ text.dotted(words.into_iter().flatten()) }</p>
            if let Some(own) = table.side() {
                <Button label={text.rematch()} class="primary" icon={icons::AGAIN} enabled={!table.wants_rematch(own)} onclick={store.on(Command::New)} />
            }
        </>
    }
}
