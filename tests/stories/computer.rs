//! Undo, redo and replies against the computer.

use gomoku_rules::Color::{Black, White};

use super::visit::*;
use crate::store::{Action, Reply, Screen, Turn};

fn late_reply(ticket: u32) -> Action {
    Action::Reply(Reply {
        ticket,
        turns: vec![Turn::Stone(point("a1"))],
    })
}

#[test]
fn undo_takes_back_the_reply_and_the_move() {
    let mut visit = Visit::playing(computer(Black));
    assert_eq!(
        visit.play("h8i9").ask("undo"),
        "Took back White I9 and your H8. Your move."
    );
    assert_eq!(visit.ask("undo"), "Nothing to take back.");
}

#[test]
fn undo_never_removes_the_computers_opening_stone() {
    let mut visit = Visit::playing(computer(White));
    visit.play("h8i9g7").send(Action::Undo).send(Action::Undo);
    assert_eq!((visit.moves().as_str(), visit.state.job()), ("h8", None));
}

#[test]
fn a_reply_to_a_position_that_no_longer_stands_is_dropped() {
    for leave in [Action::Undo, Action::NewGame] {
        let mut visit = Visit::playing(computer(Black));
        let ticket = visit.play("h8").state.job().unwrap().ticket;
        // The very same position again must not revive the old search.
        visit.send(leave).play("h8").send(late_reply(ticket));
        assert_eq!(visit.moves(), "h8");
        assert!(visit.state.job().is_some());
    }
}

#[test]
fn leaving_for_another_screen_stops_the_search_until_the_return() {
    for screen in [Screen::Guide, Screen::Games] {
        let mut visit = Visit::playing(computer(Black));
        let ticket = visit.play("h8").state.job().unwrap().ticket;
        assert_eq!(visit.send(Action::Navigate(screen)).state.job(), None);
        visit
            .send(Action::Navigate(Screen::Play))
            .send(late_reply(ticket));
        assert_eq!(visit.moves(), "h8");
        assert!(visit.state.job().is_some());
    }
}

#[test]
fn redo_brings_back_the_same_reply_with_no_search() {
    let mut visit = Visit::playing(computer(Black));
    visit.play("h8i9g7j10").send(Action::Undo).reload();
    assert_eq!(visit.ask("redo"), "You G7. White J10. Your move.");
    assert_eq!(visit.state.job(), None);
    visit.send(Action::Undo).play("a1a2");
    assert_eq!(visit.ask("redo"), "Nothing to redo.");
}

#[test]
fn a_reload_on_the_computers_turn_asks_again() {
    let mut visit = Visit::playing(computer(Black));
    let job = visit.play("h8").state.job().unwrap();
    let again = visit.reload().state.job().unwrap();
    assert_eq!((again.game, again.seed), (job.game, job.seed));
}

#[test]
fn an_illegal_reply_is_a_failure_that_retry_recovers_from() {
    let stone = |name| Turn::Stone(point(name));
    for turns in [
        vec![],
        vec![stone("h8")],
        vec![stone("a1"), stone("a2")],
        vec![Turn::AddTwo],
    ] {
        let mut visit = Visit::playing(computer(Black));
        visit.play("h8").reply(&turns);
        assert!(
            visit.state.engine_failed && visit.state.job().is_none(),
            "{turns:?}"
        );
        assert_eq!(visit.send(Action::Retry).play("i9").moves(), "h8i9");
    }
}
