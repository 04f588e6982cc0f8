//! The readers of links and logs, and a seeded fuzzer for each.

use fastrand::Rng;

use super::{BLITZ, GUEST_KEY, Pair, turn};
use crate::{
    Act, BadInvite, Invite, Side, Table, envelope, log::Entry, nostr::Key, referee::referee,
    relay_host,
};

fn link() -> String {
    let relays = ["wss://relay.example/a?b=c&d", "ws://[::1]:8080/relay"].map(String::from);
    Table::host([7; 48], relays.into(), BLITZ, "", 0)
        .invite()
        .to_string()
}

#[test]
fn a_link_reads_back_and_one_cut_short_is_refused() {
    let link = link();
    for whole in [
        link.clone(),
        format!("{link})."),
        format!("{link}&from=chat"),
    ] {
        let invite: Invite = whole.parse().unwrap();
        assert_eq!(invite.relays()[0], "wss://relay.example/a?b=c&d");
        assert_eq!(invite.to_string(), link);
    }
    for length in 0..link.len() {
        assert_eq!(link[..length].parse::<Invite>(), Err(BadInvite::Code));
    }
    let with = |fields: &str| format!("{fields}{link}").parse::<Invite>();
    assert_eq!(with("relay=javascript:x&"), Err(BadInvite::Relay));
    assert_eq!(with(&"relay=ws://a&".repeat(7)), Err(BadInvite::TooLong));
}

#[test]
fn a_relays_host_is_the_one_that_would_be_contacted() {
    assert_eq!(
        relay_host("wss://a.example:444/b.example"),
        Some("a.example:444")
    );
    for address in [
        "wss://a.example@b.example",
        "wss://a.example\\b",
        "wss://",
        "https://a",
    ] {
        assert_eq!(relay_host(address), None, "{address}");
    }
}

#[test]
fn damaged_links_and_logs_never_panic() {
    fuzz(1_000);
}

#[test]
#[ignore = "takes minutes"]
fn the_same_at_length() {
    fuzz(200_000);
}

fn fuzz(runs: u32) {
    let (mut rng, mut pair, link) = (Rng::with_seed(1), Pair::new(BLITZ), link());
    pair.play("h8i9g7j10f6");
    let log = serde_json::to_vec(pair.guest.log(Side::Guest).unwrap()).unwrap();
    let key = Key::from_seed(&GUEST_KEY);
    let mut acts = vec![
        Act::Draw,
        Act::NoDraw,
        Act::TakeBack,
        Act::Allow,
        Act::Deny,
        Act::Claim,
    ];
    acts.extend(["h8", "a1", "a2", "a3", "add"].map(turn));
    for _ in 0..runs {
        let damaged = damage(link.as_bytes(), &mut rng);
        if let Ok(invite) = String::from_utf8_lossy(&damaged).parse::<Invite>() {
            assert_eq!(invite.to_string().parse(), Ok(invite));
        }

        let event = envelope::seal_bytes(&damage(&log, &mut rng), pair.host.invite(), &key, 9);
        let mut host = pair.host.clone();
        match host.receive(&event, 0) {
            Ok(()) => assert!(host.rounds()[0].turns().starts_with(pair.round().turns())),
            Err(_) => assert_eq!(host, pair.host),
        }

        let mut entry = || {
            Entry(
                rng.u16(..10),
                acts[rng.usize(..acts.len())],
                rng.u32(..200_000),
            )
        };
        let logs = [(); 2].map(|()| [(); 6].map(|()| entry()));
        let round = referee(BLITZ, [&logs[0], &logs[1]]);
        assert_eq!(round.turns().len(), round.spent().len());
    }
}

fn damage(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.u8(1..4) {
        let (at, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
        let piece = bytes[other..bytes.len().min(other + rng.usize(..30))].to_vec();
        match rng.u8(..4) {
            0 => bytes[at] = rng.u8(..),
            1 => bytes[at] = bytes[other],
            2 => _ = bytes.remove(at),
            _ => _ = bytes.splice(at..at, piece),
        }
    }
    bytes
}
