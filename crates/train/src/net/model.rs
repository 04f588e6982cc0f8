//! A net in training: its parameters, and how a step changes them.

use bytemuck::zeroed_box;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use gomoku_engine::fitting::net::{CASES, HIDDEN};

use super::{
    arithmetic::Arithmetic,
    dense::Dense,
    lines::Lines,
    muon,
    weights::{Gradient, Head, Weights, numbers, numbers_mut},
};
use crate::adam::Moments;

/// Muon moves each matrix, and all cases' hidden layers as one. Adam adds this much of its own step
/// to those layers, so that they can differ.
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
        let mut head: Box<Head> = zeroed_box();
        let mut scatter = |numbers: &mut [f32], low: f32, high: f32| {
            numbers.fill_with(|| low + rng.f32() * (high - low));
        };
        scatter(head.window.weights().as_flattened_mut(), -0.2, 0.25);
        scatter(head.deeper.weights().as_flattened_mut(), -0.25, 0.25);
        scatter(head.moves.biases(), -0.1, 0.1);
        let case = &mut head.cases[0];
        scatter(case.hidden.weights().as_flattened_mut(), -0.14, 0.14);
        scatter(&mut case.outputs[0], -0.05, 0.05);
        *case.hidden.biases() = [0.2; HIDDEN];
        head.cases = [*case; CASES];
        let mut model = Self {
            moments: vec![Moments::default(); numbers(&*head).len() / 8],
            weights: Weights {
                head,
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
        self.weights.head = weights.head;
        self.compose();
    }

    /// One step, given the loss's slopes summed over `samples`.
    pub fn step(&mut self, gradient: &mut Gradient, samples: usize, rate: f32) {
        dispatch!(Level::new(), v => {
            self.lines.step(v, &gradient.classes, samples, rate);
            self.step_head(v, &mut gradient.head, samples, rate);
        });
        self.compose();
    }

    #[inline(always)]
    fn step_head(&mut self, v: impl Arithmetic, slopes: &mut Head, samples: usize, rate: f32) {
        numbers_mut(slopes)
            .iter_mut()
            .for_each(|slope| *slope /= samples as f32);
        let mut steps = *slopes;
        for (eight, moments) in numbers_mut(&mut steps)
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&mut self.moments)
        {
            *eight = moments.directions(eight);
        }
        let momentum = &mut *self.momentum;
        by_muon(
            v,
            &mut steps.window,
            &mut momentum.window,
            &mut slopes.window,
        );
        by_muon(
            v,
            &mut steps.deeper,
            &mut momentum.deeper,
            &mut slopes.deeper,
        );
        by_muon(v, &mut steps.moves, &mut momentum.moves, &mut slopes.moves);
        by_muon(
            v,
            &mut steps.local_moves,
            &mut momentum.local_moves,
            &mut slopes.local_moves,
        );

        let [first, others @ ..] = &mut slopes.cases;
        for other in others {
            v.add_to(numbers_mut(&mut first.hidden), numbers(&other.hidden));
        }
        let shared = muon::direction(
            v,
            momentum.cases[0].hidden.weights(),
            first.hidden.weights(),
        );
        for case in &mut steps.cases {
            let own = case.hidden.weights().as_flattened_mut();
            for (step, shared) in own.iter_mut().zip(shared.as_flattened()) {
                *step = CASE_SHARE * *step + shared;
            }
        }
        v.add_scaled(
            numbers_mut(&mut steps),
            HEAD_DECAY,
            numbers(&*self.weights.head),
        );
        v.add_scaled(numbers_mut(&mut *self.weights.head), -rate, numbers(&steps));
    }

    fn compose(&mut self) {
        dispatch!(Level::new(), v => self.lines.compose(v, &mut *self.weights.classes));
    }
}

/// Puts Muon's step for a layer's matrix in place of Adam's.
#[inline(always)]
fn by_muon<const ROWS: usize, const O: usize>(
    v: impl Arithmetic,
    steps: &mut Dense<ROWS, O>,
    momentum: &mut Dense<ROWS, O>,
    slopes: &mut Dense<ROWS, O>,
) {
    let direction = muon::direction(v, momentum.weights(), slopes.weights());
    steps.weights().copy_from_slice(&direction);
}
