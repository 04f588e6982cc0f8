//! What each level promises a player.

mod common;

use std::collections::HashSet;

use common::*;
use gomoku_engine::{Level, balanced_opening};
use gomoku_rules::{Color::*, Game, Point, RuleSet, RuleSet::*, parse_moves};

/// Every move that `levels` choose, over several seeds.
fn replies(game: &Game, levels: &[Level]) -> HashSet<Point> {
    levels
        .iter()
        .flat_map(|&level| (0..6).map(move |seed| reply(game, level, seed)))
        .collect()
}

fn points(text: &str) -> HashSet<Point> {
    parse_moves(text).unwrap().into_iter().collect()
}

#[test]
fn every_level_takes_a_five_before_it_blocks_one() {
    for rules in RuleSet::ALL {
        let game = game(rules, "h8 g8 i8 h9 j8 i9 k8 j9 a1 k9");
        assert_eq!(replies(&game, &Level::ALL), points("l8"));
    }
}

#[test]
fn every_level_blocks_a_four() {
    assert_eq!(
        replies(&game(Freestyle, "h8h9i8i9j8k8g8"), &Level::ALL),
        points("f8")
    );
    let broken_and_far = diagram(Standard, "a1 b2 d4 e5 m12", "h8 h9 h10", White);
    assert_eq!(replies(&broken_and_far, &Level::ALL), points("c3"));
}

#[test]
fn a_lost_side_still_blocks_one_end_of_an_open_four() {
    let game = diagram(Freestyle, "e8 f8 g8 h8", "a1 a3 a5", White);
    assert!(replies(&game, &Level::ALL).is_subset(&points("d8 i8")));
}

#[test]
fn a_lost_side_takes_the_longest_way_to_lose() {
    // Left alone, the three wins at once. Blocked, Black still wins, by a four-three on the left.
    let game = diagram(
        Freestyle,
        "j12 k12 l12 c3 d3 e3 f4 f5",
        "b3 a15 o1 o8 h15",
        White,
    );
    let report = think(&game, Level::STRONGEST, 0).unwrap();
    assert!(report.is_decided() && report.score < 0);
    assert!(points("i12 m12").contains(&report.best), "{report:?}");
}

#[test]
fn black_plays_on_legally_when_its_only_block_is_forbidden() {
    let game = game(Renju, "h8g6f6g5f7g4h7g3g2a1");
    assert!(game.position().check(point("g7")).is_err());
    for choice in replies(&game, &Level::ALL) {
        assert_eq!(game.position().check(choice), Ok(()));
    }
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let game = diagram(Renju, "h8 f6 f7 h7 g2", "g5 g4 g3 a1", White);
    assert_eq!(replies(&game, &Level::ALL[2..]), points("g6"));
}

#[test]
fn a_six_is_taken_only_where_it_wins() {
    let six = |rules| {
        let game = diagram(rules, "e8 f8 g8 i8 j8", "a1 a2 a3 a4", Black);
        replies(&game, &Level::ALL)
    };
    assert_eq!(RuleSet::ALL.map(six), ["h8", "a5", "a5"].map(points));
}

#[test]
fn from_level_3_an_open_three_is_answered_or_punished() {
    for (three, blocks, wins) in [
        ("h8 i8 j8", "g8 k8 f8 l8", "g8 k8"),
        ("c3 d4 f6", "b2 e5 g7", "e5"),
    ] {
        let with_turn = |turn| diagram(Freestyle, three, "m13 m12", turn);
        assert!(replies(&with_turn(White), &Level::ALL[2..]).is_subset(&points(blocks)));
        assert!(replies(&with_turn(Black), &Level::ALL[2..]).is_subset(&points(wins)));
    }
}

#[test]
fn level_1_misses_a_far_broken_diagonal_more_often_than_a_row_under_its_nose() {
    let misses = |moves, blocks| {
        let (game, blocks) = (game(Freestyle, moves), points(blocks));
        (0..200)
            .filter(|&seed| !blocks.contains(&reply(&game, level(1), seed)))
            .count()
    };
    let plain = misses("k12 l11 h8 m13 i8 n10 j8", "g8 k8");
    let obscure = misses("c3 l11 d4 m13 f6 n10 k12", "b2 e5 g7");
    assert!(0 < plain && 3 * plain < obscure, "{plain} and {obscure}");
}

#[test]
fn even_level_1_plays_near_the_stones() {
    for seed in 0..10 {
        let game = play_out(Game::new(Freestyle), [1, 1], seed);
        for (count, point) in game.moves().iter().enumerate().skip(1) {
            let is_near = |stone: &Point| {
                (stone.column() - point.column())
                    .abs()
                    .max((stone.row() - point.row()).abs())
                    <= 4
            };
            assert!(
                game.moves()[..count].iter().any(is_near),
                "seed {seed}, {point}"
            );
        }
    }
}

#[test]
fn from_level_4_a_four_three_is_found_and_from_level_5_foreseen() {
    let with_turn = |turn| diagram(Freestyle, "h8 i8 j8 k7 k6", "g8 a1 a3 c1 o15", turn);
    assert_eq!(play_out(with_turn(Black), [4, 7], 0).moves().len(), 5);
    assert!(replies(&with_turn(White), &Level::ALL[4..]).is_subset(&points("k8 l8 k9 k5 k4 k10")));
}

#[test]
fn replies_to_the_same_moves_vary_by_more_than_mirroring() {
    let game = game(Freestyle, "h8");
    for level in Level::ALL {
        let offsets = (0..20).map(|seed| {
            let reply = reply(&game, level, seed);
            let [across, up] = [reply.column(), reply.row()].map(|place| place.abs_diff(7));
            (across.min(up), across.max(up))
        });
        assert!(offsets.collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn a_seed_reproduces_a_game_and_another_seed_does_not() {
    for number in [1, 3, 5] {
        let play = |seed| play_out(game(Renju, "h8i9"), [number; 2], seed);
        assert_eq!(play(7), play(7));
        assert_ne!(play(7), play(8));
    }
}

#[test]
fn a_higher_level_beats_a_much_lower_one_under_every_rule_set() {
    for rules in RuleSet::ALL {
        let opening = balanced_opening(rules, 3, 1);
        for (levels, winner) in [([7, 2], Black), ([2, 7], White)] {
            let game = play_out(opening.clone(), levels, 0);
            assert_eq!(game.outcome().unwrap().winner(), Some(winner), "{rules}");
        }
    }
}

#[test]
fn a_stored_level_is_checked() {
    assert_eq!(serde_json::to_string(&Level::default()).unwrap(), "3");
    assert_eq!(serde_json::from_str::<Level>("8").unwrap(), level(8));
    assert!(
        ["0", "9", "\"3\""]
            .iter()
            .all(|text| serde_json::from_str::<Level>(text).is_err())
    );
}

/// Players' records rest on these levels. The games are the first release's, with seed 1.
#[test]
fn levels_1_to_7_play_as_they_always_have() {
    for line in include_str!("levels.txt").lines() {
        let [number, rules, moves] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let played = game(rules.parse().unwrap(), moves);
        for (count, &point) in played.moves().iter().enumerate().skip(2) {
            let before = played.truncated(count);
            assert_eq!(reply(&before, number.parse().unwrap(), 1), point, "{line}");
        }
    }
}
