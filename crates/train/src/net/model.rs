//! A net in training: its parameters, and how a step changes them.

use bytemuck::{Zeroable, zeroed_box};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use gomoku_engine::fitting::net::{CASES, HIDDEN};

use super::{
    arithmetic::Arithmetic,
    dense::Dense,
    lines::Lines,
    muon,
    weights::{Gradient, Head, Heads, Weights, numbers, numbers_mut},
};
use crate::adam::Moments;

/// Muon moves each layer's matrix in all cases' heads as one. Adam adds this much of its own step,
/// so that they can differ.
const CASE_SHARE: f32 = 0.3;
const HEAD_DECAY: f32 = 0.01;

pub struct Model {
    pub weights: Weights,
    lines: Lines,
    momentum: Box<Head>,
    moments: Vec<Moments<8>>,
}

impl Model {
    pub fn new(samples: usize, rng: &mut Rng) -> Self {
        let lines = Lines::new(samples, rng);
        let mut head = Head::zeroed();
        let mut scatter = |numbers: &mut [f32], low: f32, high: f32| {
            numbers.fill_with(|| low + rng.f32() * (high - low));
        };
        scatter(head.window.weights().as_flattened_mut(), -0.2, 0.25);
        scatter(head.deeper.weights().as_flattened_mut(), -0.25, 0.25);
        scatter(head.moves.biases(), -0.1, 0.1);
        scatter(head.hidden.weights().as_flattened_mut(), -0.14, 0.14);
        scatter(&mut head.outputs[0], -0.05, 0.05);
        *head.hidden.biases() = [0.2; HIDDEN];
        let heads = Box::new([head; CASES]);
        let mut model = Self {
            moments: vec![Moments::default(); numbers(&*heads).len() / 8],
            weights: Weights {
                heads,
                ..Weights::zeroed()
            },
            lines,
            momentum: zeroed_box(),
        };
        model.compose();
        model
    }

    /// Goes on from these weights.
    pub fn adopt(&mut self, weights: Weights) {
        self.lines.imitate(&*weights.classes);
        self.weights.heads = weights.heads;
        self.compose();
    }

    /// One step, given the loss's slopes summed over `samples`.
    pub fn step(&mut self, gradient: &mut Gradient, samples: usize, rate: f32) {
        dispatch!(Level::new(), v => {
            self.lines.step(v, &gradient.classes, samples, rate);
            self.step_heads(v, &mut gradient.heads, samples, rate);
        });
        self.compose();
    }

    #[inline(always)]
    fn step_heads(&mut self, v: impl Arithmetic, slopes: &mut Heads, samples: usize, rate: f32) {
        let mut total = Head::zeroed();
        for head in &*slopes {
            v.add_to(numbers_mut(&mut total), numbers(head));
        }
        let (eights, _) = numbers_mut(slopes).as_chunks_mut();
        for (eight, moments) in eights.iter_mut().zip(&mut self.moments) {
            *eight = moments.directions(&eight.map(|slope| slope / samples as f32));
        }
        let steps = slopes;
        let mut heads = (&mut *steps, &mut *self.momentum, &mut total);
        add_muon(v, &mut heads, |head| &mut head.window);
        add_muon(v, &mut heads, |head| &mut head.hidden);
        add_muon(v, &mut heads, |head| &mut head.deeper);
        add_muon(v, &mut heads, |head| &mut head.moves);
        add_muon(v, &mut heads, |head| &mut head.local_moves);
        let weights = numbers_mut(&mut *self.weights.heads);
        v.add_scaled(numbers_mut(steps), HEAD_DECAY, weights);
        v.add_scaled(weights, -rate, numbers(steps));
    }

    fn compose(&mut self) {
        dispatch!(Level::new(), v => self.lines.compose(v, &mut *self.weights.classes));
    }
}

/// Joins Muon's step for one layer's matrix to Adam's.
#[inline(always)]
fn add_muon<const ROWS: usize, const O: usize>(
    v: impl Arithmetic,
    (steps, momentum, slopes): &mut (&mut Heads, &mut Head, &mut Head),
    layer: fn(&mut Head) -> &mut Dense<ROWS, O>,
) {
    let shared = muon::direction(v, layer(momentum).weights(), layer(slopes).weights());
    for head in steps.iter_mut() {
        let own = layer(head).weights().as_flattened_mut();
        for (step, shared) in own.iter_mut().zip(shared.as_flattened()) {
            *step = CASE_SHARE * *step + shared;
        }
    }
}
