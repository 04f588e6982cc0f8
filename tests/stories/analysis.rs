//! The analysis board.

use gomoku_rules::Color;

use super::visit::*;
use crate::store::{Task, ui};

fn analysing(commands: &[&str]) -> Visit {
    let mut visit = Visit::first();
    for command in ["analyse"].iter().chain(commands) {
        visit.ask(command);
    }
    visit
}

#[test]
fn a_books_diagram_is_set_up_with_no_filler_stones() {
    let commands = [
        "black h8",
        "black i8",
        "black j8",
        "black a1",
        "remove a1",
        "white h9",
        "turn white",
    ];
    let mut visit = analysing(&commands);
    assert_eq!(
        visit.state.activity.fragment().unwrap(),
        "moves=&rules=freestyle&black=h8i8j8&white=h9&turn=white&view=analysis"
    );
    assert_eq!(visit.ask("k8"), "White K8. Black to move.");
    assert_eq!(visit.state.profile.games.iter().count(), 0);
}

#[test]
fn five_in_a_row_cannot_be_set_up() {
    let mut visit = analysing(&["black a1", "black a2", "black a3", "black a4"]);
    assert!(visit.ask("black a5").contains("cannot set up five"));
    assert_eq!(visit.marked(|point| point.stone.is_some()), "a1a2a3a4");
}

#[test]
fn it_searches_the_position_shown_and_only_while_it_is_seen() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8i9g7j10").ask("back");
    visit.ask("analyse");
    let job = visit.state.job().unwrap();
    assert_eq!((&job.task, job.game.moves().len()), (&Task::Analyse, 3));
    visit.ask("next");
    assert_ne!(visit.state.job().unwrap(), job);
    assert_eq!(visit.send(ui::Action::Hide(true)).state.job(), None);
    assert!(visit.send(ui::Action::Hide(false)).state.job().is_some());

    visit.ask("first");
    assert_eq!(visit.play("a1").moves(), "a1");
    visit.ask("done");
    assert_eq!(
        (visit.moves().as_str(), visit.session().is_assisted),
        ("h8i9g7j10", true)
    );
}
