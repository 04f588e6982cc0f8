//! Games by link, and positions that are shared.

use gomoku_rules::{Color, OpeningRule};

use super::visit::*;
use crate::store::{Command, Destination, GameResult, Setup, setup};

impl Visit {
    fn by_link(setup: Setup) -> Self {
        let mut visit = Self::first();
        visit
            .send(setup::Action::Choose(setup))
            .send(setup::Action::PlayByLink);
        visit
    }

    fn sent(&self) -> Destination {
        link(&self.state.activity.fragment().unwrap())
    }

    /// The number of turns of each game that would be listed.
    fn kept(&self) -> Vec<usize> {
        let held = self.state.profile.games.iter();
        let sessions = held.filter_map(|held| held.copy.session.clone());
        sessions
            .filter(|it| it.is_listed())
            .map(|it| it.turns().len())
            .collect()
    }
}

#[test]
fn a_link_never_overwrites_the_game_in_progress() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("a1").send(link("moves=h8i9"));
    assert_eq!(visit.play("g7").reload().moves(), "h8i9g7");
    assert_eq!(visit.state.job(), None);
    assert_eq!(visit.new_tab().moves(), "a1");
    assert_eq!(visit.send(Destination::OwnGame).play("a2").moves(), "a1a2");
    assert_eq!(visit.record(), [0, 0, 0]);
}

#[test]
fn each_side_moves_only_on_its_turn_and_without_help_and_keeps_one_game() {
    let (mut host, mut guest) = (Visit::by_link(Setup::two_players()), Visit::first());
    for point in ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9"] {
        assert!(host.ask("hint").starts_with("No hints"));
        assert_eq!(host.ask("undo"), "Nothing to take back.");
        assert!(host.click(point).ask("a1").contains("friend's turn"));
        guest.send(host.sent());
        std::mem::swap(&mut host, &mut guest);
    }
    guest.send(host.click("l8").sent());
    assert_eq!(guest.reload().session().result(), GameResult::Black);
    assert_eq!([host.kept(), guest.kept()], [[9]; 2]);
}

#[test]
fn a_link_that_is_answered_twice_is_one_game_on_both_sides() {
    let (mut host, mut guest) = (Visit::by_link(Setup::two_players()), Visit::first());
    let invitation = host.click("h8").sent();
    for answer in ["i9", "g7"] {
        assert_eq!(
            guest
                .send(Destination::Setup)
                .send(invitation.clone())
                .moves(),
            "h8"
        );
        host.send(guest.click(answer).sent());
        assert_eq!(host.moves(), format!("h8{answer}"));
    }
    assert_eq!([host.kept(), guest.kept()], [[2]; 2]);
}

#[test]
fn another_games_link_replaces_nothing() {
    let mut host = Visit::by_link(Setup::two_players());
    let id = host.click("h8").session().id;
    host.send(link("moves=h8i9")).send(link("moves=h8g7&id=5"));
    assert_eq!(
        host.state.profile.games.session(id).unwrap().turns().len(),
        1
    );
    // Nor does one that names a game, and has another past.
    assert_eq!(host.send(link("moves=a1a2a3&id=5")).kept().len(), 4);
}

#[test]
fn a_link_that_names_a_counted_game_leaves_it_alone() {
    let mut visit = Visit::playing(computer(Color::Black));
    let own = visit.play("h8i9").session().clone();
    visit.send(link(&format!("moves=h8i9a1a2&id={}", own.id)));
    assert_eq!(visit.send(Destination::OwnGame).session(), &own);
}

#[test]
fn swap2_and_a_resignation_travel() {
    let opening = OpeningRule::Swap2;
    let (mut host, mut guest) = (
        Visit::by_link(Setup {
            opening,
            ..Setup::two_players()
        }),
        Visit::first(),
    );
    guest.send(host.play("h8i9g6").sent()).ask("take black");
    assert_eq!(
        host.send(guest.sent()).session().player_color(),
        Some(Color::White)
    );

    let mut loser = Visit::playing(computer(Color::Black));
    let id = loser.play("h8i9").session().id;
    let left = loser
        .send(Command::New)
        .state
        .profile
        .games
        .session(id)
        .unwrap();
    guest.send(link(&left.link(left.head).to_string()));
    assert_eq!(guest.reload().text.headline(&guest.state), "White wins");
}

#[test]
fn a_longer_game_by_link_is_the_later_copy_on_any_device() {
    let copy = |visit: &Visit| visit.state.profile.games.held(5).unwrap().copy.clone();
    let (mut laptop, mut phone) = (Visit::first(), Visit::first());
    laptop
        .send(link("moves=h8&id=5"))
        .click("i9")
        .send(Command::Undo)
        .click("i9");
    phone.send(link("moves=h8i9g7&id=5"));
    assert!(copy(&phone).supersedes(&copy(&laptop)));
}

#[test]
fn a_position_whose_game_went_another_way_is_kept_once_more_and_no_oftener() {
    let mut visit = Visit::first();
    visit
        .send(link("moves=h8i9g7"))
        .send(Command::Undo)
        .send(Command::Undo)
        .play("a1a2");
    for _ in 0..3 {
        assert_eq!(
            visit
                .send(Destination::Setup)
                .send(link("moves=h8i9g7"))
                .moves(),
            "h8i9g7"
        );
    }
    assert_eq!(visit.kept(), [3, 3]);
}
