//! Two engines at equal nodes, which gives the same result on any machine.

use fastrand::Rng;
use gomoku_engine::{Engine, Level};
use gomoku_rules::{Color, Game};

use crate::self_play::{LONGEST_GAME, opening};

/// How far from even an opening may look.
const TOLERANCE: i32 = 120;

/// The half-points, from 0 to 4, that engine 0 takes from engine 1 in an opening with both colours.
pub fn pair(engine: impl Fn(usize) -> Engine, number: usize, nodes: u64, rng: &mut Rng) -> usize {
    let opening = opening(&mut engine(1), number, TOLERANCE, rng);
    let as_black = blacks_half_points(opening.clone(), [0, 1].map(&engine), nodes);
    as_black + 2 - blacks_half_points(opening, [1, 0].map(&engine), nodes)
}

/// The game ends as soon as a search sees it through.
fn blacks_half_points(mut game: Game, mut engines: [Engine; 2], nodes: u64) -> usize {
    while game.moves().len() < LONGEST_GAME {
        let mover = game.position().turn();
        match engines[mover as usize].think(&game, Level::STRONGEST, 0, nodes) {
            Some(report) if report.is_decided() => {
                return 2 * usize::from((report.score > 0) == (mover == Color::Black));
            }
            Some(report) if game.play(report.best).is_ok() => {}
            _ => break,
        }
    }
    1
}
