//! A game counts exactly once.

use gomoku_engine::Level;
use gomoku_rules::{
    Color::{Black, White},
    RuleSet::Freestyle,
};

use super::visit::*;
use crate::store::{
    Command, Destination, Setup,
    profile::{self, Tally},
    setup,
};

#[test]
fn streaks_and_the_fastest_win_follow_the_results() {
    let mut visit = Visit::playing(computer(Black));
    for game in ["a1b2h8h9i8i9j8j9k8k9l8", BLACK_WINS, WHITE_WINS, BLACK_WINS] {
        visit.play(game).send(Command::New);
    }
    let stats = visit.stats();
    assert_eq!(visit.record(), [3, 1, 0]);
    assert_eq!(
        (stats.streak, stats.best_streak, stats.fastest_win),
        (1, 2, Some(5))
    );
    assert_eq!(stats.two_players, Tally::default());
}

#[test]
fn undo_after_the_end_takes_the_result_back() {
    let mut visit = Visit::playing(computer(White));
    assert_eq!(visit.play(WHITE_WINS).record(), [1, 0, 0]);
    assert_eq!(visit.send(Command::Undo).reload().record(), [0, 0, 0]);
    assert_eq!(visit.stats().fastest_win, None);
    assert_eq!(visit.play("g9").reload().record(), [1, 0, 0]);
}

#[test]
fn leaving_resigns_only_once_the_player_has_placed_a_stone() {
    let mut visit = Visit::playing(computer(White));
    assert_eq!(visit.play("h8").send(Command::New).record(), [0, 0, 0]);
    assert_eq!(visit.play("h8i9").send(Command::New).record(), [0, 1, 0]);
    visit.play("h8i9").send(Destination::Setup);
    assert_eq!(visit.record(), [0, 1, 0]);
    assert_eq!(visit.send(setup::Action::Start).record(), [0, 2, 0]);

    let mut visit = Visit::playing(two_players(Freestyle));
    assert_eq!(
        visit.play("h8i9").send(Command::New).stats(),
        Default::default()
    );
}

#[test]
fn a_slip_of_n_can_be_taken_back_until_the_players_next_stone() {
    let mut visit = Visit::playing(computer(White));
    visit
        .play("h8i9g7")
        .send(Command::New)
        .send(Command::New)
        .play("a1")
        .reload();
    assert_eq!(visit.clone().ask("undo"), "Back to your game. Your move.");
    let mut restored = visit.clone();
    restored.send(Command::Undo);
    assert_eq!(
        (restored.moves().as_str(), restored.record()),
        ("h8i9g7", [0, 0, 0])
    );

    visit.play("a2").send(Command::Undo).send(Command::Undo);
    assert_eq!((visit.moves().as_str(), visit.record()), ("a1", [0, 1, 0]));
}

#[test]
fn two_tabs_lose_none_of_each_others_results() {
    let mut one = Visit::playing(computer(Black));
    let mut two = one.new_tab();
    one.play(BLACK_WINS);
    two.play(WHITE_WINS).sync(&one);
    assert_eq!([one.sync(&two).record(), two.record()], [[1, 1, 0]; 2]);
}

#[test]
fn one_game_in_two_tabs_counts_once() {
    let mut one = Visit::playing(computer(Black));
    let mut two = one.play("h8h9i8i9j8j9k8k9").new_tab();
    assert_eq!(two.moves(), one.moves());
    one.play("l8");
    assert_eq!(two.clone().play("g8").sync(&one).record(), [1, 0, 0]);
    // The second tab has seen the win, so leaving there resigns nothing.
    assert_eq!(two.sync(&one).send(Command::New).record(), [1, 0, 0]);
}

#[test]
fn nothing_brings_back_what_was_reset() {
    let mut visit = Visit::playing(computer(Black));
    let stale = visit.play(BLACK_WINS).clone();
    visit.stamp.now = 5; // Not even a clock set back.
    visit
        .send(profile::Action::ResetStats)
        .reload()
        .sync(&stale);
    assert_eq!(visit.send(Command::New).record(), [0, 0, 0]);
    assert_eq!(visit.play(BLACK_WINS).record(), [1, 0, 0]);
}

#[test]
fn the_opponent_above_the_strongest_beaten_is_offered() {
    let level = |number| Level::new(number).unwrap();
    let after = |number, games: &[&str]| {
        let mut visit = Visit::playing(Setup {
            level: level(number),
            ..Setup::default()
        });
        games
            .iter()
            .for_each(|game| _ = visit.play(game).send(Command::New));
        assert_eq!(visit.stats().at_level(level(1)), Tally::default());
        visit.stats().next_opponent()
    };
    let (win, loss) = (BLACK_WINS, WHITE_WINS);
    assert_eq!(after(3, &[win, loss]), Some(level(4)));
    assert_eq!(after(3, &[loss]), None);
    assert_eq!(after(8, &[win; 5]), None);
}
