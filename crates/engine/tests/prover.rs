//! The prover's claims, checked against the plain rules.

mod common;

use common::*;
use gomoku_engine::{Goal, Means, Means::*, Prover, Verdict, balanced_opening};
use gomoku_rules::{Color, Color::*, Game, Point, Position, RuleSet, RuleSet::*};

fn prove(game: &Game, attacker: Color, means: Means, plies: u8) -> Verdict {
    let goal = Goal {
        attacker,
        means,
        plies,
    };
    let verdict = Prover::new(game.position(), goal, 64 << 20).advance(3_000_000);
    if let Verdict::Win(line) = &verdict {
        let end = line
            .iter()
            .fold(game.clone(), |game, &point| after(&game, point));
        assert_eq!(
            end.outcome().and_then(|end| end.winner()),
            Some(attacker),
            "{line:?}"
        );
        assert!(line.len() <= plies.into());
    }
    verdict
}

fn wins(game: &Game, attacker: Color, means: Means, plies: u8) -> bool {
    let verdict = prove(game, attacker, means, plies);
    assert_ne!(verdict, Verdict::OutOfBudget);
    verdict != Verdict::NoWin
}

fn after(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).unwrap();
    game
}

fn assert_wins_in_exactly(game: &Game, attacker: Color, means: Means, plies: u8) {
    assert!(wins(game, attacker, means, plies));
    assert!(!wins(game, attacker, means, plies - 1));
}

#[test]
fn a_double_three_wins_by_threats_and_not_by_fours_nor_for_renjus_black() {
    let cross = |rules, turn| diagram(rules, "b3 c3 d4 d5", "o15", turn);
    assert_wins_in_exactly(&cross(Standard, Black), Black, Threats, 5);
    assert!(!wins(&cross(Standard, Black), Black, Fours, 99));
    assert!(!wins(&cross(Renju, Black), Black, Threats, 5));
}

#[test]
fn a_four_three_fails_when_the_block_makes_a_four() {
    let with_white = |white| diagram(Freestyle, "h8 i8 j8 k7 k6", white, Black);
    assert_wins_in_exactly(&with_white("g8 l9 l10"), Black, Fours, 5);
    assert!(!wins(&with_white("g8 l9 l10 l11"), Black, Fours, 99));
}

#[test]
fn a_four_whose_block_is_a_foul_wins_only_in_renju() {
    let trap = |rules| diagram(rules, "h8 f6 f7 h7 g2", "g5 g4 g3", White);
    assert_wins_in_exactly(&trap(Renju), White, Fours, 3);
    assert!(!wins(&trap(Standard), White, Fours, 99));
}

#[test]
fn a_four_that_would_end_in_six_is_none_in_standard() {
    let line = |rules| diagram(rules, "c8 f8 g8 h8 k8", "a1", Black);
    assert_wins_in_exactly(&line(Freestyle), Black, Fours, 3);
    assert!(!wins(&line(Standard), Black, Fours, 99));
}

#[test]
fn a_loss_is_proved_against_every_move() {
    assert_wins_in_exactly(
        &diagram(Freestyle, "c3 d3 e3 j10 k10 l10", "h8", White),
        Black,
        Fours,
        4,
    );
    assert!(!wins(
        &diagram(Freestyle, "c3 d3 e3", "h8", White),
        Black,
        Fours,
        99
    ));
}

#[test]
fn black_with_only_a_forbidden_block_left_draws() {
    let (black, white) = ("a5 b5 c5 e5 f5 d6", "d1 d2 d3 d4");
    let [black, white] = [black, white].map(|stones| gomoku_rules::parse_moves(stones).unwrap());
    let filled = nearly_full(
        Renju,
        &[&black[..], &white, &["d5", "g5"].map(point)].concat(),
        Black,
    );
    let stones = |color, more: &[Point]| -> Vec<_> {
        filled
            .position()
            .board()
            .stones(color)
            .chain(more.to_vec())
            .collect()
    };
    let position = Position::set_up(Renju, &stones(Black, &black), &stones(White, &white), Black);
    let last_move = Game::from(position.unwrap());
    assert!(wins(&last_move, White, Fours, 2));
    let position = Position::set_up(
        Renju,
        &stones(Black, &black),
        &stones(White, &[&white[..], &[point("g5")]].concat()),
        Black,
    );
    assert!(!wins(&position.unwrap().into(), White, Fours, 2));
}

#[test]
fn running_out_of_nodes_or_memory_is_no_verdict() {
    let game = game(Freestyle, "h8 a1 i9 a3 j8 a5");
    let goal = Goal {
        attacker: Black,
        means: Threats,
        plies: 21,
    };
    let mut sliced = Prover::new(game.position(), goal, 64 << 20);
    assert_eq!(sliced.advance(1), Verdict::OutOfBudget);
    while !sliced.is_finished() {
        sliced.advance(10);
    }
    assert!(matches!(sliced.advance(0), Verdict::Win(_)));

    let mut cramped = Prover::new(game.position(), goal, 100);
    assert_eq!(cramped.advance(u64::MAX), Verdict::OutOfBudget);
    assert!(cramped.is_finished());
}

