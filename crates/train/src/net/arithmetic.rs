//! Arithmetic on small arrays, written so that the compiler turns it into vector instructions.

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, terms: &[f32; N]) {
    let mut result = *sums;
    for (sum, term) in result.iter_mut().zip(terms) {
        *sum += scale * term;
    }
    *sums = result;
}

/// Summed in eight lanes, since the compiler may not reorder a sum of floats to use vectors.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

#[inline(always)]
pub fn dense<const I: usize, const O: usize>(
    inputs: &[f32; I],
    weights: &[[f32; O]; I],
    mut sums: [f32; O],
) -> [f32; O] {
    for (&input, weights) in inputs.iter().zip(weights) {
        add_scaled(&mut sums, input, weights);
    }
    sums
}

/// Adds a dense layer's slopes to those of its weights and biases, and returns its inputs'.
#[inline(always)]
pub fn dense_backward<const I: usize, const O: usize>(
    inputs: &[f32; I],
    weights: &[[f32; O]; I],
    at_outputs: &[f32; O],
    at_weights: &mut [[f32; O]; I],
    at_biases: &mut [f32; O],
) -> [f32; I] {
    add_scaled(at_biases, 1.0, at_outputs);
    let mut at_inputs = [0.0; I];
    for index in 0..I {
        add_scaled(&mut at_weights[index], inputs[index], at_outputs);
        at_inputs[index] = dot(&weights[index], at_outputs);
    }
    at_inputs
}

/// No slope passes where an output was clipped.
#[inline(always)]
pub fn gated<const N: usize>(mut slopes: [f32; N], outputs: &[f32; N], cap: f32) -> [f32; N] {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if (output > 0.0) & (output < cap) {
            *slope
        } else {
            0.0
        };
    }
    slopes
}
