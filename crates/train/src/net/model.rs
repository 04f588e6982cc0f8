//! The net in floating point, and the parameters that it is made from.
//!
//! Most classes of line are rare. A class's channels are therefore the sum of parts that it shares
//! with others (each side's shape, the two together, each side's stones) and a part of its own.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, zeroed_box};
use fastrand::Rng;
use gomoku_engine::fitting::net::{
    CASES, CHANNEL_UNIT, CHANNELS, CLASSES, HIDDEN, INPUTS, LOCAL, WEIGHT_UNIT, class_aspects,
    encode,
};

use super::arithmetic::add_scaled;
use crate::adam::Moments;

pub const BOTH: usize = 2 * CHANNELS;
pub type Channels = [f32; CHANNELS];

const SHAPES: usize = 16;
/// How many of each kind of part there are, and how far from 0 one is expected to lie.
const PARTS: [(usize, f32); 6] = [
    (SHAPES, 2.0),
    (SHAPES, 2.0),
    (SHAPES * SHAPES, 0.7),
    (1024, 0.35),
    (1024, 0.35),
    (CLASSES, 0.18),
];

/// The fields are in the order of the engine's file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub window: [[f32; LOCAL]; BOTH],
    pub window_bias: [f32; LOCAL],
    pub hidden: [[f32; HIDDEN]; INPUTS],
    pub hidden_bias: [[f32; HIDDEN]; CASES],
    pub value: [[f32; HIDDEN]; CASES],
    pub moves: [[f32; BOTH]; HIDDEN],
    pub moves_bias: [[f32; BOTH]; CASES],
    pub trust: [f32; 2],
}

/// A net's weights, or a loss's slope in each.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub classes: [Channels; CLASSES],
    pub head: Head,
}

impl Weights {
    pub fn numbers(&mut self) -> &mut [f32] {
        cast_slice_mut(std::slice::from_mut(self))
    }

    /// The engine's file.
    pub fn quantized(&self) -> Vec<u8> {
        let classes = self.classes.as_flattened().iter();
        let classes: Vec<_> = classes
            .map(|x| (x * f32::from(CHANNEL_UNIT)).round() as i8)
            .collect();
        let head = cast_slice::<_, f32>(std::slice::from_ref(&self.head)).iter();
        let head: Vec<_> = head
            .map(|x| (x * f32::from(WEIGHT_UNIT)).round() as i16)
            .collect();
        encode(&classes, &head)
    }
}

pub struct Model {
    pub weights: Box<Weights>,
    /// Each class's parts.
    class_parts: Vec<[usize; PARTS.len()]>,
    parts: Vec<Channels>,
    slopes: Vec<Channels>,
    /// The pull of each part towards 0, and then the head's.
    decays: Vec<f32>,
    moments: Vec<Moments>,
}

impl Model {
    pub fn new(samples: usize, rng: &mut Rng) -> Self {
        let mut class_parts = Vec::new();
        for (class, [[shape, stones], [other_shape, other_stones]]) in
            class_aspects().into_iter().enumerate()
        {
            let mut first = 0;
            let mut members = [
                shape,
                other_shape,
                shape * SHAPES + other_shape,
                stones,
                other_stones,
                class,
            ];
            for (part, (count, _)) in members.iter_mut().zip(PARTS) {
                *part += first;
                first += count;
            }
            class_parts.push(members);
        }
        let spreads = PARTS
            .into_iter()
            .flat_map(|(count, spread)| vec![spread; count]);
        let mut decays: Vec<_> = spreads
            .map(|spread| 1.0 / (spread * spread * samples as f32))
            .collect();
        let mut parts = vec![[0.002; CHANNELS]; decays.len()];
        decays.push(1.0 / samples as f32);

        let mut scatter = |numbers: &mut [f32], low: f32, high: f32| {
            numbers.fill_with(|| low + rng.f32() * (high - low));
        };
        // Channels start from the shapes that matter: a two or better.
        for shapes in parts[..2 * SHAPES].chunks_mut(SHAPES) {
            scatter(shapes[4..].as_flattened_mut(), -0.24, 0.36);
        }
        parts[2 * SHAPES..].fill([0.0; CHANNELS]);
        let mut weights: Box<Weights> = zeroed_box();
        let head = &mut weights.head;
        scatter(head.window.as_flattened_mut(), -0.2, 0.25);
        scatter(head.hidden.as_flattened_mut(), -0.14, 0.14);
        scatter(&mut head.value[0], -0.05, 0.05);
        scatter(&mut head.moves_bias[0], -0.1, 0.1);
        (head.value, head.moves_bias) = ([head.value[0]; CASES], [head.moves_bias[0]; CASES]);
        (head.hidden_bias, head.trust) = ([[0.2; HIDDEN]; CASES], [1.0; 2]);

        let count = parts.len() * CHANNELS + size_of::<Head>() / size_of::<f32>();
        let mut model = Self {
            weights,
            class_parts,
            slopes: parts.clone(),
            parts,
            decays,
            moments: vec![Moments::default(); count],
        };
        model.compose();
        model
    }

    /// One step of Adam, given the loss's slopes summed over `samples`.
    #[inline(always)]
    pub fn step(&mut self, gradient: &Weights, samples: usize, rate: f32) {
        self.slopes.fill([0.0; CHANNELS]);
        for (members, slopes) in self.class_parts.iter().zip(&gradient.classes) {
            for &part in members {
                add_scaled(&mut self.slopes[part], 1.0, slopes);
            }
        }
        let head = cast_slice_mut(std::slice::from_mut(&mut self.weights.head));
        let head_slopes = cast_slice(std::slice::from_ref(&gradient.head));
        let parts = self.parts.iter_mut().zip(&self.slopes);
        let groups = parts.map(|(values, slopes)| (&mut values[..], &slopes[..]));
        let (mut first, share) = (0, 1.0 / samples as f32);
        for ((values, slopes), decay) in groups.chain([(head, head_slopes)]).zip(&self.decays) {
            let moments = &mut self.moments[first..];
            first += values.len();
            for ((value, slope), moments) in values.iter_mut().zip(slopes).zip(moments) {
                *value -= rate * moments.direction(slope * share + decay * *value);
            }
        }
        self.compose();
    }

    /// Rounds as the file will, since a common class's error counts hundreds of times over.
    #[inline(always)]
    fn compose(&mut self) {
        let unit = f32::from(CHANNEL_UNIT);
        for (class, members) in self.weights.classes.iter_mut().zip(&self.class_parts) {
            let mut sums = [0.0; CHANNELS];
            for &part in members {
                add_scaled(&mut sums, unit, &self.parts[part]);
            }
            for (channel, sum) in class.iter_mut().zip(sums) {
                *channel = sum.round_ties_even().clamp(-127.0, 127.0) / unit;
            }
        }
    }
}
