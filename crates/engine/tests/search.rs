//! The sliced interface, and the search behind it.

mod common;

use std::time::Duration;

use common::*;
use gomoku_engine::{Engine, Level, Limits, Progress, balanced_opening, bench};
use gomoku_rules::{Color, Game, Point, Position, RuleSet, RuleSet::*};

const MIDDLE_GAME: &str = "h8h9j10i9g9i7";

fn advance_to_the_end(engine: &mut Engine) -> Option<Point> {
    loop {
        if let Progress::Done(reply) = engine.advance(Duration::ZERO) {
            return reply;
        }
    }
}

/// Any change to the search, the weights or the net changes this number. Anything else must not.
/// A browser test holds the wasm build to it too.
#[test]
fn the_fingerprint_is_unchanged() {
    assert_eq!(
        bench(20_000).to_string(),
        include_str!("fingerprint.txt").trim()
    );
}

#[test]
fn slices_memory_and_earlier_searches_change_nothing_below_level_8() {
    let game = game(Standard, MIDDLE_GAME);
    let mut used = Engine::new(32 << 20);
    for &level in &Level::ALL[..7] {
        let mut fresh = Engine::new(0);
        fresh.start(&game, level, 5);
        let expected = fresh.finish(|| Duration::ZERO);

        used.start(&game, Level::STRONGEST, 1);
        assert_eq!(used.advance(Duration::ZERO), Progress::Thinking);
        used.start(&game, level, 5);
        assert_eq!(used.report(), None);
        // These levels count nodes, and so do not mind a slow device.
        while used.advance(Duration::from_secs(99)) == Progress::Thinking {}
        assert_eq!(used.report(), expected, "level {level}");
    }
}

#[test]
fn level_8_stops_within_one_step_of_its_time() {
    let game = game(Freestyle, MIDDLE_GAME);
    let mut engine = Engine::new(8 << 20);
    engine.start(&game, level(8), 0);
    for _ in 0..50 {
        assert_eq!(engine.step(Duration::from_millis(100)), Progress::Thinking);
    }
    let Progress::Done(Some(reply)) = engine.step(Duration::from_secs(3)) else {
        panic!("it went on")
    };
    assert_eq!(game.position().check(reply), Ok(()));
    assert!(engine.report().unwrap().nodes < 60_000);
}

#[test]
fn level_8_plays_a_forced_move_at_once() {
    let mut engine = Engine::new(8 << 20);
    engine.start(&game(Freestyle, "h8h9i8i9j8k8g8"), level(8), 0);
    assert_eq!(
        engine.advance(Duration::ZERO),
        Progress::Done(Some(point("f8")))
    );
}

#[test]
fn level_8_stops_thinking_once_every_other_move_is_seen_to_lose() {
    // Only K8 stops the three and the four-three at once.
    let game = diagram(
        Freestyle,
        "h8 i8 j8 k7 k6 k5",
        "k4 a1 a3 c1 o15",
        Color::White,
    );
    let mut engine = Engine::new(8 << 20);
    engine.start(&game, level(8), 0);
    assert_eq!(
        engine.advance(Duration::ZERO),
        Progress::Done(Some(point("k8")))
    );
}

#[test]
fn with_no_time_at_all_a_three_is_still_blocked() {
    let mut engine = Engine::new(0);
    let limits = Limits {
        time: Some(Duration::ZERO),
        ..Limits::default()
    };
    engine.start_within(&game(Freestyle, "h8a1i8a3j8"), level(8), 0, limits);
    assert!([point("g8"), point("k8")].contains(&advance_to_the_end(&mut engine).unwrap()));
}

#[test]
fn a_finished_game_has_no_move_and_no_score() {
    let mut engine = Engine::new(0);
    for game in [
        game(Freestyle, "h8h9i8i9j8j9k8k9l8"),
        nearly_full(Renju, &[], Color::White),
    ] {
        engine.start(&game, Level::default(), 0);
        assert_eq!(engine.advance(Duration::ZERO), Progress::Done(None));
        assert_eq!(engine.report(), None);
    }
}

#[test]
fn the_score_is_the_movers() {
    let chance = |turn| {
        let game = diagram(Freestyle, "h8 i8 h9 i9 j10", "a1", turn);
        think(&game, level(7), 0).unwrap().winning_chance()
    };
    assert!(chance(Color::Black) > 0.95 && chance(Color::White) < 0.05);
}

#[test]
fn any_set_up_position_is_played_out_legally() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut played = 0;
    while played < 150 {
        let mut points: Vec<_> = Point::all().collect();
        rng.shuffle(&mut points);
        let (rules, turn) = (
            RuleSet::ALL[played % 3],
            [Color::Black, Color::White][played / 3 % 2],
        );
        let game = if played % 5 == 0 {
            nearly_full(rules, &points[..rng.usize(1..40)], turn)
        } else {
            let (black, white) = (rng.usize(..80), rng.usize(..80));
            match Position::set_up(rules, &points[..black], &points[black..][..white], turn) {
                Ok(position) => Game::from(position),
                Err(_) => continue,
            }
        };
        assert!(
            play_out(game, [rng.u8(1..=8), rng.u8(1..=5)], 0)
                .outcome()
                .is_some()
        );
        played += 1;
    }
}

#[test]
fn openings_are_seeded_varied_and_near_even() {
    for rules in RuleSet::ALL {
        let openings = [1, 2, 3].map(|seed| balanced_opening(rules, 3, seed));
        assert_eq!(openings[0], balanced_opening(rules, 3, 1));
        assert_ne!(openings[0], openings[1]);
        for opening in openings {
            assert_eq!(opening.moves().len(), 3);
            let chance = think(&opening, level(7), 0).unwrap().winning_chance();
            assert!(
                (0.3..0.7).contains(&chance),
                "{rules} {:?}: {chance}",
                opening.moves()
            );
        }
    }
}
