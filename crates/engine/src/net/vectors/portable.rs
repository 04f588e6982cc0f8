//! Plain arrays: the definition that the other paths are tested against.

use std::array::from_fn;

use super::Vectors;

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    type Shorts = [i16; 16];
    type Longs = [i32; 8];

    fn load(self, lanes: &[i16; 16]) -> Self::Shorts {
        *lanes
    }

    fn store(self, shorts: Self::Shorts) -> [i16; 16] {
        shorts
    }

    fn repeat(self, pair: [i16; 2]) -> Self::Shorts {
        from_fn(|lane| pair[lane % 2])
    }

    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    fn sub(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    fn clip(self, shorts: Self::Shorts, cap: i16) -> Self::Shorts {
        shorts.map(|lane| lane.clamp(0, cap))
    }

    fn load_longs(self, lanes: &[i32; 8]) -> Self::Longs {
        *lanes
    }

    fn store_longs(self, longs: Self::Longs) -> [i32; 8] {
        longs
    }

    fn multiply_add(self, sums: Self::Longs, a: Self::Shorts, b: Self::Shorts) -> Self::Longs {
        let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
        from_fn(|lane| {
            sums[lane]
                .wrapping_add(product(2 * lane))
                .wrapping_add(product(2 * lane + 1))
        })
    }
}
