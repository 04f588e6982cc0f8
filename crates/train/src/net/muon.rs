//! Muon, an optimizer for a layer's matrix: momentum, with every singular value brought near 1.
//! The head learns far more in an epoch this way than by Adam, since its inputs are much alike.

use super::arithmetic::Arithmetic;

const MOMENTUM: f32 = 0.95;
/// The Newton-Schulz polynomial that Muon's authors give, and how often it is applied.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;
/// The typical size of a step of Adam, which this one's is scaled to.
const STEP: f32 = 0.2;

/// Takes `slopes` into `momentum`, and returns which way to step.
#[inline(always)]
pub fn direction<const O: usize>(
    v: impl Arithmetic,
    momentum: &mut [[f32; O]],
    slopes: &[[f32; O]],
) -> Vec<[f32; O]> {
    let mut rows = slopes.to_vec();
    for (mean, row) in momentum
        .as_flattened_mut()
        .iter_mut()
        .zip(rows.as_flattened_mut())
    {
        *mean = MOMENTUM * *mean + *row + 1e-12;
        *row += MOMENTUM * *mean;
    }
    let norm = v.dot(rows.as_flattened(), rows.as_flattened()).sqrt() + 1e-7;
    rows.as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it /= norm);
    for _ in 0..ROUNDS {
        let mut gram = [[0.0; O]; O];
        for row in &rows {
            for (sums, &factor) in gram.iter_mut().zip(row) {
                v.add_scaled(sums, factor, row);
            }
        }
        for row in &mut rows {
            let once = times(v, row, &gram);
            let twice = times(v, &once, &gram);
            let mut sums = [0.0; O];
            for (factor, terms) in POLYNOMIAL.into_iter().zip([&*row, &once, &twice]) {
                v.add_scaled(&mut sums, factor, terms);
            }
            *row = sums;
        }
    }
    let scale = STEP * (rows.len().max(O) as f32).sqrt();
    rows.as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it *= scale);
    rows
}

#[inline(always)]
fn times<const O: usize>(v: impl Arithmetic, row: &[f32; O], matrix: &[[f32; O]; O]) -> [f32; O] {
    let mut sums = [0.0; O];
    for (&factor, terms) in row.iter().zip(matrix) {
        v.add_scaled(&mut sums, factor, terms);
    }
    sums
}
