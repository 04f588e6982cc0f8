//! How far predictions are from their targets.

use std::fmt;

/// Summed cross-entropies of the value and of the choice of move, each with its number of samples.
#[derive(Clone, Copy, Default)]
pub struct Loss([(f64, u32); 2]);

impl Loss {
    /// Counts a value, and returns the loss's slope in it.
    #[inline(always)]
    pub fn of_value(&mut self, logit: f32, chance: f32) -> f32 {
        self.count(
            0,
            logit.max(0.0) + (-logit.abs()).exp().ln_1p() - logit * chance,
        );
        1.0 / (1.0 + (-logit).exp()) - chance
    }

    /// Counts a choice, and replaces each move's score with the loss's slope in it.
    #[inline(always)]
    pub fn of_moves(&mut self, scores: &mut [f32], best: usize) {
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let shortfall = top - scores[best];
        scores
            .iter_mut()
            .for_each(|score| *score = (*score - top).max(-30.0).exp());
        let total: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|odds| *odds /= total);
        scores[best] -= 1.0;
        self.count(1, total.ln() + shortfall);
    }

    pub fn add(&mut self, other: Self) {
        for (mine, (sum, count)) in self.0.iter_mut().zip(other.0) {
            *mine = (mine.0 + sum, mine.1 + count);
        }
    }

    /// The means for the value and for the moves.
    pub fn means(&self) -> [f64; 2] {
        self.0.map(|(sum, count)| sum / f64::from(count.max(1)))
    }

    fn count(&mut self, part: usize, loss: f32) {
        self.0[part] = (self.0[part].0 + f64::from(loss), self.0[part].1 + 1);
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, moves] = self.means();
        write!(f, "value {value:.4}, moves {moves:.4}")
    }
}
