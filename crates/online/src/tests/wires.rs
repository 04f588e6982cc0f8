use serde_json::{Value, json};

use super::{BLITZ, Pair, turn};
use crate::{Heard, Side, Table, Wire};

fn due(wire: &mut Wire, table: &Table, now: u64) -> Vec<Value> {
    let frames = wire.due(&[table], now).into_iter();
    frames.map(|it| it.parse().unwrap()).collect()
}

fn live(table: &Table) -> Wire {
    let mut wire = Wire::default();
    let asked = due(&mut wire, table, 0);
    assert_eq!((asked.len(), &asked[0][0]), (1, &json!("REQ")));
    wire.hear(&json!(["EOSE", asked[0][1]]).to_string(), 0);
    assert!(wire.is_live());
    wire
}

#[test]
fn only_the_newest_log_is_tried_again_and_ever_less_often() {
    let mut pair = Pair::new(BLITZ);
    let mut wire = live(&pair.host);
    let refuse = |wire: &mut Wire, sent: &[Value], now| {
        let frame = json!(["OK", sent[0][1]["id"], false, "rate-limited: wait"]).to_string();
        assert_eq!(
            wire.hear(&frame, now),
            Some(Heard::Refused("rate-limited: wait".into()))
        );
    };
    let first = due(&mut wire, &pair.host, 0);
    refuse(&mut wire, &first, 0);
    pair.act(Side::Host, turn("h8"));
    assert!(due(&mut wire, &pair.host, 999).is_empty());
    let second = due(&mut wire, &pair.host, 1_000);
    assert_eq!(second, [json!(["EVENT", pair.host.outgoing()])]);
    refuse(&mut wire, &second, 1_000);
    assert!(due(&mut wire, &pair.host, 2_999).is_empty());

    let third = due(&mut wire, &pair.host, 3_000);
    let stored = json!(["OK", third[0][1]["id"], true, ""]).to_string();
    let Some(Heard::Event(event)) = wire.hear(&stored, 3_000) else {
        panic!("the relay holds the log");
    };
    assert!(!pair.host.is_sent());
    pair.host.receive(&event, 3_000).unwrap();
    assert!(pair.host.is_sent() && due(&mut wire, &pair.host, 4_000).is_empty());
}

#[test]
fn a_relay_that_stops_answering_is_found_out() {
    let table = Table::visit(Pair::new(BLITZ).host.invite().clone(), [3; 32]);
    let mut wire = live(&table);
    assert!(!wire.is_dead(60_000));
    assert_eq!(due(&mut wire, &table, 60_000)[1][0], "REQ");
    wire.hear(r#"["EOSE","1"]"#, 60_000);
    assert!(!wire.is_dead(61_000) && wire.is_dead(70_000));
}

#[test]
fn a_relay_sees_no_name_and_no_move() {
    let mut pair = Pair::new(BLITZ);
    pair.play("h10");
    let event = pair.host.outgoing().unwrap();
    let content = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, &event.content);
    let content = String::from_utf8_lossy(&content.unwrap()).into_owned();
    assert!(!content.contains("Ada") && !content.contains("h10"));
    assert_eq!(
        Vec::from_iter(event.tags.iter().map(|it| &it[0])),
        ["d", "expiration"]
    );
}
