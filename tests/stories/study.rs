//! Stepping through games, and practice.

use gomoku_engine::Level;
use gomoku_rules::{Color, RuleSet};

use super::visit::*;
use crate::store::{Command, Destination, Kind, Step, play};

#[test]
fn stepping_changes_nothing_in_the_game() {
    let mut visit = Visit::playing(computer(Color::Black));
    assert_eq!(visit.play(BLACK_WINS).ask("back"), "Move 8 of 9: White K9.");
    assert_eq!(visit.ask("first"), "The start of the game.");
    assert_eq!(visit.ask("next"), "Move 1 of 9: Black H8.");
    assert_eq!((visit.moves().as_str(), visit.state.job()), ("h8", None));
    assert_eq!(
        visit.ask("end"),
        "Move 9 of 9: Black L8. You win. Five from H8 to L8."
    );
    assert_eq!(visit.record(), [1, 0, 0]);
}

#[test]
fn a_stone_on_an_earlier_position_starts_another_line_that_leaves_the_stats_alone() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play(WHITE_WINS).send(Command::Step(Step::To(8)));
    assert_eq!(visit.click("a1").session().kind, Kind::Counted);
    visit.play("a2o1a4").reload();
    assert!(
        visit
            .ask("status")
            .ends_with("You win. Five from A1 to A5.")
    );
    assert_eq!(visit.stats().two_players.wins, 0);
    assert_eq!(
        (
            visit.send(Destination::OwnGame).moves().as_str(),
            visit.record()
        ),
        (WHITE_WINS, [0, 1, 0])
    );
}

#[test]
fn playing_on_gives_the_player_the_side_to_move() {
    let mut visit = Visit::playing(two_players(RuleSet::Standard));
    visit.play("h8i9g7j10").send(Command::Step(Step::Back));
    let job = visit
        .send(play::Action::Practise(Level::new(7)))
        .play("a1")
        .state
        .job()
        .unwrap();
    assert_eq!(
        (visit.session().setup.opponent(), job.game.start().rules()),
        (Level::new(7), RuleSet::Standard)
    );
    assert_eq!(visit.send(Command::New).record(), [0, 0, 0]);
}

#[test]
fn a_stone_on_an_earlier_position_is_answered_by_the_same_computer() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit
        .play("h8i9g7j10")
        .send(Command::Step(Step::To(2)))
        .click("a1");
    assert!(visit.state.is_thinking());
    assert_eq!(visit.send(Destination::OwnGame).moves(), "h8i9g7j10");
}

#[test]
fn opening_a_finished_game_never_changes_it_even_if_it_is_the_tabs_own() {
    let mut visit = Visit::playing(computer(Color::Black));
    let id = visit.play(WHITE_WINS).session().id;
    let stored = visit.state.profile.games.held(id).unwrap().clone();
    visit.send(Destination::Stored(stored.copy.clone()));
    assert_eq!(visit.answer(Command::Undo), "Nothing to take back.");
    visit.send(Command::Step(Step::To(4))).click("o15");
    assert_eq!(visit.state.profile.games.held(id), Some(&stored));
    assert_eq!(visit.record(), [0, 1, 0]);
}
