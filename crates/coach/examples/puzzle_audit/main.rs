//! Proves the site's puzzles again with an independent solver, and compares it with the judge.
//!
//! `cargo run --release -p gomoku-coach --example puzzle_audit`

#[path = "../plain/mod.rs"]
mod plain;
mod solver;

use std::{process::ExitCode, time::Instant};

use gomoku_coach::{Aim, Puzzle, Ruling, attempt};
use gomoku_rules::Point;
use plain::board::Board;
use solver::Attack;

/// How many puzzles have every first move put to both the judge and the solver.
const SAMPLE: usize = 500;

fn main() -> ExitCode {
    let (puzzles, started) = (shuffled(), Instant::now());
    let unsound = puzzles.iter().filter(|puzzle| !is_sound(puzzle));
    let unsound = unsound
        .inspect(|puzzle| println!("unsound: {puzzle}"))
        .count();
    println!(
        "{} puzzles, {unsound} unsound ({:.0?})",
        puzzles.len(),
        started.elapsed()
    );

    let (mut moves, mut disputes) = (0, 0);
    for puzzle in puzzles.iter().take(SAMPLE) {
        moves += puzzle.game.position().legal_points().count();
        for (point, ruling) in disputed(puzzle) {
            println!("disputed: {point} is {ruling:?} in {puzzle}");
            disputes += 1;
        }
    }
    println!(
        "{moves} first moves of {SAMPLE} puzzles, {disputes} disputed ({:.0?})",
        started.elapsed()
    );
    ExitCode::from(u8::from(unsound + disputes > 0))
}

fn shuffled() -> Vec<Puzzle> {
    let lines = include_str!("../../../../assets/puzzles.txt").lines();
    let mut puzzles: Vec<_> = lines.map(|line| line.parse().expect(line)).collect();
    fastrand::Rng::with_seed(8).shuffle(&mut puzzles);
    puzzles
}

/// Every move of a win's line must do the task. A defence must be needed, and be the only one.
fn is_sound(puzzle: &Puzzle) -> bool {
    match puzzle.task.aim {
        Aim::Win => (0..puzzle.line.len()).step_by(2).all(|played| {
            let mut works = solver(puzzle, &puzzle.line[..played]);
            works(puzzle.line[played])
        }),
        Aim::Stop => {
            let mut works = solver(puzzle, &[]);
            let saves = puzzle
                .game
                .position()
                .legal_points()
                .filter(|&point| works(point));
            saves.eq(puzzle.line.iter().copied())
        }
    }
}

/// The first moves on which the judge and the solver differ, with the judge's ruling.
fn disputed(puzzle: &Puzzle) -> Vec<(Point, Ruling)> {
    let mut works = solver(puzzle, &[]);
    let moves = puzzle.game.position().legal_points();
    let rulings = moves.filter_map(|point| Some((point, attempt(puzzle, &[point]).finish()?)));
    rulings
        .filter(|(point, ruling)| ruling.works() != works(*point))
        .collect()
}

/// Tells whether a move does the task, once `played` has been.
fn solver(puzzle: &Puzzle, played: &[Point]) -> impl FnMut(Point) -> bool + use<> {
    let game = puzzle
        .after(played)
        .expect("reading the puzzle checked its line");
    let (task, player) = (puzzle.task, game.position().turn());
    let (means, plies) = (task.means, 2 * task.moves - 1 - played.len() as u8);
    let mut board = Board::new(game.position());
    let attacker = if task.aim == Aim::Win {
        player
    } else {
        !player
    };
    let mut attack = Attack::new(attacker, means);
    move |point| match task.aim {
        Aim::Win => attack.wins_with(&mut board, point, plies),
        Aim::Stop => attack.is_stopped_by(&mut board, point, plies),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_of_the_set_is_sound_and_judged_as_the_solver_would() {
        let short = shuffled()
            .into_iter()
            .filter(|puzzle| puzzle.task.moves <= 4);
        for puzzle in short.take(12) {
            assert!(is_sound(&puzzle), "{puzzle}");
            assert_eq!(disputed(&puzzle), [], "{puzzle}");
        }
    }

    #[test]
    fn a_sample_of_the_long_wins_is_sound() {
        let long = shuffled()
            .into_iter()
            .filter(|puzzle| puzzle.line.len() > 7);
        long.take(25)
            .for_each(|puzzle| assert!(is_sound(&puzzle), "{puzzle}"));
    }

    #[test]
    fn a_sample_of_the_defences_have_their_one_answer() {
        let defences = shuffled()
            .into_iter()
            .filter(|puzzle| puzzle.task.aim == Aim::Stop);
        defences
            .take(3)
            .for_each(|puzzle| assert!(is_sound(&puzzle), "{puzzle}"));
    }

    #[test]
    fn a_win_that_is_said_to_be_quicker_than_it_is_is_caught() {
        let wins = shuffled()
            .into_iter()
            .filter(|puzzle| puzzle.task.aim == Aim::Win);
        for mut puzzle in wins.filter(|puzzle| puzzle.task.moves == 4).take(10) {
            puzzle.task.moves -= 1;
            assert!(!is_sound(&puzzle), "{puzzle}");
        }
    }
}
