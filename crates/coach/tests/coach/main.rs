//! The coach's jobs, on positions whose answers follow from the rules and not from the evaluation.

mod analysis;
mod debrief;
mod hint;
mod odd_games;
mod retry;
mod review;

use gomoku_rules::{Color, Game, Point, Position, RuleSet, parse_moves};

fn points(text: &str) -> Vec<Point> {
    parse_moves(text).unwrap()
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn game(rules: RuleSet, moves: &str) -> Game {
    Game::replay(Position::new(rules), &points(moves)).unwrap()
}

/// A diagram and the moves played from it.
fn diagram(rules: RuleSet, black: &str, white: &str, turn: Color, moves: &str) -> Game {
    let start = Position::set_up(rules, &points(black), &points(white), turn).unwrap();
    Game::replay(start, &points(moves)).unwrap()
}

fn freestyle(black: &str, white: &str, turn: Color, moves: &str) -> Game {
    diagram(RuleSet::Freestyle, black, white, turn, moves)
}
