//! Two engines play an opening with both colours.

use cpu_time::ThreadTime;
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits, fitting::winning_chance};
use gomoku_rules::{Color, Game};

use crate::self_play::opening;

/// How far from even an opening may look.
const TOLERANCE: i32 = 120;
/// A game ends early when both sides see one of them this far ahead,
const CLEAR_LEAD: i32 = 520;
/// or with this many stones. What is left would take more time than it tells of the players.
const LONGEST_GAME: usize = 80;

/// The half-points, from 0 to 4, that engine 0 takes from engine 1. A game that ends early counts
/// by its chances. Time is the thread's own, so that other work on the machine favours neither.
pub fn pair(engine: impl Fn(usize) -> Engine, number: usize, limits: Limits, rng: &mut Rng) -> f32 {
    let opening = opening(&mut engine(1), number, TOLERANCE, rng);
    let as_black = blacks_chance(opening.clone(), [0, 1].map(&engine), limits);
    2.0 * (as_black + 1.0 - blacks_chance(opening, [1, 0].map(&engine), limits))
}

fn blacks_chance(mut game: Game, mut engines: [Engine; 2], limits: Limits) -> f32 {
    // Each side's latest score, for Black.
    let mut scores = [0; 2];
    let is_clear = |[a, b]: [i32; 2]| a.min(b) > CLEAR_LEAD || a.max(b) < -CLEAR_LEAD;
    while game.moves().len() < LONGEST_GAME && !is_clear(scores) {
        let mover = game.position().turn();
        let (engine, started) = (&mut engines[mover as usize], ThreadTime::now());
        engine.start_within(&game, Level::STRONGEST, 0, limits);
        let Some(report) = engine.finish(|| started.elapsed()) else {
            break;
        };
        let score = report.score * if mover == Color::Black { 1 } else { -1 };
        if report.is_decided() {
            return f32::from(score > 0);
        }
        // A forced move is hardly searched.
        if report.depth > 1 {
            scores[mover as usize] = score;
        }
        if game.play(report.best).is_err() {
            break;
        }
    }
    winning_chance((scores[0] + scores[1]) / 2)
}
