//! The head: from the regions' sums to a score and to weights for the moves.
//!
//! Every number is a fraction over a power of two. The comments give that denominator.

use std::array::from_fn;

use super::{
    dimensions::{CASES, CHANNELS, FACTS, HIDDEN, INPUTS, LOCAL, REGIONS, Views, windows},
    vectors::Vectors,
};
use crate::score::{SCORE_PER_LOGIT, Score};

const BOTH: usize = 2 * CHANNELS;

/// A dense layer of `8 × GROUPS` outputs, laid out for [`Vectors::multiply_add`].
#[repr(align(64))]
struct Dense<const PAIRS: usize, const GROUPS: usize>([[[i16; 16]; GROUPS]; PAIRS]);

impl<const PAIRS: usize, const GROUPS: usize> Dense<PAIRS, GROUPS> {
    /// The file has each input's weights together.
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self(from_fn(|_| {
            let pair: [[[i16; 8]; GROUPS]; 2] = from_fn(|_| from_fn(|_| from_fn(|_| next())));
            from_fn(|group| from_fn(|lane| pair[lane % 2][group][lane / 2]))
        }))
    }

    /// `sums` start as the biases.
    #[inline(always)]
    fn apply(
        &self,
        v: impl Vectors,
        inputs: &[i16],
        mut sums: [[i32; 8]; GROUPS],
    ) -> [[i32; 8]; GROUPS] {
        for (&pair, weights) in inputs.as_chunks().0.iter().zip(&self.0) {
            let pair = v.repeat(pair);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = v.multiply_add(*sum, pair, *weights);
            }
        }
        sums
    }
}

/// The hidden layer, over 256.
pub type Hidden = [[i16; 16]; HIDDEN / 16];
/// A number for each channel of each side.
pub type Both = [[i16; CHANNELS]; 2];

/// In the file, every weight and bias is over 1,024.
pub struct Head {
    window: Dense<CHANNELS, { LOCAL / 8 }>,
    window_bias: [[i32; 8]; LOCAL / 8],
    hidden: Dense<{ INPUTS / 2 }, { HIDDEN / 8 }>,
    hidden_bias: [[[i32; 8]; HIDDEN / 8]; CASES],
    value: [Hidden; CASES],
    moves: Dense<{ HIDDEN / 2 }, { BOTH / 8 }>,
    moves_bias: [[[i32; 8]; BOTH / 8]; CASES],
    /// How much is kept of the fitted evaluation, and of the fitted move scores.
    trust: [i32; 2],
}

impl Head {
    pub const LENGTH: usize =
        (BOTH + 1) * LOCAL + (INPUTS + 2 * CASES) * HIDDEN + (HIDDEN + CASES) * BOTH + 2;

    pub fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self {
            window: Dense::read(next),
            window_bias: biases(next, 256),
            hidden: Dense::read(next),
            hidden_bias: from_fn(|_| biases(next, 512)),
            value: from_fn(|_| from_fn(|_| from_fn(|_| next()))),
            moves: Dense::read(next),
            moves_bias: from_fn(|_| biases(next, 1024)),
            trust: from_fn(|_| next().into()),
        }
    }

    /// A window's sums are read as over 256, and the whole board's, like all inputs, over 512.
    #[inline(always)]
    pub fn hidden(
        &self,
        v: impl Vectors,
        regions: &[Views; REGIONS],
        mover: usize,
        case: usize,
        facts: &[i16; FACTS],
    ) -> Hidden {
        let mut inputs = [0; INPUTS];
        let mut sums = [[[0; CHANNELS]; 2]; 16];
        for (place, side) in [mover % 2, 1 - mover % 2].into_iter().enumerate() {
            let mut total = [0; CHANNELS];
            for region in regions {
                total = v.add(total, region.0[side]);
            }
            inputs[place * CHANNELS..][..CHANNELS].copy_from_slice(&total);
            for (sum, [a, b, c, d]) in sums.iter_mut().zip(windows()) {
                let lower = v.add(regions[a].0[side], regions[b].0[side]);
                let upper = v.add(regions[c].0[side], regions[d].0[side]);
                sum[place] = v.add(lower, upper);
            }
        }
        let mut local = [0; LOCAL];
        for sum in &sums {
            let outputs = self.window.apply(v, sum.as_flattened(), self.window_bias);
            for (total, output) in local.iter_mut().zip(outputs.as_flattened()) {
                *total += output.max(&0) >> 8;
            }
        }
        narrow(&mut inputs[BOTH..], &local, 3, 0);
        inputs[BOTH + LOCAL..].copy_from_slice(facts);
        let outputs = self.hidden.apply(v, &inputs, self.hidden_bias[case]);
        let mut hidden = Hidden::default();
        narrow(hidden.as_flattened_mut(), outputs.as_flattened(), 11, 0);
        hidden
    }

    #[inline(always)]
    pub fn score(&self, v: impl Vectors, hidden: &Hidden, case: usize, fitted: Score) -> Score {
        let logit = dot(v, hidden, &self.value[case]) >> 8;
        (logit * SCORE_PER_LOGIT + fitted * self.trust[0]) >> 10
    }

    /// What a move scores for each of its cell's channels, the mover's first, over 1,024.
    /// Here the hidden layer is read as over 1,024.
    #[inline(always)]
    pub fn move_weights(&self, v: impl Vectors, hidden: &Hidden, case: usize) -> Both {
        let outputs = self
            .moves
            .apply(v, hidden.as_flattened(), self.moves_bias[case]);
        let mut weights = Both::default();
        narrow(
            weights.as_flattened_mut(),
            outputs.as_flattened(),
            10,
            i16::MIN,
        );
        weights
    }

    /// A cell's channels are over 64, as are the units of a move's score.
    #[inline(always)]
    pub fn move_score(&self, v: impl Vectors, cell: &Both, weights: &Both, fitted: i32) -> i32 {
        (dot(v, cell, weights) + fitted * self.trust[1]) >> 10
    }
}

/// Biases that line up with inputs over `input_unit`.
fn biases<const GROUPS: usize>(
    next: &mut impl FnMut() -> i16,
    input_unit: i32,
) -> [[i32; 8]; GROUPS] {
    from_fn(|_| from_fn(|_| i32::from(next()) * input_unit))
}

#[inline(always)]
fn narrow(shorts: &mut [i16], longs: &[i32], shift: u32, least: i16) {
    for (short, long) in shorts.iter_mut().zip(longs) {
        *short = (long >> shift).clamp(least.into(), i16::MAX.into()) as i16;
    }
}

#[inline(always)]
fn dot(v: impl Vectors, a: &[[i16; 16]; 2], b: &[[i16; 16]; 2]) -> i32 {
    let half = v.multiply_add([0; 8], a[0], b[0]);
    let sums = v.multiply_add(half, a[1], b[1]);
    sums.into_iter().fold(0, i32::wrapping_add)
}
