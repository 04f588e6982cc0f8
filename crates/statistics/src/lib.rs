//! Elo and the sequential test. The unit is a pair of games from one opening, because the two are
//! not independent: a lopsided opening gives each brain one win.

use std::str::FromStr;

/// Standard errors in half a 95% interval.
const Z_95: f64 = 1.96;
/// The log-likelihood ratio that decides the test with 5% errors either way: ln 19.
pub const DECISIVE_RATIO: f64 = 2.944;

/// Two Elo differences, the lower first.
#[derive(Clone, Copy)]
pub struct Hypotheses(pub f64, pub f64);

impl FromStr for Hypotheses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        match text.split_once(',').map(|pair| (elo(pair.0), elo(pair.1))) {
            Some((Some(low), Some(high))) if low < high => Ok(Self(low, high)),
            _ => Err("give two Elo differences, the lower first, such as 0,20"),
        }
    }
}

/// How many pairs gave the first brain 0, ½, 1, 1½ and 2 points.
#[derive(Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The first brain's share of the points.
    pub fn score(&self) -> f64 {
        self.sum(|score| score) / self.count()
    }

    /// The 95% interval of the score.
    pub fn interval(&self) -> [f64; 2] {
        let margin = Z_95 * self.variance_of_score().sqrt();
        [self.score() - margin, self.score() + margin].map(|score| score.clamp(0.0, 1.0))
    }

    /// How much likelier the results are under the higher hypothesis, in the normal approximation.
    pub fn log_likelihood_ratio(&self, Hypotheses(low, high): Hypotheses) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score())
    }

    /// The Elo difference that the sequential test accepts, once it has decided.
    pub fn accepted(&self, between @ Hypotheses(low, high): Hypotheses) -> Option<f64> {
        let ratio = self.log_likelihood_ratio(between);
        (ratio.abs() >= DECISIVE_RATIO).then_some(if ratio > 0.0 { high } else { low })
    }

    /// An imagined pair lost and another won keep a short or one-sided match from looking certain.
    fn variance_of_score(&self) -> f64 {
        let mean = self.score();
        let square = |score: f64| (score - mean).powi(2);
        (self.sum(square) + square(0.0) + square(1.0)) / (self.count() + 2.0) / self.count()
    }

    fn count(&self) -> f64 {
        self.sum(|_| 1.0)
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        let weighted = |(halves, pairs)| f64::from(pairs) * term(f64::from(halves) / 4.0);
        (0..).zip(self.0).map(weighted).sum()
    }
}

/// The difference in rating that gives this share of the points.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_a_worked_example() {
        // Mean 0.75; the squares sum to 6.25, and to 6.875 with the two imagined pairs.
        let pairs = Pairs([0, 0, 50, 0, 50]);
        let variance: f64 = 6.875 / 102.0 / 100.0;
        assert!((elo(pairs.score()) - 190.85).abs() < 0.01);
        assert!((pairs.interval()[1] - 0.75 - 1.96 * variance.sqrt()).abs() < 1e-9);
        let ratio = pairs.log_likelihood_ratio(Hypotheses(0.0, 190.849));
        assert!((ratio - 0.25 * 0.25 / (2.0 * variance)).abs() < 0.01);
    }

    #[test]
    fn one_won_pair_decides_nothing_and_many_even_ones_do() {
        let ratio = |pairs| Pairs(pairs).log_likelihood_ratio(Hypotheses(0.0, 20.0));
        assert!(ratio([0, 0, 0, 0, 1]).abs() < DECISIVE_RATIO);
        assert!(ratio([300, 0, 900, 0, 300]) < -DECISIVE_RATIO);
    }
}
