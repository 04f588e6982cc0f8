//! The rules as a player meets them.

use std::rc::Rc;

use gomoku_rules::{Color, Point, RuleSet::*, format_moves};

use super::visit::*;
use crate::store::{
    Action, Command, Destination, Setup,
    profile::{self, Settings},
    setup, ui,
};

const BLACK_SIX: &str = "e8a1f8a3g8a5i8a7j8a9h8";
const WHITE_SIX: &str = "a1e8a3f8a5g8a7i8a9j8a11h8";

#[test]
fn five_ends_the_game_though_the_other_side_has_a_four() {
    let mut visit = Visit::playing(computer(Color::Black));
    assert!(
        visit
            .play(BLACK_WINS)
            .hear()
            .ends_with("You L8. You win. Five from H8 to L8.")
    );
    assert_eq!(visit.state.job(), None);
    assert_eq!(visit.click("l9").hear(), "The game is over.");
    assert_eq!(
        (visit.moves().as_str(), visit.record()),
        (BLACK_WINS, [1, 0, 0])
    );
}

#[test]
fn blacks_six_wins_goes_on_or_is_refused_by_rule_set() {
    let mut visit = Visit::playing(two_players(Freestyle));
    assert_eq!(
        visit.play(BLACK_SIX).marked(|view| view.winning),
        "e8f8g8h8i8j8"
    );

    let said = Visit::playing(two_players(Standard)).play(BLACK_SIX).hear();
    assert!(
        said.ends_with("does not win here. You need exactly five. White to move."),
        "{said}"
    );

    let mut visit = Visit::playing(two_players(Renju));
    assert!(
        visit
            .play(BLACK_SIX)
            .hear()
            .contains("H8 is forbidden for Black: six or more")
    );
    assert_eq!(visit.moves(), "e8a1f8a3g8a5i8a7j8a9");
}

#[test]
fn whites_six_wins_except_in_standard() {
    let wins = [Freestyle, Standard, Renju].map(|rules| {
        Visit::playing(two_players(rules))
            .play(WHITE_SIX)
            .stats()
            .two_players
            .losses
    });
    assert_eq!(wins, [1, 0, 1]);
}

#[test]
fn a_foul_is_marked_explained_and_shown_until_the_next_move() {
    let mut visit = Visit::playing(two_players(Renju));
    assert_eq!(
        visit.play("g8a1i8a3h7a5h9a7").marked(|view| view.forbidden),
        "h8"
    );
    assert_eq!(
        visit.ask("h8"),
        "H8 is forbidden for Black: two open threes, row 8 and column H. Still your move."
    );
    assert_eq!(visit.marked(|view| view.fouling), "h7g8h8i8h9");
    assert_eq!(
        visit
            .play("o1")
            .marked(|view| view.fouling || view.forbidden),
        ""
    );
}

#[test]
fn a_person_is_told_why_the_only_block_is_barred() {
    let mut visit = Visit::playing(two_players(Renju));
    assert_eq!(
        visit.play("h8g6f6g5f7g4h7g3g2a1").ask("g7"),
        "G7 is forbidden for Black: two open threes, row 7 and rising diagonal. Still your move."
    );
}

#[test]
fn a_full_board_is_a_draw_and_the_computer_is_not_asked() {
    let (black, white): (Vec<_>, Vec<_>) =
        Point::all().partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    let turns = (0..225).map(|index| [&black, &white][index % 2][index / 2]);
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play(&format_moves(&turns.collect::<Vec<_>>()));
    assert!(visit.hear().ends_with("Draw. The board is full."));
    assert_eq!((visit.state.job(), visit.record()), (None, [0, 0, 1]));
}

#[test]
fn a_stone_taken_back_is_no_part_of_a_line() {
    let mut visit = Visit::playing(two_players(Freestyle));
    visit
        .play("h8a1i8a3j8a5k8a7")
        .send(Command::Undo)
        .send(Command::Undo);
    assert!(visit.play("c12a7l8").hear().ends_with("White to move."));
}

#[test]
fn a_refused_click_gives_the_computer_no_move() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8i9");
    assert_eq!(visit.ask("i9"), "I9 is taken by White.");
    assert_eq!(visit.ask("h8"), "H8 is taken by Black.");
    assert_eq!(visit.state.job(), None);
    assert_eq!(visit.click("g7").ask("g6"), "Wait, White is thinking.");
    assert_eq!(visit.moves(), "h8i9g7");
}

#[test]
fn a_click_before_start_begins_the_game_with_the_choices_shown() {
    let mut visit = Visit::first();
    assert_eq!(
        visit.play("h8i9").hear(),
        "New game. Freestyle: five or more wins. You are Black. You H8. White I9. Your move."
    );

    let mut visit = Visit::first();
    visit.send(setup::Action::Choose(computer(Color::White)));
    assert!(visit.ask("h8").contains("so H8 was not played"));
    assert_eq!(visit.moves(), "");
    assert!(visit.state.job().is_some());
}

#[test]
fn new_game_keeps_the_setup_of_the_game_whatever_was_chosen_since() {
    let mut visit = Visit::playing(two_players(Renju));
    visit
        .play("h8")
        .send(Destination::Setup)
        .send(setup::Action::Choose(Setup::default()));
    assert_eq!(visit.send(Destination::OwnGame).moves(), "h8");
    assert_eq!(visit.send(Command::New).state.setup(), two_players(Renju));
}

#[test]
fn a_tap_that_awaits_its_second_is_forgotten_when_the_setup_changes() {
    let mut visit = Visit::playing(computer(Color::Black));
    let settings = Settings {
        confirm_taps: true,
        ..Settings::default()
    };
    visit
        .send(profile::Action::Configure(settings))
        .send(Destination::Setup);
    assert_eq!(
        visit
            .send(Action::Tap(point("h8")))
            .marked(|view| view.pending),
        "h8"
    );
    visit.send(setup::Action::Choose(computer(Color::White)));
    assert_eq!(visit.marked(|view| view.pending), "");
}

#[test]
fn with_confirmation_only_a_second_tap_on_the_same_point_places() {
    let mut visit = Visit::playing(two_players(Freestyle));
    visit.send(profile::Action::Configure(Settings {
        confirm_taps: true,
        ..Settings::default()
    }));
    visit
        .send(Action::Tap(point("i8")))
        .send(Action::Tap(point("h8")));
    assert_eq!(
        (visit.moves(), visit.marked(|view| view.pending)),
        ("".into(), "h8".into())
    );
    visit.send(Action::Tap(point("h8")));
    assert_eq!(
        (visit.moves(), visit.marked(|view| view.pending)),
        ("h8".into(), "".into())
    );
}

#[test]
fn an_action_that_changes_nothing_returns_the_same_state() {
    let mut visit = Visit::playing(two_players(Freestyle));
    let (before, same) = (visit.play("h8").state.clone(), visit.clone());
    visit.send(ui::Action::MoveCursor(point("h8"))).sync(&same);
    assert!(Rc::ptr_eq(&before, &visit.state));
}

#[test]
fn from_the_setup_only_start_game_leaves_a_game_in_progress() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8i9").send(Destination::Setup);
    for typed in ["g7", "new"] {
        assert!(visit.ask(typed).starts_with("You are in a game"));
    }
    assert_eq!(visit.send(Action::Tap(point("g7"))).record(), [0, 0, 0]);
    assert_eq!(visit.send(setup::Action::Start).record(), [0, 1, 0]);
}
