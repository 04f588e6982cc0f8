//! Each limit, at the value that docs/hosting.md states.

use std::{io::Read, iter};

use gomoku_online::nostr::MAX_CONTENT;
use serde_json::{Value, json};

use crate::support::{Server, UNTHROTTLED, log, of_game, wait_until};

#[test]
fn size() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    ann.store(&log("ann", 1, 1, &"x".repeat(MAX_CONTENT)));
    let message = ann.refusal(&log("ann", 1, 2, &"x".repeat(MAX_CONTENT + 1)));
    assert_eq!(message, "invalid: the content is longer than 24576 bytes");

    ann.send(json!(["EVENT", log("ann", 1, 3, &"x".repeat(32 << 10))]));
    let notice = ann.receive();
    assert!(notice[1].as_str().unwrap().ends_with("at most 32768 bytes"));
    assert_eq!(ann.try_receive(), None);
}

#[test]
fn rate_is_for_each_connection_and_comes_back() {
    let server = Server::start(&["--max-rate", "2"]);
    let mut ann = server.connect();
    let event = log("ann", 1, 1, "");
    let mut replies = (0..1000).map(|sent| (sent, ann.publish(&event)));
    let (sent, (_, message)) = replies.find(|(_, (verdict, _))| !verdict).unwrap();
    assert!(sent >= 10, "only {sent} in a burst");
    assert!(message.starts_with("rate-limited: "), "{message}");
    let closed = (0..1000).find_map(|_| ann.subscribe("it", &[of_game(2)]).err());
    assert_eq!(closed, Some(message));

    server.connect().store(&log("bob", 1, 1, ""));
    wait_until(|| ann.publish(&event).0);
}

#[test]
fn subscriptions_and_filters() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    for id in 0..16 {
        ann.subscribe(&id.to_string(), &[of_game(id)]).unwrap();
    }
    let refusal = "blocked: a connection has at most 16 subscriptions";
    assert_eq!(ann.subscribe("16", &[of_game(16)]), Err(refusal.into()));

    let filters = Vec::from_iter((0..65).map(of_game));
    assert_eq!(ann.subscribe("0", &filters[..64]), Ok(vec![]));
    let refusal = "invalid: a subscription has 1 to 64 filters";
    assert_eq!(ann.subscribe("0", &filters), Err(refusal.into()));
    assert_eq!(ann.subscribe("16", &[of_game(16)]), Ok(vec![]));
}

#[test]
fn results_are_the_newest_500() {
    let server = Server::start(&UNTHROTTLED);
    let mut ann = server.connect();
    for number in 0..=500 {
        ann.store(&log("ann", number, number.into(), ""));
    }
    let events = ann.subscribe("it", &[of_game(0), json!({ "limit": 1000 })]);
    let times = events.unwrap().into_iter().map(|event| event.created_at);
    assert!(times.eq((1..=500).rev()));
}

#[test]
fn listeners_to_every_game() {
    let server = Server::start(&[]);
    let mut clients = Vec::from_iter((0..32).map(|_| server.connect()));
    for client in &mut clients {
        client.subscribe("all", &[json!({})]).unwrap();
    }
    let mut late = server.connect();
    let message = late.subscribe("all", &[json!({})]).unwrap_err();
    assert!(message.starts_with("rate-limited: 32 "), "{message}");
    assert_eq!(late.subscribe("one", &[of_game(1)]), Ok(vec![]));
    clients.pop();
    wait_until(|| late.subscribe("all", &[json!({})]).is_ok());
}

#[test]
fn connections() {
    let server = Server::start(&["--max-connections", "2"]);
    let (ann, _bob) = (server.connect(), server.connect());
    assert_eq!(server.try_connect().err(), Some(503));
    assert_eq!(server.get("/relays.json", &[]).status(), 200);
    drop(ann);
    wait_until(|| server.try_connect().is_ok());
}

#[test]
fn a_silent_connection_is_dropped() {
    let server = Server::start(&["--ping", "1"]);
    let (mut ann, mut bytes) = (server.connect(), Vec::new());
    // Beneath the library, which would answer the ping.
    ann.0.get_mut().read_to_end(&mut bytes).unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("did not answer a ping"));
}

#[test]
fn a_slow_reader_is_dropped_and_holds_nobody_up() {
    const MOVES: u64 = 320;
    let server = Server::start(&UNTHROTTLED);
    let (mut ann, mut slow) = (server.connect(), server.connect());
    for id in 0..16 {
        slow.subscribe(&id.to_string(), &[of_game(1)]).unwrap();
    }
    // The long ones, sixteen times over, fill the system's buffers.
    for time in 0..MOVES {
        let length = if time < 50 { MAX_CONTENT } else { 0 };
        ann.store(&log("ann", 1, time, &"x".repeat(length)));
    }
    let received = iter::from_fn(|| slow.try_receive()).count() as u64;
    assert!(received < 16 * MOVES);
}

#[test]
fn a_filling_disk_refuses_new_games_and_then_longer_logs() {
    let mut server = Server::start(&["--max-disk", "1", "--max-rate", "1000"]);
    let mut ann = server.connect();
    let (half, whole) = ("x".repeat(MAX_CONTENT / 2), "x".repeat(MAX_CONTENT));
    let mut first_refusal = |time, content| {
        let mut replies = (0..100).map(|it| (it, ann.publish(&log("ann", it, time, content))));
        let (number, (_, message)) = replies.find(|(_, (verdict, _))| !verdict).unwrap();
        (number, message)
    };
    let (games, message) = first_refusal(1, &half);
    assert_eq!(message, "error: the relay's disk is too full for new games");
    let (grown, message) = first_refusal(2, &whole);
    assert_eq!(message, "error: the relay's disk is full");
    assert!(0 < grown && grown < games);
    ann.store(&log("ann", grown, 2, &half));

    server.restart(&["--max-disk", "2"]);
    server.connect().store(&log("ann", games, 1, &whole));
}

#[test]
fn the_relay_states_its_limits() {
    let server = Server::start(&[]);
    let response = server.get("/relay", &["Accept: application/nostr+json"]);
    assert_eq!(response.header("access-control-allow-origin"), Some("*"));
    let document: Value = serde_json::from_slice(&response.body).unwrap();
    assert_eq!(document["supported_nips"], json!([1, 11, 40]));
    assert_eq!(document["limitation"]["max_content_length"], MAX_CONTENT);
}
