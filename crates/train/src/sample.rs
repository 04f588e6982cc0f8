//! Positions to learn from, and how far the weights are from explaining them.

use gomoku_engine::fitting::{Features, Record, winning_chance};
use gomoku_rules::Color;

/// How much of a position's target is the next position's; the rest is its own search's score.
const HINDSIGHT: f32 = 0.7;
/// In a position this far gone every move loses, and the one chosen teaches nothing.
const HOPELESS: f32 = 0.02;

/// One searched position.
pub struct Sample {
    /// The evaluation's weights, each with the number of times it counts. May be empty.
    value: Box<[(u16, u16)]>,
    /// The mover's chance of winning.
    target: f32,
    /// Each move's weights, the search's choice first. May be empty.
    moves: Box<[[u16; 4]]>,
}

/// Summed cross-entropies, and the number of samples in each sum.
#[derive(Default)]
pub struct Loss {
    value: (f64, u32),
    policy: (f64, u32),
}

impl Loss {
    /// The means for the evaluation and for the move scores.
    pub fn means(&self) -> [f64; 2] {
        [self.value, self.policy].map(|(sum, count)| sum / f64::from(count.max(1)))
    }
}

impl Sample {
    pub fn all_of(record: &Record) -> Vec<Self> {
        let moves = record.game.moves();
        let searched = (0..moves.len()).rev().zip(record.searches.iter().rev());
        let mut black_chance = record.result;
        let mut samples = Vec::new();
        for (count, &(best, score)) in searched {
            let game = record.game.truncated(count);
            let Some(Features { value, mut moves }) = Features::of(&game) else {
                continue;
            };
            let for_mover = |chance: f32| match game.position().turn() {
                Color::Black => chance,
                Color::White => 1.0 - chance,
            };
            let chance = winning_chance(score);
            // What came of a stray move says nothing of the position before it.
            let was_played = record.game.moves()[count] == best;
            let hindsight = if was_played { HINDSIGHT } else { 0.0 };
            let target = chance + hindsight * (for_mover(black_chance) - chance);
            black_chance = for_mover(target);
            match moves.iter().position(|&(point, _)| point == best) {
                Some(place) if chance > HOPELESS => moves.swap(0, place),
                _ => moves.clear(),
            }
            samples.push(Self {
                value: tally(value.unwrap_or_default()),
                target,
                moves: moves.into_iter().map(|(_, indices)| indices).collect(),
            });
        }
        samples
    }

    /// Each weight of the evaluation, with the number of times it counts.
    pub fn counts(&self) -> impl Iterator<Item = (usize, f32)> {
        self.value
            .iter()
            .map(|&(index, count)| (usize::from(index), f32::from(count)))
    }

    /// Adds this sample's loss to `loss`, and the loss's slope in each weight to `gradient`.
    pub fn measure(&self, weights: &[f32], gradient: &mut [f32], loss: &mut Loss) {
        if !self.value.is_empty() {
            loss.value.0 += f64::from(self.measure_value(weights, gradient));
            loss.value.1 += 1;
        }
        if !self.moves.is_empty() {
            loss.policy.0 += f64::from(self.measure_policy(weights, gradient));
            loss.policy.1 += 1;
        }
    }

    fn measure_value(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let logit: f32 = self
            .counts()
            .map(|(index, count)| weights[index] * count)
            .sum();
        let error = 1.0 / (1.0 + (-logit).exp()) - self.target;
        for (index, count) in self.counts() {
            gradient[index] += error * count;
        }
        logit.max(0.0) + (-logit.abs()).exp().ln_1p() - logit * self.target
    }

    fn measure_policy(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let score = |indices: &[u16; 4]| -> f32 {
            indices
                .iter()
                .map(|&index| weights[usize::from(index)])
                .sum()
        };
        let odds: Vec<f32> = self
            .moves
            .iter()
            .map(|indices| score(indices).exp())
            .collect();
        let total: f32 = odds.iter().sum();
        for (place, (indices, odds)) in self.moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            for &index in indices {
                gradient[usize::from(index)] += error;
            }
        }
        (total / odds[0]).ln()
    }
}

fn tally(mut indices: Vec<u16>) -> Box<[(u16, u16)]> {
    indices.sort_unstable();
    indices
        .chunk_by(u16::eq)
        .map(|run| (run[0], run.len() as u16))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let sample = Sample {
            value: tally(vec![0, 1, 0]),
            target: 0.8,
            moves: [[2, 3, 4, 5], [2, 6, 4, 7], [6, 3, 7, 5]].into(),
        };
        let weights = [0.3, -0.9, 0.2, 0.5, -0.4, 0.1, 0.7, -0.2];
        let measure = |weights: [f32; 8]| {
            let (mut gradient, mut loss) = ([0.0; 8], Loss::default());
            sample.measure(&weights, &mut gradient, &mut loss);
            (loss.means().iter().sum::<f64>(), gradient)
        };
        let (loss, gradient) = measure(weights);
        for (index, slope) in gradient.into_iter().enumerate() {
            let mut nudged = weights;
            nudged[index] += 0.001;
            let measured = (measure(nudged).0 - loss) / 0.001;
            assert!(
                (measured - f64::from(slope)).abs() < 0.002,
                "weight {index}"
            );
        }
    }
}
