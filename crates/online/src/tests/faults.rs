use gomoku_rules::RuleSet;

use super::{BLITZ, GUEST_KEY, Pair, turn};
use crate::{
    Act, Fault, Side, Table, Terms, envelope,
    log::{Entry, MAX_ENTRIES, MAX_NAME, MAX_SPENT_MS},
    nostr::{Event, Key, MAX_CONTENT},
};

#[test]
fn a_bad_log_is_named_and_changes_nothing() {
    let mut pair = Pair::new(BLITZ);
    pair.play("h8i9g7");
    let state = pair.round().state;
    let adding = |acts: &[Act]| {
        pair.forged(|log| log.rounds[0].extend(acts.iter().map(|&act| Entry(state, act, 0))))
    };
    let tampered = Event {
        created_at: 100,
        ..adding(&[turn("a1")])
    };
    let garbled = envelope::seal_bytes(b"{", pair.host.invite(), &Key::from_seed(&GUEST_KEY), 9);
    let cases = [
        (tampered, Fault::Signature),
        (garbled, Fault::Unreadable),
        (adding(&[Act::Draw; MAX_ENTRIES]), Fault::TooLong),
        (
            pair.forged(|log| log.rounds[0][0].1 = turn("a1")),
            Fault::Rewritten,
        ),
        (pair.forged(|log| log.name = "Cy".into()), Fault::Rewritten),
        (adding(&[turn("h8")]), Fault::Illegal),
        (adding(&[turn("black")]), Fault::Illegal),
        (adding(&[Act::Claim]), Fault::Illegal),
    ];
    for (event, fault) in cases {
        let mut host = pair.host.clone();
        assert_eq!(host.receive(&event, 0), Err(fault));
        assert_eq!(host, pair.host);
    }
}

#[test]
fn a_foul_loses() {
    let (rules, guest_starts) = (RuleSet::Renju, true);
    let mut pair = Pair::new(Terms {
        rules,
        guest_starts,
        ..BLITZ
    });
    pair.play("h8a1i8a3j9a5j10a7j8");
    let round = pair.round();
    assert_eq!(round.winner(), Some(Side::Host));
    assert_eq!((round.turns().len(), round.offender), (9, None));
}

#[test]
fn a_log_copied_under_another_key_takes_no_seat() {
    let pair = Pair::new(BLITZ);
    let Event {
        kind,
        tags,
        content,
        ..
    } = pair.guest.outgoing().unwrap();
    let mut host = Table::host([1; 48], Vec::new(), BLITZ, "", 0);
    host.receive(&Key::from_seed(b"relay").sign(kind, 0, tags, content), 0)
        .unwrap();
    assert_eq!(host.name(Side::Guest), None);
    host.receive(&pair.guest.outgoing().unwrap(), 0).unwrap();
    assert_eq!(host.name(Side::Guest), Some("Bo"));
}

#[test]
fn the_longest_log_fits_an_event() {
    let longest = [
        Entry(1_501, Act::TakeBack, 0),
        Entry(1_501, turn("black"), MAX_SPENT_MS),
    ];
    for entry in longest {
        let event = Pair::new(BLITZ).forged(|log| {
            (log.name, log.terms) = ("𠮷".repeat(MAX_NAME), Some(BLITZ));
            log.rounds[0] = vec![entry; MAX_ENTRIES - 1];
        });
        assert!(
            event.content.len() + 200 <= MAX_CONTENT,
            "{}",
            event.content.len()
        );
    }
}

#[test]
fn a_name_is_one_short_line() {
    let typed = " <b>Ada</b>\n\u{202e}Lovelace of Ockham Park ";
    let table = Table::host([1; 48], Vec::new(), BLITZ, typed, 0);
    assert_eq!(table.name(Side::Host), Some("<b>Ada</b> Lovelace of O"));
}
