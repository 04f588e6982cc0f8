//! Adam's running means for a few parameters.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.99;

#[derive(Clone, Copy)]
pub struct Moments<const N: usize> {
    means: [f32; N],
    squares: [f32; N],
}

impl<const N: usize> Default for Moments<N> {
    fn default() -> Self {
        Self {
            means: [0.0; N],
            squares: [0.0; N],
        }
    }
}

impl<const N: usize> Moments<N> {
    /// Takes in the slopes, and returns which way to step, each about 1 long at most.
    #[inline(always)]
    pub fn directions(&mut self, slopes: &[f32; N]) -> [f32; N] {
        let mut steps = *slopes;
        for ((step, mean), square) in steps.iter_mut().zip(&mut self.means).zip(&mut self.squares) {
            // The small terms keep the means from decaying into subnormal numbers, which are slow.
            *mean += (1.0 - MOMENTUM) * (*step + 1e-12 - *mean);
            *square += (1.0 - MEMORY) * (*step * *step + 1e-20 - *square);
            *step = *mean / (square.sqrt() + 1e-5);
        }
        steps
    }
}

/// Makes up for the means having started at 0. Steps count from 1.
pub fn correction(step: i32) -> f32 {
    (1.0 - MEMORY.powi(step)).sqrt() / (1.0 - MOMENTUM.powi(step))
}
