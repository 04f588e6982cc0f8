//! What is no event of this game, or no message at all.

use gomoku_online::nostr::KIND;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Server, expiring, game, log, now, of_game, sign};

const HOUR: u64 = 60 * 60;

#[test]
fn a_bad_event_is_refused_with_its_reason_and_not_stored() {
    let [mut altered, mut missigned] = [1, 2].map(|number| log("ann", number, 1, "h8"));
    altered.content = "h9".to_owned();
    missigned.sig = log("bob", 2, 1, "h8").sig;
    let tagged = |tags: &[[&str; 2]]| sign("ann", KIND, 1, tags, "");
    let (one, no_game) = (game(1), "invalid: an event needs one d tag");
    let cases = [
        (altered, "invalid: the id or the signature"),
        (missigned, "invalid: the id or the signature"),
        (sign("ann", 1, 1, &[["d", &one]], ""), "blocked: "),
        (tagged(&[]), no_game),
        (tagged(&[["d", "chess"]]), no_game),
        (tagged(&[["d", &game(10).to_uppercase()]]), no_game),
        (tagged(&[["d", &one], ["d", &game(2)]]), no_game),
        (log("ann", 1, now() + 25 * HOUR, ""), "invalid: created_at"),
        (log("ann", 1, u64::MAX, ""), "invalid: created_at"),
        (expiring(1, "1"), "invalid: the event has expired"),
        (expiring(1, "soon"), "invalid: the expiration"),
    ];
    let server = Server::start(&[]);
    let mut ann = server.connect();
    for (event, reason) in cases {
        let message = ann.refusal(&event);
        assert!(message.starts_with(reason), "{message}");
    }
    assert_eq!(ann.query(json!({})), []);
}

#[test]
fn a_wrong_clock_is_forgiven() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    ann.store(&log("ann", 1, now() - 48 * HOUR, ""));
    ann.store(&log("ann", 1, now() + 23 * HOUR, ""));
}

#[test]
fn malformed_messages_are_answered_and_the_connection_goes_on() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    let deep = "[".repeat(10_000);
    let texts = [
        "",
        "{}",
        "[]",
        "[1]",
        r#"["COUNT","a",{}]"#,
        r#"["EVENT",7]"#,
        r#"["REQ",7,{}]"#,
        r#"["CLOSE"]"#,
        &deep,
    ];
    let messages = texts.map(Message::text).into_iter();
    for message in messages.chain([Message::binary(vec![0xff])]) {
        ann.0.send(message).unwrap();
        let notice = ann.receive();
        assert_eq!(notice[0], "NOTICE");
        assert!(notice[1].as_str().unwrap().starts_with("invalid: "));
    }

    ann.send(json!(["EVENT", { "id": game(1) }]));
    let refusal = json!(["OK", game(1), false, "invalid: missing field `pubkey`"]);
    assert_eq!(ann.receive(), refusal);

    let filters = [
        json!(7),
        json!({ "authors": ["ann"] }),
        json!({ "since": -1 }),
        json!({ "#p": [game(1)] }),
    ];
    for filter in filters {
        let message = ann.subscribe("it", &[filter]).unwrap_err();
        assert!(message.starts_with("invalid: "), "{message}");
    }
    for id in ["", &"x".repeat(65)] {
        let message = ann.subscribe(id, &[of_game(1)]).unwrap_err();
        assert!(message.starts_with("invalid: a subscription's id"));
    }
    ann.store(&log("ann", 1, 1, ""));
}
