//! The operations of `native.rs` on WebAssembly's 128-bit vectors. `fearless_simd` has those only if
//! a whole build may use them, and the page, which is built with the worker, must load in browsers
//! that lack them. Its plain Rust makes the search four times slower.

use std::arch::wasm32::*;

use bytemuck::cast;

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
    fn sub(self, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        let [a, b]: [[v128; 2]; 2] = [cast(a), cast(b)];
        cast([i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])])
    }

    #[inline(always)]
    fn clip(self, lanes: [i16; 16], cap: i16) -> [i16; 16] {
        let ([low, high], zero, cap) = (cast(lanes), i16x8_splat(0), i16x8_splat(cap));
        cast([
            i16x8_min(i16x8_max(low, zero), cap),
            i16x8_min(i16x8_max(high, zero), cap),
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
}

impl Vectors for Processor {}
