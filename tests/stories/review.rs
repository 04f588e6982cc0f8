//! Reviewing a game, by typed commands and spoken words alone.

use gomoku_rules::Color;

use super::visit::*;
use crate::store::{Command, Ring, Task, study};

/// The player, as White, leaves an open three alone at move 6.
fn reviewed() -> (Visit, String) {
    let mut visit = Visit::playing(computer(Color::White));
    visit.play("h8h9i8i9j8g10k8g8l8");
    assert_eq!(visit.ask("review"), "Reviewing…");
    let said = visit.let_worker_act().hear();
    (visit, said)
}

#[test]
fn one_command_shows_the_losing_move_the_win_and_what_would_have_held() {
    let (visit, said) = reviewed();
    assert!(
        said.starts_with("Move 6: White's G10 lost the game. Black's "),
        "{said}"
    );
    assert!(
        said.contains(", not G10. That blocks the open three"),
        "{said}"
    );
    assert_eq!(
        (visit.moves().as_str(), visit.state.job()),
        ("h8h9i8i9j8g10", None)
    );
    assert_eq!(
        visit.marked(|point| point.ring == Some(Ring::Played)),
        "g10"
    );
    assert_eq!(
        visit.marked(|point| point.ghost.is_some_and(|(_, n)| n > 3)),
        ""
    );
    assert_ne!(
        visit.marked(|point| point.ghost == Some((Color::Black, 3))),
        ""
    );
}

#[test]
fn a_wrong_try_is_answered_and_either_block_is_accepted() {
    let (mut visit, _) = reviewed();
    assert!(
        visit
            .ask("try")
            .starts_with("Find a better move for White.")
    );
    assert_eq!(
        visit.marked(|point| point.ring.is_some() || point.ghost.is_some()),
        ""
    );
    assert_eq!(visit.ask("h8"), "H8 is taken by Black.");
    assert!(
        visit
            .click("a1")
            .let_worker_act()
            .hear()
            .starts_with("A1 loses. Black's ")
    );
    for block in ["g8", "k8"] {
        let said = visit.click(block).let_worker_act().hear();
        assert!(
            said.starts_with(&format!("{} works", block.to_uppercase())),
            "{said}"
        );
    }
    // Undo takes back the try, and not the game or its result.
    visit.send(Command::Undo).ask("done");
    assert_eq!((visit.moves().len(), visit.record()), (19, [0, 1, 0]));
}

#[test]
fn trying_again_from_another_move_goes_to_the_key_moment() {
    let (mut visit, _) = reviewed();
    visit.ask("end");
    let said = visit.ask("try");
    assert!(said.contains("Find a better move for White."), "{said}");
    assert_eq!(visit.moves(), "h8h9i8i9j8");
}

#[test]
fn a_reload_reviews_again_and_another_game_ends_the_review() {
    let (mut visit, _) = reviewed();
    let job = visit.reload().state.job().unwrap();
    assert_eq!(job.task, Task::Review);
    assert_eq!(visit.send(study::Action::StopReview).state.job(), None);
    assert_eq!(visit.send(Command::New).state.place().studied, None);
}

#[test]
fn a_missed_win_is_shown_from_before_the_move() {
    let mut visit = Visit::playing(two_players(Default::default()));
    visit.play("h8g8i8a1j8a3k8a5c12l8").ask("review");
    visit.let_worker_act().ask("end");
    let said = visit.ask("back");
    assert!(
        said.starts_with("Move 9: Black's C12 missed a win. Black's L8 makes five."),
        "{said}"
    );
    assert_eq!(visit.moves(), "h8g8i8a1j8a3k8a5");
}
