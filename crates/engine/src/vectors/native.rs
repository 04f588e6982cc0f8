//! AVX-512, AVX2, SSE or NEON, whichever `fearless_simd` finds at run time, or else plain Rust.

pub use fearless_simd::{Level as Processor, dispatch};
use fearless_simd::{i8x32, i16x16, i32x8, prelude::*};

/// How many sums of eight lanes a loop works on, which keeps them in registers.
pub const SUMS_AT_ONCE: usize = 8;

pub trait Vectors: Simd {
    /// The same two numbers, eight times over.
    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> [i16; 16] {
        let pairs = i32x8::splat(self, bytemuck::cast(pair));
        pairs.bitcast::<i16x16<Self>>().into()
    }

    #[inline(always)]
    fn add(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        self.add_i16x16(a.simd_into(self), b.simd_into(self)).into()
    }

    #[inline(always)]
    fn clamp(self, lanes: [i16; 16], least: i16, most: i16) -> [i16; 16] {
        i16x16::simd_from(self, lanes).max(least).min(most).into()
    }

    /// Shifts each lane down, and saturates it.
    #[inline(always)]
    fn narrow(self, [low, high]: [[i32; 8]; 2], shift: u32) -> [i16; 16] {
        let (low, high) = (i32x8::simd_from(self, low), i32x8::simd_from(self, high));
        self.saturating_narrow_i32x8(low >> shift, high >> shift)
            .into()
    }

    /// Takes lanes from the two halves in turn.
    #[inline(always)]
    fn interleave(self, lanes: [i16; 16]) -> [i16; 16] {
        let (low, high) = self.split_i16x16(lanes.simd_into(self));
        let (low, high) = self.interleave_i16x8(low, high);
        self.combine_i16x8(low, high).into()
    }

    /// Multiplies lane by lane, and adds each two neighbouring products to a lane of `sums`.
    #[inline(always)]
    fn multiply_add(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        let products = self.pairwise_dot_product_i16x16(a.simd_into(self), b.simd_into(self));
        (i32x8::simd_from(self, sums) + products).into()
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: &[[i16; 16]; N], b: &[[i16; 16]; N]) -> i32 {
        let mut sums = [0; 8];
        for (&a, &b) in a.iter().zip(b) {
            sums = self.multiply_add(sums, a, b);
        }
        i32x8::simd_from(self, sums).reduce_sum()
    }

    /// `(a + b) + (c + d)`, saturating, and no less than 0.
    #[inline(always)]
    fn rectified_sum(self, [a, b, c, d]: [[i8; 32]; 4]) -> [i8; 32] {
        let first = self.saturating_add_i8x32(a.simd_into(self), b.simd_into(self));
        let second = self.saturating_add_i8x32(c.simd_into(self), d.simd_into(self));
        self.saturating_add_i8x32(first, second).max(0).into()
    }

    /// `a - b`, with each two neighbouring lanes summed.
    #[inline(always)]
    fn paired_difference(self, a: [i8; 32], b: [i8; 32]) -> [i16; 16] {
        let difference = i8x32::simd_from(self, a) - i8x32::simd_from(self, b);
        self.pairwise_widening_add_i8x32(difference).into()
    }

    /// For lanes that are not negative.
    #[inline(always)]
    fn evens_and_odds(self, lanes: [i8; 32]) -> [[i16; 16]; 2] {
        let pairs = i8x32::simd_from(self, lanes).bitcast::<i16x16<Self>>();
        [(pairs & 0xFF).into(), (pairs >> 8).into()]
    }
}

impl<S: Simd> Vectors for S {}
