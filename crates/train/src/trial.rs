//! A sequential test between two engines.

use fastrand::Rng;
use gomoku_engine::{Engine, Limits};
use gomoku_statistics::{Hypotheses, Pairs, elo};
use rayon::prelude::*;

use crate::{duel, progress::progress};

/// The test looks at the score after so many pairs, on any number of cores.
const PAIRS_PER_LOOK: usize = 32;
const HYPOTHESES: Hypotheses = Hypotheses(0.0, 20.0);

/// Plays engine 0 against engine 1 until the test decides or `most_pairs` are played. Prints the
/// score, and returns whether it shows engine 0 to be better.
pub fn is_better(
    engine: impl Fn(usize) -> Engine + Sync,
    limits: Limits,
    most_pairs: usize,
    seed: u64,
) -> bool {
    let progress = progress(most_pairs, "pairs of games at most");
    // Not the seed of the games that were trained on.
    let mut rng = Rng::with_seed(!seed);
    let rngs = Vec::from_iter((0..most_pairs).map(|number| (number, rng.fork())));
    let (mut pairs, mut verdict) = (Pairs::default(), None);
    let mut batches = rngs.chunks(PAIRS_PER_LOOK);
    while let Some(batch) = batches.next().filter(|_| verdict.is_none()) {
        let play = |(number, mut rng)| duel::pair(&engine, number, limits, &mut rng);
        for half_points in batch.par_iter().cloned().map(play).collect::<Vec<_>>() {
            pairs.0[half_points.round() as usize] += 1;
        }
        progress.inc(batch.len() as u64);
        verdict = pairs.accepted(HYPOTHESES);
    }
    progress.finish_and_clear();
    let is_better = verdict == Some(HYPOTHESES.1);
    if most_pairs > 0 {
        let (games, [least, most]) = (2 * pairs.0.iter().sum::<u32>(), pairs.interval().map(elo));
        let finding = if is_better {
            "better"
        } else {
            "not shown to be better"
        };
        let rating = elo(pairs.score());
        println!("{rating:+.0} Elo (95%: {least:+.0} to {most:+.0}) in {games} games: {finding}");
    }
    is_better
}

#[cfg(test)]
mod tests {
    use gomoku_engine::{Net, fitting::sparring};

    use super::*;

    #[test]
    fn the_net_passes_against_the_fitted_evaluation_and_not_the_reverse() {
        let passes = |nets: [Option<Net>; 2]| {
            is_better(
                |index| sparring::engine(nets[index].clone(), |_| None),
                Limits::of_nodes(300),
                200,
                1,
            )
        };
        assert!(passes([Net::standard(), None]) && !passes([None, Net::standard()]));
    }
}
