//! Whatever `fearless_simd` finds at run time. Where it finds nothing, it is plain Rust.

use fearless_simd::{i16x16, i32x8, prelude::*};

use super::Vectors;

#[derive(Clone, Copy)]
pub struct Native<S>(pub S);

impl<S: Simd> Vectors for Native<S> {
    type Shorts = i16x16<S>;
    type Longs = i32x8<S>;

    #[inline(always)]
    fn load(self, lanes: &[i16; 16]) -> Self::Shorts {
        i16x16::load_array_ref(self.0, lanes)
    }

    #[inline(always)]
    fn store(self, shorts: Self::Shorts) -> [i16; 16] {
        shorts.to_array()
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::Shorts {
        let ([a, b], [c, d]) = (pair[0].to_ne_bytes(), pair[1].to_ne_bytes());
        i32x8::splat(self.0, i32::from_ne_bytes([a, b, c, d])).bitcast()
    }

    #[inline(always)]
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        a + b
    }

    #[inline(always)]
    fn sub(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        a - b
    }

    #[inline(always)]
    fn clip(self, shorts: Self::Shorts, cap: i16) -> Self::Shorts {
        shorts.max(0).min(cap)
    }

    #[inline(always)]
    fn load_longs(self, lanes: &[i32; 8]) -> Self::Longs {
        i32x8::load_array_ref(self.0, lanes)
    }

    #[inline(always)]
    fn store_longs(self, longs: Self::Longs) -> [i32; 8] {
        longs.to_array()
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Longs, a: Self::Shorts, b: Self::Shorts) -> Self::Longs {
        sums + self.0.pairwise_dot_product_i16x16(a, b)
    }
}
