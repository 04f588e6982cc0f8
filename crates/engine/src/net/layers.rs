//! The head: from the regions' sums to an estimate and to weights for the moves.
//!
//! Every number is a fraction over a power of two. The comments give that denominator.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};

use super::dimensions::{
    CHANNELS, Channels, DEEPER, FACTS, HIDDEN, INPUTS, LOCAL, LOCAL_CAP, REGIONS, UNITS, WINDOWS,
    regions_of,
};
use crate::{
    fitted::weights::OFFSETS,
    offset::{DISPLACEMENTS, offset_class},
    score::{Estimate, MAX_EVALUATION, POLICY_PER_NAT, SCORE_PER_LOGIT},
    vectors::{SUMS_AT_ONCE, Vectors},
};

const BOTH: usize = 2 * CHANNELS;
/// Both hidden layers, in vectors.
const LAYERS: usize = (HIDDEN + DEEPER) / 16;

/// The windows over each region. At the board's edge, one that is always 0 stands in for the rest.
const WINDOWS_OVER: [[u8; 4]; REGIONS] = {
    let (mut over, mut index) = ([[WINDOWS as u8; 4]; REGIONS], 0);
    while index < 4 * WINDOWS {
        over[regions_of(index / 4)[index % 4]][index % 4] = (index / 4) as u8;
        index += 1;
    }
    over
};

/// A dense layer of `8 × GROUPS` outputs, laid out for [`Vectors::multiply_add`].
#[repr(align(64))]
struct Dense<const PAIRS: usize, const GROUPS: usize> {
    weights: [[[i16; 16]; GROUPS]; PAIRS],
    biases: [[i32; 8]; GROUPS],
}

impl<const PAIRS: usize, const GROUPS: usize> Dense<PAIRS, GROUPS> {
    /// The file has each input's weights together, and then the biases.
    fn read(next: &mut impl FnMut() -> i16, input_unit: i32) -> Self {
        Self {
            weights: from_fn(|_| {
                let pair: [[[i16; 8]; GROUPS]; 2] = from_fn(|_| from_fn(|_| from_fn(|_| next())));
                from_fn(|group| from_fn(|lane| pair[lane % 2][group][lane / 2]))
            }),
            biases: from_fn(|_| from_fn(|_| i32::from(next()) * input_unit)),
        }
    }

    #[inline(always)]
    fn apply(&self, v: impl Vectors, inputs: &[i16]) -> [[i32; 8]; GROUPS] {
        let (mut all, at_once) = (self.biases, SUMS_AT_ONCE.min(GROUPS));
        for block in 0..GROUPS / at_once {
            for (&pair, weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
                let pair = v.repeat(pair);
                for group in (0..at_once).map(|it| block * at_once + it) {
                    all[group] = v.multiply_add(all[group], pair, weights[group]);
                }
            }
        }
        all
    }

    /// The outputs in sixteens, shifted down and no lower than `least`.
    #[inline(always)]
    fn outputs<const N: usize>(
        &self,
        v: impl Vectors,
        inputs: &[i16],
        shift: u32,
        least: i16,
    ) -> [[i16; 16]; N] {
        let (sums, mut outputs) = (self.apply(v, inputs), [[0; 16]; N]);
        for (output, &sums) in outputs.iter_mut().zip(sums.as_chunks().0) {
            *output = v.clamp(v.narrow(sums, shift), least, i16::MAX);
        }
        outputs
    }
}

impl<const PAIRS: usize> Dense<PAIRS, 1> {
    /// Takes several windows at once, so that they share each weight's load.
    #[inline(always)]
    fn apply_to_each(
        &self,
        v: impl Vectors,
        windows: &[[[i16; 2]; PAIRS]; WINDOWS],
    ) -> [[i32; 8]; WINDOWS] {
        let mut all = [self.biases[0]; WINDOWS];
        let blocks = all.as_chunks_mut::<SUMS_AT_ONCE>().0.iter_mut();
        for (sums, windows) in blocks.zip(windows.as_chunks::<SUMS_AT_ONCE>().0) {
            for (index, [weights]) in self.weights.iter().enumerate() {
                for (sum, pairs) in sums.iter_mut().zip(windows) {
                    *sum = v.multiply_add(*sum, v.repeat(pairs[index]), *weights);
                }
            }
        }
        all
    }
}

/// What the head made of a position, over 256.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Thoughts {
    /// Two to a vector, and then two that stay 0.
    windows: [[i16; 2 * LOCAL]; WINDOWS / 2 + 1],
    layers: [[i16; 16]; LAYERS],
}

/// What a move scores for each unit of its cell, over 1,024: the mover's even units and odd ones,
/// and then the opponent's.
pub type MoveWeights = [[i16; CHANNELS]; 4];

/// One case's head. In the file, every weight and bias is over 1,024.
pub struct Head {
    window: Dense<CHANNELS, { LOCAL / 8 }>,
    hidden: Dense<{ INPUTS / 2 }, { HIDDEN / 8 }>,
    deeper: Dense<{ HIDDEN / 2 }, { DEEPER / 8 }>,
    moves: Dense<{ HIDDEN / 2 }, { 2 * UNITS / 8 }>,
    local_moves: Dense<{ LOCAL / 2 }, { BOTH / 8 }>,
    /// For the value, and for the unrest.
    outputs: [[[i16; 16]; LAYERS]; 2],
    /// A move's score for where it lies from the latest move, and from the one before.
    pub offsets: [[i16; DISPLACEMENTS]; 2],
}

