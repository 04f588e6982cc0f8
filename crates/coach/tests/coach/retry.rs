use gomoku_coach::{Answer, Kind, Method, retry, review};
use gomoku_rules::{
    Color::{Black, White},
    Game, Illegal, RuleSet,
};

use crate::{diagram, freestyle, game, point};

/// Tries points in place of the game's only move.
fn answers(game: Game) -> impl Fn(&str) -> Answer {
    let moment = review(&game).finish().moments.remove(0);
    move |text| retry(&game, &moment, point(text)).finish().unwrap()
}

#[test]
fn a_block_of_a_broken_three_is_accepted_unless_it_loses_another_way() {
    let answer = answers(freestyle("f8g8i8", "g9a15", White, "a1"));
    assert!(answer("h8").works());
    assert!(matches!(answer("j8"), Answer::Loses(win) if win.method == Method::AnyMoves));
    for wrong in ["a1", "d8", "k8"] {
        let Answer::Loses(win) = answer(wrong) else {
            panic!("{wrong}: {:?}", answer(wrong));
        };
        assert_eq!((win.winner, win.line[0]), (Black, point("h8")));
    }
    assert_eq!(answer("f8"), Answer::Illegal(Illegal::Taken { by: Black }));
}

#[test]
fn a_move_on_the_edge_never_mends_a_loss_seen_in_hindsight() {
    let game = game(RuleSet::Freestyle, "a1d4o1e4a15d5o15e5c1d6m1d3c15d2");
    let moments = review(&game).finish().moments;
    let moment = moments.iter().find(|moment| moment.played.color == Black);
    let moment = moment.unwrap();
    assert_eq!(moment.allowed.as_ref().unwrap().method, Method::AnyMoves);
    let answer = |point| retry(&game, moment, point).finish().unwrap();
    assert!(answer(moment.better.point).works());
    assert!(!answer(point("h15")).works());
}

#[test]
fn a_missed_win_on_the_edge_needs_a_move_that_wins() {
    let answer = answers(freestyle("g1h1i1", "g3h6", Black, "a15"));
    for open_four in ["f1", "j1"] {
        let Answer::Wins(Some(win)) = answer(open_four) else {
            panic!("{open_four}: {:?}", answer(open_four));
        };
        assert_eq!((win.winner, win.moves()), (Black, 1));
    }
    let Answer::LetsGo(Some(reply)) = answer("k1") else {
        panic!("{:?}", answer("k1"));
    };
    assert_eq!(reply.point, point("j1"));
    assert!(!answer("o15").works());
}

#[test]
fn a_five_needs_no_line() {
    let answer = answers(freestyle("f8g8h8i8", "e8g9h7", Black, "a1"));
    assert_eq!(answer("j8"), Answer::Wins(None));
}

#[test]
fn a_four_works_only_if_a_block_is_left_after_it() {
    // White's four at D2 is blocked at E2, and the three can still be stopped.
    let harmless = answers(freestyle("g8h8i8", "a2b2c2g9i7", White, "o15"));
    assert!(harmless("d2").works());
    // Here the block makes a second three.
    let fatal = answers(freestyle("g8h8i8e3e4", "a2b2c2g9i7", White, "o15"));
    assert!(matches!(fatal("d2"), Answer::Loses(_)));
}

#[test]
fn ignoring_a_three_in_a_lost_game_is_a_collapse_that_a_block_mends() {
    // White wins after a block too, but not as soon.
    let game = diagram(RuleSet::Renju, "g8g9j7f11f10", "h9g10e10e8f9", Black, "h8");
    let review = review(&game).finish();
    assert_eq!(review.moment_at(0), None);
    let collapse = review.collapse.unwrap();
    assert_eq!(
        (collapse.kind, collapse.better.point),
        (Kind::Collapse, point("d7"))
    );
    let answer = |text| retry(&game, &collapse, point(text)).finish().unwrap();
    assert_eq!(answer("d7"), Answer::Holds(collapse.depth));
    assert!(matches!(answer("a1"), Answer::Loses(win) if win.moves() == 2));
}