/// The last positions of games between careless players.
fn endings(games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(|seed| {
        let game = play_out(
            balanced_opening(RuleSet::ALL[seed as usize % 3], 4, seed),
            [3, 3],
            seed,
        );
        (3..10).map(move |back| game.truncated(game.moves().len().saturating_sub(back)))
    })
}

/// A win by fours, found by trying every move under the plain rules.
fn plainly_wins_by_fours(game: &Game, plies: u8) -> bool {
    game.position().legal_points().any(|point| {
        let game = after(game, point);
        if let Some(outcome) = game.outcome() {
            return outcome.winner().is_some();
        }
        let shapes = game.position().shapes_through(point);
        let Some(four) = shapes
            .first()
            .filter(|shape| plies >= 3 && shape.kind.is_four())
        else {
            return false;
        };
        let defender = game.position().shapes(game.position().turn());
        let mut blocked = game.clone();
        !defender.iter().any(|shape| shape.kind.is_four())
            && (blocked.play(four.completions[0]).is_err()
                || plainly_wins_by_fours(&blocked, plies - 2))
    })
}

#[test]
fn wins_by_fours_agree_with_a_plain_search() {
    let mut counts = [0; 2];
    for game in endings(18) {
        let expected = plainly_wins_by_fours(&game, 7);
        assert_eq!(
            wins(&game, game.position().turn(), Fours, 7),
            expected,
            "{game:?}"
        );
        counts[usize::from(expected)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 15), "{counts:?}");
}

/// A proof leaves out the defences that it holds to be useless. This tries every one of them.
#[test]
fn a_win_by_threats_survives_every_legal_defence() {
    let mut checked = 0;
    for game in endings(24) {
        let attacker = game.position().turn();
        let Verdict::Win(line) = prove(&game, attacker, Threats, 11) else {
            continue;
        };
        let Some(game) = line.get(2).map(|_| after(&game, line[0])) else {
            continue;
        };
        for defence in game.position().legal_points() {
            assert!(
                wins(&after(&game, defence), attacker, Threats, 9),
                "{game:?} then {defence}"
            );
        }
        checked += 1;
    }
    assert!(checked > 40, "{checked}");
}

/// A refutation leaves out the attacks that it holds to be no threat. This tries every one of them.
#[test]
fn no_win_means_that_no_legal_threat_wins() {
    let mut threats = 0;
    for game in endings(60) {
        let attacker = game.position().turn();
        if wins(&game, attacker, Threats, 7) {
            continue;
        }
        for attack in game.position().legal_points() {
            let game = after(&game, attack);
            let [black, white] =
                [Black, White].map(|color| Vec::from_iter(game.position().board().stones(color)));
            let passed = Position::set_up(game.position().rules(), &black, &white, attacker);
            if wins(&passed.unwrap().into(), attacker, Fours, 5) {
                assert!(!wins(&game, attacker, Threats, 6), "{game:?}");
                threats += 1;
            }
        }
    }
    assert!(threats > 500, "{threats}");
}

#[test]
fn white_may_threaten_to_drive_black_onto_a_foul() {
    let game = common::game(RuleSet::Renju, "g11g10f9k10g9h9j9g8h8i8f7h7j7i7i6");
    assert!(wins(&game, Color::White, Means::Threats, 41));
}

/// One pair is too little for a run of threats. Under Renju, only some nets find the proof in time.
#[test]
fn a_win_that_starts_quietly_is_proved_against_every_answer() {
    let game = common::game(RuleSet::Freestyle, "h8a1h9a15");
    let goal = Goal {
        attacker: Black,
        means: Threats,
        plies: u8::MAX,
    };
    let mut engine = gomoku_engine::Engine::new(16 << 20);
    engine.think(&game, gomoku_engine::Level::STRONGEST, 0, 300_000);
    let Verdict::Win(line) = engine
        .prover(game.position(), goal, 256 << 20)
        .advance(20_000_000)
    else {
        panic!("no proof");
    };
    assert!(!wins(&game, Black, Threats, 41));
    let end = line
        .iter()
        .fold(game.clone(), |game, &point| after(&game, point));
    assert_eq!(end.outcome().and_then(|end| end.winner()), Some(Black));
    let started = after(&game, line[0]);
    for defence in started.position().legal_points().step_by(29) {
        let defended = after(&started, defence);
        engine.think(&defended, gomoku_engine::Level::STRONGEST, 0, 300_000);
        let verdict = engine
            .prover(defended.position(), goal, 256 << 20)
            .advance(20_000_000);
        assert!(matches!(verdict, Verdict::Win(_)), "{defence}");
    }
}
