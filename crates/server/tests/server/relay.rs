//! Publishing and subscribing.

use std::thread;

use gomoku_online::nostr::{KIND, LIFETIME};
use serde_json::{Value, json};

use crate::support::{Server, UNTHROTTLED, expiring, game, log, now, of_game, wait_until};

#[test]
fn a_subscriber_gets_the_stored_log_and_then_each_new_one_of_its_game() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.connect(), server.connect());
    let [first, second] = [1, 2].map(|time| log("ann", 1, time, "\"五\"\n"));
    ann.store(&first);
    assert_eq!(bob.subscribe("game", &[of_game(1)]), Ok(vec![first]));
    ann.store(&log("ann", 2, 1, "another game"));
    ann.store(&second);
    assert_eq!(bob.receive(), json!(["EVENT", "game", second]));
    assert_eq!(ann.query(of_game(1)), [second]);
}

#[test]
fn a_repeated_or_older_log_is_a_duplicate_and_goes_to_nobody() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.connect(), server.connect());
    let [old, current, next] = [1, 2, 3].map(|time| log("ann", 1, time, ""));
    ann.store(&current);
    bob.subscribe("game", &[of_game(1)]).unwrap();
    for event in [&old, &current] {
        let (verdict, message) = ann.publish(event);
        assert!(verdict && message.starts_with("duplicate: "), "{message}");
    }
    assert_eq!(ann.query(of_game(1)), [current]);
    ann.store(&next);
    assert_eq!(bob.receive(), json!(["EVENT", "game", next]));
}

#[test]
fn of_two_logs_in_one_second_the_lower_id_stays() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    for (number, order) in [(1, [0, 1]), (2, [1, 0])] {
        let mut events = ["a", "b"].map(|content| log("ann", number, 5, content));
        events.sort_by_key(|event| event.id);
        for index in order {
            assert!(ann.publish(&events[index]).0);
        }
        assert_eq!(ann.query(of_game(number)), events[..1]);
    }
}

#[test]
fn filters_choose_alike_among_live_and_stored_events() {
    let events = [("ann", 1, 30), ("bob", 1, 20), ("ann", 2, 10)]
        .map(|(player, number, time)| log(player, number, time, ""));
    let ann = events[0].pubkey;
    let cases: [(&[Value], &[usize]); 12] = [
        (&[json!({})], &[0, 1, 2]),
        (&[json!({ "kinds": [1, KIND] })], &[0, 1, 2]),
        (&[json!({ "kinds": [1] })], &[]),
        (&[json!({ "ids": [events[1].id] })], &[1]),
        (&[json!({ "authors": [ann] })], &[0, 2]),
        (&[json!({ "#d": [game(2), game(3)] })], &[2]),
        (&[json!({ "#d": [game(1)], "authors": [ann] })], &[0]),
        (&[json!({ "#d": [] })], &[]),
        (&[json!({ "since": 20, "until": u64::MAX })], &[0, 1]),
        (&[json!({ "until": 20 })], &[1, 2]),
        (&[of_game(2), of_game(1)], &[0, 1, 2]),
        (&[of_game(1), json!({ "authors": [ann] })], &[0, 1, 2]),
    ];
    let server = Server::start(&[]);
    let listeners = cases.each_ref().map(|(filters, _)| {
        let mut client = server.connect();
        assert_eq!(client.subscribe("it", filters), Ok(vec![]));
        client
    });
    let mut author = server.connect();
    events.iter().for_each(|event| author.store(event));
    for (mut client, (filters, chosen)) in listeners.into_iter().zip(cases) {
        let chosen = Vec::from_iter(chosen.iter().map(|&index| events[index].clone()));
        for event in &chosen {
            assert_eq!(client.receive(), json!(["EVENT", "it", event]));
        }
        assert_eq!(
            client.subscribe("again", filters),
            Ok(chosen),
            "{filters:?}"
        );
    }
    assert_eq!(author.query(json!({ "limit": 2 })), events[..2]);
    assert_eq!(author.query(json!({ "limit": 0 })), []);
}

#[test]
fn a_subscription_ends_when_it_is_closed_replaced_or_refused() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.connect(), server.connect());
    for (id, number) in [("closed", 1), ("refused", 2), ("replaced", 3)] {
        bob.subscribe(id, &[of_game(number)]).unwrap();
    }
    bob.send(json!(["CLOSE", "closed"]));
    bob.subscribe("refused", &[]).unwrap_err();
    bob.subscribe("replaced", &[of_game(4)]).unwrap();
    let events = [1, 2, 3, 4].map(|number| log("ann", number, 1, ""));
    events.iter().for_each(|event| ann.store(event));
    assert_eq!(bob.receive(), json!(["EVENT", "replaced", events[3]]));
}

#[test]
fn nothing_is_missed_between_stored_and_live_events() {
    let server = Server::start(&UNTHROTTLED);
    let mut ann = server.connect();
    for number in 0..50 {
        let (event, mut bob) = (log("ann", number, 1, ""), server.connect());
        thread::scope(|scope| {
            scope.spawn(|| ann.store(&event));
            if bob
                .subscribe("game", &[of_game(number)])
                .unwrap()
                .is_empty()
            {
                assert_eq!(bob.receive(), json!(["EVENT", "game", event]));
            }
        });
    }
}

#[test]
fn an_expired_event_is_not_served_and_is_deleted() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    wait_until(|| ann.publish(&expiring(1, &(now() + 2).to_string())).0);
    wait_until(|| ann.query(of_game(1)).is_empty());
    ann.store(&log("ann", 2, 1, ""));
    let count = "SELECT count(*) FROM events";
    let rows = server.database().query_one(count, [], |row| row.get(0));
    assert_eq!(rows, Ok(1));
}

#[test]
fn nothing_is_kept_for_longer_than_the_lifetime() {
    let server = Server::start(&[]);
    let mut ann = server.connect();
    let before = now();
    ann.store(&expiring(1, &u64::MAX.to_string()));
    ann.store(&log("ann", 2, 1, "no expiration"));
    let count = "SELECT count(*) FROM events WHERE expires_at BETWEEN ? AND ?";
    let times = [before + LIFETIME, now() + LIFETIME];
    let rows = server.database().query_one(count, times, |row| row.get(0));
    assert_eq!(rows, Ok(2));
}
