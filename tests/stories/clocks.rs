//! Clocks on one device.

use gomoku_rules::{Color, Ending, RuleSet, Seat, TimeControl};

use super::visit::{Visit, computer, two_players};
use crate::store::{Command, Destination, Page, Setup, Task, ui};

pub fn timed(setup: Setup) -> Setup {
    let clock = Some(TimeControl {
        minutes: 3,
        increment: 2,
    });
    Setup { clock, ..setup }
}

/// Both seats' times, to the nearest second.
pub fn seconds(visit: &Visit) -> [u32; 2] {
    [Seat::First, Seat::Second]
        .map(|seat| (visit.state.time_at(seat, visit.stamp.now).unwrap() + 500) / 1_000)
}

#[test]
fn the_clocks_start_with_the_first_move_and_gain_with_each_other() {
    let mut visit = Visit::playing(timed(two_players(RuleSet::Freestyle)));
    visit.wait(500).play("h8").wait(20).play("i9").wait(5);
    assert_eq!(seconds(&visit), [175, 162]);
    assert_eq!(visit.ask("time"), "Black: 2 min 55 s. White: 2 min 42 s.");
    assert_eq!(seconds(visit.send(Command::Undo)), [180, 180]);
}

#[test]
fn a_clock_stops_while_the_board_is_out_of_sight() {
    let mut visit = Visit::playing(timed(two_players(RuleSet::Freestyle)));
    visit.play("h8").wait(10).send(ui::Action::Hide(true));
    visit
        .wait(900)
        .reload()
        .send(ui::Action::Hide(false))
        .wait(10);
    visit.send(Destination::Page(Page::Guide)).wait(900);
    assert_eq!(seconds(visit.send(Destination::Home)), [180, 160]);
}

#[test]
fn a_late_move_is_a_loss_on_time_which_is_kept_and_counted() {
    let mut visit = Visit::playing(timed(computer(Color::Black)));
    visit.play("h8i9").stamp.now += 181_000;
    visit.click("g7").reload();
    assert_eq!(visit.moves(), "h8i9");
    assert_eq!(visit.session().ending(), Some(Ending::Time(Color::Black)));
    assert_eq!(visit.record(), [0, 1, 0]);
}

#[test]
fn the_computer_thinks_less_as_its_time_runs_short() {
    let spare = |visit: &Visit| match visit.state.job().unwrap().task {
        Task::Play { time, .. } => time.unwrap(),
        _ => panic!("the computer is to play"),
    };
    let mut visit = Visit::playing(timed(computer(Color::Black)));
    assert_eq!(spare(visit.play("h8")), 9_000);
    assert!(spare(visit.wait(178).play("i9g7")) <= 200);
    assert_eq!(visit.let_worker_act().session().turns().len(), 4);
}
