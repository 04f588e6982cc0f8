//! The better move and the line are given here, so that no case depends on the engine's taste.

use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};

use super::Mistake;
use crate::{Kind, Moment, Win, judge::Proof, stone::after};

/// White plays `played` in place of `better`, and Black wins by `line`.
fn named(black: &str, white: &str, played: &str, better: &str, line: &str) -> &'static str {
    let [black, white, line] = [black, white, line].map(|text| parse_moves(text).unwrap());
    let start = Position::set_up(RuleSet::Freestyle, &black, &white, Color::White).unwrap();
    let (before, played) = (Game::from(start), played.parse().unwrap());
    let next = after(&before, played).unwrap();
    let allowed = Win::new(&next, Color::Black, Proof::by_threats(line));
    assert!(allowed.is_some(), "the line does not end in five");
    let better = better.parse().unwrap();
    match Moment::new(Kind::Losing, &before, played, better, 9, allowed, None).mistake {
        Some(Mistake::WrongEnd(_)) => "wrong end",
        Some(Mistake::LoneFour(_)) => "lone four",
        Some(Mistake::BrokenLine(_)) => "broken line",
        Some(Mistake::Edge) => "edge",
        None => "",
    }
}

#[test]
fn wrong_end_needs_two_blocks_on_either_side_of_one_three() {
    let (row, line) = ("f8g8h8j9j10", "j8i8j11j12j7");
    assert_eq!(named(row, "", "e8", "i8", line), "wrong end");
    let (falling, down) = ("f10g9h8j7j8", "j6i7j9j10j5");
    assert_eq!(named(falling, "", "e11", "i7", down), "wrong end");
    // The move is no block, the better move is no block, and the better move is in the gap.
    assert_eq!(named(row, "", "d8", "i8", line), "");
    assert_eq!(named(row, "k9k10k11", "e8", "k12", line), "");
    assert_eq!(named("f8g8i8j9j10", "", "e8", "h8", "j8h8j11j12j7"), "");
}

#[test]
fn lone_four_needs_a_four_that_does_nothing_else() {
    let (black, line) = ("c4g5g6k8l8m8", "g4j8g7g8g3");
    assert_eq!(
        named("c4g5g6", "d4e4f4", "h4", "g7", "g4a1g7g8g3"),
        "lone four"
    );
    // It also makes a three, it also blocks a three, and another four would have been right.
    assert_eq!(named(black, "d4e4f4h5h6", "h4", "j8", line), "");
    assert_eq!(
        named("c4g5g6i5j6k7", "d4e4f4", "h4", "g7", "g4a1g7g8g3"),
        ""
    );
    assert_eq!(named(black, "d4e4f4", "h4", "g4", line), "");
}

#[test]
fn broken_line_needs_a_gap_that_is_left_open_and_then_filled() {
    assert_eq!(
        named("f7g8i10", "h7i8", "g6", "h9", "h9e6j11"),
        "broken line"
    );
    assert_eq!(named("f7g8i10j11", "h7i8", "g6", "h9", "h9"), "broken line");
    // The three is solid, the win is elsewhere, and the move blocks another three.
    assert_eq!(named("f7g8h9", "h7i8", "g6", "i10", "i10e6j11"), "");
    assert_eq!(named("f7g8i10c3d3e3f3", "b3", "h6", "g3", "g3"), "");
    assert_eq!(named("f7g8i10k4k5k6", "", "k7", "h9", "h9e6j11"), "");
}

#[test]
fn edge_needs_a_free_choice_and_a_better_move_in_the_open() {
    let (twos, line) = ("f8g8h9h10", "h8i8h11h12h7");
    assert_eq!(named(twos, "", "a5", "h8", line), "edge");
    assert_eq!(named(twos, "", "k14", "h8", line), "edge");
    // The third line, a move that makes a three, a three left open, and a fight at the edge.
    assert_eq!(named(twos, "", "c5", "h8", line), "");
    assert_eq!(named(twos, "a6a7", "a5", "h8", "h8a4h11h12h7"), "");
    assert_eq!(named("f8g8h8", "", "a5", "i8", "i8j8e8"), "");
    assert_eq!(named("f2g2h3h4", "", "a5", "h2", "h2i2h5h1h6"), "");
}
