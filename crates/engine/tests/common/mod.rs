#![allow(dead_code, reason = "each test binary uses its own share")]

use std::time::Duration;

use gomoku_engine::{Engine, Level, Limits, Report};
use gomoku_rules::{Color, Game, Point, Position, RuleSet, parse_moves};

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn game(rules: RuleSet, moves: &str) -> Game {
    Game::replay(Position::new(rules), &parse_moves(moves).unwrap()).unwrap()
}

pub fn diagram(rules: RuleSet, black: &str, white: &str, turn: Color) -> Game {
    let [black, white] = [black, white].map(|stones| parse_moves(stones).unwrap());
    Position::set_up(rules, &black, &white, turn)
        .unwrap()
        .into()
}

pub fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// A level's own search, cut short at the top so that tests are quick and need no clock.
pub fn think(game: &Game, level: Level, seed: u64) -> Option<Report> {
    let mut engine = Engine::new(0);
    engine.start_within(game, level, seed, Limits::of_nodes(20_000));
    engine.finish(|| Duration::ZERO)
}

pub fn reply(game: &Game, level: Level, seed: u64) -> Point {
    think(game, level, seed).unwrap().best
}

/// Plays to the end, with Black and White at these levels.
pub fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    while let Some(report) = think(&game, level(levels[game.position().turn() as usize]), seed) {
        game.play(report.best).unwrap();
    }
    game
}

/// A board with no five, full but for `gaps`.
pub fn nearly_full(rules: RuleSet, gaps: &[Point], turn: Color) -> Game {
    let stones = Point::all().filter(|point| !gaps.contains(point));
    let (black, white): (Vec<_>, Vec<_>) =
        stones.partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    Position::set_up(rules, &black, &white, turn)
        .unwrap()
        .into()
}
