//! WebAssembly's 128-bit vectors. `fearless_simd` has them only if a whole build may use them, and
//! the page, which is built with the worker, must load in browsers that lack them.

use std::arch::wasm32::{
    i16x8_add, i16x8_max, i16x8_min, i16x8_splat, i16x8_sub, i32x4_add, i32x4_dot_i16x8,
    i32x4_splat, v128,
};

use bytemuck::cast;

use super::Vectors;

#[derive(Clone, Copy)]
pub struct Simd128;

#[target_feature(enable = "simd128")]
pub fn run<T>(work: impl FnOnce(Simd128) -> T) -> T {
    work(Simd128)
}

impl Vectors for Simd128 {
    type Shorts = [v128; 2];
    type Longs = [v128; 2];

    #[inline(always)]
    fn load(self, lanes: &[i16; 16]) -> Self::Shorts {
        cast(*lanes)
    }

    #[inline(always)]
    fn store(self, shorts: Self::Shorts) -> [i16; 16] {
        cast(shorts)
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::Shorts {
        [i32x4_splat(cast(pair)); 2]
    }

    #[inline(always)]
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn sub(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        [i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])]
    }

    #[inline(always)]
    fn clip(self, shorts: Self::Shorts, cap: i16) -> Self::Shorts {
        let (zero, cap) = (i16x8_splat(0), i16x8_splat(cap));
        [
            i16x8_min(i16x8_max(shorts[0], zero), cap),
            i16x8_min(i16x8_max(shorts[1], zero), cap),
        ]
    }

    #[inline(always)]
    fn load_longs(self, lanes: &[i32; 8]) -> Self::Longs {
        cast(*lanes)
    }

    #[inline(always)]
    fn store_longs(self, longs: Self::Longs) -> [i32; 8] {
        cast(longs)
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Longs, a: Self::Shorts, b: Self::Shorts) -> Self::Longs {
        [
            i32x4_add(sums[0], i32x4_dot_i16x8(a[0], b[0])),
            i32x4_add(sums[1], i32x4_dot_i16x8(a[1], b[1])),
        ]
    }
}
