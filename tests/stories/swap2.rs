//! The Swap2 opening.

use gomoku_rules::{
    Color::{self, Black, White},
    Duty, OpeningRule, RuleSet, Turn,
};

use super::visit::*;
use crate::store::{Command, Setup};

fn swap2(setup: Setup) -> Visit {
    Visit::playing(Setup {
        opening: OpeningRule::Swap2,
        ..setup
    })
}

#[test]
fn two_players_are_guided_through_every_step() {
    let mut visit = swap2(two_players(RuleSet::Freestyle));
    assert!(
        visit
            .hear()
            .contains("Player 1. Swap2: place stone 1 of 3, black.")
    );
    assert!(
        visit
            .play("h8i9g6")
            .hear()
            .contains("Player 2. Take Black, take White, or add two")
    );
    assert_eq!(visit.ask("a1"), "Choose first: take Black or take White.");
    assert!(
        visit
            .ask("add")
            .contains("Player 2. Place extra stone 1 of 2, white.")
    );
    assert_eq!(
        visit.play("a1a2").reload().session().opening().duty(),
        Duty::Choose
    );
    assert_eq!(visit.ask("add"), "You cannot choose that now.");
    assert_eq!(
        visit.ask("take white"),
        "Player 1 takes White. Player 2 is Black. White to move."
    );
    assert!(
        visit
            .ask("undo")
            .starts_with("Took back the choice. Player 1. Take Black or")
    );
}

#[test]
fn undo_and_stats_follow_who_ended_up_with_which_colour() {
    let mut visit = swap2(computer(Black));
    visit.play("h8h9a1").reply(&[Turn::Take(Black)]);
    assert!(
        visit
            .hear()
            .ends_with("The computer takes Black. You are White. Your move.")
    );
    visit.play("i9a3j9a5k9a7l9");
    assert_eq!(
        (visit.record(), visit.stats().fastest_win),
        ([1, 0, 0], Some(5))
    );
    for _ in 0..5 {
        visit.send(Command::Undo);
    }
    assert_eq!(
        (visit.moves().as_str(), visit.session().opening().duty()),
        ("h8h9", Duty::Propose(3))
    );
}

#[test]
fn the_computer_proposes_three_stones_that_undo_leaves_standing() {
    let mut visit = swap2(computer(White));
    visit.let_worker_act();
    visit.send(Command::Turn(Turn::Take(Black)));
    visit.let_worker_act();
    assert_eq!(visit.state.view().shown.moves().len(), 4);
    visit.send(Command::Undo).send(Command::Undo);
    assert_eq!(visit.session().opening().duty(), Duty::Choose);
}

#[test]
fn the_computer_takes_the_side_that_is_plainly_better() {
    let left_to_player = |opening| -> Option<Color> {
        let mut visit = swap2(computer(Black));
        visit.play(opening).let_worker_act();
        visit.session().player_color()
    };
    assert_eq!(left_to_player("h8a1i9"), Some(White));
    assert_eq!(left_to_player("a1h8o15"), Some(Black));
}
