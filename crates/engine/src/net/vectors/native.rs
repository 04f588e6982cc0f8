//! AVX-512, AVX2, SSE or NEON, whichever `fearless_simd` finds at run time, or else plain Rust.

pub use fearless_simd::{Level as Processor, dispatch};
use fearless_simd::{i16x16, i32x8, prelude::*};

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
    fn sub(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        self.sub_i16x16(a.simd_into(self), b.simd_into(self)).into()
    }

    /// Keeps each lane between 0 and `cap`.
    #[inline(always)]
    fn clip(self, lanes: [i16; 16], cap: i16) -> [i16; 16] {
        i16x16::simd_from(self, lanes).max(0).min(cap).into()
    }

    /// Multiplies lane by lane, and adds each two neighbouring products to a lane of `sums`.
    #[inline(always)]
    fn multiply_add(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        let products = self.pairwise_dot_product_i16x16(a.simd_into(self), b.simd_into(self));
        (i32x8::simd_from(self, sums) + products).into()
    }
}

impl<S: Simd> Vectors for S {}
