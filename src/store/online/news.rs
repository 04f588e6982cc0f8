//! What the player is told when the table in front changes.

use std::rc::Rc;

use gomoku_online::{Offer, Round, Side, Table};

use crate::store::{
    context::Context,
    event::{Event, Spot},
    game::Session,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// What the screen before the game says has changed.
    Lobby,
    /// A game has begun, or the player has come to it.
    Seated,
    /// There is a question to answer.
    Asked,
    Offered(Offer),
    /// By the friend, or else by the player.
    Declined(Offer, bool),
    RematchAsked,
    Connected(bool),
    /// A log was refused, here or by a relay.
    Trouble,
}

/// The turns that went and came between two states of the game on the board.
pub(super) fn tell_turns(old: Option<&Rc<Session>>, new: &Rc<Session>, cx: &mut Context) {
    let Some(old) = old.filter(|old| old.id == new.id) else {
        cx.emit(News::Seated);
        cx.emit(Event::Standing);
        return cx.emit(Event::Focus(Spot::Board));
    };
    let (before, after) = (old.turns(), new.turns());
    let shared = before
        .iter()
        .zip(&after)
        .take_while(|(a, b)| a == b)
        .count();
    if shared < before.len() {
        cx.emit(Event::TookBack(
            old.clone(),
            old.tree.path(old.head)[shared],
        ));
    }
    for &node in &new.tree.path(new.head)[shared + 1..] {
        cx.emit(Event::Took(new.clone(), node));
    }
    if new.declared.is_some() && old.declared != new.declared {
        cx.emit(Event::Ended(new.result()));
    }
    if before != after || old.declared != new.declared {
        cx.emit(Event::Standing);
    }
}

/// What the player has asked, and what either has declined.
pub(super) fn tell_offers(old: &Table, new: &Table, cx: &mut Context) {
    let (Some(own), Some(before), Some(after)) =
        (new.side(), old.rounds().pop(), new.rounds().pop())
    else {
        return;
    };
    if let Some(offer) = after.offer(own).filter(|&it| before.offer(own) != Some(it)) {
        cx.emit(News::Offered(offer));
    }
    for (asker, offer) in Side::BOTH
        .into_iter()
        .flat_map(|it| [(it, Offer::Draw), (it, Offer::TakeBack)])
    {
        let is_declined = |round: &Round| round.is_declined(asker, offer);
        if is_declined(&after) && !is_declined(&before) {
            cx.emit(News::Declined(offer, asker == own));
        }
    }
    if new.wants_rematch(own) && !old.wants_rematch(own) {
        cx.emit(News::RematchAsked);
    }
}
