//! A dense layer.

use bytemuck::{Pod, TransparentWrapper, Zeroable};

use super::arithmetic::Arithmetic;

/// Each input's weights for `O` outputs, and in the last of its `ROWS` the biases.
#[derive(Clone, Copy, Pod, Zeroable, TransparentWrapper)]
#[repr(transparent)]
pub struct Dense<const ROWS: usize, const O: usize>(pub [[f32; O]; ROWS]);

impl<const ROWS: usize, const O: usize> Dense<ROWS, O> {
    pub fn weights(&mut self) -> &mut [[f32; O]] {
        &mut self.0[..ROWS - 1]
    }

    pub fn biases(&mut self) -> &mut [f32; O] {
        &mut self.0[ROWS - 1]
    }

    #[inline(always)]
    pub fn forward(&self, v: impl Arithmetic, inputs: &[f32]) -> [f32; O] {
        let mut sums = self.0[ROWS - 1];
        for (&input, weights) in inputs[..ROWS - 1].iter().zip(&self.0) {
            v.add_scaled(&mut sums, input, weights);
        }
        sums
    }

    /// Adds to the `slopes` of this layer's weights, and to those of its inputs.
    #[inline(always)]
    pub fn backward(
        &self,
        v: impl Arithmetic,
        (inputs, at_inputs): (&[f32], &mut [f32]),
        at_outputs: [f32; O],
        slopes: &mut Self,
    ) {
        v.add_to(slopes.biases(), &at_outputs);
        for index in 0..ROWS - 1 {
            v.add_scaled(&mut slopes.0[index], inputs[index], &at_outputs);
            at_inputs[index] += v.dot(&self.0[index], &at_outputs);
        }
    }
}
