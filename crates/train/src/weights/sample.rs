//! Positions to learn from, and how far the weights are from explaining them.

use gomoku_engine::fitting::Features;

use crate::{loss::Loss, samples::Target};

/// One searched position.
pub struct Sample {
    /// The evaluation's weights, each with the number of times it counts. May be empty.
    value: Box<[(u16, u16)]>,
    /// The mover's chance of winning.
    target: f32,
    /// Each move's weights, the search's choice first. May be empty.
    moves: Box<[[u16; 4]]>,
}

impl Sample {
    pub fn new((Features { value, mut moves }, target): (Features, Target)) -> Self {
        match moves
            .iter()
            .position(|&(point, _)| Some(point) == target.best)
        {
            Some(place) => moves.swap(0, place),
            None => moves.clear(),
        }
        Self {
            value: tally(value.unwrap_or_default()),
            target: target.chance,
            moves: moves.into_iter().map(|(_, indices)| indices).collect(),
        }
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
            let logit = self
                .counts()
                .map(|(index, count)| weights[index] * count)
                .sum();
            let slope = loss.of_value(logit, self.target);
            self.counts()
                .for_each(|(index, count)| gradient[index] += slope * count);
        }
        if !self.moves.is_empty() {
            let score = |indices: &[u16; 4]| {
                indices
                    .iter()
                    .map(|&index| weights[usize::from(index)])
                    .sum()
            };
            let mut slopes: Vec<f32> = self.moves.iter().map(score).collect();
            loss.of_moves(&mut slopes, 0);
            for (indices, slope) in self.moves.iter().zip(slopes) {
                indices
                    .iter()
                    .for_each(|&index| gradient[usize::from(index)] += slope);
            }
        }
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
