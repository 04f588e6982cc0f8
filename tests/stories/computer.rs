//! Undo, redo and replies against the computer.

use gomoku_rules::{
    Color::{Black, White},
    Turn,
};

use super::visit::*;
use crate::store::{Action, Command, Destination, Finding, Job, Page, Part, ui};

fn late_reply(job: Job) -> Action {
    Action::Found(job.into(), Finding::Turns(vec![Turn::Stone(point("a1"))]))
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
    visit.play("h8i9g7").send(Command::Undo).send(Command::Undo);
    assert_eq!((visit.moves().as_str(), visit.state.job()), ("h8", None));
}

#[test]
fn a_reply_to_a_position_that_no_longer_stands_is_dropped() {
    for leave in [Command::Undo, Command::New] {
        let mut visit = Visit::playing(computer(Black));
        let job = visit.play("h8").state.job().unwrap();
        visit.send(leave).play("g7").send(late_reply(job));
        assert_eq!(visit.moves(), "g7");
        assert!(visit.state.job().is_some());
    }
}

#[test]
fn leaving_for_another_screen_stops_the_search_until_the_return() {
    for screen in [Page::Guide, Page::Games] {
        let mut visit = Visit::playing(computer(Black));
        let job = visit.play("h8").state.job();
        assert_eq!(visit.send(Destination::Page(screen)).state.job(), None);
        assert_eq!(visit.send(Destination::Home).state.job(), job);
        assert!(job.is_some());
    }
}

#[test]
fn redo_brings_back_the_same_reply_with_no_search() {
    let mut visit = Visit::playing(computer(Black));
    visit.play("h8i9g7j10").send(Command::Undo).reload();
    assert_eq!(visit.ask("redo"), "You G7. White J10. Your move.");
    assert_eq!(visit.state.job(), None);
    visit.send(Command::Undo).play("a1a2");
    assert_eq!(visit.ask("redo"), "Nothing to redo.");
}

#[test]
fn a_reload_on_the_computers_turn_asks_again() {
    let mut visit = Visit::playing(computer(Black));
    let job = visit.play("h8").state.job().unwrap();
    let again = visit.reload().state.job().unwrap();
    assert_eq!(again, job);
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
            visit.state.ui.failures.contains(&Part::Engine) && visit.state.job().is_none(),
            "{turns:?}"
        );
        assert_eq!(visit.send(ui::Action::Retry).play("i9").moves(), "h8i9");
    }
}