impl Head {
    pub const LENGTH: usize = (BOTH + 1) * LOCAL
        + (INPUTS + 1) * HIDDEN
        + (HIDDEN + 1) * (DEEPER + 2 * UNITS)
        + (LOCAL + 1) * BOTH
        + 2 * (HIDDEN + DEEPER + OFFSETS);

    pub fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self {
            window: Dense::read(next, 256),
            hidden: Dense::read(next, 512),
            deeper: Dense::read(next, 256),
            moves: Dense::read(next, 1024),
            local_moves: Dense::read(next, 1024),
            outputs: from_fn(|_| from_fn(|_| from_fn(|_| next()))),
            offsets: from_fn(|_| {
                let classes: [i16; OFFSETS] = from_fn(|_| next());
                from_fn(|it| classes[offset_class(it)] / (1024 / POLICY_PER_NAT as i16))
            }),
        }
    }

    /// A window's sums are read as over 256, and the whole board's, like all inputs, over 512.
    #[inline(always)]
    pub fn think(
        &self,
        v: impl Vectors,
        regions: &[Channels; REGIONS],
        mover: usize,
        facts: [u8; FACTS],
        thoughts: &mut Thoughts,
    ) -> Estimate {
        let mut inputs = [0; INPUTS];
        let mut sums = [[[0; CHANNELS]; 2]; WINDOWS];
        for (place, side) in [mover % 2, 1 - mover % 2].into_iter().enumerate() {
            // Row by row rather than by `regions_of`, so that windows and the total share sums.
            let (mut total, mut below) = ([0; CHANNELS], [[0; CHANNELS]; 4]);
            for (index, [a, b, c, d, e]) in regions.as_chunks().0.iter().enumerate() {
                let [a, b, c, d, e] = [a.0[side], b.0[side], c.0[side], d.0[side], e.0[side]];
                let pairs = [v.add(a, b), v.add(b, c), v.add(c, d), v.add(d, e)];
                total = v.add(v.add(total, e), v.add(pairs[0], pairs[2]));
                if let Some(row) = index.checked_sub(1) {
                    for column in 0..4 {
                        sums[4 * row + column][place] = v.add(below[column], pairs[column]);
                    }
                }
                below = pairs;
            }
            inputs[place * CHANNELS..][..CHANNELS].copy_from_slice(&total);
        }
        // Squares, so that a window counts for more than its parts would apart.
        let mut squares = [0; LOCAL];
        let sums = self.window.apply_to_each(v, cast_ref(&sums));
        for (&two, outputs) in sums.as_chunks().0.iter().zip(&mut thoughts.windows) {
            *outputs = v.clamp(v.narrow(two, 10), 0, 256 * LOCAL_CAP);
            let pairs = v.interleave(*outputs);
            squares = v.multiply_add(squares, pairs, pairs);
        }
        inputs[BOTH..][..16].copy_from_slice(&v.narrow([squares; 2], 9));
        for (input, fact) in inputs[BOTH + LOCAL..].iter_mut().zip(facts) {
            *input = 8 * i16::from(fact);
        }
        let hidden @ [a, b, c, d] = self.hidden.outputs(v, &inputs, 11, 0);
        let [deeper] = self.deeper.outputs(v, hidden.as_flattened(), 10, 0);
        thoughts.layers = [a, b, c, d, deeper];
        let [value, unrest] = &self.outputs;
        let scaled = |sum: i32| ((sum >> 8) * SCORE_PER_LOGIT) >> 10;
        Estimate {
            score: scaled(v.dot(&thoughts.layers, value)).clamp(-MAX_EVALUATION, MAX_EVALUATION),
            unrest: scaled(v.dot(&thoughts.layers, unrest)).clamp(0, Estimate::MOST_UNREST),
        }
    }

    /// The weights that hold for the whole board. Here the hidden layer is read as over 1,024.
    #[inline(always)]
    pub fn move_weights(&self, v: impl Vectors, thoughts: &Thoughts) -> MoveWeights {
        (self.moves).outputs(v, thoughts.layers.as_flattened(), 10, i16::MIN)
    }

    /// The whole board's weights, adjusted by the windows over a region, which are summed and read as
    /// over 1,024.
    #[inline(always)]
    pub fn localized(
        &self,
        v: impl Vectors,
        [a, b, c, d]: MoveWeights,
        thoughts: &Thoughts,
        region: usize,
    ) -> MoveWeights {
        let windows: &[[i16; LOCAL]; WINDOWS + 2] = cast_ref(&thoughts.windows);
        let mut surroundings = [0; 2 * LOCAL];
        for window in WINDOWS_OVER[region] {
            surroundings = v.add(surroundings, cast([windows[usize::from(window)]; 2]));
        }
        let [own, other] = self.local_moves.outputs(v, &surroundings, 10, i16::MIN);
        [
            v.add(a, own),
            v.add(b, own),
            v.add(c, other),
            v.add(d, other),
        ]
    }
}
