//! Adam's running means for one parameter.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.99;

#[derive(Clone, Copy, Default)]
pub struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    /// Takes in a slope, and returns which way to step, about 1 long at most.
    #[inline(always)]
    pub fn direction(&mut self, slope: f32) -> f32 {
        // The small terms keep the means from decaying into subnormal numbers, which are slow.
        self.mean += (1.0 - MOMENTUM) * (slope + 1e-12 - self.mean);
        self.square += (1.0 - MEMORY) * (slope * slope + 1e-20 - self.square);
        self.mean / (self.square.sqrt() + 1e-5)
    }
}

/// Makes up for the means having started at 0. Steps count from 1.
pub fn correction(step: i32) -> f32 {
    (1.0 - MEMORY.powi(step)).sqrt() / (1.0 - MOMENTUM.powi(step))
}
