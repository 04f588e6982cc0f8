//! Arithmetic on small arrays, eight numbers at a time. Every length is a multiple of eight.

use fearless_simd::{f32x8, prelude::*};

#[inline(always)]
fn eights(numbers: &[f32]) -> &[[f32; 8]] {
    numbers.as_chunks().0
}

pub trait Arithmetic: Simd {
    #[inline(always)]
    fn add_to(self, sums: &mut [f32], terms: &[f32]) {
        for (sum, &term) in sums.as_chunks_mut().0.iter_mut().zip(eights(terms)) {
            *sum = (f32x8::simd_from(self, *sum) + f32x8::simd_from(self, term)).into();
        }
    }

    #[inline(always)]
    fn add_scaled(self, sums: &mut [f32], scale: f32, terms: &[f32]) {
        for (sum, &term) in sums.as_chunks_mut().0.iter_mut().zip(eights(terms)) {
            let term = f32x8::simd_from(self, term);
            *sum = term.mul_add(scale, f32x8::simd_from(self, *sum)).into();
        }
    }

    #[inline(always)]
    fn dot(self, a: &[f32], b: &[f32]) -> f32 {
        let mut sums = f32x8::splat(self, 0.0);
        for (&a, &b) in eights(a).iter().zip(eights(b)) {
            sums = f32x8::simd_from(self, a).mul_add(f32x8::simd_from(self, b), sums);
        }
        sums.reduce_sum()
    }

    /// No slope passes where an output was clipped.
    #[inline(always)]
    fn gate(self, slopes: &mut [f32], outputs: &[f32], cap: f32) {
        let zero = f32x8::splat(self, 0.0);
        for (slope, &output) in slopes.as_chunks_mut().0.iter_mut().zip(eights(outputs)) {
            let output = f32x8::simd_from(self, output);
            let is_open = output.simd_gt(zero) & output.simd_lt(cap);
            *slope = is_open.select(f32x8::simd_from(self, *slope), zero).into();
        }
    }
}

impl<S: Simd> Arithmetic for S {}
