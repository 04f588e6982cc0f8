//! Two lists of entries in, one game out, whenever and in whatever order they arrived.
//!
//! The game goes from state to state. In each, a side may make offers, and then at most one act
//! that changes the board or ends the game. If the two sides' acts crossed, a fixed order picks one.

use gomoku_rules::Ending;

use crate::{
    Round,
    log::{Act, Entry, Offer, Side, StateName, Terms},
};

pub(crate) fn referee(terms: Terms, logs: [&[Entry]; 2]) -> Round {
    let mut round = Round::new(terms);
    round.entries = logs[0].len() + logs[1].len();
    let mut read = [0; 2];
    while round.ending.is_none() {
        let acts = Side::BOTH.map(|side| read_on(&mut round, side, logs, &mut read));
        let Some((side, next)) = settle(&round, acts) else {
            break;
        };
        round = next;
        (round.state, round.said) = (name(side, read[side as usize]), Default::default());
    }
    // Giving up needs no answer, so it holds whatever turn it crossed.
    if matches!(round.ending, None | Some(Ending::Time(_))) {
        match logs.map(|log| log.iter().any(|it| it.1 == Act::Resign)) {
            [true, true] => round.ending = Some(Ending::Agreement),
            [true, false] => round.ending = Some(Ending::Resignation(round.color(Side::Host))),
            [false, true] => round.ending = Some(Ending::Resignation(round.color(Side::Guest))),
            [false, false] => {}
        }
    }
    round
}

/// The state that a side's entry brings about, where `count` entries lead up to and include it.
fn name(side: Side, count: usize) -> StateName {
    (2 * count + side as usize) as StateName
}

/// Reads what a side says in this state, up to an act that would change it. It skips answers to a
/// state that is past or never came about, and stops at those to one that may yet come.
fn read_on(
    round: &mut Round,
    side: Side,
    logs: [&[Entry]; 2],
    read: &mut [usize; 2],
) -> Option<Entry> {
    while let Some(&entry @ Entry(state, act, _)) = logs[side as usize].get(read[side as usize]) {
        let (author, count) = (usize::from(state % 2), usize::from(state / 2));
        // The other side's latest entry may be an act that is still to be settled.
        let is_unsettled = author != side as usize && count == read[author] && count > 0;
        let is_current = state == round.state;
        if !is_current && (count > read[author] || is_unsettled && is_pending(round, logs, state)) {
            return None;
        }
        if is_current && round.check(side, act).is_err() {
            round.offender = Some(side);
            return None;
        }
        read[side as usize] += 1;
        match act {
            _ if !is_current => {}
            Act::Turn(_) | Act::Allow | Act::Flag | Act::Claim => return Some(entry),
            _ => round.said[side as usize].push(act),
        }
    }
    None
}

/// Whether the entry that would bring `state` about answers the present one.
fn is_pending(round: &Round, logs: [&[Entry]; 2], state: StateName) -> bool {
    logs[usize::from(state % 2)][usize::from(state / 2) - 1].0 == round.state
}

/// The game after the act that prevails, and whose that is. The order is: a turn that ends the
/// game, an agreed draw, a loss on time, a take-back, and any other turn.
fn settle(round: &Round, acts: [Option<Entry>; 2]) -> Option<(Side, Round)> {
    let after = |side: Side| {
        let (Entry(_, act, spent), mut next) = (acts[side as usize]?, round.clone());
        let rank = match act {
            Act::Turn(turn) if round.allowance().is_none_or(|left| spent <= left) => {
                next.take(turn, spent).ok()?;
                if next.ending.is_some() { 0 } else { 4 }
            }
            Act::Allow if round.has_asked(!side, Offer::TakeBack) => {
                next.go_back_to(round.before_last_turn(!side)?);
                3
            }
            Act::Allow => return None,
            _ => {
                next.ending = Some(Ending::Time(round.color(round.awaited()?)));
                2
            }
        };
        Some((rank, side, next))
    };
    let agrees = |side| round.has_asked(side, Offer::Draw) && !round.is_declined(side, Offer::Draw);
    let draw = Side::BOTH.into_iter().all(agrees).then(|| {
        let mut next = round.clone();
        next.ending = Some(Ending::Agreement);
        (1, Side::Host, next)
    });
    let outcomes = Side::BOTH.into_iter().filter_map(after).chain(draw);
    let (_, side, next) = outcomes.min_by_key(|it| it.0)?;
    Some((side, next))
}
