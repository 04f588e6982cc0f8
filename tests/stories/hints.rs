//! Help during play.

use gomoku_rules::Color;

use super::visit::*;
use crate::store::{
    Action, Finding,
    profile::{self, Settings},
};

#[test]
fn a_hint_says_what_to_look_for_and_only_then_where() {
    let mut visit = Visit::playing(computer(Color::Black));
    assert!(!visit.play("g8h8a1i8a3j8a5k8").session().is_assisted);
    visit.ask("hint");
    assert_eq!(
        visit.let_worker_act().hear(),
        "Watch out for White's four! Press Hint again to see where."
    );
    assert_eq!(visit.marked(|point| point.ring.is_some()), "");
    assert_eq!(visit.ask("hint"), "L8 blocks the four, H8 to K8.");
    assert_eq!(visit.marked(|point| point.ring.is_some()), "l8");
    assert_eq!(visit.play("l8").marked(|point| point.ring.is_some()), "");
    assert!(visit.reload().session().is_assisted);
}

#[test]
fn a_hint_for_a_position_that_has_changed_is_dropped() {
    let mut visit = Visit::playing(two_players(Default::default()));
    visit.play("h8").ask("hint");
    let job = visit.state.job().unwrap();
    let late = Finding::Hint(gomoku_coach::hint(&job.game).finish().unwrap().into());
    assert_eq!(visit.play("i9").answer(Action::Found(job.into(), late)), "");
    assert_eq!(visit.state.job(), None);
}

#[test]
fn the_overlay_is_off_until_asked_for_and_makes_a_game_assisted() {
    let mut visit = Visit::playing(two_players(Default::default()));
    visit.play("h8g8i8c3j8d3k8");
    assert_eq!(visit.marked(|point| point.threat.is_some()), "");
    let settings = Settings {
        show_threats: true,
        ..Settings::default()
    };
    visit.send(profile::Action::Configure(settings)).play("e3");
    assert_eq!(visit.marked(|point| point.threat == Some(3)), "c3d3e3");
    assert_eq!(visit.marked(|point| point.threat == Some(4)), "h8i8j8k8");
    assert_eq!(
        visit.marked(|point| point.wins_for == Some(Color::Black)),
        "l8"
    );
    assert!(visit.session().is_assisted);
}

#[test]
fn where_swap2_asks_for_a_colour_the_hint_is_one() {
    let mut setup = two_players(Default::default());
    setup.opening = gomoku_rules::OpeningRule::Swap2;
    let mut visit = Visit::playing(setup);
    visit.play("h8a1i8").ask("hint");
    assert!(
        visit
            .let_worker_act()
            .hear()
            .starts_with("The computer would take Black.")
    );
    assert_eq!(
        visit.ask_all("hint").marked(|point| point.ring.is_some()),
        ""
    );
}
