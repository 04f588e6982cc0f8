//! The parameters that the lines' units are made from.
//!
//! Most classes of line are rare. A class's units are therefore the sum of a bias, of parts that it
//! shares with others (each side's shape, the two together, each side's stones) and of its own part.

use fastrand::Rng;
use gomoku_engine::fitting::net::{CLASSES, UNIT, UNITS, class_aspects};

use super::{arithmetic::Arithmetic, weights::Units};
use crate::adam::Moments;

const SHAPES: usize = 16;
/// How many of each kind of part there are, and how far from 0 one is expected to lie.
const KINDS: [(usize, f32); 7] = [
    (1, 2.0),
    (SHAPES, 2.0),
    (SHAPES, 2.0),
    (SHAPES * SHAPES, 0.7),
    (1024, 0.35),
    (1024, 0.35),
    (CLASSES, 0.18),
];

/// How often [`Lines::imitate`] goes over the shared kinds.
const SWEEPS: usize = 6;

pub struct Lines {
    parts: Vec<Units>,
    /// Each class's parts.
    members: Vec<Vec<usize>>,
    slopes: Vec<Units>,
    /// The pull of each part towards 0, against the loss of one position.
    decays: Vec<f32>,
    moments: Vec<Moments<UNITS>>,
}

impl Lines {
    pub fn new(samples: usize, rng: &mut Rng) -> Self {
        let members = class_aspects()
            .into_iter()
            .enumerate()
            .map(|(class, aspects)| {
                let Some([[own, own_stones], [other, other_stones]]) = aspects else {
                    return vec![0];
                };
                let indices = [
                    0,
                    own,
                    other,
                    own * SHAPES + other,
                    own_stones,
                    other_stones,
                    class,
                ];
                let first = |kind: usize| KINDS[..kind].iter().map(|it| it.0).sum::<usize>();
                Vec::from_iter((0..).zip(indices).map(|(kind, index)| first(kind) + index))
            });
        let decay = |spread: f32| 1.0 / (spread * spread * samples as f32);
        let decays = KINDS
            .into_iter()
            .flat_map(|(count, spread)| vec![decay(spread); count]);
        let decays = Vec::from_iter(decays);
        let mut parts = vec![[0.0; UNITS]; decays.len()];
        // Units start from the shapes that matter: a two or better.
        for shapes in parts[1..=2 * SHAPES].chunks_mut(SHAPES) {
            shapes[4..]
                .as_flattened_mut()
                .fill_with(|| 0.3 * rng.f32() - 0.12);
        }
        Self {
            members: members.collect(),
            slopes: parts.clone(),
            moments: vec![Moments::default(); parts.len()],
            parts,
            decays,
        }
    }

    /// Finds parts that add up to these classes, with as much as may be in the shared ones.
    pub fn imitate(&mut self, classes: &[[i8; UNITS]]) {
        let real = |units: &[i8; UNITS]| units.map(|unit| f32::from(unit) / f32::from(UNIT));
        self.parts.fill([0.0; UNITS]);
        let bare = self.members.iter().position(|members| members.len() == 1);
        self.parts[0] = real(&classes[bare.unwrap_or_default()]);
        let shared_kinds = (1..KINDS.len() - 1)
            .cycle()
            .take(SWEEPS * (KINDS.len() - 2));
        for kind in shared_kinds.chain([KINDS.len() - 1]) {
            let mut errors = vec![([0.0; UNITS], 0.0); self.parts.len()];
            for (members, class) in self.members.iter().zip(classes).filter(|it| it.0.len() > 1) {
                let (sums, count) = &mut errors[members[kind]];
                for (unit, (sum, wanted)) in sums.iter_mut().zip(real(class)).enumerate() {
                    *sum += wanted - members.iter().map(|&it| self.parts[it][unit]).sum::<f32>();
                }
                *count += 1.0_f32;
            }
            for (part, (sums, count)) in self.parts.iter_mut().zip(errors) {
                *part = std::array::from_fn(|unit| part[unit] + sums[unit] / count.max(1.0));
            }
        }
    }

    /// One step of Adam, given the loss's slopes in each class, summed over `samples`.
    #[inline(always)]
    pub fn step(&mut self, v: impl Arithmetic, at_classes: &[Units], samples: usize, rate: f32) {
        for ((slopes, part), decay) in self.slopes.iter_mut().zip(&self.parts).zip(&self.decays) {
            *slopes = [0.0; UNITS];
            v.add_scaled(slopes, *decay, part);
        }
        for (members, slopes) in self.members.iter().zip(at_classes) {
            for &part in members {
                v.add_scaled(&mut self.slopes[part], 1.0 / samples as f32, slopes);
            }
        }
        for ((part, slopes), moments) in self
            .parts
            .iter_mut()
            .zip(&self.slopes)
            .zip(&mut self.moments)
        {
            v.add_scaled(part, -rate, &moments.directions(slopes));
        }
        // A cell that sees no stone then has no units, and can be passed over.
        self.parts[0] = self.parts[0].map(|bias| bias.min(0.0));
    }

    /// Rounds as the file will, since a common class's error counts hundreds of times over.
    #[inline(always)]
    pub fn compose(&self, v: impl Arithmetic, classes: &mut [[i8; UNITS]]) {
        // Adding this leaves the nearest whole number in a float's lowest bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        for (class, members) in classes.iter_mut().zip(&self.members) {
            let mut sums = [0.0; UNITS];
            for &part in members {
                v.add_scaled(&mut sums, UNIT.into(), &self.parts[part]);
            }
            for (unit, sum) in class.iter_mut().zip(sums) {
                *unit = (sum.clamp(-127.0, 127.0) + ROUNDER).to_bits() as i8;
            }
        }
    }
}
