use gomoku_rules::{Color, Ending, OpeningRule, Seat};

use super::{BLITZ, Pair, turn};
use crate::{
    Act, GRACE_MS, Offer, Refused,
    Side::{Guest, Host},
    Stage, Table, Terms,
};

#[test]
fn a_take_back_removes_the_answer_too_and_restores_both_clocks() {
    let mut pair = Pair::new(BLITZ);
    pair.play("a1a2");
    let before = pair.round();
    pair.play("h8i9");
    pair.act(Host, Act::TakeBack);
    pair.exchange();
    assert_eq!(pair.round().offer(Host), Some(Offer::TakeBack));
    pair.now += 20_000;
    pair.act(Guest, Act::Allow);
    pair.exchange();
    let after = pair.round();
    assert_eq!(
        (after.turns(), after.spent()),
        (before.turns(), before.spent())
    );
    assert_eq!(after.awaited(), Some(Host));
    assert_eq!(pair.host.running_since(), Some(pair.now));
}

#[test]
fn a_take_back_that_crosses_the_askers_move_takes_that_too() {
    let mut pair = Pair::new(BLITZ);
    pair.play("h8i9");
    pair.act(Host, Act::TakeBack);
    pair.exchange();
    pair.act(Host, turn("g7"));
    pair.act(Host, Act::Draw);
    pair.act(Guest, Act::Allow);
    pair.exchange();
    assert_eq!(
        (pair.round().turns(), pair.round().offer(Host)),
        (&[][..], None)
    );
    pair.play("a1a2");
    assert_eq!(pair.round().turns().len(), 2);
}

#[test]
fn crossed_offers_are_a_draw_and_a_declined_one_waits_for_a_move() {
    let mut pair = Pair::new(BLITZ);
    pair.act(Host, Act::Draw);
    pair.exchange();
    pair.act(Guest, Act::NoDraw);
    pair.exchange();
    assert!(pair.round().is_declined(Host, Offer::Draw));
    assert_eq!(pair.host.act(Act::Draw, 0), Err(Refused::AskedAlready));
    pair.play("h8");
    pair.act(Host, Act::Draw);
    pair.act(Guest, Act::Draw);
    pair.exchange();
    assert_eq!(pair.round().ending(), Some(Ending::Agreement));
}

#[test]
fn a_five_outranks_whatever_crosses_it() {
    for crossing in [Act::Resign, Act::Draw, Act::Claim] {
        let mut pair = Pair::new(BLITZ);
        pair.play("h8h9i8i9j8j9k8k9");
        pair.act(Host, Act::Draw);
        pair.act(Host, turn("l8"));
        pair.now += 1_000_000;
        pair.act(Guest, crossing);
        pair.exchange();
        assert_eq!(pair.round().ending(), Some(Ending::Five(Color::Black)));
    }
}

#[test]
fn a_clock_runs_only_from_when_the_position_is_seen() {
    let mut pair = Pair::new(BLITZ);
    pair.act(Host, turn("h8"));
    pair.host.see(0);
    assert_eq!(pair.host.running_since(), None, "the move is not sent");
    pair.now = 10_000_000;
    pair.exchange();
    pair.play("i9");
    assert_eq!(pair.round().spent(), [0, 1_000]);
}

#[test]
fn a_late_turn_loses_and_a_silent_player_is_claimed_against_after_the_grace() {
    let mut pair = Pair::new(BLITZ);
    pair.play("h8");
    let (mut late, due) = (pair.guest.clone(), pair.now + 180_000);
    late.act(turn("i9"), due).unwrap();
    assert_eq!(late.rounds()[0].ending(), Some(Ending::Time(Color::White)));

    pair.now = due + u64::from(GRACE_MS);
    assert_eq!(
        pair.host.act(Act::Claim, pair.now - 1),
        Err(Refused::NothingToAnswer)
    );
    pair.act(Host, Act::Claim);
    pair.exchange();
    assert_eq!(pair.round().winner(), Some(Host));
}

#[test]
fn a_rematch_takes_both_and_swaps_the_seats() {
    let opening = OpeningRule::Swap2;
    let mut pair = Pair::new(Terms { opening, ..BLITZ });
    pair.play("h8i9g7");
    pair.act(Guest, turn("black"));
    pair.act(Guest, Act::Resign);
    pair.guest.rematch(0).unwrap();
    pair.exchange();
    assert_eq!(
        pair.round().ending(),
        Some(Ending::Resignation(Color::Black))
    );
    assert!(pair.host.wants_rematch(Guest) && !pair.host.wants_rematch(Host));
    pair.host.rematch(0).unwrap();
    pair.exchange();
    assert_eq!(
        (pair.round().seat(Guest), pair.round().ending()),
        (Seat::First, None)
    );
}

#[test]
fn the_second_to_ask_for_the_seat_watches() {
    let mut host = Table::host([1; 48], Vec::new(), BLITZ, "", 0);
    let mut guests = [2, 3].map(|key| Table::visit(host.invite().clone(), [key; 32]));
    for guest in &mut guests {
        guest.receive(&host.outgoing().unwrap(), 0).unwrap();
        guest.join("Bo", 0);
    }
    for guest in &guests {
        host.receive(&guest.outgoing().unwrap(), 0).unwrap();
    }
    for guest in &mut guests {
        guest.receive(&host.outgoing().unwrap(), 0).unwrap();
    }
    assert_eq!(
        guests.each_ref().map(Table::stage),
        [Stage::Playing, Stage::Watching]
    );
    assert_eq!(guests[1].act(Act::Resign, 0), Err(Refused::NotPlaying));
    assert_eq!((guests[1].outgoing(), guests[1].name(Guest)), (None, None));
}

#[test]
fn two_tabs_that_open_a_link_at_once_share_the_key_that_joins() {
    let host = Table::host([1; 48], Vec::new(), BLITZ, "", 0);
    for keys in [[2, 3], [3, 2]] {
        let [mut one, mut other] = keys.map(|key| Table::visit(host.invite().clone(), [key; 32]));
        one.receive(&host.outgoing().unwrap(), 0).unwrap();
        one.join("", 0);
        let joined = one.clone();
        one.merge(&other);
        other.merge(&one);
        assert_eq!((&one, &other), (&joined, &joined));
    }
}

#[test]
fn of_two_guests_whom_two_tabs_seat_the_one_stored_first_stays() {
    let mut first = Table::host([1; 48], Vec::new(), BLITZ, "", 0);
    let mut second = first.clone();
    for (tab, key, name, now) in [(&mut first, 2, "Bo", 1_000), (&mut second, 3, "Cy", 9_000)] {
        let mut guest = Table::visit(tab.invite().clone(), [key; 32]);
        guest.receive(&tab.outgoing().unwrap(), 0).unwrap();
        guest.join(name, 0);
        tab.receive(&guest.outgoing().unwrap(), now).unwrap();
    }
    second.merge(&first);
    assert_eq!(second.name(Guest), Some("Bo"));
}

#[test]
fn a_full_log_can_still_resign_and_fits_an_event() {
    let mut pair = Pair::new(BLITZ);
    let refused = loop {
        if let Err(why) = (pair.host.act(turn("h8"), 0)).and(pair.host.act(Act::TakeBack, 0)) {
            break why;
        }
        pair.exchange();
        pair.act(Guest, Act::Allow);
        pair.exchange();
    };
    assert_eq!(refused, Refused::Full);
    pair.act(Host, Act::Resign);
    pair.exchange();
    assert_eq!(pair.round().winner(), Some(Guest));
    assert_eq!(pair.host.rematch(0), Err(Refused::Full));
}
