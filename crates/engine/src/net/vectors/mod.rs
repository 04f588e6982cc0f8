//! The few vector operations that the net needs, for each kind of processor. All wrap on overflow,
//! so every path gives the same bits.

/// Sixteen `i16`s, and eight `i32`s.
pub trait Vectors: Copy {
    type Shorts: Copy;
    type Longs: Copy;

    fn load(self, lanes: &[i16; 16]) -> Self::Shorts;
    fn store(self, shorts: Self::Shorts) -> [i16; 16];
    /// The same two numbers, eight times over.
    fn repeat(self, pair: [i16; 2]) -> Self::Shorts;
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn sub(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// Keeps each lane between 0 and `cap`.
    fn clip(self, shorts: Self::Shorts, cap: i16) -> Self::Shorts;
    fn load_longs(self, lanes: &[i32; 8]) -> Self::Longs;
    fn store_longs(self, longs: Self::Longs) -> [i32; 8];
    /// Multiplies lane by lane, and adds each two neighbouring products to a lane of `sums`.
    fn multiply_add(self, sums: Self::Longs, a: Self::Shorts, b: Self::Shorts) -> Self::Longs;
}

/// Which [`Vectors`] to use.
#[derive(Clone, Copy)]
pub enum Path {
    #[cfg(test)]
    Portable,
    /// AVX-512, AVX2, SSE or NEON, whichever the processor has.
    #[cfg(not(target_family = "wasm"))]
    Native(fearless_simd::Level),
    #[cfg(target_family = "wasm")]
    Simd128,
}

impl Path {
    pub fn best() -> Self {
        #[cfg(not(target_family = "wasm"))]
        return Self::Native(fearless_simd::Level::new());
        #[cfg(target_family = "wasm")]
        Self::Simd128
    }
}

/// Compiles `$work` for every path, and runs it on `$path`. What it calls must be inlined into it.
macro_rules! on_path {
    ($path:expr, $vectors:ident => $work:expr) => {{
        use $crate::net::vectors::*;
        match $path {
            #[cfg(test)]
            Path::Portable => {
                let $vectors = portable::Portable;
                $work
            }
            #[cfg(not(target_family = "wasm"))]
            Path::Native(level) => fearless_simd::dispatch!(level, simd => {
                let $vectors = native::Native(simd);
                $work
            }),
            #[cfg(target_family = "wasm")]
            Path::Simd128 => wasm::run(
                #[inline(always)]
                |$vectors| $work,
            ),
        }
    }};
}
pub(super) use on_path;

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(test)]
pub mod portable;
#[cfg(target_family = "wasm")]
pub mod wasm;
