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
fn a_moment_shows_the_shape_and_asks_before_it_tells() {
    let (mut visit, said) = reviewed();
    let question = "Move 6, White: You left a three unblocked. Black had an open three, H8 to J8. \
                    Your G10 did not block it. Where can you block?";
    assert!(
        said.starts_with("Moment 1 of ") && said.contains(question),
        "{said}"
    );
    assert_eq!(
        (visit.moves().as_str(), visit.state.job()),
        ("h8h9i8i9j8g10", None)
    );
    assert_eq!(visit.marked(|point| point.threat == Some(3)), "h8i8j8");
    assert_eq!(
        visit.marked(|point| point.ring.is_some() || point.ghost.is_some()),
        "g10"
    );

    let answer = visit.ask("solution");
    let better = visit.marked(|point| point.ring == Some(Ring::Better));
    assert!(
        answer.contains(&format!("Block at {}", better.to_uppercase())),
        "{answer}"
    );
    assert_ne!(
        visit.marked(|point| point.ghost == Some((Color::Black, 3))),
        ""
    );
}

#[test]
fn a_winner_is_praised_for_two_threats_at_once_and_not_for_finishing_a_line() {
    let said = |moves| {
        let mut visit = Visit::playing(computer(Color::Black));
        visit.play(moves).ask("review");
        visit.let_worker_act().hear()
    };
    let double_three = said("h8a1i8o1j9a15j10o15j8k8j11j12j7");
    assert!(
        double_three.contains("was the winning move"),
        "{double_three}"
    );
    assert_eq!(
        said(BLACK_WINS),
        "Review finished. It found no clear mistakes."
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
    assert_eq!(job.task, Task::Review(Some(Color::White)));
    assert_eq!(visit.send(study::Action::StopReview).state.job(), None);
    assert_eq!(visit.send(Command::New).state.place().studied, None);
}

#[test]
fn a_five_left_unplayed_is_named_even_if_the_game_was_won() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8a1i8a3j8a5k8a7c12a9l8").ask("review");
    let said = visit.let_worker_act().hear();
    assert!(
        said.contains("Move 9, Black: You could have made five."),
        "{said}"
    );
    assert!(
        visit
            .click("c13")
            .let_worker_act()
            .hear()
            .contains("does not make five")
    );
    assert!(
        visit
            .click("g8")
            .let_worker_act()
            .hear()
            .contains("It makes five!")
    );
    assert_eq!(visit.moves(), "h8a1i8a3j8a5k8a7");
}
