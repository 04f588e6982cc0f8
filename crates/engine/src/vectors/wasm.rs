//! The operations of `native.rs` on WebAssembly's 128-bit vectors. `fearless_simd` has those only if
//! a whole build may use them, and the page, which is built with the worker, must load in browsers
//! that lack them. Its plain Rust makes the search four times slower.

use std::arch::wasm32::*;

use bytemuck::cast;

/// How many sums of eight lanes a loop works on. V8 loads all of a loop's weights before it uses
/// any, and with more than this it runs out of registers.
pub const SUMS_AT_ONCE: usize = 4;

#[derive(Clone, Copy)]
pub struct Processor;

impl Processor {
    pub const fn new() -> Self {
        Self
    }

    #[target_feature(enable = "simd128")]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        work(self)
    }
}

/// Runs `$work` with vectors allowed. What it calls must be inlined into it.
macro_rules! dispatch {
    ($processor:expr, $vectors:ident => $work:expr) => {
        $processor.run(
            #[inline(always)]
            |$vectors| $work,
        )
    };
}
pub(crate) use dispatch;

pub trait Vectors: Copy {
    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> [i16; 16] {
        cast([i32x4_splat(cast(pair)); 2])
    }

    #[inline(always)]
    fn add(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        let [a, b]: [[v128; 2]; 2] = [cast(a), cast(b)];
        cast([i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])])
    }

    #[inline(always)]
    fn clamp(self, lanes: [i16; 16], least: i16, most: i16) -> [i16; 16] {
        let ([low, high], least, most) = (cast(lanes), i16x8_splat(least), i16x8_splat(most));
        cast([
            i16x8_min(i16x8_max(low, least), most),
            i16x8_min(i16x8_max(high, least), most),
        ])
    }

    #[inline(always)]
    fn narrow(self, longs: [[i32; 8]; 2], shift: u32) -> [i16; 16] {
        let [a, b, c, d] = cast(longs);
        cast([
            i16x8_narrow_i32x4(i32x4_shr(a, shift), i32x4_shr(b, shift)),
            i16x8_narrow_i32x4(i32x4_shr(c, shift), i32x4_shr(d, shift)),
        ])
    }

    #[inline(always)]
    fn interleave(self, lanes: [i16; 16]) -> [i16; 16] {
        let [low, high] = cast(lanes);
        cast([
            i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(low, high),
            i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(low, high),
        ])
    }

    #[inline(always)]
    fn multiply_add(self, sums: [i32; 8], a: [i16; 16], b: [i16; 16]) -> [i32; 8] {
        let [sums, a, b]: [[v128; 2]; 3] = [cast(sums), cast(a), cast(b)];
        cast([
            i32x4_add(sums[0], i32x4_dot_i16x8(a[0], b[0])),
            i32x4_add(sums[1], i32x4_dot_i16x8(a[1], b[1])),
        ])
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: &[[i16; 16]; N], b: &[[i16; 16]; N]) -> i32 {
        let mut sums = [0; 8];
        for (&a, &b) in a.iter().zip(b) {
            sums = self.multiply_add(sums, a, b);
        }
        let [low, high] = cast(sums);
        let four = i32x4_add(low, high);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
    }

    #[inline(always)]
    fn rectified_sum(self, terms: [[i8; 32]; 4]) -> [i8; 32] {
        let [a, b, c, d]: [[v128; 2]; 4] = cast(terms);
        let low = i8x16_add_sat(i8x16_add_sat(a[0], b[0]), i8x16_add_sat(c[0], d[0]));
        let high = i8x16_add_sat(i8x16_add_sat(a[1], b[1]), i8x16_add_sat(c[1], d[1]));
        cast([
            i8x16_max(low, i8x16_splat(0)),
            i8x16_max(high, i8x16_splat(0)),
        ])
    }

    #[inline(always)]
    fn paired_difference(self, a: [i8; 32], b: [i8; 32]) -> [i16; 16] {
        let [a, b]: [[v128; 2]; 2] = [cast(a), cast(b)];
        cast([
            i16x8_extadd_pairwise_i8x16(i8x16_sub(a[0], b[0])),
            i16x8_extadd_pairwise_i8x16(i8x16_sub(a[1], b[1])),
        ])
    }

    #[inline(always)]
    fn evens_and_odds(self, lanes: [i8; 32]) -> [[i16; 16]; 2] {
        let ([low, high], mask) = (cast(lanes), i16x8_splat(0xFF));
        cast([
            v128_and(low, mask),
            v128_and(high, mask),
            u16x8_shr(low, 8),
            u16x8_shr(high, 8),
        ])
    }
}

impl Vectors for Processor {}
