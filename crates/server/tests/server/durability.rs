//! What is acknowledged is stored.

use std::{sync::mpsc, thread};

use serde_json::json;

use crate::support::{Server, UNTHROTTLED, log, of_game};

#[test]
fn every_acknowledged_move_outlives_a_kill() {
    let mut server = Server::start(&UNTHROTTLED);
    let (progress, acknowledgements) = mpsc::channel();
    let players = [0, 1, 2, 3].map(|number| {
        let (mut client, progress) = (server.connect(), progress.clone());
        thread::spawn(move || {
            for time in 1.. {
                let message = json!(["EVENT", log("ann", number, time, "move")]);
                let sent = client.0.send(message.to_string().into());
                let Some(reply) = sent.ok().and_then(|()| client.try_receive()) else {
                    return;
                };
                assert_eq!(reply[2], true);
                progress.send((number, time)).unwrap();
            }
        })
    });
    drop(progress);
    let mut acknowledged = Vec::from_iter(acknowledgements.iter().take(100));
    server.restart(&UNTHROTTLED);
    acknowledged.extend(acknowledgements);
    for player in players {
        player.join().unwrap();
    }

    let mut client = server.connect();
    for (number, time) in acknowledged {
        let stored = client.query(of_game(number));
        assert!(stored[0].created_at >= time && stored[0].is_authentic());
    }
}

#[test]
fn an_event_that_cannot_be_stored_is_neither_acknowledged_nor_passed_on() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.connect(), server.connect());
    bob.subscribe("game", &[of_game(1)]).unwrap();
    let fault = "CREATE TRIGGER fault AFTER INSERT ON events BEGIN SELECT raise(FAIL, 'test'); END";
    server.database().execute_batch(fault).unwrap();
    let message = ann.refusal(&log("ann", 1, 2, "lost"));
    assert_eq!(message, "error: the relay's database failed");

    server
        .database()
        .execute_batch("DROP TRIGGER fault")
        .unwrap();
    let event = log("ann", 1, 1, "kept");
    ann.store(&event);
    assert_eq!(bob.receive(), json!(["EVENT", "game", event]));
}
