//! Stepping through games, practice, and games by link.

use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};

use super::visit::*;
use crate::store::{Action, Kind, Step};

fn link(moves: &str) -> Action {
    let game = Game::replay(Position::new(RuleSet::Renju), &parse_moves(moves).unwrap());
    Action::OpenLink(Rc::new(Ok(game.unwrap())))
}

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
    visit.play(WHITE_WINS).send(Action::View(Step::To(8)));
    assert_eq!(visit.click("a1").state.tab.study, None);
    visit.play("a2o1a4").reload();
    assert!(
        visit
            .ask("status")
            .ends_with("Black wins. Five from A1 to A5.")
    );
    assert_eq!(visit.stats().two_players.wins, 0);
    assert_eq!(
        (
            visit.send(Action::CloseStudy).moves().as_str(),
            visit.record()
        ),
        (WHITE_WINS, [0, 1, 0])
    );
}

#[test]
fn playing_on_gives_the_player_the_side_to_move() {
    let mut visit = Visit::playing(two_players(RuleSet::Standard));
    visit.play("h8i9g7j10").send(Action::View(Step::Back));
    let job = visit
        .send(Action::Practise(Level::new(7)))
        .play("a1")
        .state
        .job()
        .unwrap();
    assert_eq!(
        (job.level.number(), job.game.start().rules()),
        (7, RuleSet::Standard)
    );
    assert_eq!(visit.send(Action::NewGame).record(), [0, 0, 0]);
}

#[test]
fn a_link_never_overwrites_the_game_in_progress() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("a1").send(link("h8i9"));
    assert_eq!(
        (
            visit.play("g7").reload().moves().as_str(),
            visit.state.job()
        ),
        ("h8i9g7", None)
    );
    assert_eq!(visit.new_tab().moves(), "a1");
    assert_eq!(visit.send(Action::CloseStudy).play("a2").moves(), "a1a2");
    assert_eq!(visit.record(), [0, 0, 0]);
}

#[test]
fn a_friends_answer_continues_the_same_game() {
    let mut visit = Visit::first();
    visit.send(link("h8")).play("i9");
    let mut later = visit.new_tab();
    later.send(link("h8i9g7")).play("j10");
    let kept: Vec<_> = later
        .state
        .shared
        .recent
        .iter()
        .map(|game| (game.kind, game.turns().len()))
        .collect();
    assert_eq!(kept, [(Kind::Link, 4)]);
}

#[test]
fn a_counted_game_from_the_archive_cannot_be_changed() {
    let mut visit = Visit::playing(computer(Color::Black));
    let lost = visit.play(WHITE_WINS).state.session().clone();
    visit.send(Action::NewGame).send(Action::OpenGame(lost));
    assert_eq!(visit.answer(Action::Undo), "Nothing to take back.");
    assert_eq!(
        (visit.moves().as_str(), visit.record()),
        (WHITE_WINS, [0, 1, 0])
    );
}
